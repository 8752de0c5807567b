import { message } from "@tapproof/messages";
import type { Action, Incident, ScreenNode } from "@tapproof/protocol";
import { z } from "zod";
import type { Surroundings } from "../page-source/reader.ts";
import { androidKeyCodes, appActions, touchActions, type Undo, unsupported } from "../polling/driver.ts";
import { faultsIn } from "../polling/logcat.ts";
import type { AppiumSettings } from "./session.ts";
import { unlessRefused, W3cDriver } from "./w3c-driver.ts";

const logSchema = z.array(z.object({ message: z.string() })).catch([]);
/** Appium's states of an app begin with "not installed" and "not running". */
export const notRunning = 1;

export class UiAutomator2Driver extends W3cDriver {
  override readonly actions: readonly Action["kind"][] = [
    ...touchActions,
    ...appActions,
    "gesture",
    "notifications",
    "network",
    "location",
  ];

  constructor(settings: AppiumSettings) {
    super(settings, {
      "appium:automationName": "UiAutomator2",
      // By default each read waits up to 10 s for the app to go idle. Settling is judged here instead.
      "appium:settings[waitForIdleTimeout]": 0,
      // By default whatever is deeper than 70 is left out without a word, and would be judged absent.
      "appium:settings[snapshotMaxDepth]": 200,
    });
  }

  override async surroundings(signal: AbortSignal): Promise<Surroundings> {
    const [app, name, keyboard] = await Promise.all(
      ["getCurrentPackage", "getCurrentActivity", "isKeyboardShown"].map((command) =>
        this.ask(command, signal),
      ),
    );
    const size = /^(\d+)x(\d+)$/.exec(this.granted("deviceScreenSize"))?.slice(1).map(Number);
    return {
      ...(typeof app === "string" && typeof name === "string" && { app, activity: `${app}/${name}` }),
      keyboard: keyboard === true,
      size: size && { width: size[0] ?? 0, height: size[1] ?? 0 },
    };
  }

  /** Each call gives the lines since the last. A grid may keep its logs to itself. */
  override async faults(app: string, signal: AbortSignal): Promise<Incident[]> {
    const log = await this.session.post("/se/log", { type: "logcat" }, signal).catch(unlessRefused);
    return faultsIn(
      logSchema.parse(log).map(({ message }) => message),
      app,
    );
  }

  override async isRunning(appId: string, signal: AbortSignal): Promise<boolean> {
    return Number(await this.session.mobile("queryAppState", { appId }, signal)) > notRunning;
  }

  override async type(text: string, field: ScreenNode, signal: AbortSignal): Promise<void> {
    if (text.endsWith("\\n")) {
      throw unsupported(message("appium.backslash-n"));
    }
    await super.type(text, field, signal);
  }

  override async press(key: keyof typeof androidKeyCodes, _: unknown, signal: AbortSignal): Promise<void> {
    await this.session.mobile("pressKey", { keycode: androidKeyCodes[key] }, signal);
  }

  override async hideKeyboard(signal: AbortSignal): Promise<void> {
    await this.session.mobile("hideKeyboard", {}, signal);
  }

  override async start(appId: string, signal: AbortSignal): Promise<void> {
    // An open notification shade would stay over the app.
    await this.session.mobile("statusBar", { command: "collapse" }, signal).catch(unlessRefused);
    await this.session.mobile("activateApp", { appId }, signal);
  }

  override async stop(appId: string, signal: AbortSignal): Promise<void> {
    await this.session.mobile("terminateApp", { appId, timeout: 5_000 }, signal);
  }

  override async clear(appId: string, signal: AbortSignal): Promise<void> {
    await this.session.mobile("clearApp", { appId }, signal);
  }

  override async grant(appPackage: string, signal: AbortSignal): Promise<void> {
    await this.session.mobile("changePermissions", { permissions: "all", appPackage }, signal);
  }

  override async openLink(link: string, signal: AbortSignal): Promise<void> {
    // Appium hands the link to the phone's shell, and not every version of it quotes all of these.
    const url = link.replace(
      /[ "'`$\\;|<>(){}]/g,
      (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
    );
    await this.session.mobile("deepLink", { url }, signal);
  }

  override async openNotifications(signal: AbortSignal): Promise<void> {
    await this.session.mobile("openNotifications", {}, signal);
  }

  override async setOnline(online: boolean, signal: AbortSignal): Promise<Undo> {
    const was = (await this.session.mobile(
      "getConnectivity",
      { services: ["wifi", "data"] },
      signal,
    )) as object;
    await this.session.mobile("setConnectivity", { wifi: online, data: online }, signal);
    return (until) => this.session.mobile("setConnectivity", was, until);
  }

  override async setLocation(latitude: number, longitude: number, signal: AbortSignal): Promise<Undo> {
    await this.session.mobile("setGeolocation", { latitude, longitude }, signal);
    return (until) => this.ask("resetGeolocation", until);
  }
}
