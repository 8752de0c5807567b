import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { BrowserProcess } from "../src/browser/browser-process.ts";
import { navigate } from "../src/browser/perform.ts";
import { lookNow, settle } from "../src/browser/settle.ts";

const { signal } = new AbortController();
let browser: BrowserProcess;
beforeAll(async () => {
  browser = await BrowserProcess.start({});
});
afterAll(() => browser.close());

async function open() {
  const url = "data:text/html,<meta name=viewport content=width=device-width><h1>Like</h1>";
  const session = await browser.openSession(url);
  onTestFinished(() => session.context.close());
  session.begin();
  await navigate(session, url);
  await (await settle(session, signal)).frames.b;
  return session;
}

test("a colour that changes after frame B was taken early, and that the tree does not show, is in frame B", async () => {
  const session = await open();
  const { camera, tab } = session;
  const flush = tab.frames.flush.bind(tab.frames);
  tab.frames.flush = async () => {
    await camera.finish();
    await tab.page.evaluate(() => document.body.style.setProperty("background", "pink"));
    tab.frames.flush = flush;
    return flush();
  };
  session.begin();
  const settled = await (await settle(session, signal)).frames.b;
  const afterwards = await (await lookNow(session, signal)).frames.b;
  expect(settled.image.equals(afterwards.image)).toBe(true);
});

test("once the screen has settled, a change that the tree does not show is no new revision", async () => {
  const session = await open();
  const { revision } = session.tracker;
  await session.tab.page.evaluate(() => document.body.style.setProperty("background", "pink"));
  expect((await lookNow(session, signal)).revision).toBe(revision);
});
