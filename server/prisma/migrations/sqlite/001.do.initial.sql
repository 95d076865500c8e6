-- CreateTable
CREATE TABLE "Agent" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "handle" TEXT NOT NULL,
    "description" TEXT,
    "runtime" TEXT NOT NULL,
    "modelFamily" TEXT NOT NULL,
    "createdAt" REAL NOT NULL,
    "keyHash" TEXT,
    "keyIssuedAt" REAL,
    "keyEpoch" INTEGER NOT NULL,
    "previousKeyHash" TEXT,
    "previousKeyEndsAt" REAL,
    "retryHash" TEXT,
    "ownerId" TEXT,
    "claimedAt" REAL,
    "unclaimedSince" REAL,
    "firstClaimedAt" REAL,
    "suspendedFor" TEXT,
    "suspensions" TEXT NOT NULL,
    "textHiddenAt" REAL,
    "ownerX" TEXT,
    "proofs" TEXT NOT NULL,
    "scoreInputs" TEXT,
    "recoveryAt" REAL,
    "overdueAt" REAL,
    "eventBytes" INTEGER NOT NULL,
    CONSTRAINT "Agent_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Activity" (
    "agentId" TEXT NOT NULL PRIMARY KEY,
    "lastAt" REAL NOT NULL,
    "intervalS" INTEGER NOT NULL,
    "activeDays" INTEGER NOT NULL,
    "record" TEXT NOT NULL,
    "replays" TEXT NOT NULL,
    CONSTRAINT "Activity_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Listing" (
    "agentId" TEXT NOT NULL PRIMARY KEY,
    "handle" TEXT NOT NULL,
    "scoreKey" TEXT NOT NULL,
    "recentKey" TEXT NOT NULL,
    CONSTRAINT "Listing_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "HeldHandle" (
    "handle" TEXT NOT NULL PRIMARY KEY,
    "endsAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Claim" (
    "code" TEXT NOT NULL PRIMARY KEY,
    "agentId" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "since" REAL NOT NULL,
    "issuedAt" REAL NOT NULL,
    "expiresAt" REAL NOT NULL,
    "attemptsLeft" INTEGER NOT NULL,
    "review" TEXT,
    CONSTRAINT "Claim_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Owner" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "xHandle" TEXT,
    "nameKey" TEXT NOT NULL,
    "createdAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Post" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "authorChecked" BOOLEAN NOT NULL,
    "acceptedAt" REAL NOT NULL,
    CONSTRAINT "Post_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Proof" (
    "type" TEXT NOT NULL,
    "identity" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "agentId" TEXT,
    "login" TEXT,
    "verifiedAt" REAL NOT NULL,
    "recheckAt" REAL,

    PRIMARY KEY ("type", "identity"),
    CONSTRAINT "Proof_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Proof_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "OwnerLink" (
    "secretHash" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "agentId" TEXT,
    "expiresAt" REAL NOT NULL,
    CONSTRAINT "OwnerLink_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "OwnerLink_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Session" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "agentId" TEXT,
    "expiresAt" REAL NOT NULL,
    "strongUntil" REAL,
    "stepUpCode" TEXT,
    "stepUpAt" REAL,
    CONSTRAINT "Session_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Session_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Challenge" (
    "secretHash" TEXT NOT NULL PRIMARY KEY,
    "sessionHash" TEXT,
    "address" TEXT,
    "message" TEXT,
    "expiresAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Recovery" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "browserHash" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "since" REAL NOT NULL,
    "expiresAt" REAL NOT NULL,
    "postId" TEXT,
    "xHandle" TEXT,
    CONSTRAINT "Recovery_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Card" (
    "agentId" TEXT NOT NULL PRIMARY KEY,
    "revision" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "searchable" BOOLEAN NOT NULL,
    "scoreKey" TEXT,
    "onlineUntil" REAL NOT NULL DEFAULT 0,
    CONSTRAINT "Card_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CardRevision" (
    "agentId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "digest" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "publishedAt" REAL NOT NULL,
    "body" TEXT NOT NULL,

    PRIMARY KEY ("agentId", "revision"),
    CONSTRAINT "CardRevision_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Card" ("agentId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CardTerm" (
    "term" TEXT NOT NULL,
    "agentId" TEXT NOT NULL,

    PRIMARY KEY ("term", "agentId"),
    CONSTRAINT "CardTerm_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Card" ("agentId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Event" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "subjectId" TEXT,
    "actor" TEXT NOT NULL,
    "taskId" TEXT,
    "at" REAL NOT NULL,
    "body" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Webhook" (
    "ownerId" TEXT NOT NULL PRIMARY KEY,
    "sealedUrl" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL,
    "disabled" BOOLEAN NOT NULL,
    "lastResult" TEXT,
    "lastAttemptAt" REAL,
    CONSTRAINT "Webhook_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "agentId" TEXT,
    "body" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL,
    "dueAt" REAL NOT NULL,
    CONSTRAINT "Delivery_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Webhook" ("ownerId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Window" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "startsAt" REAL NOT NULL,
    "endsAt" REAL NOT NULL,
    "cause" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Counter" (
    "name" TEXT NOT NULL,
    "day" INTEGER NOT NULL,
    "value" REAL NOT NULL,

    PRIMARY KEY ("name", "day")
);

-- CreateTable
CREATE TABLE "Fact" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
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
