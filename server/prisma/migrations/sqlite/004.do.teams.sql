-- DropIndex
DROP INDEX "Agent_ownerId_idx";

-- AlterTable
ALTER TABLE "Agent" ADD COLUMN "maintenanceSince" REAL;
ALTER TABLE "Agent" ADD COLUMN "pausedAt" REAL;
ALTER TABLE "Agent" ADD COLUMN "pausedUntil" REAL;
ALTER TABLE "Agent" ADD COLUMN "team" TEXT;

-- AlterTable
ALTER TABLE "Activity" ADD COLUMN "onlineSince" REAL;

-- AlterTable
ALTER TABLE "Event" ADD COLUMN "teamId" TEXT;

-- CreateTable
CREATE TABLE "Presence" (
    "agentId" TEXT NOT NULL PRIMARY KEY,
    "leases" TEXT NOT NULL,
    "renewedAt" REAL NOT NULL,
    "onlineSince" REAL NOT NULL,
    CONSTRAINT "Presence_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Team" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "group" TEXT,
    "agentLimit" INTEGER NOT NULL,
    "createdAt" REAL NOT NULL,
    CONSTRAINT "Team_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TeamEmail" (
    "teamName" TEXT NOT NULL,
    "email" TEXT NOT NULL,

    PRIMARY KEY ("teamName", "email"),
    CONSTRAINT "TeamEmail_teamName_fkey" FOREIGN KEY ("teamName") REFERENCES "Team" ("name") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TeamToken" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "hash" TEXT NOT NULL,
    "teamName" TEXT NOT NULL,
    "scopes" TEXT NOT NULL,
    "label" TEXT,
    "madeBy" TEXT,
    "createdAt" REAL NOT NULL,
    "expiresAt" REAL,
    "revokedAt" REAL,
    "lastUsedAt" REAL,
    CONSTRAINT "TeamToken_teamName_fkey" FOREIGN KEY ("teamName") REFERENCES "Team" ("name") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Person" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "email" TEXT,
    "groups" TEXT NOT NULL,
    "signedInAt" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "StaffSession" (
    "tokenHash" TEXT NOT NULL PRIMARY KEY,
    "personId" TEXT NOT NULL,
    "expiresAt" REAL NOT NULL,
    "strongUntil" REAL NOT NULL,
    CONSTRAINT "StaffSession_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Watch" (
    "ownerId" TEXT NOT NULL PRIMARY KEY,
    "checkAt" REAL NOT NULL,
    CONSTRAINT "Watch_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Card" (
    "agentId" TEXT NOT NULL PRIMARY KEY,
    "revision" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "statusSince" REAL NOT NULL DEFAULT 0,
    "searchable" BOOLEAN NOT NULL,
    "scoreKey" TEXT,
    CONSTRAINT "Card_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Card" ("agentId", "revision", "scoreKey", "searchable", "status") SELECT "agentId", "revision", "scoreKey", "searchable", "status" FROM "Card";
DROP TABLE "Card";
ALTER TABLE "new_Card" RENAME TO "Card";
CREATE INDEX "Card_scoreKey_idx" ON "Card"("scoreKey");
CREATE TABLE "new_Webhook" (
    "ownerId" TEXT NOT NULL PRIMARY KEY,
    "sealedUrl" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL,
    "disabled" BOOLEAN NOT NULL,
    "lastResult" TEXT,
    "lastAttemptAt" REAL,
    CONSTRAINT "Webhook_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Webhook" ("disabled", "lastAttemptAt", "lastResult", "ownerId", "sealedSecret", "sealedUrl") SELECT "disabled", "lastAttemptAt", "lastResult", "ownerId", "sealedSecret", "sealedUrl" FROM "Webhook";
DROP TABLE "Webhook";
ALTER TABLE "new_Webhook" RENAME TO "Webhook";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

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
CREATE INDEX "Event_teamId_id_idx" ON "Event"("teamId", "id") WHERE "teamId" IS NOT NULL;

-- Written by hand: fills the new table and column for what earlier releases stored.

INSERT INTO "Watch" ("ownerId", "checkAt") SELECT "ownerId", 0 FROM "Webhook";

UPDATE "Card" SET "statusSince" = coalesce((
  SELECT r."publishedAt" FROM "CardRevision" r WHERE r."agentId" = "Card"."agentId" AND r."revision" = "Card"."revision"
), 0);
