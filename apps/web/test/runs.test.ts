import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, start } from "@tapproof/testkit/command";
import { startProvider } from "@tapproof/testkit/models/index";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { endOf, eventually, joinDevice } from "@tapproof/testkit/server/devices";
import { addPerson } from "@tapproof/testkit/server/people";
import { call, numberOf } from "@tapproof/testkit/verdicts";
import { afterAll, beforeAll, expect, test } from "vitest";
import { checkPage, markup, shows, useWebApp } from "./browser.ts";

/** The app under test. With `?bug` its total is wrong. */
const till = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<style>body { font: 20px sans-serif; margin: 24px } button { font: inherit; padding: 12px 24px }</style>
<h1>Till</h1><p>${markup.replaceAll("<", "&lt;")}</p><p id="total">Total 0</p>
<button onclick="total.textContent = location.search ? 'Total 7' : 'Total 5'">Add</button>`;
const site = createServer((_, response) => response.setHeader("content-type", "text/html").end(till));
const siteUrl = () => `http://127.0.0.1:${site.address().port}/`;

/** The agent taps, and then keeps the run waiting for as long as `gate` is shut. */
let gate: Promise<unknown> | undefined;
function shutGate(): () => void {
  let open: (value?: unknown) => void;
  gate = new Promise((resolve) => {
    open = resolve;
  });
  return open;
}
const model = await startProvider({
  provider: "anthropic",
  async answer(request) {
    if (request.tools.every(({ name }) => name !== "tap"))
      return { status: 400, message: "Only the agent is played" };
    if (request.text.includes("Total 0") && !request.text.includes("Total 5"))
      return call("tap", { node: numberOf(request, "Add"), why: `It adds one ${markup}` });
    await gate;
    return call("done");
  },
});

const app = useWebApp({ env: model.env });
const tillIsShown = { expect: '"Till" is shown' };
const totalIs5 = { expect: '"Total 5" is shown' };
const makeSuite = async (suite, cases) =>
  (await app.server.post("/api/suites", { suite, url: siteUrl(), cases })).id;
const agentSuite = (name) =>
  makeSuite(name, [{ name: "By the agent", steps: ["Put one thing on the bill", totalIs5] }]);
let device: Awaited<ReturnType<typeof joinDevice>>;

beforeAll(async () => {
  await once(site.listen(0, "127.0.0.1"), "listening");
  device = await joinDevice(app.server, "Lab phone", { pools: ["lab"] });
});
afterAll(async () => {
  await device?.leave();
  await model.close();
  site.close().closeAllConnections();
});

test("a new project runs the example with one click, and a run can be cancelled", async () => {
  const page = await app.open("/");
  await shows(page, "See a test run, right now");
  await checkPage(page, "home-first");
  await page.getByRole("button", { name: "Run the example" }).click();
  await shows(page, /^[1-9]\d* of 12 cases done/);
  await page.getByRole("button", { name: "Cancel the run" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Cancel the run" }).click();
  await page.getByRole("button", { name: "Download" }).waitFor();

  await page.getByRole("button", { name: /^Passed/ }).click();
  await page.getByRole("link", { name: "Sign in", exact: true }).click();
  await page.getByRole("img", { name: "Step 1: Target" }).waitFor();
  await checkPage(page, "replay-example");
});

test("a failure opens at its step beside the last pass, in the app and in the saved report", async () => {
  const suiteId = await makeSuite("Till", [
    { name: "Opens", module: "Start", tags: ["smoke"], steps: [tillIsShown] },
    {
      name: `Adds ${markup}`,
      module: "Bill",
      steps: [{ expect: `Text containing "${markup}" is shown` }, 'Tap "Add"', totalIs5, 'Tap "Add"'],
    },
  ]);
  await endOf(
    app.server,
    (await app.server.post("/api/runs", { suiteId, device: "Lab phone", module: "Bill" })).id,
  );

  // A download carries a session's cookie, but not a token's header.
  const page = await app.open("about:blank", { token: false });
  await page.context().addCookies([(await addPerson(app.server, "tester")).cookie]);
  await page.goto(`/p/default/runs?suiteId=${suiteId}`);
  await page.getByRole("button", { name: "Start a run" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Run on").selectOption("pool:lab");
  await dialog.getByText("Address, retries and limits").click();
  await dialog.getByLabel("Start address").fill(`${siteUrl()}?bug`);
  await dialog.getByLabel("Wait for a step").fill("0.5");
  await dialog.getByLabel("Retries of a case").fill("1");
  await checkPage(page, "start-run");
  await dialog.getByRole("button", { name: "Run", exact: true }).click();

  const cases = page.getByRole("list", { name: "Cases" }).getByRole("link");
  await page.getByRole("button", { name: "Failed 1", exact: true }).waitFor();
  await page.getByRole("button", { name: "Download" }).waitFor();
  await checkPage(page, "run");
  await page.getByRole("button", { name: /^Start/ }).click();
  await eventually(async () => expect(await cases.allTextContents()).toEqual(["Opens"]));
  await page.getByRole("button", { name: "Failed 1", exact: true }).click();
  await page.getByRole("button", { name: "Show all cases" }).click();

  await page.getByRole("button", { name: "Download" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("HTML report").click(),
  ]);
  const saved = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(saved);

  async function expectFailure(on, name) {
    await on.getByRole("link", { name: `Adds ${markup}` }).click();
    await on.getByRole("img", { name: "Step 3: Frame B" }).waitFor();
    const earlier = on.getByRole("img", { name: "Last passing run" });
    await eventually(async () =>
      expect(await earlier.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0),
    );
    expect(await on.getByRole("figure").last().getByTitle("Evidence").count()).toBe(1);
    await on.getByRole("tab", { name: "Tree" }).click();
    await on.getByRole("tabpanel").getByRole("button", { name: markup }).hover();
    await on.getByRole("figure").getByTitle("Element").waitFor();
    await checkPage(on, name);
  }
  await expectFailure(page, "replay-failure");
  const report = await app.open(pathToFileURL(saved).href, {
    offline: true,
    viewport: { width: 390, height: 844 },
  });
  await shows(report, "By module");
  await checkPage(report, "report");
  await expectFailure(report, "report-failure");
  expect(await report.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.getByRole("tab", { name: "Log" }).click();
  await shows(page.getByRole("tabpanel"), "Total 7");
  await page.keyboard.press("ArrowUp");
  await page.getByRole("figure").first().getByTitle("Target").waitFor();
  await page.waitForURL(/step=2/);
  await page.reload();
  await page.getByRole("img", { name: "Step 2: Target" }).waitFor();
  const track = await page.getByRole("slider", { name: "Timeline" }).boundingBox();
  await page.mouse.click(track.x + track.width - 2, track.y + 10);
  await shows(page, "This step did not run.");
  await page.keyboard.press("Space");
  await page.waitForURL(/step=1/);
  await page.waitForURL(/step=2/);
  await page.locator("label", { hasText: "Attempt 1" }).click();
  await page.waitForURL(/attempt=1$/);
  await page.getByRole("img", { name: "Step 3: Frame B" }).waitFor();
});

test("a live run shows the screen and the agent's reason, and catches up after the server restarts", async () => {
  const open = shutGate();
  const { id } = await app.server.post("/api/runs", {
    suiteId: await agentSuite("Agent"),
    device: "Lab phone",
  });
  const page = await app.open(`/runs/${id}`, { expectedErrors: /net::ERR_|status of 503/ });
  const live = page.getByRole("region", { name: "Lab phone" });
  await shows(live, "Put one thing on the bill");
  await shows(live, `It adds one ${markup}`);
  await live.getByRole("img", { name: "The screen of Lab phone" }).waitFor();
  await checkPage(page, "run-live");

  await app.restart(async () => {
    await shows(page, "The server cannot be reached. It may be restarting");
    open();
  });
  await page.getByRole("button", { name: "Passed 1", exact: true }).waitFor();
  await page.getByText("The server cannot be reached").waitFor({ state: "detached" });

  await page.getByRole("link", { name: "By the agent" }).click();
  await page.getByRole("button", { name: "Put one thing on the bill" }).click();
  await page.getByRole("tab", { name: "Model" }).click();
  await shows(page.getByRole("tabpanel"), markup);
  await checkPage(page, "replay-model");
  await page.getByText("Attempt 1 · cut off").waitFor();
});

test("tapproof run --html writes a report that opens from disk at the failure", async () => {
  const cwd = scratchFolder();
  const suite = {
    suite: "Till",
    url: `${siteUrl()}?bug`,
    cases: [{ name: "Adds", steps: ['Tap "Add"', totalIs5] }],
  };
  writeFileSync(join(cwd, "till.json"), JSON.stringify(suite));
  const args = [
    join(root, "dist/tapproof.js"),
    "run",
    "till.json",
    "--timeout",
    "0.5",
    "--html",
    "out/report.html",
  ];
  expect((await start(process.execPath, args, cwd).ended).code).toBe(1);

  const page = await app.open(`${pathToFileURL(join(cwd, "out/report.html"))}#case=1`, { offline: true });
  await shows(page.getByRole("alert"), 'Nearest: "Total 7"');
  await page.getByRole("img", { name: "Step 2: Frame B" }).evaluate((image) => image.decode());
  await page.getByRole("link", { name: "← Till" }).click();
  await page.getByRole("button", { name: "Failed 1", exact: true }).waitFor();
});

test("a viewer reads runs in Chinese, filters them, and is offered nothing to start", async () => {
  const { token } = await addPerson(app.server, "viewer");
  const page = await app.open("/p/default/runs", { token });
  await page.getByRole("link", { name: /Agent$/ }).waitFor();
  await checkPage(page, "runs");
  await page.getByRole("button", { name: "中文" }).click();
  await page.getByLabel("状态").selectOption("failed");
  await page.reload();
  const runs = page.getByRole("table").getByRole("link");
  await eventually(async () =>
    expect(await runs.allTextContents()).toEqual([expect.stringMatching(/^#\d Till$/)]),
  );
  expect(await page.getByRole("button", { name: "发起运行" }).count()).toBe(0);
});
