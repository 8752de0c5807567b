import { createRequire } from "node:module";
import { join } from "node:path";
import { cases } from "./cases.ts";

/* The baseline, a program of its own. It has no wait that it does not need. Usage: BROWSER URL [FOLDER for screenshots] */

const [executablePath, url = "", folder] = process.argv.slice(2);
// Quicker than an `import`, and what Tapproof does too.
const { chromium }: typeof import("playwright-core") = createRequire(import.meta.url)("playwright-core");

const browser = await chromium.launch({ executablePath });
let taken = 0;
for (const steps of Object.values(cases)) {
  const context = await browser.newContext({
    viewport: { width: 412, height: 915 },
    isMobile: true,
    hasTouch: true,
  });
  const page = await context.newPage();
  await page.goto(url);
  for (const { script } of steps) {
    await script(page);
    // The format of Tapproof's frames, which is quicker than Playwright's usual PNG.
    if (folder) await page.screenshot({ path: join(folder, `${++taken}.jpg`), type: "jpeg", quality: 70 });
  }
  await context.close();
}
await browser.close();
