-- DropIndex
DROP INDEX "Delivery_ownerId_idx";

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "series" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Webhook" ADD COLUMN     "lookAt" DOUBLE PRECISION NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Delivery" ADD COLUMN     "type" TEXT COLLATE "C";

-- CreateIndex
CREATE INDEX "Agent_id_overdueAt_idx" ON "Agent"("id", "overdueAt") WHERE ("overdueAt" IS NOT NULL);

-- CreateIndex
CREATE INDEX "HeldHandle_endsAt_idx" ON "HeldHandle"("endsAt");

-- CreateIndex
CREATE INDEX "OwnerLink_expiresAt_idx" ON "OwnerLink"("expiresAt");

-- CreateIndex
CREATE INDEX "Session_expiresAt_idx" ON "Session"("expiresAt");

-- CreateIndex
CREATE INDEX "Challenge_expiresAt_idx" ON "Challenge"("expiresAt");

-- CreateIndex
CREATE INDEX "Recovery_expiresAt_idx" ON "Recovery"("expiresAt");

-- CreateIndex
CREATE INDEX "Event_subjectId_series_id_idx" ON "Event"("subjectId", "series", "id") WHERE ("series" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Webhook_lookAt_idx" ON "Webhook"("lookAt");

-- CreateIndex
CREATE INDEX "Delivery_ownerId_dueAt_idx" ON "Delivery"("ownerId", "dueAt");

-- Room in each page lets a check-in rewrite its row there, without touching another page or the index.
ALTER TABLE "Activity" SET (fillfactor = 80);
