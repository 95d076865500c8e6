-- AlterTable
ALTER TABLE "Owner" ADD COLUMN     "isVouched" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "jobsDay" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "jobsOpened" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Job" (
    "id" TEXT COLLATE "C" NOT NULL,
    "callerId" TEXT COLLATE "C" NOT NULL,
    "callerOwnerId" TEXT COLLATE "C" NOT NULL,
    "calleeId" TEXT COLLATE "C" NOT NULL,
    "calleeOwnerId" TEXT COLLATE "C" NOT NULL,
    "calleeClaimedAt" DOUBLE PRECISION NOT NULL,
    "openedAt" DOUBLE PRECISION NOT NULL,
    "grade" TEXT COLLATE "C",
    "outcome" TEXT COLLATE "C",
    "shownAt" DOUBLE PRECISION,
    "isNotable" BOOLEAN NOT NULL,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Voice" (
    "calleeId" TEXT COLLATE "C" NOT NULL,
    "claimedAt" DOUBLE PRECISION NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "counts" TEXT COLLATE "C" NOT NULL,
    "lastDay" INTEGER NOT NULL,

    CONSTRAINT "Voice_pkey" PRIMARY KEY ("calleeId","claimedAt","ownerId")
);

-- CreateTable
CREATE TABLE "Experience" (
    "callerId" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "calleeId" TEXT COLLATE "C" NOT NULL,
    "counts" TEXT COLLATE "C" NOT NULL,
    "lastDay" INTEGER NOT NULL,

    CONSTRAINT "Experience_pkey" PRIMARY KEY ("callerId","ownerId","calleeId")
);

-- CreateTable
CREATE TABLE "Revocation" (
    "position" DOUBLE PRECISION NOT NULL,
    "agentId" TEXT COLLATE "C" NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Revocation_pkey" PRIMARY KEY ("position")
);

-- CreateTable
CREATE TABLE "Report" (
    "agentId" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("agentId","ownerId")
);

-- CreateIndex
CREATE INDEX "Job_callerId_id_idx" ON "Job"("callerId", "id");

-- CreateIndex
CREATE INDEX "Job_calleeId_id_idx" ON "Job"("calleeId", "id");

-- CreateIndex
CREATE INDEX "Job_calleeId_shownAt_idx" ON "Job"("calleeId", "shownAt") WHERE ("shownAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Job_isNotable_shownAt_idx" ON "Job"("isNotable", "shownAt") WHERE ("shownAt" IS NOT NULL);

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
CREATE INDEX "Event_type_id_idx" ON "Event"("type", "id") WHERE ("type" IS NOT NULL);

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Teams are vouched for from the start.
UPDATE "Owner" SET "isVouched" = true WHERE "id" IN (SELECT "ownerId" FROM "Team");
