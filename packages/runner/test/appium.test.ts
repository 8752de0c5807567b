import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { appiumDevice } from "@tapproof/devices/phones";
import { appiumStandIn, quickly, shop } from "@tapproof/testkit/devices/appium-stand-in";
import { button, label, page } from "@tapproof/testkit/devices/page-sources";
import { scratchFolder } from "@tapproof/testkit/scratch";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { run, shown } from "./portal.ts";

const { signal } = new AbortController();
const android = { platformName: "Android" };

function open(url, capabilities = android, options = {}) {
  const device = appiumDevice({ url, capabilities }, { times: quickly, ...options });
  onTestFinished(() => device.close());
  return device;
}

async function verdicts(device, lists, options = {}) {
  const cases = lists.map((steps, at) => ({ name: `Case ${at}`, steps }));
  const settings = { timeoutMs: 50, reactionWindowMs: 30 };
  return (await run(device, cases, { app: shop, settings, ...options })).cases;
}

test("a suite runs through UiAutomator2, and each bug fails it", async () => {
  const phone = await appiumStandIn();
  const traces = [];
  const cases = await verdicts(
    open(phone.url),
    [
      ['Tap "Add" 3 times', shown("Count: 3"), 'Scroll to "Row 15"', shown("Row 15")],
      [
        '在"Name"输入"李雷 😀"',
        'Tap "Add ten"',
        shown("Count: 10"),
        { expect: '"Name" has the value "李雷 😀"' },
      ],
      ['Tap "Save"', shown("Saved"), 'Tap "Save"', shown("Saved")],
      ['Tap "Camera"', "Allow the permission", shown("Count: 100")],
      ['Tap "Save"', 'Tap "Add"', shown("Saved")],
      ['Type "more than the field keeps" into "Name"'],
      ['Tap "Crash"', { expect: '"Error" is not shown' }],
      ['Tap "Add"', shown("Count: 2")],
    ],
    { onEvent: (event) => event.trace && traces.push(event.trace) },
  );
  expect(cases).toMatchObject([
    ...Array(4).fill({ status: "passed", reset: "relaunched" }),
    { status: "failed", reason: expect.stringContaining("Saved") },
    { status: "failed", reason: expect.stringContaining('holds "more than th"') },
    { status: "failed", reason: expect.stringContaining("IllegalStateException: no cart") },
    { status: "failed", reason: expect.stringContaining("Count: 1") },
  ]);
  expect(JSON.stringify([cases.at(-1), traces.at(-1)])).toContain("a brief toast or message may be missed");
  expect(traces[0].screen.activity).toBe(`${shop}/.Main`);
  expect(await sharp((await traces[0].frames.b).image).metadata()).toMatchObject({
    format: "jpeg",
    width: 400,
  });
  expect(phone.session).toBe(1);
});

test("a case runs through XCUITest", async () => {
  const phone = await appiumStandIn();
  const steps = [
    'Type "Zoë" into "Name"',
    'Tap "Add"',
    shown("Count: 1"),
    { expect: '"Name" has the value "Zoë"' },
  ];
  expect(
    await verdicts(open(phone.url, { platformName: "iOS" }, { resetMode: "clear" }), [steps]),
  ).toMatchObject([{ status: "passed", reset: "cleared" }]);
  expect(phone.requests.map(({ body }) => body)).toContainEqual({
    script: "mobile: clearApp",
    args: [{ bundleId: shop }],
  });
});

test("a stale page is read again, and a lost session is an error of that case alone", async () => {
  const phone = await appiumStandIn();
  phone.faults = {
    "/source": ["stale element reference", "unknown error"],
    "/element/1/value": ["stale element reference"],
    "/element/active": [undefined, undefined, "invalid session id"],
  };
  const typing = ['Type "Ada" into "Name"', { expect: '"Name" has the value "Ada"' }];
  const device = open(phone.url);
  expect(await verdicts(device, [typing, typing])).toMatchObject([
    { status: "passed" },
    { status: "error", reason: expect.stringContaining("The Appium session was lost") },
  ]);
  phone.open = false;
  await expect(device.observe(signal)).rejects.toMatchObject({ code: "lost" });
  expect(await verdicts(device, [typing])).toMatchObject([{ status: "passed" }]);
  await device.close();
  expect(phone).toMatchObject({ session: 2, open: false });
});

test("a link holds nothing for the phone's shell, and a gesture is refused if its node has changed", async () => {
  const phone = await appiumStandIn();
  const device = open(phone.url);
  const [count] = (await device.reset("", signal)).screen.nodes.filter(({ text }) => text);
  await device.act({ kind: "open", target: "shop:a;b `c` $(d)'?e=1&f=2" }, { reactionWindowMs: 0 }, signal);
  expect(phone.requests.find(({ body }) => body?.script === "mobile: deepLink").body.args).toEqual([
    { url: "shop:a%3Bb%20%60c%60%20%24%28d%29%27?e=1&f=2" },
  ]);
  const gesture = {
    kind: "gesture",
    nodes: [count],
    strokes: [[0, 40].map((atMs) => ({ x: 9, y: 60, atMs }))],
  };
  expect(await device.act(gesture, { reactionWindowMs: 0 }, signal)).toMatchObject({
    observation: { reacted: true },
  });
  expect(await device.act(gesture, { reactionWindowMs: 0 }, signal)).toEqual({
    kind: "refused",
    reason: "gone",
  });
});

test("a grid's key goes in a header, and into no message", async () => {
  const phone = await appiumStandIn();
  phone.faults[""] = ["session not created"];
  const device = open(phone.url.replace("//", "//ada:k%40y-1@"), {
    ...android,
    "grid:options": { accessKey: "k3y-two" },
  });
  const { message } = await device.check(signal).catch((error) => error);
  expect(message).toMatch(/^Appium started no session.*"accessKey":"•••"/);
  expect(phone.requests[0].authorization).toBe(`Basic ${btoa("ada:k@y-1")}`);
  await expect(open(`${phone.url}/wd/hub`).check(signal)).rejects.toThrow("Appium 2 and later are at /");
});

const realUrl = process.env.TAPPROOF_TEST_APPIUM_URL;

test.skipIf(!realUrl)("a real Appium, with its fake driver, takes the session and the touches", async () => {
  const file = join(scratchFolder(), "app.xml");
  // The fake driver gives its file as the page source.
  writeFileSync(file, page(label("你好", 0), button("Add", 40)));
  const capabilities = { platformName: "Fake", "appium:automationName": "Fake", "appium:app": file };
  let session = "";
  const spy = (url, init) => {
    session = /\/session\/[\w-]+/.exec(url)?.[0] ?? session;
    return fetch(url, init);
  };
  const device = appiumDevice({ url: realUrl, capabilities, fetch: spy }, { times: quickly });
  onTestFinished(() => device.close());
  await device.check(signal);
  expect(
    await verdicts(device, [[shown("Absent")], ['Tap "Add"', "Rotate to landscape", shown("你好")]]),
  ).toMatchObject([{ status: "failed" }, { status: "passed" }]);

  const ask = async (path, init?) =>
    (await (await fetch(realUrl.replace(/\/$/, "") + session + path, init)).json()).value;
  const strokes = [100, 300].map((x) => [
    { x: 200, y: 400, atMs: 0 },
    { x, y: 400, atMs: 200 },
  ]);
  await device.act({ kind: "gesture", strokes }, { reactionWindowMs: 0 }, signal);
  expect(await ask("/orientation")).toBe("LANDSCAPE");
  const [tap, pinch] = await ask("/se/log", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ type: "actions" }),
  });
  expect(tap[0].actions[0]).toMatchObject({ type: "pointerMove", x: 200, y: 60 });
  expect(pinch).toHaveLength(2);

  await ask("", { method: "DELETE" });
  await expect(device.observe(signal)).rejects.toMatchObject({ code: "lost" });
  await device.check(signal);
  await expect(
    open(realUrl, { ...capabilities, "appium:automationName": "None" }).check(signal),
  ).rejects.toThrow("Appium started no session");
});
