-- CreateTable
CREATE TABLE "Destination" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "kinds" TEXT,
    "state" TEXT NOT NULL,
    "sealedAddress" TEXT NOT NULL,
    "sealedSecret" TEXT,
    "sealedHeaders" TEXT,
    "confirmationHash" TEXT,
    "confirmBy" REAL,
    "heldUntil" REAL NOT NULL DEFAULT 0,
    "lastResult" TEXT,
    "lastStatus" INTEGER,
    "lastAttemptAt" REAL,
    CONSTRAINT "Destination_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Delivery" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "destinationId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "agentId" TEXT,
    "type" TEXT,
    "body" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL,
    "dueAt" REAL NOT NULL,
    CONSTRAINT "Delivery_destinationId_fkey" FOREIGN KEY ("destinationId") REFERENCES "Destination" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Delivery" ("agentId", "attempts", "body", "dueAt", "id", "ownerId", "type", "destinationId") SELECT "agentId", "attempts", "body", "dueAt", "id", "ownerId", "type", 'dst_' || substr("ownerId", 5) FROM "Delivery";
DROP TABLE "Delivery";
ALTER TABLE "new_Delivery" RENAME TO "Delivery";
CREATE INDEX "Delivery_destinationId_dueAt_idx" ON "Delivery"("destinationId", "dueAt");
CREATE INDEX "Delivery_ownerId_agentId_idx" ON "Delivery"("ownerId", "agentId");
CREATE INDEX "Delivery_dueAt_idx" ON "Delivery"("dueAt");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- An owner's webhook becomes the destination whose id follows from the owner's.
INSERT INTO "Destination" ("id", "ownerId", "type", "state", "sealedAddress", "sealedSecret", "lastResult", "lastAttemptAt")
SELECT 'dst_' || substr("ownerId", 5), "ownerId", 'webhook', CASE WHEN "disabled" THEN 'disabled' ELSE 'active' END, "sealedUrl", "sealedSecret", "lastResult", "lastAttemptAt" FROM "Webhook";
DELETE FROM "Watch" WHERE "ownerId" IN (SELECT "ownerId" FROM "Webhook" WHERE "disabled");
DROP TABLE "Webhook";

-- CreateIndex
CREATE UNIQUE INDEX "Destination_confirmationHash_key" ON "Destination"("confirmationHash");

-- CreateIndex
CREATE INDEX "Destination_ownerId_idx" ON "Destination"("ownerId");
