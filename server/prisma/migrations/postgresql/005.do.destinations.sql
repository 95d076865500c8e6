-- DropForeignKey
ALTER TABLE "Webhook" DROP CONSTRAINT "Webhook_ownerId_fkey";

-- DropForeignKey
ALTER TABLE "Delivery" DROP CONSTRAINT "Delivery_ownerId_fkey";

-- DropIndex
DROP INDEX "Delivery_ownerId_dueAt_idx";

-- AlterTable
ALTER TABLE "Delivery" ADD COLUMN     "destinationId" TEXT COLLATE "C";
UPDATE "Delivery" SET "destinationId" = 'dst_' || substr("ownerId", 5);
ALTER TABLE "Delivery" ALTER COLUMN "destinationId" SET NOT NULL;

-- CreateTable
CREATE TABLE "Destination" (
    "id" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "kinds" TEXT COLLATE "C",
    "state" TEXT COLLATE "C" NOT NULL,
    "sealedAddress" TEXT COLLATE "C" NOT NULL,
    "sealedSecret" TEXT COLLATE "C",
    "sealedHeaders" TEXT COLLATE "C",
    "confirmationHash" TEXT COLLATE "C",
    "confirmBy" DOUBLE PRECISION,
    "heldUntil" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "lastResult" TEXT COLLATE "C",
    "lastStatus" INTEGER,
    "lastAttemptAt" DOUBLE PRECISION,

    CONSTRAINT "Destination_pkey" PRIMARY KEY ("id")
);

-- An owner's webhook becomes the destination whose id follows from the owner's.
INSERT INTO "Destination" ("id", "ownerId", "type", "state", "sealedAddress", "sealedSecret", "lastResult", "lastAttemptAt")
SELECT 'dst_' || substr("ownerId", 5), "ownerId", 'webhook', CASE WHEN "disabled" THEN 'disabled' ELSE 'active' END, "sealedUrl", "sealedSecret", "lastResult", "lastAttemptAt" FROM "Webhook";
DELETE FROM "Watch" WHERE "ownerId" IN (SELECT "ownerId" FROM "Webhook" WHERE "disabled");
DROP TABLE "Webhook";

-- CreateIndex
CREATE UNIQUE INDEX "Destination_confirmationHash_key" ON "Destination"("confirmationHash");

-- CreateIndex
CREATE INDEX "Destination_ownerId_idx" ON "Destination"("ownerId");

-- CreateIndex
CREATE INDEX "Delivery_destinationId_dueAt_idx" ON "Delivery"("destinationId", "dueAt");

-- CreateIndex
CREATE INDEX "Delivery_ownerId_agentId_idx" ON "Delivery"("ownerId", "agentId");

-- AddForeignKey
ALTER TABLE "Destination" ADD CONSTRAINT "Destination_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "Owner"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Delivery" ADD CONSTRAINT "Delivery_destinationId_fkey" FOREIGN KEY ("destinationId") REFERENCES "Destination"("id") ON DELETE CASCADE ON UPDATE CASCADE;
