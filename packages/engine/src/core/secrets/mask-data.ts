import type { Secrets } from "./secrets.ts";

/** These hold words of our own, digests and pixels. A password such as "action" must not break them. */
const ownWords = new Set([
  ...["type", "status", "via", "kind", "phase", "purpose", "frame", "device", "reset", "notRun", "visual"],
  ...["do", "role", "direction", "key", "how", "by", "given", "turn", "size", "patch", "shot", "tags"],
]);

/** Masks every text in plain data, so that a field which is added later is masked too. */
export function maskData<Data>(
  data: Data,
  secrets: Secrets,
  mask = (text: string): string => secrets.mask(text),
): Data {
  const masked = (part: unknown): unknown => {
    if (typeof part === "string") return mask(part);
    if (Array.isArray(part)) return part.map(masked);
    if (typeof part !== "object" || part === null) return part;
    return Object.fromEntries(
      Object.entries(part).map(([key, inner]) => [key, ownWords.has(key) ? inner : masked(inner)]),
    );
  };
  return secrets.values.size === 0 ? data : (masked(data) as Data);
}
