import type { Direction, Key } from "@tapproof/protocol";
import type { Command } from "./forms.ts";
import { readCount, readMilliseconds } from "./numerals.ts";
import { type Rule, whole } from "./reading.ts";

/* How the slots of an action's pattern become a command, in either language. */

type Build = Rule<Command>["build"];

const keys: [Key, string][] = [
  ["enter", "enter|return|回车"],
  ["back", "back|返回|后退"],
  ["home", "home|主页|主屏幕"],
  ["tab", "tab|制表"],
  ["escape", "escape|esc"],
  ["backspace", "backspace|退格"],
];
export const KEY = `(?:${keys.map(([, names]) => names).join("|")})`;
const keyPatterns = keys.map(([key, names]) => ({ key, pattern: whole(names) }));

const directions: Record<string, Direction> = {
  up: "up",
  down: "down",
  left: "left",
  right: "right",
  上: "up",
  下: "down",
  左: "left",
  右: "right",
};

/** A URL, a path, a package or host name, or a variable that holds one. */
const address =
  /^(?:[a-z][a-z\d+.-]*:\/\/[^\s\uE000-\uE00F]+|\.{0,2}\/[^\s\uE000-\uE00F]*|(?:localhost|[a-z\d][\w-]*(?:\.[\w-]+)+)(?::\d+)?(?:[/?#][!-~]*)?|\$\{[^{}]+\}[/?#][!-~]*)$/i;
/** Chinese has no spaces to show where an address ends and the sentence goes on. */
const runsOn = /[,;。、]\P{ASCII}|[\w/](?:并|后|然后|再|之后|页面)|[。、]/u;

export const on =
  (kind: "tap" | "doubleTap" | "longPress" | "clear"): Build =>
  (slots, reading) => {
    const target = reading.target(slots.target);
    return target && { kind, target };
  };

/** For verbs with other meanings: "Check the weather" ticks nothing. */
export const ifQuoted =
  (build: Build): Build =>
  (slots, reading) => {
    const command = build(slots, reading);
    return reading.unquoted ? undefined : command;
  };

export const taps: Build = (slots, reading) => {
  const target = reading.target(slots.target);
  const count = readCount(slots.count ?? "");
  if (!target || count === undefined) return undefined;
  if (slots.within === undefined) return { kind: "tap", target, count };
  const withinMs = readMilliseconds(slots.within);
  return withinMs === undefined ? undefined : { kind: "tap", target, count, withinMs };
};

export const setChecked =
  (checked: boolean): Build =>
  (slots, reading) => {
    const target = reading.target(slots.target);
    return target && { kind: "setChecked", target, checked };
  };

/** With the slot `choose`, a checkbox or switch that is on already stays on. */
export const choose: Build = (slots, reading) => {
  const target = reading.target(slots.target);
  const ticks = slots.choose && (target?.role === "checkbox" || target?.role === "switch");
  return target && (ticks ? { kind: "setChecked", target, checked: true } : { kind: "tap", target });
};

export const type: Build = (slots, reading) => {
  const text = reading.value(slots.value);
  if (text === undefined) return undefined;
  if (slots.target === undefined) return { kind: "type", text };
  const target = reading.target(slots.target);
  return target && { kind: "type", text, target };
};

/** 输入用户名"ada". With both in quotes and no 为 between them, either could be the field. */
export const typeInNamed: Build = (slots, reading) =>
  reading.quoted(slots.target) !== undefined && !slots.as ? undefined : type(slots, reading);

export const select: Build = (slots, reading) => {
  const option = reading.quoted(slots.option) ?? reading.value(slots.option);
  const target = reading.target(slots.target);
  return option && target ? { kind: "select", option, target } : undefined;
};

export const key: Build = (slots, reading) => {
  const name = reading.quoted(slots.key) ?? slots.key ?? "";
  const found = keyPatterns.find(({ pattern }) => pattern.test(name));
  return found && { kind: "key", key: found.key };
};

export const back: Build = () => ({ kind: "key", key: "back" });

export const reload: Build = () => ({ kind: "reload" });

export const move =
  (kind: "swipe" | "scroll"): Build =>
  (slots, reading) => {
    const direction = directions[slots.direction?.toLowerCase() ?? ""];
    if (!direction) return undefined;
    if (slots.target === undefined) return { kind, direction };
    const target = reading.target(slots.target);
    return target && { kind, direction, target };
  };

export const scrollTo: Build = (slots, reading) => {
  const target = reading.target(slots.target);
  const list = slots.list === undefined ? undefined : reading.quoted(slots.list);
  const direction = directions[slots.direction?.toLowerCase() ?? ""];
  if (!target || (slots.list !== undefined && !list?.trim())) return undefined;
  return {
    kind: "scrollTo",
    target,
    ...(direction && direction !== "down" && { direction }),
    ...(list && { list: { text: list } }),
  };
};

export const open: Build = ({ address: words = "" }, reading) => {
  const target = reading.quoted(words) ?? (address.test(words) && !runsOn.test(words) ? words : undefined);
  return target?.trim() ? { kind: "open", target } : undefined;
};

/** `Go to "Settings"` names a page of the app, so with such verbs even quoted text must be an address. */
export const visit: Build = (slots, reading) => {
  const quoted = reading.quoted(slots.address);
  const isAddress = quoted === undefined || address.test(quoted);
  return isAddress ? open(slots, reading) : undefined;
};

export const wait: Build = (slots) => {
  const ms = readMilliseconds(slots.duration ?? "");
  return ms === undefined ? undefined : { kind: "wait", ms };
};

export const remember =
  (what: "number" | "text"): Build =>
  (slots, reading) => {
    const near = reading.name(slots.near);
    const name = reading.variable(slots.name);
    if (near === undefined || name === undefined) return undefined;
    // A model cannot stand in for this step, so its anchor is looked for as written even without quotes.
    reading.unquoted = false;
    return { kind: "remember", what, near, name };
  };
