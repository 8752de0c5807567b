import type { devices as english } from "../../en/devices/index.ts";
import { templatesOf } from "../../templates.ts";
import type { Translation } from "../../translation.ts";
import { adb } from "./adb.ts";
import { appium } from "./appium.ts";
import { browser } from "./browser.ts";
import { link } from "./link.ts";
import { polling } from "./polling.ts";
import portal from "./portal.json" with { type: "json" };
import { tasks } from "./tasks.ts";

export const devices: Translation<typeof english> = {
  ...adb,
  ...appium,
  ...browser,
  ...link,
  ...polling,
  ...tasks,
  ...templatesOf(portal),
};
