import { message } from "@tapproof/messages";
import {
  DeviceError,
  type Incident,
  type Orientation,
  type ScreenNode,
  type Stroke,
} from "@tapproof/protocol";
import type { Surroundings } from "../page-source/reader.ts";
import type { Size } from "../page-source/view.ts";
import {
  androidKeyCodes,
  appActions,
  type Driver,
  type Identity,
  touchActions,
  type Undo,
  unsupported,
} from "../polling/driver.ts";
import { faultsIn } from "../polling/logcat.ts";
import { type Adb, lastWords } from "./adb.ts";
import { touchCommand, typeCommand } from "./input.ts";
import { inTurn, sh } from "./shell.ts";

const launcherIntent = ["-a", "android.intent.action.MAIN", "-c", "android.intent.category.LAUNCHER"];

/** Drives an Android phone with the tools that are on it, and no portal. */
export class AdbDriver implements Driver {
  readonly name = "adb";
  readonly actions = [...touchActions, ...appActions, "notifications", "network"] as const;
  readonly caveat = message("adb.caveat");
  identity: Identity = { kind: "android", model: "", os: "" };
  private upright: Size | undefined;
  private log = { since: "", told: new Set<string>() };

  constructor(private readonly adb: Adb) {}

  async connect(signal: AbortSignal): Promise<void> {
    const said = await this.adb.shell(
      sh`getprop ro.product.model; getprop ro.build.version.release; date +%s; input keyevent KEYCODE_WAKEUP; wm dismiss-keyguard; cmd statusbar collapse; wm size`,
      message("phone-task.wake"),
      signal,
    );
    const [model = "", release = "", now = ""] = said.split(/\r?\n/);
    this.identity = { kind: "android", model, os: `Android ${release}` };
    // An override, if there is one, comes after the physical size.
    const size = [...said.matchAll(/size: (\d+)x(\d+)/g)].at(-1);
    this.upright = size && { width: Number(size[1]), height: Number(size[2]) };
    this.log = { since: `${now}.000`, told: new Set() };
  }

  async renew(): Promise<void> {
    throw unsupported(message("adb.no-app"));
  }

  async source(signal: AbortSignal): Promise<string> {
    // A dump that fails ends normally, and would leave the last one's file to be read.
    const { text } = await this.adb.attempt(
      sh`f=/data/local/tmp/tapproof-$$.xml; rm -f "$f"; uiautomator dump "$f" >&2; cat "$f" 2>/dev/null; rm -f "$f"`,
      signal,
    );
    if (text.includes("<hierarchy")) return text;
    if (text.includes("could not get idle state")) {
      throw new DeviceError("unavailable", message("adb.never-still"));
    }
    throw new DeviceError("unreadable", message("adb.unreadable", { said: lastWords(text) }));
  }

  async surroundings(signal: AbortSignal): Promise<Surroundings> {
    const { text } = await this.adb.attempt(
      sh`dumpsys activity activities | grep ResumedActivity; dumpsys input_method | grep mInputShown`,
      signal,
    );
    const [, app, name] = / ([\w.]+)\/([\w.$]+)/.exec(text) ?? [];
    return {
      app,
      activity: name && `${app}/${name}`,
      keyboard: text.includes("mInputShown=true"),
      size: this.upright,
    };
  }

  screenshot(signal: AbortSignal): Promise<Uint8Array> {
    return this.adb.screenshot(signal);
  }

  async faults(app: string, signal: AbortSignal): Promise<Incident[]> {
    const { since, told } = this.log;
    const { text } = await this.adb.attempt(
      sh`logcat -d -b crash -b system -v threadtime -t ${since} -s AndroidRuntime:E DEBUG:F ActivityManager:E`,
      signal,
    );
    const lines = text.split(/\r?\n/).filter((line) => !told.has(line));
    for (const line of lines) told.add(line);
    return faultsIn(lines, app);
  }

  async isRunning(app: string, signal: AbortSignal): Promise<boolean> {
    return (await this.adb.attempt(sh`pidof ${app}`, signal)).ok;
  }

  async touch(strokes: Stroke[], signal: AbortSignal): Promise<void> {
    await this.adb.shell(touchCommand(strokes), message("phone-task.touch"), signal);
  }

  async type(text: string, { value = "" }: ScreenNode, signal: AbortSignal): Promise<void> {
    await this.adb.shell(typeCommand(text, value), message("phone-task.type"), signal);
  }

  async press(key: keyof typeof androidKeyCodes, _: unknown, signal: AbortSignal): Promise<void> {
    await this.adb.shell(sh`input keyevent ${androidKeyCodes[key]}`, message("phone-task.press-key"), signal);
  }

  async hideKeyboard(signal: AbortSignal): Promise<void> {
    // Had it gone by itself meanwhile, Back would leave the page.
    if ((await this.surroundings(signal)).keyboard) await this.press("back", undefined, signal);
  }

  async start(app: string, signal: AbortSignal): Promise<void> {
    // With two launcher icons, as in many a debug build, `resolve-activity` would name the system's chooser.
    const { text } = await this.adb.attempt(
      sh`cmd package query-activities --components ${launcherIntent} ${app}`,
      signal,
    );
    const activity = /^\s*([\w.]+\/[\w.$]+)/m.exec(text)?.[1];
    if (!activity) throw new DeviceError("unavailable", message("adb.no-launcher", { app }));
    await this.adb.shell(
      sh`cmd statusbar collapse; am start -W ${launcherIntent} -n ${activity}`,
      message("phone-task.start", { app }),
      signal,
    );
  }

  async stop(app: string, signal: AbortSignal): Promise<void> {
    await this.adb.shell(sh`am force-stop ${app}`, message("phone-task.stop", { app }), signal);
  }

  async clear(app: string, signal: AbortSignal): Promise<void> {
    await this.adb.shell(sh`pm clear ${app}`, message("phone-task.clear", { app }), signal);
  }

  async grant(app: string, signal: AbortSignal): Promise<void> {
    const { text } = await this.adb.attempt(sh`dumpsys package ${app}`, signal);
    const section = /runtime permissions:((?:\s+[\w.]+: granted=.*)*)/.exec(text)?.[1] ?? "";
    for (const [, permission = ""] of section.matchAll(/([\w.]+): granted=false/g))
      await this.adb.shell(
        sh`pm grant ${app} ${permission}`,
        message("phone-task.grant", { permission }),
        signal,
      );
  }

  async openLink(link: string, signal: AbortSignal): Promise<void> {
    const command = sh`am start -W -a android.intent.action.VIEW -c android.intent.category.BROWSABLE -d ${link}`;
    await this.adb.shell(command, message("phone-task.open-link"), signal);
  }

  async openNotifications(signal: AbortSignal): Promise<void> {
    await this.adb.shell(
      sh`cmd statusbar expand-notifications`,
      message("phone-task.open-notifications"),
      signal,
    );
  }

  async rotate(orientation: Orientation, signal: AbortSignal): Promise<Undo> {
    const [sensor = 0, turn = 0] = await this.settings(
      "system",
      ["accelerometer_rotation", "user_rotation"],
      signal,
    );
    const set = (values: [number, number], until: AbortSignal): Promise<string> =>
      this.adb.shell(
        sh`settings put system accelerometer_rotation ${values[0]} && settings put system user_rotation ${values[1]}`,
        message("phone-task.rotate"),
        until,
      );
    // A tablet's own way up is on its side.
    const wide = this.upright !== undefined && this.upright.width > this.upright.height;
    await set([0, Number((orientation === "landscape") !== wide)], signal);
    return (until) => set([sensor, turn], until);
  }

  async setOnline(online: boolean, signal: AbortSignal): Promise<Undo> {
    if (/:\d+$|\._tcp/.test(this.adb.serial) && !/^(127\.|localhost:)/.test(this.adb.serial))
      throw unsupported(message("adb.over-network"));
    const [wifi, data] = await this.settings("global", ["wifi_on", "mobile_data"], signal);
    const set = (on: { wifi: boolean; data: boolean }, until: AbortSignal): Promise<string> => {
      const commands = Object.entries(on).map(([radio, up]) => sh`svc ${radio} ${up ? "enable" : "disable"}`);
      return this.adb.shell(inTurn(commands), message("phone-task.switch-network"), until);
    };
    await set({ wifi: online, data: online }, signal);
    return (until) => set({ wifi: wifi !== 0, data: data !== 0 }, until);
  }

  async setLocation(): Promise<Undo> {
    throw unsupported(message("adb.no-location"));
  }

  async close(): Promise<void> {}

  /** Undefined for one that was never set, as `mobile_data` is on a phone that keeps it for each SIM. */
  private async settings(
    space: string,
    names: string[],
    signal: AbortSignal,
  ): Promise<(number | undefined)[]> {
    const said = await this.adb.shell(
      inTurn(names.map((name) => sh`settings get ${space} ${name}`)),
      message("phone-task.read-setting"),
      signal,
    );
    return said.split(/\r?\n/).map((line) => (/^\d+$/.test(line) ? Number(line) : undefined));
  }
}
