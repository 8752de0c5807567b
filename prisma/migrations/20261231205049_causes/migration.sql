-- AlterTable
ALTER TABLE "Finding" ADD COLUMN     "wordingKey" TEXT;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "cause" JSONB;

-- AlterTable
ALTER TABLE "RunCase" ADD COLUMN     "cause" JSONB;

-- CreateIndex
CREATE INDEX "Finding_suiteId_wordingKey_idx" ON "Finding"("suiteId", "wordingKey");

-- The findings so far were begun on cases with no coded cause, so their fingerprints are of the English.
UPDATE "Finding" SET "wordingKey" = fingerprint;
