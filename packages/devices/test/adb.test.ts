import { execFileSync } from "node:child_process";
import { adbStandIn } from "@tapproof/testkit/devices/adb-stand-in";
import { quickly, shop } from "@tapproof/testkit/devices/appium-stand-in";
import { button, display, hierarchy, label, page, view } from "@tapproof/testkit/devices/page-sources";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sh } from "../src/adb/shell.ts";
import { Adb, AdbDriver, listAdbDevices, PollingDevice, setUpPortal } from "../src/phones.ts";

const { signal } = new AbortController();
const now = { reactionWindowMs: 0 };
const hostile = `a'; touch pwned; '"$(touch pwned)\`touch pwned\` && * > pwned \\ 100%s #`;

async function open(options = {}) {
  const phone = adbStandIn();
  const adb = await Adb.find(phone.program, undefined, signal);
  return { phone, adb, device: new PollingDevice(new AdbDriver(adb), { times: quickly, ...options }) };
}

test("any text comes out of a real shell as the one word that went in", () => {
  const sign = fc.oneof(
    fc.constantFrom(..."'\"\\`$(){}[];&|<>*?!#~ \n\t-"),
    fc.string({ unit: "grapheme", maxLength: 2 }),
  );
  const words = [hostile, "", ...fc.sample(fc.string({ unit: sign }), { seed: 9, numRuns: 500 })].filter(
    (word) => !word.includes("\0"),
  );
  const printed = execFileSync("sh", { input: sh`printf '%s\\0' ${words}`.line, encoding: "utf8" });
  expect(printed.split("\0").slice(0, -1)).toEqual(words);
  expect(() => sh`echo ${"a\0b"}`).toThrow("NUL");
});

test("what a case types or opens reaches the phone's tools whole, and runs nothing", async () => {
  const { phone, device } = await open();
  phone.write(
    "screen.xml",
    page(view("EditText", [0, 0, 400, 40], { text: "ab", hint: "Name", focused: true })),
  );
  const [node] = (await device.reset(shop, signal)).screen.nodes;
  expect(await device.act({ kind: "type", node, text: hostile }, now, signal)).toMatchObject({
    fieldHolds: "ab",
  });
  const [cleared, ...typed] = phone.calls("input").slice(1);
  expect(cleared).toEqual(["keyevent", "123", "67", "67"]);
  expect(typed.map(([, text]) => text.replaceAll("%s", " ")).join("")).toBe(hostile);

  const link = `shop:${hostile.slice(0, -2)}`;
  await device.act({ kind: "open", target: link }, now, signal);
  expect(phone.calls("am").at(-1).slice(-2)).toEqual(["-d", link]);
  for (const target of [`${shop}; touch pwned`, "--user 0", "file:///sdcard/a", "intent:#Intent;end"]) {
    await expect(device.reset(target, signal)).rejects.toMatchObject({ code: "unsupported" });
    await expect(device.act({ kind: "open", target }, now, signal)).rejects.toMatchObject({
      code: "unsupported",
    });
  }
  await expect(device.act({ kind: "type", node, text: "李雷" }, now, signal)).rejects.toThrow("only ASCII");
  await device.close();
  expect(phone.has("pwned")).toBe(false);
});

test("a reset clears, grants and undoes, and a crash in logcat is told once", async () => {
  const { phone, device } = await open({ resetMode: "clear", grant: true });
  phone.write("setting-accelerometer_rotation", "1\n");
  const { screen, reset } = await device.reset(shop, signal);
  expect({ reset, ...screen }).toMatchObject({ reset: "cleared", activity: `${shop}/.Main`, width: 400 });
  expect(phone.calls("pm")).toEqual([
    ["clear", shop],
    ["grant", shop, "android.permission.CAMERA"],
  ]);

  phone.write("next.log", `01-02 03:04:05.678 1 1 E ActivityManager: ANR in ${shop}\n`);
  const { observation } = await device.act({ kind: "tap", node: screen.nodes.at(-1) }, now, signal);
  expect(phone.calls("input").at(-1)).toEqual(["tap", "200", "60"]);
  expect(observation).toMatchObject({ reacted: true, incidents: [{ kind: "not-responding" }] });

  await device.act({ kind: "rotate", orientation: "landscape" }, now, signal);
  expect((await device.reset(shop, signal)).incidents).toEqual([]);
  const puts = phone.calls("settings").filter(([verb]) => verb === "put");
  expect(puts.map((call) => call.at(-1))).toEqual(["0", "1", "1", "0"]);
  await device.close();
});

test("an app with two launcher icons starts at the first, and a radio whose setting was never stored comes back on", async () => {
  const { phone, adb } = await open();
  const driver = new AdbDriver(adb);
  await driver.start(shop, signal);
  expect(phone.calls("am").at(-1).slice(-2)).toEqual(["-n", `${shop}/.Main`]);

  phone.write("setting-wifi_on", "0\n");
  await (await driver.setOnline(false, signal))(signal);
  expect(phone.calls("svc").slice(-2)).toEqual([
    ["wifi", "disable"],
    ["data", "enable"],
  ]);
});

test("a dump that fails is never answered by the last one, and a pulled cable is a lost device", async () => {
  const { phone, device } = await open();
  await device.check(signal);
  phone.write("restless", "");
  await expect(device.observe(signal)).rejects.toThrow("never holds still");
  phone.write("unplugged", "");
  await expect(device.observe(signal)).rejects.toMatchObject({ code: "lost" });
});

test("the wrong device, one that is not ready and a missing adb each name their remedy", async () => {
  const { program, write } = adbStandIn();
  write(
    "devices",
    "* daemon started successfully\nList of devices attached\r\nA1 unauthorized usb:1\r\nB2 device model:Mi_14\r\n",
  );
  expect(await listAdbDevices(program, signal)).toEqual([
    { serial: "A1", state: "unauthorized" },
    { serial: "B2", state: "device", model: "Mi 14" },
  ]);
  await expect(Adb.find(program, undefined, signal)).rejects.toThrow("Give one of these: A1, B2");
  await expect(Adb.find(program, "C3", signal)).rejects.toThrow('no device "C3"');
  await expect(Adb.find(program, "A1", signal)).rejects.toThrow("allow USB debugging");
  await expect(Adb.find(`${program}-missing`, "A1", signal)).rejects.toThrow("TAPPROOF_ADB");
});

test.each([
  ["Connected to 127.0.0.1", undefined],
  ["Refused by 127.0.0.1", "has not connected. It says: Refused"],
])(
  "the portal is installed, paired and turned on beside the owner's services: %s",
  async (state, trouble) => {
    const { phone, adb } = await open();
    const portal = (...children) =>
      hierarchy(view("FrameLayout", display, { package: "dev.tapproof.portal" }, ...children));
    phone.write(
      "screen.xml",
      portal(button("Trust and connect", 80, { "resource-id": "dev.tapproof.portal:id/accept" })),
    );
    phone.write("next.xml", portal(label(state, 0, { "resource-id": "dev.tapproof.portal:id/state" })));
    phone.write("setting-enabled_accessibility_services", "com.reader/.Service\n");
    const setUp = {
      apk: "/the portal.apk",
      url: "ws://127.0.0.1:7400/portal",
      token: "t'&k",
      onProgress() {},
      times: quickly,
    };
    const done = setUpPortal(adb, setUp, signal);
    await (trouble ? expect(done).rejects.toThrow(trouble) : done);
    expect(phone.calls("adb")).toEqual([
      ["install", "-r", "-t", "/the portal.apk"],
      ["reverse", "tcp:7400", "tcp:7400"],
    ]);
    expect(new URL(phone.calls("am")[0].at(-1)).searchParams.get("token")).toBe("t'&k");
    expect(phone.calls("settings")[1].at(-1)).toBe(
      "com.reader/.Service:dev.tapproof.portal/dev.tapproof.portal.phone.PortalAccessibilityService",
    );
  },
);
