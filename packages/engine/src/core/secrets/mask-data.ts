import { isMessage, type Message, mapText, textsOf } from "@tapproof/messages";
import { maskTogether } from "./mask-screen.ts";
import type { Secrets } from "./secrets.ts";

/** These fields hold our own enums, digests and pixels. A password such as "action" must not break them. */
const ownWords = new Set([
  ...["type", "status", "via", "kind", "phase", "purpose", "frame", "device", "reset", "notRun", "visual"],
  ...["do", "role", "direction", "key", "how", "by", "given", "turn", "size", "patch", "shot", "tags"],
]);

/** A message's texts are masked together, as it may list the pieces of a secret that a screen showed apart. */
function maskMessage(said: Message, secrets: Secrets): Message {
  const masked = maskTogether(textsOf(said), secrets);
  return mapText(said, () => masked.shift() ?? "");
}

/** Masks every text in plain data, so that a field which is added later is masked too. */
export function maskData<Data>(data: Data, secrets: Secrets, mask?: (text: string) => string): Data {
  const masked = (part: unknown): unknown => {
    if (typeof part === "string") return mask ? mask(part) : secrets.mask(part);
    if (isMessage(part)) return mask ? mapText(part, mask) : maskMessage(part, secrets);
    if (Array.isArray(part)) return part.map(masked);
    if (typeof part !== "object" || part === null) return part;
    return Object.fromEntries(
      Object.entries(part).map(([key, inner]) => [key, ownWords.has(key) ? inner : masked(inner)]),
    );
  };
  return secrets.values.size === 0 ? data : (masked(data) as Data);
}
