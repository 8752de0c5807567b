import { appiumStandIn, shop } from "@tapproof/testkit/devices/appium-stand-in";
import { expect, test } from "vitest";
import { UiAutomator2Driver } from "../src/appium/uiautomator2.ts";
import { XcuiTestDriver } from "../src/appium/xcuitest.ts";

const { signal } = new AbortController();

async function connect(Driver, platformName) {
  const phone = await appiumStandIn();
  const driver = new Driver({ url: phone.url, capabilities: { platformName } });
  await driver.connect(signal);
  return { phone, driver };
}

test.each([
  ["Android", 200, UiAutomator2Driver],
  ["iOS", 60, XcuiTestDriver],
])("%s is asked for a source %i levels deep", async (platform, depth, Driver) => {
  const { phone } = await connect(Driver, platform);
  expect(phone.requests[0].body.capabilities.alwaysMatch["appium:settings[snapshotMaxDepth]"]).toBe(depth);
});

test("Android's shade is closed before an app is started", async () => {
  const { phone, driver } = await connect(UiAutomator2Driver, "Android");
  await driver.start(shop, signal);
  expect(phone.requests.slice(1).map(({ body }) => body)).toEqual([
    { script: "mobile: statusBar", args: [{ command: "collapse" }] },
    { script: "mobile: activateApp", args: [{ appId: shop }] },
  ]);
});

test("a text that UiAutomator2 would take for Enter is not sent", async () => {
  const { phone, driver } = await connect(UiAutomator2Driver, "Android");
  phone.app.focused = true;
  await driver.type("C:\\new", undefined, signal);
  await expect(driver.type("C:\\n", undefined, signal)).rejects.toMatchObject({ code: "unsupported" });
  expect(phone.app.name).toBe("C:\\new");
});
