-- AlterTable
ALTER TABLE "Agent" ADD COLUMN     "keyReleasedAt" DOUBLE PRECISION,
ADD COLUMN     "lossesForgottenAt" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "Claim" ADD COLUMN     "heldPostId" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "CardRevision" ADD COLUMN     "keptFor" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "leftOut" TEXT COLLATE "C",
ADD COLUMN     "ownerId" TEXT COLLATE "C",
ADD COLUMN     "retryHash" TEXT COLLATE "C",
ADD COLUMN     "type" TEXT COLLATE "C";

-- CreateTable
CREATE TABLE "TaskLoss" (
    "agentId" TEXT COLLATE "C" NOT NULL,
    "ownerId" TEXT COLLATE "C" NOT NULL,
    "taskId" TEXT COLLATE "C" NOT NULL,
    "dropped" INTEGER NOT NULL,
    "lastAt" DOUBLE PRECISION NOT NULL,
    "untilEvent" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "TaskLoss_pkey" PRIMARY KEY ("agentId","taskId","ownerId")
);

-- CreateIndex
CREATE INDEX "TaskLoss_agentId_untilEvent_idx" ON "TaskLoss"("agentId", "untilEvent");

-- CreateIndex
CREATE INDEX "Claim_heldPostId_idx" ON "Claim"("heldPostId") WHERE ("heldPostId" IS NOT NULL);

-- CreateIndex
CREATE INDEX "Event_retryHash_idx" ON "Event"("retryHash") WHERE ("retryHash" IS NOT NULL);

-- AddForeignKey
ALTER TABLE "TaskLoss" ADD CONSTRAINT "TaskLoss_agentId_fkey" FOREIGN KEY ("agentId") REFERENCES "Agent"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- DropForeignKey
ALTER TABLE "CardTerm" DROP CONSTRAINT "CardTerm_agentId_fkey";

-- DropIndex
DROP INDEX "Card_scoreKey_onlineUntil_agentId_idx";

-- AlterTable
ALTER TABLE "Agent" ADD COLUMN     "lastSuspension" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Card" DROP COLUMN "onlineUntil";

-- DropTable
DROP TABLE "CardTerm";

-- CreateTable
CREATE TABLE "ReplacedActivities" (
    "id" TEXT COLLATE "C" NOT NULL,
    "at" DOUBLE PRECISION NOT NULL,
    "rows" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "ReplacedActivities_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Change" (
    "position" DOUBLE PRECISION NOT NULL,
    "body" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("position")
);

-- CreateIndex
CREATE INDEX "ReplacedActivities_at_idx" ON "ReplacedActivities"("at");

-- CreateIndex
CREATE INDEX "Card_scoreKey_idx" ON "Card"("scoreKey");

-- Written by hand: fills the new columns for what earlier releases stored.

UPDATE "Event" SET "type" = "body"::json #>> '{type}' WHERE "actor" <> 'reported';

-- An agent's log says when it was released, and its former owner's log says by whom.
CREATE TEMPORARY TABLE "Release" AS
SELECT agents."subjectId" AS "agentId", agents."id", agents."at", coalesce(owners."subjectId", '') AS "ownerId"
FROM "Event" agents LEFT JOIN (
  SELECT "subjectId", "at", CASE WHEN "type" = 'owner.agent_released' THEN "body"::json #>> '{data,agent_id}' END AS "agentId"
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

UPDATE "Claim" SET "heldPostId" = "review"::json #>> '{postId}'
WHERE "state" = 'in_review' AND "review"::json #>> '{authorChecked}' = 'true' AND "review"::json #>> '{reason}' <> 'post_cut_short';

-- The post of a recovery that rests on the operator's approval is kept only when the recovery completes.
DELETE FROM "Post" WHERE ("id", "acceptedAt") IN (SELECT "postId", "since" FROM "Recovery" WHERE "state" = 'approved');
