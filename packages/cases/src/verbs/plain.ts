import { background, restart, resume, stop } from "./app.ts";
import { drag } from "./drag.ts";
import { clear, select, type, upload } from "./fields.ts";
import { key, open, reload, wait } from "./navigation.ts";
import { hideKeyboard, location, network, notifications, offlineFor, permission, rotate } from "./phone.ts";
import { date, set, time, wheel } from "./pickers.ts";
import { remember, rememberCount, rememberValue } from "./remember.ts";
import { scroll, scrollTo, swipe } from "./scrolling.ts";
import { path, pattern, pull, taps } from "./strokes.ts";
import { doubleTap, longPress, setChecked, tap } from "./taps.ts";
import { pinch, twist } from "./two-fingers.ts";
import { type CommandOf, rulesOf } from "./verb.ts";

/** The verbs that may stand in an `If` or a `Repeat`, in the order in which the manual lists them. */
export const plainVerbs = [
  ...[tap, longPress, doubleTap, setChecked, type, clear, select, scrollTo, scroll, swipe],
  // `Drag the "X" slider to "70"` would also read as a drag, so `set` comes first.
  ...[wheel, date, time, set, taps, pinch, twist, drag, path, pattern, pull],
  ...[key, resume, background, restart, stop, open, reload, wait, remember, rememberCount, rememberValue],
  ...[rotate, notifications, hideKeyboard, network, offlineFor, location, upload, permission],
];

export type PlainCommand = CommandOf<(typeof plainVerbs)[number]>;

/** A gesture may begin like a simpler verb, as 长按开关并拖到… does, so gestures are tried first. */
const inTurn = plainVerbs.toSorted(
  (a, b) => Number(b.needs.includes("gesture")) - Number(a.needs.includes("gesture")),
);

export const plainRules = { en: rulesOf(inTurn, "en"), zh: rulesOf(inTurn, "zh") };
