import { neutralise } from "./streams.ts";

/** JSON leaves some control characters as they are. Escaped, they read the same and cannot steer a terminal. */
export function printJson(value: unknown): void {
  const lines = JSON.stringify(value, null, 2).split("\n");
  process.stdout.write(`${lines.map(neutralise).join("\n")}\n`);
}
