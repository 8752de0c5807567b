import { templatesOf } from "../../templates.ts";
import { adb } from "./adb.ts";
import { appium } from "./appium.ts";
import { browser } from "./browser.ts";
import { link } from "./link.ts";
import { polling } from "./polling.ts";
import portal from "./portal.json" with { type: "json" };
import { tasks } from "./tasks.ts";

// The Android portal is built with portal.json, and takes its English from there.
export const devices = {
  ...adb,
  ...appium,
  ...browser,
  ...link,
  ...polling,
  ...tasks,
  ...templatesOf(portal),
};
