import { readFile, stat } from "node:fs/promises";
import { Adb, AdbDriver, appiumDevice, PollingDevice, type PollingOptions } from "@tapproof/devices/phones";
import type { Message } from "@tapproof/messages";
import {
  type AppiumCapabilities,
  appiumUrlSchema,
  capabilitiesSchema,
  longestCapabilities,
} from "@tapproof/protocol";
import { InputError } from "@tapproof/runner";
import { isPair, parseDocument, visit } from "yaml";
import { readName } from "../remote/flags.ts";
import type { PolledFlags } from "../run-flags.ts";
import { t } from "./strings.ts";

export const adbProgram = (): string => process.env.TAPPROOF_ADB || "adb";

/** `name` is what the user knows the file as. */
export async function requireFile(name: string | Message, path: string, remedy: Message): Promise<number> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isFile()) return found.size;
  throw new InputError(t.noFile(name, path, remedy));
}

/** JSON or YAML, in which `${NAME}` stands for an environment variable, so that no key need be in the file. */
export async function readCapabilities(
  file: string | undefined,
  env: NodeJS.ProcessEnv,
): Promise<AppiumCapabilities> {
  if (file === undefined) return { platformName: "Android" };
  const example = t.capabilitiesExample;
  const wrong = (what: Message, remedy = example): InputError =>
    new InputError(t.badCapabilities(file, what, remedy));
  if ((await requireFile("--capabilities", file, t.giveCapabilities)) > 4 * longestCapabilities)
    throw wrong(t.tooLarge);
  const bytes = await readFile(file).catch(() => Promise.reject(wrong(t.unreadable, t.checkPermissions)));
  // Windows PowerShell writes UTF-16.
  const document = parseDocument(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes));
  const [error] = document.errors;
  if (error) throw wrong(t.badLine(error.linePos?.[0].line ?? 1));
  const fill = (text: string): string =>
    text.replace(/\$\{(\w+)\}/g, (_, name: string) => {
      if (env[name]) return env[name];
      throw wrong(t.unsetVariable(name), t.setVariable);
    });
  visit(document, {
    Alias() {
      throw wrong(t.alias, t.writeOut);
    },
    Scalar(place, node, path) {
      const pair = path.at(-1);
      const isName = isPair(pair) && /(platformVersion|udid|deviceName)$/.test(String(pair.key));
      // Appium wants these as text, and 17.10 is not 17.1.
      if (place === "value" && isName && typeof node.value === "number") node.value = node.source;
      if (typeof node.value === "string") node.value = fill(node.value);
    },
  });
  const read = capabilitiesSchema.safeParse(document.toJS());
  if (read.success) return read.data;
  throw wrong(t.invalid(read.error.issues[0]?.message ?? ""));
}

export function readAppiumUrl(flag: string, given: string): string {
  const read = appiumUrlSchema.safeParse(given);
  // What was typed is not repeated: it may hold a key.
  if (read.success) return read.data;
  throw new InputError(t.badAppiumUrl(flag));
}

export async function findAdb(serial: string | undefined, apks: string[], signal: AbortSignal): Promise<Adb> {
  for (const apk of apks) await requireFile("--install", apk, t.giveApk);
  const adb = await Adb.find(adbProgram(), serial, signal);
  for (const apk of apks) await adb.install(apk, signal);
  return adb;
}

/** Opens the phone that `appium` names, or else one on ADB, and checks it. If it throws, nothing is left open. */
export async function openPolled(
  { appium, capabilities, adb, install = [], grant }: PolledFlags,
  resetMode: PollingOptions["resetMode"],
  signal: AbortSignal,
): Promise<PollingDevice> {
  const options = { resetMode, grant };
  const device =
    appium === undefined
      ? new PollingDevice(new AdbDriver(await findAdb(readName("--adb", adb), install, signal)), options)
      : appiumDevice(
          {
            url: readAppiumUrl("--appium", appium),
            capabilities: await readCapabilities(capabilities, process.env),
          },
          options,
        );
  try {
    await device.check(signal);
    return device;
  } catch (error) {
    await device.close();
    throw error;
  }
}
