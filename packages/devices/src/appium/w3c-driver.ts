import { type Message, message } from "@tapproof/messages";
import {
  type Action,
  type AppiumCapabilities,
  DeviceError,
  type Incident,
  type Key,
  type Orientation,
  type ScreenNode,
  type Stroke,
} from "@tapproof/protocol";
import type { Surroundings } from "../page-source/reader.ts";
import type { Size } from "../page-source/view.ts";
import { type Driver, type Identity, touchActions, type Undo, unsupported } from "../polling/driver.ts";
import { WebDriverError } from "./client.ts";
import { pointerActions } from "./pointer-actions.ts";
import { type AppiumSettings, Session } from "./session.ts";

const elementKey = "element-6066-11e4-a52e-4f735466cecf";
const keyValues = { enter: "\ue007", tab: "\ue004", backspace: "\ue003" } as const;
const mostTypingTries = 3;

const isRefusal = (error: unknown): error is WebDriverError =>
  error instanceof WebDriverError && error.code !== "lost";

/** For a command that a case can do without. A lost session or server still ends it. */
export function unlessRefused(error: unknown): undefined {
  if (!isRefusal(error)) throw error;
}

/** What any Appium driver can do, by the standard's commands. The drivers for Android and iOS add their own. */
export class W3cDriver implements Driver {
  readonly name = "appium";
  readonly actions: readonly Action["kind"][] = [...touchActions, "gesture", "rotate"];
  readonly caveat = message("appium.caveat");
  protected readonly session: Session;

  constructor(settings: AppiumSettings, defaults: AppiumCapabilities = {}) {
    // A model may think, and a person may edit a case, for longer than Appium's own minute.
    this.session = new Session(settings, { "appium:newCommandTimeout": 600, ...defaults });
  }

  get identity(): Identity {
    const os = [this.granted("platformName"), this.granted("platformVersion")].filter(Boolean).join(" ");
    const model = this.granted("deviceModel") || this.granted("deviceName");
    return { kind: /^ios/i.test(os) ? "ios" : "android", model, os };
  }

  connect(signal: AbortSignal): Promise<void> {
    return this.session.connect(signal);
  }

  get ownApp(): string | undefined {
    return this.granted("appPackage") || this.granted("bundleId") || undefined;
  }

  async renew(signal: AbortSignal): Promise<void> {
    if (this.session.used) await this.session.end();
    await this.session.connect(signal);
    this.session.used = true;
  }

  async source(signal: AbortSignal): Promise<string> {
    try {
      return String(await this.session.get("/source", signal));
    } catch (error) {
      // The page changed while it was being read, which another read mends.
      throw isRefusal(error) ? new DeviceError("unreadable", error.reason) : error;
    }
  }

  async surroundings(_signal: AbortSignal): Promise<Surroundings> {
    return {};
  }

  async screenshot(signal: AbortSignal): Promise<Uint8Array> {
    return Buffer.from(String(await this.session.get("/screenshot", signal)), "base64");
  }

  async faults(_app: string, _signal: AbortSignal): Promise<Incident[]> {
    return [];
  }

  async isRunning(_app: string, _signal: AbortSignal): Promise<boolean> {
    return true;
  }

  async touch(strokes: Stroke[], signal: AbortSignal): Promise<void> {
    await this.session.post("/actions", { actions: pointerActions(strokes) }, signal);
  }

  /** Each try begins by clearing, so one that met a redrawn field can be made again. */
  async type(text: string, _field: ScreenNode, signal: AbortSignal): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        const field = await this.focused(signal);
        await this.session.post(`${field}/clear`, {}, signal);
        if (text !== "") await this.session.post(`${field}/value`, { text }, signal);
        return;
      } catch (error) {
        const stale =
          isRefusal(error) && ["stale element reference", "no such element"].includes(error.error);
        if (!stale || tries === mostTypingTries) throw error;
      }
    }
  }

  async press(key: Exclude<Key, "escape">, _display: Size, signal: AbortSignal): Promise<void> {
    if (key === "home") throw this.lacks(message("phone-task.press-home"));
    if (key === "back") return void (await this.session.post("/back", {}, signal));
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: keyValues[key] }));
    await this.session.post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] }, signal);
  }

  async hideKeyboard(_signal: AbortSignal): Promise<void> {
    throw this.lacks(message("phone-task.hide-keyboard"));
  }

  /** The standard knows no apps: the capabilities name one, and it lives as long as the session. */
  start(_app: string, signal: AbortSignal): Promise<void> {
    return this.renew(signal);
  }

  async stop(_app: string, _signal: AbortSignal): Promise<void> {}

  async clear(_app: string, _signal: AbortSignal): Promise<void> {
    throw this.lacks(message("phone-task.clear-any"));
  }

  async grant(_app: string, _signal: AbortSignal): Promise<void> {
    throw unsupported(message("appium.no-grant"));
  }

  async openLink(url: string, signal: AbortSignal): Promise<void> {
    await this.session.post("/url", { url }, signal);
  }

  async openNotifications(_signal: AbortSignal): Promise<void> {
    throw this.lacks(message("phone-task.open-notifications"));
  }

  async rotate(orientation: Orientation, signal: AbortSignal): Promise<Undo> {
    const was = await this.session.get("/orientation", signal);
    await this.session.post("/orientation", { orientation: orientation.toUpperCase() }, signal);
    // The app in front by then may be locked to one way up, which must not stop every later case.
    return (until) => this.session.post("/orientation", { orientation: was }, until).catch(unlessRefused);
  }

  async setOnline(_online: boolean, _signal: AbortSignal): Promise<Undo> {
    throw this.lacks(message("phone-task.switch-network"));
  }

  async setLocation(_latitude: number, _longitude: number, _signal: AbortSignal): Promise<Undo> {
    throw this.lacks(message("phone-task.set-location"));
  }

  close(): Promise<void> {
    return this.session.close();
  }

  /** Gives nothing if the driver cannot tell, as between two Activities or where a grid allows no such command. */
  protected ask(command: string, signal: AbortSignal): Promise<unknown> {
    return this.session.mobile(command, {}, signal).catch(unlessRefused);
  }

  /** The path of the element that has the focus. */
  protected async focused(signal: AbortSignal): Promise<string> {
    const element = (await this.session.get("/element/active", signal)) as Record<string, string> | null;
    return `/element/${encodeURIComponent(element?.[elementKey] ?? "")}`;
  }

  protected granted(name: string): string {
    const value = this.session.granted[name] ?? this.session.granted[`appium:${name}`];
    return typeof value === "string" ? value.slice(0, 80) : "";
  }

  private lacks(task: Message): DeviceError {
    return unsupported(message("appium.cannot", { task }));
  }
}
