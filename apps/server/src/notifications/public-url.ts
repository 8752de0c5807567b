import type { PublicUrl } from "@tapproof/api/notifications";
import { message, Refusal, refuseInvalid } from "@tapproof/messages";
import { z } from "zod";
import type { Core } from "../core.ts";
import { readSetting, writeSetting } from "../database/settings.ts";

const key = "public-url";
const storedSchema = z.object({ version: z.literal(1), url: z.string() });

/** Reads a URL as it was pasted. The message never quotes it, since it may hold a key. */
export function readWebUrl(typed: string): URL {
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/^[\s"'“‘<]+|[\s"'”’>]+$/g, "");
  if (/^https?:\/\/\S+$/i.test(text) && URL.canParse(text)) return new URL(text);
  refuseInvalid(message("request.not-a-web-url"));
}

/** Where people reach this server. It is empty if nobody has said. */
export async function publicUrl({ db, options }: Core): Promise<PublicUrl> {
  const given = options.env.TAPPROOF_PUBLIC_URL?.trim().replace(/\/+$/, "");
  if (given) return { url: given, fixed: true };
  const stored = await readSetting(db, key);
  return { url: stored ? storedSchema.parse(stored).url : "", fixed: false };
}

export async function setPublicUrl(core: Core, typed: string): Promise<PublicUrl> {
  if ((await publicUrl(core)).fixed) throw new Refusal("conflict", message("public-url.fixed"));
  await writeSetting(core.db, key, { version: 1, url: typed && readWebUrl(typed).origin });
  return publicUrl(core);
}

export async function linkTo(core: Core, path: string): Promise<string | undefined> {
  const { url } = await publicUrl(core);
  return url ? url + path : undefined;
}
