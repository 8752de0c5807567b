import type { SandboxLack } from "@tapproof/api/devices";

/** What Chromium, or Playwright on its behalf, says when it cannot make its sandbox. */
const sandboxFailure =
  /sandboxing failed|No usable sandbox|SUID sandbox|move to new namespace|credentials\.cc/;

/** By the browser's path, once it has been started. */
const lacks = new Map<string, SandboxLack | undefined>();

function isRoot(): boolean {
  return process.platform === "linux" && process.geteuid?.() === 0;
}

/** Starts a browser in its sandbox, unless that is known to fail, and without only if the sandbox is what failed. */
export async function inSandboxIfPossible<T>(
  path: string,
  start: (sandbox: boolean) => Promise<T>,
): Promise<T> {
  if (isRoot() || lacks.get(path)) return start(false);
  try {
    const started = await start(true);
    lacks.set(path, undefined);
    return started;
  } catch (error) {
    if (!sandboxFailure.test(String(error))) throw error;
    lacks.set(path, "system");
    return start(false);
  }
}

/** Only starting the browser tells, so `tryIt` is called if that has not been done yet. */
export async function lackOf(path: string, tryIt: () => Promise<void>): Promise<SandboxLack | undefined> {
  if (isRoot()) return "root";
  if (!lacks.has(path)) await tryIt();
  return lacks.get(path);
}
