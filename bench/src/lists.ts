import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser, openBrowser } from "@tapproof/devices";
import { startShop } from "@tapproof/examples";
import { loadSuite, runSuites } from "@tapproof/runner";
import { repositoryPath } from "@tapproof/testkit/repository";
import { chromium } from "playwright-core";

/* Reaching row 900 of the lab's recycled list, beside a Playwright scroll loop. Usage: [ROUNDS] */

const rounds = Number(process.argv[2]) || 5;
const shop = await startShop();
const dataDir = await mkdtemp(join(tmpdir(), "tapproof-lists-"));
const suites = [await loadSuite(repositoryPath("examples/lab.en.yaml"))];
const device = await openBrowser();
const browser = await chromium.launch({ executablePath: findBrowser(process.env) });

async function tapproof(): Promise<number> {
  const url = shop.url({ path: "/lab" });
  const [result] = (await runSuites({ suites, url, caseNames: ["A long list"], dataDir, device })).cases;
  const step = result?.steps.find(({ text }) => text.startsWith("Scroll to"));
  if (result?.status !== "passed" || result.modelCalls > 0 || !step)
    throw new Error(`The case did not pass with no model: ${JSON.stringify(result)}`);
  return step.durationMs;
}

/** It is told the list's selector, goes a whole view at a time, and waits one frame for the rows. */
async function playwright(): Promise<number> {
  const page = await browser.newPage({
    viewport: { width: 412, height: 915 },
    isMobile: true,
    hasTouch: true,
  });
  await page.goto(shop.url({ path: "/lab/list" }));
  const [list, row] = [page.locator("[role=list]"), page.getByText("Row 900", { exact: true })];
  await list.waitFor();
  const begun = performance.now();
  for (let screens = 0; !(await row.isVisible()); screens++) {
    if (screens > 1_000) throw new Error("The Playwright loop passed the row.");
    await list.evaluate((element) => {
      element.scrollBy(0, element.clientHeight);
      return new Promise(requestAnimationFrame);
    });
  }
  await row.scrollIntoViewIfNeeded();
  const tookMs = performance.now() - begun;
  await page.close();
  return tookMs;
}

const times: { ours: number; theirs: number }[] = [];
try {
  // The first round warms both browsers.
  for (let round = 0; round <= rounds; round++)
    times.push({ ours: await tapproof(), theirs: await playwright() });
} finally {
  await Promise.all([browser.close(), device.close(), shop.close(), rm(dataDir, { recursive: true })]);
}

const median = (of: (round: (typeof times)[number]) => number): number =>
  times
    .slice(1)
    .map(of)
    .sort((a, b) => a - b)[rounds >> 1] ?? Number.NaN;
console.log(`Reaching row 900 of 1,000, median of ${rounds} rounds`);
console.log(`Tapproof, with 0 model calls   ${Math.round(median(({ ours }) => ours))} ms`);
console.log(`Playwright scroll loop         ${Math.round(median(({ theirs }) => theirs))} ms`);
console.log(`Tapproof ÷ Playwright          ${median(({ ours, theirs }) => ours / theirs).toFixed(2)}×`);
