-- DropIndex
DROP INDEX "Delivery_ownerId_idx";

-- AlterTable
ALTER TABLE "Event" ADD COLUMN "series" TEXT;

-- AlterTable
ALTER TABLE "Delivery" ADD COLUMN "type" TEXT;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Webhook" (
    "ownerId" TEXT NOT NULL PRIMARY KEY,
    "sealedUrl" TEXT NOT NULL,
    "sealedSecret" TEXT NOT NULL,
    "disabled" BOOLEAN NOT NULL,
    "lastResult" TEXT,
    "lastAttemptAt" REAL,
    "lookAt" REAL NOT NULL DEFAULT 0,
    CONSTRAINT "Webhook_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Webhook" ("disabled", "lastAttemptAt", "lastResult", "ownerId", "sealedSecret", "sealedUrl") SELECT "disabled", "lastAttemptAt", "lastResult", "ownerId", "sealedSecret", "sealedUrl" FROM "Webhook";
DROP TABLE "Webhook";
ALTER TABLE "new_Webhook" RENAME TO "Webhook";
CREATE INDEX "Webhook_lookAt_idx" ON "Webhook"("lookAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Agent_id_overdueAt_idx" ON "Agent"("id", "overdueAt") WHERE "overdueAt" IS NOT NULL;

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
CREATE INDEX "Event_subjectId_series_id_idx" ON "Event"("subjectId", "series", "id") WHERE "series" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Delivery_ownerId_dueAt_idx" ON "Delivery"("ownerId", "dueAt");
