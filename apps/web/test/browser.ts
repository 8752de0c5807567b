import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "@tapproof/devices";
import { adminToken, makeStorage, startTestServer } from "@tapproof/testkit/server/harness";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const axeSource = readFileSync(join(root, "node_modules/axe-core/axe.min.js"), "utf8");

/** A folder. `checkPage` then saves each page there in both languages and themes, and at a phone's width. */
const screenshots = process.env.TAPPROOF_SCREENSHOTS;

/** If this is ever read as markup, the page gains an element that `checkPage` looks for. */
export const markup = "<img src=x data-injected onerror=alert(1)></script><b data-injected>bold</b>";

interface OpenOptions extends BrowserContextOptions {
  /** With `false` the page starts signed out. Otherwise it acts with this API token, an admin's by default. */
  token?: string | false;
  /** Console errors that the test brings about. A refusal with a 4xx status is never counted. */
  expectedErrors?: RegExp;
}

/** A real server with the built web app, and a browser, for the tests of one file. */
export function useWebApp(serverOptions = {}) {
  let browser: Browser;
  let storage: Awaited<ReturnType<typeof makeStorage>>;
  const start = (port: number) =>
    startTestServer({ webFolder: join(root, "dist/web"), ...serverOptions, storage, port });

  const app = {
    server: undefined as Awaited<ReturnType<typeof startTestServer>>,

    /** Opens a path of the app, or a whole URL. The test fails if the console does not stay clean. */
    async open(
      path: string,
      { token = adminToken, expectedErrors, ...options }: OpenOptions = {},
    ): Promise<Page> {
      const context = await browser.newContext({
        baseURL: app.server.url,
        viewport: { width: 1440, height: 900 },
        locale: "en-US",
        reducedMotion: "reduce",
        extraHTTPHeaders: token ? { Authorization: `Bearer ${token}` } : {},
        ...options,
      });
      context.setDefaultTimeout(30_000);
      const page = await context.newPage();
      const complaints = watch(page, app.server.url);
      onTestFinished(async ({ task }) => {
        if (screenshots && task.result?.state === "fail")
          await page.screenshot({ path: join(screenshots, "failure.png") });
        const heard = complaints.filter((text) => !expectedErrors?.test(text));
        await context.close();
        expect(heard).toEqual([]);
      });
      await page.goto(path);
      return page;
    },

    /** Stops the server, does `meanwhile`, and starts it again at the same address with the same data. */
    async restart(meanwhile?: () => Promise<unknown>): Promise<void> {
      const port = Number(new URL(app.server.url).port);
      await app.server.stop();
      try {
        await meanwhile?.();
      } finally {
        app.server = await start(port);
      }
    },
  };

  beforeAll(async () => {
    execFileSync(process.execPath, [join(root, "scripts/set-up.mjs"), "web"], { stdio: "pipe" });
    [browser, storage] = await Promise.all([launchBrowser(), makeStorage()]);
    app.server = await start(0);
  });
  afterAll(async () => {
    await browser?.close();
    await app.server?.stop();
    await storage?.remove();
  });
  return app;
}

function watch(page: Page, origin: string): string[] {
  const complaints: string[] = [];
  page.on("pageerror", (error) => complaints.push(error.stack ?? error.message));
  page.on("console", (message) => {
    const loud = message.type() === "error" || message.type() === "warning";
    if (loud && !/responded with a status of 4\d\d/.test(message.text())) complaints.push(message.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    if (/^https?:/.test(url) && !url.startsWith(origin)) complaints.push(`It loaded ${url}`);
  });
  return complaints;
}

/** Waits until a text is visible. */
export function shows(within: Page | Locator, text: string | RegExp): Promise<void> {
  return within.getByText(text).filter({ visible: true }).first().waitFor();
}

/** axe finds nothing serious, and no `markup` has become an element. `name` names the screenshots. */
export async function checkPage(page: Page, name: string): Promise<void> {
  if (screenshots) await photograph(page, join(screenshots, name));
  expect(await page.locator("[data-injected]").count()).toBe(0);
  expect.soft(await violations(page), name).toEqual([]);
}

async function violations(page: Page): Promise<string[]> {
  // Through the debugger, which the content security policy does not bind.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  return page.evaluate(async () => {
    // Text that is fading in has too little contrast, for a moment.
    const ending = document.getAnimations().filter((one) => one.effect.getTiming().iterations === 1);
    await Promise.allSettled(ending.map((one) => one.finished));
    // The lesser rules would take time, only to be ignored.
    const lesser = window.axe._audit.rules.filter(
      ({ impact }) => impact === "minor" || impact === "moderate",
    );
    const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
    const options = { resultTypes: ["violations"], rules, selectors: false };
    const results = await window.axe.run({ exclude: "[role=tooltip]" }, options);
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`),
    );
  });
}

async function photograph(page: Page, stem: string): Promise<void> {
  const shoot = async (suffix: string, language: string, colorScheme: "light" | "dark") => {
    await page.emulateMedia({ colorScheme });
    // As another tab would, so that it works under a dialog too.
    await page.evaluate((newValue) => {
      dispatchEvent(
        new StorageEvent("storage", { key: "tapproof-language", newValue, storageArea: localStorage }),
      );
    }, language);
    await page.screenshot({ path: `${stem}-${suffix}.png`, animations: "disabled" });
  };
  const size = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  await shoot("phone", "en", "light");
  await page.setViewportSize(size);
  await shoot("zh-dark", "zh", "dark");
  expect.soft(await violations(page), `${stem} in the dark`).toEqual([]);
  await shoot("en-light", "en", "light");
}
