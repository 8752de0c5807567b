import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** This file runs from its source under test, and from a bundle in .cache otherwise, so the root is looked for. */
export function repositoryPath(path: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "pnpm-workspace.yaml")) && folder !== dirname(folder)) {
    folder = dirname(folder);
  }
  return join(folder, path);
}
