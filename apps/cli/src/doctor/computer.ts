import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { findBrowser, openCheckedBrowser, sandboxLack } from "@tapproof/devices";
import { unwritable } from "@tapproof/runner";
import { engines } from "../../../../package.json";
import type { Finding } from "./finding.ts";

export function examineNode(version: string): Finding {
  const oldest = engines.node.replace(">=", "");
  if (version.localeCompare(oldest, "en", { numeric: true }) >= 0) return { status: "ok", message: version };
  return { status: "fault", message: `This is ${version}. Get ${oldest} or later from https://nodejs.org.` };
}

async function writeTrialFile(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true });
  const folder = await mkdtemp(join(dataDir, "doctor-"));
  await writeFile(join(folder, "trial"), "trial").finally(() => rm(folder, { recursive: true }));
}

export async function examineDataFolder(dataDir: string): Promise<Finding> {
  await writeTrialFile(dataDir).catch(unwritable(dataDir));
  return { status: "ok", message: `${resolve(dataDir)} can be written.` };
}

const noSandbox = {
  root: "It has no sandbox, because Chromium gives root none. Run Tapproof as another user.",
  system: [
    "It has no sandbox, because this system allows it none.",
    "In a container, use Tapproof's seccomp.json. Elsewhere, allow user namespaces, or install Google Chrome.",
  ].join("\n"),
};

export async function examineBrowser(needed: boolean, signal: AbortSignal): Promise<Finding> {
  const executablePath = findBrowser(process.env);
  if (!executablePath && !needed)
    return { status: "note", message: "None was found. A run on a phone needs none." };
  const browser = await openCheckedBrowser({ executablePath });
  await browser.check(signal).finally(() => browser.close());
  const worked = `${executablePath} opened a page and took a frame.`;
  const lack = await sandboxLack(executablePath);
  return lack
    ? { status: "note", message: `${worked}\n${noSandbox[lack]}` }
    : { status: "ok", message: worked };
}
