-- AlterTable
ALTER TABLE "Agent" ADD COLUMN "keyReleasedAt" REAL;
ALTER TABLE "Agent" ADD COLUMN "lossesForgottenAt" REAL;

-- AlterTable
ALTER TABLE "Claim" ADD COLUMN "heldPostId" TEXT;

-- AlterTable
ALTER TABLE "CardRevision" ADD COLUMN "keptFor" TEXT;

-- AlterTable
ALTER TABLE "Event" ADD COLUMN "leftOut" TEXT;
ALTER TABLE "Event" ADD COLUMN "ownerId" TEXT;
ALTER TABLE "Event" ADD COLUMN "retryHash" TEXT;
ALTER TABLE "Event" ADD COLUMN "type" TEXT;

-- CreateTable
CREATE TABLE "TaskLoss" (
    "agentId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "taskId" TEXT NOT NULL,
    "dropped" INTEGER NOT NULL,
    "lastAt" REAL NOT NULL,
    "untilEvent" TEXT NOT NULL,

    PRIMARY KEY ("agentId", "taskId", "ownerId"),
    CONSTRAINT "TaskLoss_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "TaskLoss_agentId_untilEvent_idx" ON "TaskLoss"("agentId", "untilEvent");

-- CreateIndex
CREATE INDEX "Claim_heldPostId_idx" ON "Claim"("heldPostId") WHERE "heldPostId" IS NOT NULL;

-- CreateIndex
CREATE INDEX "Event_retryHash_idx" ON "Event"("retryHash") WHERE "retryHash" IS NOT NULL;

-- DropIndex
DROP INDEX "CardTerm_agentId_idx";

-- AlterTable
ALTER TABLE "Agent" ADD COLUMN "lastSuspension" TEXT;

-- DropTable
PRAGMA foreign_keys=off;
DROP TABLE "CardTerm";
PRAGMA foreign_keys=on;

-- CreateTable
CREATE TABLE "ReplacedActivities" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "at" REAL NOT NULL,
    "rows" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Change" (
    "position" REAL NOT NULL PRIMARY KEY,
    "body" TEXT NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Card" (
    "agentId" TEXT NOT NULL PRIMARY KEY,
    "revision" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "searchable" BOOLEAN NOT NULL,
    "scoreKey" TEXT,
    CONSTRAINT "Card_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Card" ("agentId", "revision", "scoreKey", "searchable", "status") SELECT "agentId", "revision", "scoreKey", "searchable", "status" FROM "Card";
DROP TABLE "Card";
ALTER TABLE "new_Card" RENAME TO "Card";
CREATE INDEX "Card_scoreKey_idx" ON "Card"("scoreKey");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "ReplacedActivities_at_idx" ON "ReplacedActivities"("at");

-- Written by hand: fills the new columns for what earlier releases stored.

UPDATE "Event" SET "type" = "body" ->> '$.type' WHERE "actor" <> 'reported';

-- An agent's log says when it was released, and its former owner's log says by whom.
CREATE TEMPORARY TABLE "Release" AS
SELECT agents."subjectId" AS "agentId", agents."id", agents."at", coalesce(owners."subjectId", '') AS "ownerId"
FROM "Event" agents LEFT JOIN (
  SELECT "subjectId", "at", CASE WHEN "type" = 'owner.agent_released' THEN "body" ->> '$.data.agent_id' END AS "agentId"
  FROM "Event" WHERE "type" = 'owner.agent_released'
) owners ON owners."agentId" = agents."subjectId" AND owners."at" = agents."at"
WHERE agents."type" = 'agent.released';
CREATE INDEX "Release_agentId_idx" ON "Release"("agentId");

UPDATE "Event" SET "ownerId" = coalesce(
  (SELECT r."ownerId" FROM "Release" r WHERE r."agentId" = "Event"."subjectId" AND r."id" > "Event"."id" ORDER BY r."id" LIMIT 1),
  (SELECT a."ownerId" FROM "Agent" a WHERE a."id" = "Event"."subjectId" AND a."claimedAt" <= "Event"."at"),
  ''
) WHERE "actor" = 'reported';

UPDATE "CardRevision" SET "keptFor" = (
  SELECT r."ownerId" FROM "Release" r
  WHERE r."agentId" = "CardRevision"."agentId" AND r."at" >= "CardRevision"."publishedAt" ORDER BY r."id" LIMIT 1
) WHERE "status" = 'private';

UPDATE "Agent" SET "keyReleasedAt" = (
  SELECT max(r."at") FROM "Release" r WHERE r."agentId" = "Agent"."id" AND NOT EXISTS (
    SELECT 1 FROM "Event" e WHERE e."subjectId" = r."agentId" AND e."id" > r."id" AND e."type" IN ('key.replaced', 'key.revoked')
  )
) WHERE "id" IN (SELECT "agentId" FROM "Release");

DROP TABLE "Release";

-- A log that has reached the size cap stays within one event of it.
UPDATE "Agent" SET "lossesForgottenAt" = (
  SELECT min(e."at") FROM "Event" e WHERE e."subjectId" = "Agent"."id" AND e."actor" = 'reported'
) WHERE "eventBytes" > 4600000;

UPDATE "Claim" SET "heldPostId" = "review" ->> '$.postId'
WHERE "state" = 'in_review' AND "review" ->> '$.authorChecked' = 1 AND "review" ->> '$.reason' <> 'post_cut_short';

-- The post of a recovery that rests on the operator's approval is kept only when the recovery completes.
DELETE FROM "Post" WHERE ("id", "acceptedAt") IN (SELECT "postId", "since" FROM "Recovery" WHERE "state" = 'approved');
