-- AlterTable
ALTER TABLE "LiveSession" ADD COLUMN     "endedCause" JSONB;

-- AlterTable
ALTER TABLE "Recording" ADD COLUMN     "uploaded" JSON;
