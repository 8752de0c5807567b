import { execFile } from "node:child_process";
import { join } from "node:path";
import { pin } from "./sample-app.ts";

/** Runs the built command in `cwd`, with the sample's PIN and none of the developer's own settings. */
export function tapproof(
  root: string,
  cwd: string,
  args: string[],
  more: Record<string, string> = {},
): Promise<{ code: number; stdout: string; stderr: string }> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^TAPPROOF_(?!BROWSER|LANG)|^DATABASE_URL/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), pin, ...more };
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [join(root, "dist/tapproof.js"), ...args],
      { cwd, env },
      (error, stdout, stderr) => resolve({ code: error ? Number(error.code ?? 2) : 0, stdout, stderr }),
    );
  });
}
