import { statfsSync } from "node:fs";
import { MessageError, message } from "@tapproof/messages";

/** Frames are refused first, so that a database on the same disk can still store verdicts and delete old runs. */
const reserveMegabytes = { frames: 128, database: 64 };

/** Throws if the disk that holds `folder` has too little room left for `use`. */
export function requireRoom(folder: string, use: keyof typeof reserveMegabytes): void {
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < reserveMegabytes[use] * 2 ** 20)
    throw new MessageError(message("server.low-on-room", { folder, megabytes: reserveMegabytes[use] }));
}

/** Matches the error texts of both the operating system and PostgreSQL. */
export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && /no space left on device|disk quota exceeded/i.test(error.message);
}
