import { portalPath, type ResetMode, resetModeSchema } from "@tapproof/protocol";
import { InputError } from "@tapproof/runner";
import { flagErrors } from "../flag-errors.ts";
import { type PhoneFlags, type PolledFlags, readDurationMs } from "../run-flags.ts";

export interface PhoneSettings {
  host: string;
  /** Absent for the one that the data folder keeps. */
  port?: number;
  publicUrl?: string;
  waitMs: number;
  resetMode: ResetMode;
  /** It is driven through Appium or ADB, and nothing listens for it. */
  polled?: PolledFlags;
}

const everyInterface = "0.0.0.0";
const defaultWaitMs = 300_000;
const socketSchemes: Record<string, string> = {
  "http:": "ws:",
  "https:": "wss:",
  "ws:": "ws:",
  "wss:": "wss:",
};
const localAddress = /^(localhost|\d{1,3}(\.\d{1,3}){3}|\[[\da-f:]+\])(:\d+)?(\/|$)/i;

/** The ws:// or wss:// URL of a server's portal, from any address of that server. */
export function readServerUrl(flag: string, given: string): string {
  const text = given.normalize("NFKC").trim();
  // For a named host, whether the token may travel unencrypted would be a guess.
  const url = URL.parse(localAddress.test(text) ? `ws://${text}` : text);
  const scheme = socketSchemes[url?.protocol ?? ""];
  // What was typed is not repeated: it may be a pairing link, or hold a password.
  if (!url || !scheme) {
    throw new InputError(flagErrors.badServerUrl(flag));
  }
  if (url.username || url.password || url.search) {
    throw new InputError(flagErrors.secretInUrl(flag));
  }
  const path = url.pathname.replace(/\/$/, "");
  return `${scheme}//${url.host}${path.endsWith(portalPath) ? path : path + portalPath}`;
}

function readListen(given: string): Pick<PhoneSettings, "host" | "port"> {
  const text = given.normalize("NFKC").trim();
  const parts = /^(?:\[([\da-f:.]+)\]|([\w.-]*))(?::(\d{1,5}))?$/i.exec(
    /^\d+$/.test(text) ? `:${text}` : text,
  );
  const [, ipv6, name, port] = parts ?? [];
  if (parts && text !== "" && Number(port ?? 0) <= 65_535) {
    return { host: ipv6 ?? (name || everyInterface), port: port === undefined ? undefined : Number(port) };
  }
  throw new InputError(flagErrors.badListen(given));
}

export function readResetMode(given: string): ResetMode {
  const mode = resetModeSchema.safeParse(given.trim().toLowerCase()).data;
  if (mode) return mode;
  throw new InputError(flagErrors.badReset(given));
}

const ways = ["phone", "appium", "adb"] as const;
/** The flags that need one of the ways to a phone. */
const waysByFlag: [keyof PhoneFlags, readonly (typeof ways)[number][]][] = [
  ["listen", ["phone"]],
  ["publicUrl", ["phone"]],
  ["wait", ["phone"]],
  ["app", ways],
  ["reset", ways],
  ["capabilities", ["appium"]],
  ["install", ["adb"]],
  ["grant", ["appium", "adb"]],
];

/** Nothing without --phone, --appium or --adb. */
export function readPhoneFlags(flags: PhoneFlags & { url?: string }): PhoneSettings | undefined {
  const { listen, publicUrl, wait, app, reset } = flags;
  const [way, another] = ways.filter((name) => flags[name] !== undefined && flags[name] !== false);
  if (another) throw new InputError(flagErrors.twoPlaces(way ?? "", another));
  const [stray, needs = []] =
    waysByFlag.find(([flag, its]) => flags[flag] !== undefined && !(way && its.includes(way))) ?? [];
  if (stray) {
    const [flag, wanted] = [stray.replace("Url", "-url"), flagErrors.anyOf(needs.map((name) => `--${name}`))];
    throw new InputError(way ? flagErrors.wrongWay(flag, wanted, way) : flagErrors.phoneOnly(flag, wanted));
  }
  if (!way) return undefined;
  if (app !== undefined && flags.url !== undefined) {
    throw new InputError(flagErrors.appAndUrl);
  }
  return {
    ...(listen === undefined ? { host: everyInterface } : readListen(listen)),
    publicUrl: publicUrl === undefined ? undefined : readServerUrl("--public-url", publicUrl),
    waitMs: wait === undefined ? defaultWaitMs : readDurationMs("--wait", wait),
    resetMode: readResetMode(reset ?? "relaunch"),
    ...(way !== "phone" && { polled: flags }),
  };
}
