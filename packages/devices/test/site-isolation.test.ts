import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { BrowserProcess } from "../src/browser/browser-process.ts";
import { navigate } from "../src/browser/perform.ts";
import { settle } from "../src/browser/settle.ts";

const { signal } = new AbortController();
const server = createServer(({ url }, response) => {
  const frame = `<iframe src="http://localhost:${server.address().port}/inner"></iframe>`;
  const pages = {
    "/": "Shop",
    "/drawn": frame,
    "/hidden": `Shop<div hidden>${frame}</div>`,
    "/inner": "Card",
  };
  response.setHeader("content-type", "text/html").end(pages[url]);
});
let browser: BrowserProcess;
beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await BrowserProcess.start({});
});
afterAll(async () => {
  await browser.close();
  server.close();
});

async function open(path) {
  const url = `http://127.0.0.1:${server.address().port}${path}`;
  const session = await browser.openSession(url);
  onTestFinished(() => session.context.close());
  session.begin();
  await navigate(session, url);
  await settle(session, signal);
  await session.tab.page.waitForLoadState();
  return session;
}

async function crashFrame({ context, tab }) {
  const cdp = await context.newCDPSession(tab.page.frames()[1]);
  cdp.send("Page.crash").catch(() => undefined);
}

test("a frame of another site has a phone's screen and a process of its own, and if that is killed the case is lost", async () => {
  const session = await open("/");
  const cdp = await session.context.browser().newBrowserCDPSession();
  const renderers = async () =>
    (await cdp.send("SystemInfo.getProcessInfo")).processInfo.flatMap(({ type, id }) =>
      type === "renderer" ? id : [],
    );
  const before = await renderers();
  await session.tab.page.evaluate(
    `document.body.innerHTML = '<iframe src="http://localhost:${server.address().port}/inner"></iframe>'`,
  );
  await expect
    .poll(() => session.tracker.screen.nodes.map(({ text }) => text), { timeout: 10_000 })
    .toContain("Card");
  const added = (await renderers()).filter((id) => !before.includes(id));
  expect(added).toHaveLength(1);
  expect(await session.tab.page.frames()[1].evaluate("screen.width")).toBe(412);

  process.kill(added[0], "SIGKILL");
  await expect.poll(() => session.frozen, { timeout: 10_000 }).toBe(true);
  expect(() => session.observation(true)).toThrow(/killed from outside/);
});

test("a drawn frame that crashes is the app's crash", async () => {
  const session = await open("/drawn");
  await crashFrame(session);
  await expect.poll(() => session.frozen, { timeout: 10_000 }).toBe(true);
  expect(session.observation(true).incidents).toMatchObject([{ kind: "crash" }]);
});

test("the app is not blamed for the crash of a frame that is not drawn", async () => {
  const session = await open("/hidden");
  await crashFrame(session);
  await expect.poll(() => session.frozen, { timeout: 10_000 }).toBe(true);
  expect(() => session.observation(true)).toThrow(expect.objectContaining({ name: "DeviceError" }));
});
