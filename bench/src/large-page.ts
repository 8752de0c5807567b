import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBrowser, openBrowser } from "@tapproof/devices";
import { loadSuite, runSuites } from "@tapproof/runner";
import { chromium } from "playwright-core";

/* A tap and its check on a page of 20,000 elements, beside the same on a small page and Playwright's. Usage: [TAPS] */

const taps = Number(process.argv[2]) || 9;
const counts = Array.from({ length: taps }, (_, index) => index + 1);
const elementsInRow = 4;
const sizes = { small: 40, large: 20_000 };
const changes = { Count: "A text changes", Insert: "A row is put in, and all below it move" };

function page(elements: number): string {
  const row = (number: number): string =>
    `<div class="row"><b>Item ${number}</b><span>$${number}.50</span><button>Buy</button></div>`;
  return `<!doctype html><meta name="viewport" content="width=device-width">
    <style>body { font: 16px sans-serif } .row { display: flex; justify-content: space-between; padding: 8px }</style>
    <script>let taps = 0; const tapped = () => (out.textContent = "Taps: " + ++taps)</script>
    <button onclick="tapped()">Count</button>
    <button onclick="tapped(); list.prepend(list.lastChild.cloneNode(true))">Insert</button>
    <p id="out">Taps: 0</p>
    <div id="list">${Array.from({ length: elements / elementsInRow }, (_, index) => row(index)).join("")}</div>`;
}

const server = createServer((request, response) => {
  response.writeHead(200, { "content-type": "text/html" }).end(page(Number(request.url?.slice(1)) || 0));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const urlOf = (elements: number): string =>
  `http://127.0.0.1:${(server.address() as AddressInfo).port}/${elements}`;
const dataDir = await mkdtemp(join(tmpdir(), "tapproof-large-page-"));
const device = await openBrowser();
const browser = await chromium.launch({ executablePath: findBrowser(process.env) });

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

async function tapproof(button: string, elements: number): Promise<number> {
  const file = join(dataDir, "suite.json");
  const steps = counts.flatMap((count) => [`Tap "${button}"`, { expect: `"Taps: ${count}" is shown` }]);
  await writeFile(file, JSON.stringify({ cases: [{ name: button, steps }] }));
  const [result] = (
    await runSuites({ suites: [await loadSuite(file)], url: urlOf(elements), dataDir, device })
  ).cases;
  if (result?.status !== "passed") throw new Error(`The case did not pass: ${result?.reason}`);
  const times = result.steps.map(({ durationMs }) => durationMs);
  return median(counts.map((count) => (times[2 * count - 2] ?? 0) + (times[2 * count - 1] ?? 0)));
}

/** It finds both by their text, and takes a screenshot for each of the two steps. */
async function playwright(button: string, elements: number): Promise<number> {
  const tab = await browser.newPage({
    viewport: { width: 412, height: 915 },
    isMobile: true,
    hasTouch: true,
  });
  await tab.goto(urlOf(elements));
  const times: number[] = [];
  for (const count of counts) {
    const begun = performance.now();
    await tab.getByText(button, { exact: true }).tap();
    await tab.screenshot({ type: "jpeg" });
    await tab.getByText(`Taps: ${count}`, { exact: true }).waitFor();
    await tab.screenshot({ type: "jpeg" });
    times.push(performance.now() - begun);
  }
  await tab.close();
  return median(times);
}

try {
  console.log(`A tap and its check, median of ${taps}`);
  for (const [button, change] of Object.entries(changes)) {
    const [small, large] = [await tapproof(button, sizes.small), await tapproof(button, sizes.large)];
    const theirs = await playwright(button, sizes.large);
    console.log(`\n${change}`);
    console.log(`Tapproof, ${sizes.small} elements          ${Math.round(small)} ms`);
    console.log(`Tapproof, ${sizes.large} elements       ${Math.round(large)} ms`);
    console.log(`Playwright, ${sizes.large} elements     ${Math.round(theirs)} ms`);
    console.log(`Large page ÷ small page        ${(large / small).toFixed(2)}×`);
    console.log(`Tapproof ÷ Playwright          ${(large / theirs).toFixed(2)}×`);
  }
} finally {
  server.close().closeAllConnections();
  await Promise.all([browser.close(), device.close(), rm(dataDir, { recursive: true })]);
}
