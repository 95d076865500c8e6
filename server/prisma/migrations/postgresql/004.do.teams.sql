-- DropIndex
DROP INDEX "Agent_ownerId_idx";

-- DropIndex
DROP INDEX "Webhook_lookAt_idx";

-- AlterTable
ALTER TABLE "Agent" ADD COLUMN     "maintenanceSince" DOUBLE PRECISION,
ADD COLUMN     "pausedAt" DOUBLE PRECISION,
ADD COLUMN     "pausedUntil" DOUBLE PRECISION,
ADD COLUMN     "team" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Activity" ADD COLUMN     "onlineSince" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "Card" ADD COLUMN     "statusSince" DOUBLE PRECISION NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "teamId" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Webhook" DROP COLUMN "lookAt";

-- CreateTable
CREATE TABLE "Presence" (
    "agentId" TEXT COLLATE "C" NOT NULL,
    "leases" TEXT COLLATE "C" NOT NULL,
    "renewedAt" DOUBLE PRECISION NOT NULL,
    "onlineSince" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Presence_pkey" PRIMARY KEY ("agentId")
);

-- CreateTable
CREATE TABLE "Team" (
    "name" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "group" TEXT COLLATE "C",
    "agentLimit" INTEGER NOT NULL,
    "createdAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Team_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "TeamEmail" (
    "teamName" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "TeamEmail_pkey" PRIMARY KEY ("teamName","email")
);

-- CreateTable
CREATE TABLE "TeamToken" (
    "id" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "teamName" TEXT COLLATE "C" NOT NULL,
    "scopes" TEXT COLLATE "C" NOT NULL,
    "label" TEXT COLLATE "C",
    "madeBy" TEXT COLLATE "C",
    "createdAt" DOUBLE PRECISION NOT NULL,
    "expiresAt" DOUBLE PRECISION,
    "revokedAt" DOUBLE PRECISION,
    "lastUsedAt" DOUBLE PRECISION,

    CONSTRAINT "TeamToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Person" (
    "id" TEXT COLLATE "C" NOT NULL,
    "issuer" TEXT COLLATE "C" NOT NULL,
    "subject" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C",
    "groups" TEXT COLLATE "C" NOT NULL,
    "signedInAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Person_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StaffSession" (
    "tokenHash" TEXT COLLATE "C" NOT NULL,
    "personId" TEXT COLLATE "C" NOT NULL,
    "expiresAt" DOUBLE PRECISION NOT NULL,
    "strongUntil" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "StaffSession_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "Watch" (
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "checkAt" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Watch_pkey" PRIMARY KEY ("ownerId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Team_ownerId_key" ON "Team"("ownerId");

-- CreateIndex
CREATE INDEX "TeamEmail_email_idx" ON "TeamEmail"("email");

-- CreateIndex
CREATE UNIQUE INDEX "TeamToken_hash_key" ON "TeamToken"("hash");

-- CreateIndex
CREATE INDEX "TeamToken_teamName_id_idx" ON "TeamToken"("teamName", "id");

-- CreateIndex
CREATE INDEX "TeamToken_madeBy_idx" ON "TeamToken"("madeBy");

-- CreateIndex
CREATE INDEX "Person_email_idx" ON "Person"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Person_issuer_subject_key" ON "Person"("issuer", "subject");

-- CreateIndex
CREATE INDEX "StaffSession_personId_idx" ON "StaffSession"("personId");

-- CreateIndex
CREATE INDEX "StaffSession_expiresAt_idx" ON "StaffSession"("expiresAt");

-- CreateIndex
CREATE INDEX "Watch_checkAt_idx" ON "Watch"("checkAt");

-- CreateIndex
CREATE INDEX "Agent_ownerId_handle_idx" ON "Agent"("ownerId", "handle");

-- CreateIndex
CREATE INDEX "Event_teamId_id_idx" ON "Event"("teamId", "id") WHERE ("teamId" IS NOT NULL);

-- AddForeignKey
ALTER TABLE "Presence" ADD CONSTRAINT "Presence_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Team" ADD CONSTRAINT "Team_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TeamEmail" ADD CONSTRAINT "TeamEmail_teamName_fkey" FOREIGN KEY ("teamName") REFERENCES "Team"("name") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TeamToken" ADD CONSTRAINT "TeamToken_teamName_fkey" FOREIGN KEY ("teamName") REFERENCES "Team"("name") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StaffSession" ADD CONSTRAINT "StaffSession_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Watch" ADD CONSTRAINT "Watch_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Written by hand: fills the new table and column for what earlier releases stored.

INSERT INTO "Watch" ("ownerId", "checkAt") SELECT "ownerId", 0 FROM "Webhook";

UPDATE "Card" SET "statusSince" = coalesce((
  SELECT r."publishedAt" FROM "CardRevision" r WHERE r."agentId" = "Card"."agentId" AND r."revision" = "Card"."revision"
), 0);
