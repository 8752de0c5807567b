import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { findBrowser, openCheckedBrowser, sandboxLack } from "@tapproof/devices";
import { lines, verbatim } from "@tapproof/messages";
import { unwritable } from "@tapproof/runner";
import { engines } from "../../../../package.json";
import type { CheckResult } from "./check.ts";
import { t } from "./strings.ts";

export function examineNode(version: string): CheckResult {
  const oldest = engines.node.replace(">=", "");
  if (version.localeCompare(oldest, "en", { numeric: true }) >= 0)
    return { status: "ok", message: verbatim(version) };
  return { status: "fault", message: t.oldNode(version, oldest) };
}

async function writeTrialFile(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true });
  const folder = await mkdtemp(join(dataDir, "doctor-"));
  await writeFile(join(folder, "trial"), "trial").finally(() => rm(folder, { recursive: true }));
}

export async function examineDataFolder(dataDir: string): Promise<CheckResult> {
  await writeTrialFile(dataDir).catch(unwritable(dataDir));
  return { status: "ok", message: t.writable(resolve(dataDir)) };
}

export async function examineBrowser(needed: boolean, signal: AbortSignal): Promise<CheckResult> {
  const executablePath = findBrowser(process.env);
  if (!executablePath && !needed) return { status: "note", message: t.noBrowser };
  const browser = await openCheckedBrowser({ executablePath });
  await browser.check(signal).finally(() => browser.close());
  const worked = t.browserWorks(String(executablePath));
  const lack = await sandboxLack(executablePath);
  return lack
    ? { status: "note", message: lines(worked, lack === "root" ? t.noSandboxAsRoot : t.noSandbox) }
    : { status: "ok", message: worked };
}
