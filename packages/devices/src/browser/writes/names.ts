/* How the script that guards sockets talks to the device. */

export const askBinding = "__tapproofMaySend";
/** A worker has no bindings, so it asks by a request that never leaves the browser. */
export const askPath = "/.tapproof/may-send";
export const sourceKey = "tapproof socket guard";

/** The script with a copy of itself, which it hands on to the workers that it starts. */
export function withOwnSource(script: string): string {
  return `self[Symbol.for("${sourceKey}")]=${JSON.stringify(script)};${script}\n`;
}
