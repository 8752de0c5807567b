import { soundsLike } from "@tapproof/cases/vocabulary";
import { type Message, message } from "@tapproof/messages";
import { DeviceError, pairingLink, type ScreenNode } from "@tapproof/protocol";
import { press } from "../polling/strokes.ts";
import { type PollingTimes, Watcher } from "../polling/watcher.ts";
import type { Adb } from "./adb.ts";
import { AdbDriver } from "./driver.ts";
import { sh } from "./shell.ts";

interface PortalSetUp {
  apk: string;
  /** A ws:// or wss:// URL, ending in /portal. */
  url: string;
  token: string;
  /** Called as each stage of the set-up is done. */
  onProgress(done: Message): void;
  times?: Partial<PollingTimes>;
}

const portal = "dev.tapproof.portal";
const service = `${portal}/${portal}.phone.PortalAccessibilityService`;
const oldestApi = 30;

/** Opens the pairing link, and taps "Trust and connect" as the owner would. Answers with what the portal then says. */
async function pair(
  adb: Adb,
  { url, token, times }: PortalSetUp,
  signal: AbortSignal,
): Promise<string | undefined> {
  const driver = new AdbDriver(adb);
  const watcher = new Watcher(driver, times);
  await driver.connect(signal);
  // What `am` prints has the link, and so the token.
  await adb.shell(
    sh`am start -W -n ${`${portal}/.owner.MainActivity`} -a android.intent.action.VIEW -d ${pairingLink(url, token)} >/dev/null 2>&1`,
    message("phone-task.open-portal"),
    signal,
  );
  const shown = (id: string): ScreenNode | undefined => {
    const { app, nodes } = watcher.snapshot.screen;
    return app === portal ? nodes.find((node) => node.id === id && node.visibility === "visible") : undefined;
  };
  await watcher.until(() => shown("accept") !== undefined, signal);
  const point = watcher.snapshot.points.get(shown("accept")?.ref ?? 0);
  if (point) await driver.touch([press(point)], signal);
  if (!point || !(await watcher.until(() => !shown("accept") && shown("state") !== undefined, signal)))
    return undefined;
  await watcher.settle(performance.now(), signal);
  return [shown("state")?.text, shown("remedy")?.text].filter(Boolean).join(". ");
}

async function enableService(adb: Adb, signal: AbortSignal): Promise<void> {
  const enabled = async (): Promise<string[]> => {
    const said = await adb.shell(
      sh`settings get secure enabled_accessibility_services`,
      message("phone-task.read-setting"),
      signal,
    );
    return said
      .trim()
      .split(":")
      .filter((name) => name.includes("/"));
  };
  // The setting is one list, which may hold the owner's screen reader.
  const others = (await enabled()).filter((name) => !name.startsWith(`${portal}/`));
  await adb.shell(
    sh`settings put secure enabled_accessibility_services ${[...others, service].join(":")} && settings put secure accessibility_enabled 1`,
    message("phone-task.enable-service"),
    signal,
  );
  if (!(await enabled()).some((name) => name.startsWith(`${portal}/`))) {
    throw new DeviceError("unavailable", message("adb.service-turned-off"));
  }
}

/** Installs the portal, pairs it and turns it on. From then on the phone connects by itself. */
export async function setUpPortal(adb: Adb, setUp: PortalSetUp, signal: AbortSignal): Promise<void> {
  const { apk, url, onProgress } = setUp;
  const api = Number(
    await adb.shell(sh`getprop ro.build.version.sdk`, message("phone-task.read-version"), signal),
  );
  if (api < oldestApi) throw new DeviceError("unsupported", message("adb.android-too-old"));
  await adb.install(apk, signal);
  onProgress(message("adb.portal-installed", { serial: adb.serial }));
  // Not every Android has these. The portal's checklist shows any that is still wanted.
  await adb.attempt(
    sh`appops set ${portal} ACCESS_RESTRICTED_SETTINGS allow; pm grant ${portal} android.permission.POST_NOTIFICATIONS; dumpsys deviceidle whitelist ${`+${portal}`}`,
    signal,
  );
  const { hostname, port, protocol } = new URL(url);
  if (["localhost", "127.0.0.1"].includes(hostname)) {
    await adb.reverse(Number(port || (protocol === "wss:" ? 443 : 80)), signal);
    onProgress(message("adb.server-is-local"));
  }
  // Reading the screen suspends every accessibility service, so that is done with first.
  const state = await pair(adb, setUp, signal);
  await enableService(adb, signal);
  onProgress(message("adb.service-on"));
  if (state === undefined) throw new DeviceError("unavailable", message("adb.not-paired"));
  if (!soundsLike("portalConnected", state))
    throw new DeviceError("unreachable", message("adb.not-connected", { state }));
  onProgress(message("adb.paired", { state }));
}
