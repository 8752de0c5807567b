-- AlterTable
ALTER TABLE "Delivery" ADD COLUMN     "problemMessage" JSONB;

-- AlterTable
ALTER TABLE "Device" ADD COLUMN     "troubleMessage" JSONB;

-- AlterTable
ALTER TABLE "Firing" ADD COLUMN     "cause" JSONB;
