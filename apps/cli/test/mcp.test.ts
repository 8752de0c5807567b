import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { type Shop, startShop } from "@tapproof/examples";
import { useCommand } from "@tapproof/testkit/command";
import { appiumStandIn } from "@tapproof/testkit/devices/appium-stand-in";
import { connectAssistant } from "@tapproof/testkit/server/assistant";
import { judging, call as move, numberOf, scripted } from "@tapproof/testkit/verdicts";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";

const tapproof = useCommand();
let shop: Shop;
beforeAll(async () => {
  shop = await startShop();
});
afterAll(() => shop.close());

async function connect(flags: string[], env = {}) {
  const command = tapproof(["mcp", ...flags], "", env);
  // This transport reads and writes any pair of streams, and leaves the process for the test to watch.
  const transport = new StdioServerTransport(
    command.child.stdout.map((text) => Buffer.from(text)),
    command.child.stdin,
  );
  // It writes its audit log until it has ended, so its folder must last until then.
  onTestFinished(async () => {
    command.child.stdin.end();
    await command.ended;
  });
  return { ...command, ...(await connectAssistant(transport)) };
}

test("an assistant signs in to the shop and saves the session, which then replays with no model", async () => {
  const model = await scripted({
    moves: [(request) => move("tap", { node: numberOf(request, "Profile") }), move("done")],
    verifier: judging("yes", ["Welcome back"]),
  });
  const secret = { PASSWORD: "sprout123" };
  const { use, call, cancel, cwd, child, ended } = await connect(["--secret", "password"], {
    ...model.env,
    ...secret,
  });
  await use("start_session", { url: shop.url(), variables: { user: "demo" } });
  expect(await use("run_step", { step: "Find the page where I can sign in" })).toMatchObject({
    via: "model",
  });
  // Calls that are sent together take their turns.
  const steps = ['Type "${user}" into "Username"', 'Type "${password}" into "Password"', 'Tap "Sign in"'];
  await Promise.all(steps.map((step) => use("run_step", { step })));
  expect((await use("check", { expectation: '"Hello, demo" is shown' })).evidence).toContain("Hello, demo");
  expect(await call("run_step", { step: 'Tap "Sign in" within 0.1 seconds' })).toMatchObject({
    isError: true,
    data: { status: "failed" },
  });
  expect(await cancel("run_step", { step: "Wait 500 seconds" })).toBe("cancelled");
  expect(await call("get_screen", { image: true })).toMatchObject({
    text: expect.stringContaining('"Hello, demo"'),
    image: { mimeType: "image/jpeg" },
  });
  const { file } = await use("save_session", { name: "Sign in", suite: "Shop" });
  expect(await use("start_run", { suite: "Shop" })).toMatchObject({ status: "passed", modelCalls: 0 });
  expect(await call("get_evidence")).toMatchObject({ data: { step: 5 }, image: { mimeType: "image/jpeg" } });

  // A toast and the app's errors reach the assistant, and a floating bar is no toast.
  writeFileSync(
    join(cwd, "page.html"),
    `<meta name="viewport" content="width=device-width"><p>Saved items</p><p role="alert" id="out"></p>
    <button onclick="console.error('No room'); out.textContent = 'Saved'; setTimeout(() => out.textContent = '', 100)">Save</button>
    <nav style="position: fixed; bottom: 0"><a href="#a">Home</a> <a href="#b">Cart</a></nav>`,
  );
  expect(
    (await use("start_session", { url: pathToFileURL(join(cwd, "page.html")).href })).screen.notices,
  ).toEqual([]);
  const { screen, logs } = await use("run_step", { step: 'Tap "Save"' });
  expect([screen.notices, logs]).toEqual([["Saved"], [expect.stringContaining("console: No room")]]);
  expect((await use("get_logs")).logs).toEqual(logs);

  child.stdin.end();
  const { code, stdout } = await ended;
  const kept = [
    stdout,
    ...[file, join(cwd, ".tapproof/mcp-audit.jsonl")].map((one) => readFileSync(one, "utf8")),
  ];
  expect([code, kept.join().includes(secret.PASSWORD)]).toEqual([0, false]);
}, 120_000);

test("a suite's set-up starts the session, an idle one is still saved, and the file keeps its comments", async () => {
  const { use, refusal, cwd } = await connect(["--suites", "tests", "--idle", "1"]);
  const before = `# 商店\nsuite: 商店\nurl: ${shop.url()}\nvariables: {code: 007}\nsetup:\n  - Tap "Profile" # first\n用例:\n  # Keep me\n  - name: Old\n    steps:\n      - Go back\n`;
  mkdirSync(join(cwd, "tests"));
  const file = join(cwd, "tests/shop.yaml");
  writeFileSync(file, before);
  writeFileSync(join(cwd, "tests/broken.yaml"), "cases: 3");
  expect((await use("list_cases")).suites).toMatchObject([
    { id: "broken.yaml", trouble: expect.any(String) },
    { name: "商店", cases: 1 },
  ]);
  // On a busy machine the session may go idle between the two.
  await vi.waitFor(async () => {
    await use("start_session", { suite: "tests/shop.yaml" });
    await use("check", { expectation: '显示"Username"' });
    expect(await refusal("check", { expectation: 'The screen matches the baseline "form"' })).toContain(
      "shop.baselines",
    );
  }, 60_000);
  await vi.waitFor(async () => {
    await new Promise((resolve) => setTimeout(resolve, 1_200));
    expect(await refusal("get_screen")).toContain("the device was given back");
  }, 30_000);

  expect(await refusal("save_session", { name: "New", suite: "Another" })).toContain("belongs there");
  await use("save_session", { name: "New" });
  await use("save_case", {
    suite: "商店",
    name: "Old",
    steps: ['Type "1: 2 #3" into "Username"'],
    replace: true,
  });
  expect(readFileSync(file, "utf8")).toContain(before.replace("Go back\n", ""));
  expect((await use("get_case", { suite: "商店", case: "old" })).case.steps).toEqual([
    'Type "1: 2 #3" into "Username"',
  ]);
  expect((await use("list_cases", { suite: "商店" })).cases).toMatchObject([
    { name: "Old" },
    { name: "New" },
  ]);

  expect(await refusal("list_cases", { suite: "../suite.yaml" })).toContain("outside the folder");
  expect(await refusal("get_run", { run: "../.." })).toContain("no run");
  expect(await refusal("run_step", { step: "Go back\nGo back" })).toContain("one at a time");
  expect(await refusal("run_step", { step: 'Repeat 500 times: tap "A"' })).toContain("from 1 to 100");
  expect(await refusal("check", { expectation: 'Tap "A"' })).toContain("run_step");
  expect(await refusal("start_session", { app: "com.example.shop" })).toContain("--adb");
}, 120_000);

test("through Appium, a session starts the app of the capabilities, and has the phone to itself", async () => {
  const grid = await appiumStandIn();
  const { use, refusal } = await connect(["--appium", grid.url]);
  expect(await use("start_session")).toMatchObject({ device: "phone" });
  await use("run_step", { step: 'Tap "Add"' });
  await use("check", { expectation: '"Count: 1" is shown' });
  const { suite } = await use("save_session", { name: "Adds" });
  expect(await refusal("start_run", { suite })).toContain("Call end_session");
  await use("run_step", { step: "Stop the app" });
  expect((await use("run_step", { step: "Return to the app" })).screen.elements).toContain("Count: 0");
  await use("end_session");
  expect(grid.open).toBe(false);
  expect(await use("start_run", { suite })).toMatchObject({ status: "passed" });
}, 120_000);
