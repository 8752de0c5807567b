import type { Db } from "./connection.ts";
import type { Prisma } from "./generated/client.ts";

export async function readSetting(db: Db, key: string): Promise<Prisma.JsonValue | undefined> {
  return (await db.setting.findUnique({ where: { key } }))?.value;
}

export async function writeSetting(db: Db, key: string, value: Prisma.InputJsonValue): Promise<void> {
  await db.setting.upsert({ where: { key }, create: { key, value }, update: { value } });
}
