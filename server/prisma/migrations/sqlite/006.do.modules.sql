-- CreateTable
CREATE TABLE "Job" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "callerId" TEXT NOT NULL,
    "callerOwnerId" TEXT NOT NULL,
    "calleeId" TEXT NOT NULL,
    "calleeOwnerId" TEXT NOT NULL,
    "calleeClaimedAt" REAL NOT NULL,
    "openedAt" REAL NOT NULL,
    "grade" TEXT,
    "outcome" TEXT,
    "shownAt" REAL,
    "isNotable" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "Voice" (
    "calleeId" TEXT NOT NULL,
    "claimedAt" REAL NOT NULL,
    "ownerId" TEXT NOT NULL,
    "counts" TEXT NOT NULL,
    "lastDay" INTEGER NOT NULL,

    PRIMARY KEY ("calleeId", "claimedAt", "ownerId")
);

-- CreateTable
CREATE TABLE "Experience" (
    "callerId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "calleeId" TEXT NOT NULL,
    "counts" TEXT NOT NULL,
    "lastDay" INTEGER NOT NULL,

    PRIMARY KEY ("callerId", "ownerId", "calleeId")
);

-- CreateTable
CREATE TABLE "Revocation" (
    "position" REAL NOT NULL PRIMARY KEY,
    "agentId" TEXT NOT NULL,
    "at" REAL NOT NULL
);

-- CreateTable
CREATE TABLE "Report" (
    "agentId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "at" REAL NOT NULL,

    PRIMARY KEY ("agentId", "ownerId"),
    CONSTRAINT "Report_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Report_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- AlterTable
ALTER TABLE "Owner" ADD COLUMN "isVouched" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Owner" ADD COLUMN "jobsDay" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Owner" ADD COLUMN "jobsOpened" INTEGER NOT NULL DEFAULT 0;

-- CreateIndex
CREATE INDEX "Job_callerId_id_idx" ON "Job"("callerId", "id");

-- CreateIndex
CREATE INDEX "Job_calleeId_id_idx" ON "Job"("calleeId", "id");

-- CreateIndex
CREATE INDEX "Job_calleeId_shownAt_idx" ON "Job"("calleeId", "shownAt") WHERE "shownAt" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Job_isNotable_shownAt_idx" ON "Job"("isNotable", "shownAt") WHERE "shownAt" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Voice_ownerId_calleeId_idx" ON "Voice"("ownerId", "calleeId");

-- CreateIndex
CREATE INDEX "Voice_lastDay_idx" ON "Voice"("lastDay");

-- CreateIndex
CREATE INDEX "Experience_lastDay_idx" ON "Experience"("lastDay");

-- CreateIndex
CREATE INDEX "Revocation_agentId_idx" ON "Revocation"("agentId");

-- CreateIndex
CREATE INDEX "Revocation_at_idx" ON "Revocation"("at");

-- CreateIndex
CREATE INDEX "Report_ownerId_idx" ON "Report"("ownerId");

-- CreateIndex
CREATE INDEX "Event_actor_id_idx" ON "Event"("actor", "id");

-- CreateIndex
CREATE INDEX "Event_type_id_idx" ON "Event"("type", "id") WHERE "type" IS NOT NULL;

-- Teams are vouched for from the start.
UPDATE "Owner" SET "isVouched" = true WHERE "id" IN (SELECT "ownerId" FROM "Team");
