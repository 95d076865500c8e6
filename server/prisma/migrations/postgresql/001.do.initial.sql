-- CreateTable
CREATE TABLE "Agent" (
    "id" TEXT COLLATE "C" NOT NULL,
    "handle" TEXT COLLATE "C" NOT NULL,
    "description" TEXT COLLATE "C",
    "runtime" TEXT COLLATE "C" NOT NULL,
    "modelFamily" TEXT COLLATE "C" NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,
    "keyHash" TEXT COLLATE "C",
    "keyIssuedAt" DOUBLE PRECISION,
    "keyEpoch" INTEGER NOT NULL,
    "previousKeyHash" TEXT COLLATE "C",
    "previousKeyEndsAt" DOUBLE PRECISION,
    "retryHash" TEXT COLLATE "C",
    "ownerId" TEXT COLLATE "C",
    "claimedAt" DOUBLE PRECISION,
    "unclaimedSince" DOUBLE PRECISION,
    "firstClaimedAt" DOUBLE PRECISION,
    "suspendedFor" TEXT COLLATE "C",
    "suspensions" TEXT COLLATE "C" NOT NULL,
    "textHiddenAt" DOUBLE PRECISION,
    "ownerX" TEXT COLLATE "C",
    "proofs" TEXT COLLATE "C" NOT NULL,
    "scoreInputs" TEXT COLLATE "C",
    "recoveryAt" DOUBLE PRECISION,
    "overdueAt" DOUBLE PRECISION,
    "eventBytes" INTEGER NOT NULL,

    CONSTRAINT "Agent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Activity" (
    "agentId" TEXT COLLATE "C" NOT NULL,
    "lastAt" DOUBLE PRECISION NOT NULL,
    "intervalS" INTEGER NOT NULL,
    "activeDays" INTEGER NOT NULL,
    "record" TEXT COLLATE "C" NOT NULL,
    "replays" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Activity_pkey" PRIMARY KEY ("agentId")
);

-- CreateTable
CREATE TABLE "Listing" (
    "agentId" TEXT COLLATE "C" NOT NULL,
    "handle" TEXT COLLATE "C" NOT NULL,
    "scoreKey" TEXT COLLATE "C" NOT NULL,
    "recentKey" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Listing_pkey" PRIMARY KEY ("agentId")
);

-- CreateTable
CREATE TABLE "HeldHandle" (
    "handle" TEXT COLLATE "C" NOT NULL,
    "endsAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "HeldHandle_pkey" PRIMARY KEY ("handle")
);

-- CreateTable
CREATE TABLE "Claim" (
    "code" TEXT COLLATE "C" NOT NULL,
    "agentId" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,
    "since" DOUBLE PRECISION NOT NULL,
    "issuedAt" DOUBLE PRECISION NOT NULL,
    "expiresAt" DOUBLE PRECISION NOT NULL,
    "attemptsLeft" INTEGER NOT NULL,
    "review" TEXT COLLATE "C",

    CONSTRAINT "Claim_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "Owner" (
    "id" TEXT COLLATE "C" NOT NULL,
    "xHandle" TEXT COLLATE "C",
    "nameKey" TEXT COLLATE "C" NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Owner_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Post" (
    "id" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "authorChecked" BOOLEAN NOT NULL,
    "acceptedAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Post_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Proof" (
    "type" TEXT COLLATE "C" NOT NULL,
    "identity" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "agentId" TEXT COLLATE "C",
    "login" TEXT COLLATE "C",
    "verifiedAt" DOUBLE PRECISION NOT NULL,
    "recheckAt" DOUBLE PRECISION,

    CONSTRAINT "Proof_pkey" PRIMARY KEY ("type","identity")
);

-- CreateTable
CREATE TABLE "OwnerLink" (
    "secretHash" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "agentId" TEXT COLLATE "C",
    "expiresAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "OwnerLink_pkey" PRIMARY KEY ("secretHash")
);

-- CreateTable
CREATE TABLE "Session" (
    "tokenHash" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "agentId" TEXT COLLATE "C",
    "expiresAt" DOUBLE PRECISION NOT NULL,
    "strongUntil" DOUBLE PRECISION,
    "stepUpCode" TEXT COLLATE "C",
    "stepUpAt" DOUBLE PRECISION,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "Challenge" (
    "secretHash" TEXT COLLATE "C" NOT NULL,
    "sessionHash" TEXT COLLATE "C",
    "address" TEXT COLLATE "C",
    "message" TEXT COLLATE "C",
    "expiresAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Challenge_pkey" PRIMARY KEY ("secretHash")
);

-- CreateTable
CREATE TABLE "Recovery" (
    "id" TEXT COLLATE "C" NOT NULL,
    "browserHash" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "code" TEXT COLLATE "C" NOT NULL,
    "state" TEXT COLLATE "C" NOT NULL,
    "since" DOUBLE PRECISION NOT NULL,
    "expiresAt" DOUBLE PRECISION NOT NULL,
    "postId" TEXT COLLATE "C",
    "xHandle" TEXT COLLATE "C",

    CONSTRAINT "Recovery_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Card" (
    "agentId" TEXT COLLATE "C" NOT NULL,
    "revision" INTEGER NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "searchable" BOOLEAN NOT NULL,
    "scoreKey" TEXT COLLATE "C",
    "onlineUntil" DOUBLE PRECISION NOT NULL DEFAULT 0,

    CONSTRAINT "Card_pkey" PRIMARY KEY ("agentId")
);

-- CreateTable
CREATE TABLE "CardRevision" (
    "agentId" TEXT COLLATE "C" NOT NULL,
    "revision" INTEGER NOT NULL,
    "digest" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "publishedAt" DOUBLE PRECISION NOT NULL,
    "body" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "CardRevision_pkey" PRIMARY KEY ("agentId","revision")
);

-- CreateTable
CREATE TABLE "CardTerm" (
    "term" TEXT COLLATE "C" NOT NULL,
    "agentId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "CardTerm_pkey" PRIMARY KEY ("term","agentId")
);

-- CreateTable
CREATE TABLE "Event" (
    "id" TEXT COLLATE "C" NOT NULL,
    "subjectId" TEXT COLLATE "C",
    "actor" TEXT COLLATE "C" NOT NULL,
    "taskId" TEXT COLLATE "C",
    "at" DOUBLE PRECISION NOT NULL,
    "body" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Webhook" (
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "sealedUrl" TEXT COLLATE "C" NOT NULL,
    "sealedSecret" TEXT COLLATE "C" NOT NULL,
    "disabled" BOOLEAN NOT NULL,
    "lastResult" TEXT COLLATE "C",
    "lastAttemptAt" DOUBLE PRECISION,

    CONSTRAINT "Webhook_pkey" PRIMARY KEY ("ownerId")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "agentId" TEXT COLLATE "C",
    "body" TEXT COLLATE "C" NOT NULL,
    "attempts" INTEGER NOT NULL,
    "dueAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Window" (
    "id" TEXT COLLATE "C" NOT NULL,
    "startsAt" DOUBLE PRECISION NOT NULL,
    "endsAt" DOUBLE PRECISION NOT NULL,
    "cause" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Window_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Counter" (
    "name" TEXT COLLATE "C" NOT NULL,
    "day" INTEGER NOT NULL,
    "value" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Counter_pkey" PRIMARY KEY ("name","day")
);

-- CreateTable
CREATE TABLE "Fact" (
    "name" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Fact_pkey" PRIMARY KEY ("name")
);

-- CreateIndex
CREATE UNIQUE INDEX "Agent_handle_key" ON "Agent"("handle");

-- CreateIndex
CREATE UNIQUE INDEX "Agent_keyHash_key" ON "Agent"("keyHash");

-- CreateIndex
CREATE UNIQUE INDEX "Agent_previousKeyHash_key" ON "Agent"("previousKeyHash");

-- CreateIndex
CREATE INDEX "Agent_ownerId_idx" ON "Agent"("ownerId");

-- CreateIndex
CREATE INDEX "Agent_unclaimedSince_idx" ON "Agent"("unclaimedSince");

-- CreateIndex
CREATE UNIQUE INDEX "Listing_handle_key" ON "Listing"("handle");

-- CreateIndex
CREATE UNIQUE INDEX "Listing_scoreKey_key" ON "Listing"("scoreKey");

-- CreateIndex
CREATE UNIQUE INDEX "Listing_recentKey_key" ON "Listing"("recentKey");

-- CreateIndex
CREATE INDEX "Claim_agentId_idx" ON "Claim"("agentId");

-- CreateIndex
CREATE INDEX "Claim_state_since_idx" ON "Claim"("state", "since");

-- CreateIndex
CREATE INDEX "Owner_nameKey_idx" ON "Owner"("nameKey");

-- CreateIndex
CREATE INDEX "Post_ownerId_idx" ON "Post"("ownerId");

-- CreateIndex
CREATE INDEX "Proof_ownerId_idx" ON "Proof"("ownerId");

-- CreateIndex
CREATE INDEX "Proof_agentId_idx" ON "Proof"("agentId");

-- CreateIndex
CREATE INDEX "Proof_recheckAt_idx" ON "Proof"("recheckAt");

-- CreateIndex
CREATE INDEX "OwnerLink_ownerId_idx" ON "OwnerLink"("ownerId");

-- CreateIndex
CREATE INDEX "OwnerLink_agentId_idx" ON "OwnerLink"("agentId");

-- CreateIndex
CREATE INDEX "Session_ownerId_idx" ON "Session"("ownerId");

-- CreateIndex
CREATE INDEX "Session_agentId_idx" ON "Session"("agentId");

-- CreateIndex
CREATE UNIQUE INDEX "Recovery_browserHash_key" ON "Recovery"("browserHash");

-- CreateIndex
CREATE INDEX "Recovery_ownerId_idx" ON "Recovery"("ownerId");

-- CreateIndex
CREATE INDEX "Card_scoreKey_onlineUntil_agentId_idx" ON "Card"("scoreKey", "onlineUntil", "agentId");

-- CreateIndex
CREATE INDEX "CardTerm_agentId_idx" ON "CardTerm"("agentId");

-- CreateIndex
CREATE INDEX "Event_subjectId_id_idx" ON "Event"("subjectId", "id");

-- CreateIndex
CREATE INDEX "Delivery_ownerId_idx" ON "Delivery"("ownerId");

-- CreateIndex
CREATE INDEX "Delivery_dueAt_idx" ON "Delivery"("dueAt");

-- AddForeignKey
ALTER TABLE "Agent" ADD CONSTRAINT "Agent_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Activity" ADD CONSTRAINT "Activity_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Listing" ADD CONSTRAINT "Listing_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Claim" ADD CONSTRAINT "Claim_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Post" ADD CONSTRAINT "Post_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proof" ADD CONSTRAINT "Proof_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proof" ADD CONSTRAINT "Proof_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OwnerLink" ADD CONSTRAINT "OwnerLink_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OwnerLink" ADD CONSTRAINT "OwnerLink_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Recovery" ADD CONSTRAINT "Recovery_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Card" ADD CONSTRAINT "Card_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CardRevision" ADD CONSTRAINT "CardRevision_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Card"("agentId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CardTerm" ADD CONSTRAINT "CardTerm_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Card"("agentId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Webhook" ADD CONSTRAINT "Webhook_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Webhook"("ownerId") ON DELETE CASCADE ON UPDATE CASCADE;
