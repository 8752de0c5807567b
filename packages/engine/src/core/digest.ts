import { type Screen, textKey } from "@tapproof/protocol";

/** Tells texts apart without showing them (FNV-1a). It is easily reversed by guessing, so never give it a secret. */
export function digest(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return (hash >> 16n).toString(16).padStart(12, "0");
}

export function lastingTexts({ nodes }: Screen): string[] {
  return nodes
    .filter(({ state, role }) => !state.ticking && !state.toast && role !== "progress")
    .map(({ text, label, value, state }) => [text ?? label, value, state.checked].join(" ").trim())
    .filter((text) => text && !/\d:\d\d/.test(text));
}

/** The same for two screens that say the same, in whatever order and at whatever size. */
export function screenDigest(screen: Screen): string {
  return digest(lastingTexts(screen).map(textKey).sort().join("\n"));
}
