import { message } from "@tapproof/messages";
import { type Target, targetSchema as target } from "@tapproof/results";
import { z } from "zod";
import { flawInTapWindow, isCount } from "../grammar/bounds.ts";
import { COUNT, DURATION, readCount, readMilliseconds, TIMES } from "../grammar/numerals.ts";
import { duration } from "../grammar/print-parts.ts";
import { QUOTE } from "../grammar/sentence.ts";
import { suiteLimits } from "../limits.ts";
import { ifQuoted, type Read, readTarget, TARGET, verb } from "./verb.ts";

export const TAP = "(?:tap|click|press|touch|hit)(?: on)?";
export const TAP_ZH = "(?:点击|单击|点按|轻触|轻点|点选|触摸|按下|点|按)(?:一下)?";
export const WITHIN = `(?:within|in) (?<within>${DURATION})`;
const RAPIDLY_ZH = `(?:在?(?<within>${DURATION})[之以]?内,?)?(?:连续|快速){0,2}(?!按住)(?:${TAP_ZH}|连点)`;
const TIMES_ZH = `(?!一下)(?<count>${COUNT})[次下]`;
const QUOTED_TARGET = `(?=.*${QUOTE})${TARGET}`;

/** `Select "X"` taps most things, but leaves on a checkbox or a switch that is on already. */
const choose = { en: [`(?:select|choose|pick) ${QUOTED_TARGET}`], zh: [`选择${QUOTED_TARGET}`] };
const chosen = (isBox: boolean): Read<{ target: Target }> =>
  ifQuoted((slots, reading) => {
    const target = reading.target(slots.target);
    return target && (target.role === "checkbox" || target.role === "switch") === isBox
      ? { target }
      : undefined;
  });

const { maxTaps } = suiteLimits;

export const tap = verb("tap", { target, count: z.number().optional(), withinMs: z.number().optional() })({
  needs: ["tap"],
  wordings: [
    {
      en: [`${TAP} ${TARGET} ${TIMES}(?:,? ${WITHIN})?`, `${WITHIN},? ${TAP} ${TARGET} ${TIMES}`],
      zh: [`${RAPIDLY_ZH}${TARGET}${TIMES_ZH}`, `${RAPIDLY_ZH}${TIMES_ZH}${TARGET}`],
      read(slots, reading) {
        const [target, count] = [reading.target(slots.target), readCount(slots.count ?? "")];
        if (!target || count === undefined) return undefined;
        if (slots.within === undefined) return { target, count };
        const withinMs = readMilliseconds(slots.within);
        return withinMs === undefined ? undefined : { target, count, withinMs };
      },
    },
    {
      en: [`${TAP} ${TARGET} again`, `toggle ${QUOTED_TARGET}`],
      zh: [`切换到${QUOTED_TARGET}`],
      read: ifQuoted(readTarget),
    },
    {
      en: [`${TAP} (?!(?:and|on)\\b)${TARGET}`],
      zh: [
        `${TAP_ZH}:?(?:(?:页面|屏幕)[上中]的)?(?<target>.*${QUOTE}.*)`,
        // 点 and 按 alone also begin ordinary words: 点赞, 按价格排序.
        `(?:点击|单击|点按|轻触|轻点|按下)(?:一下)?(?!.*${COUNT}[次下]$)${TARGET}`,
      ],
      read: readTarget,
    },
    { ...choose, read: chosen(false) },
  ],
  print: {
    en: ({ target, count, withinMs }) =>
      `Tap ${target}${count ? ` ${count} times` : ""}${withinMs ? ` within ${duration.en(withinMs)}` : ""}`,
    zh: ({ target, count, withinMs }) =>
      `${withinMs ? `${duration.zh(withinMs)}内` : ""}点击${target}${count ? ` ${count} 次` : ""}`,
  },
  reference: [
    [
      "Tap",
      ['Tap "X"', 'Click "X"', 'Press "X"', 'Touch "X"', 'Select "X"'],
      ['点击"X"', '单击"X"', '点"X"', '轻触"X"', '选择"X"'],
    ],
    [
      "Tap several times",
      ['Tap "X" twice', 'Tap "X" 3 times within 2 seconds'],
      ['点击"X"两次', '2 秒内点击"X" 3 次'],
    ],
  ],
  flaw: ({ count = 1, withinMs }) =>
    isCount(count, maxTaps) ? flawInTapWindow(withinMs) : message("step.bad-tap-count", { most: maxTaps }),
  tool: {
    name: "tap",
    description: "Tap a node.",
    parameters: ["node"],
    summary: ({ node }) => `tap ${node}`,
  },
});

export const longPress = verb("longPress", { target })({
  needs: ["longPress"],
  wordings: [
    {
      en: [`(?:long[- ]?(?:press|tap|click)|(?:press|tap|touch) and hold)(?: on)? ${TARGET}`],
      zh: [`(?:长按|按住)${TARGET}`],
      read: readTarget,
    },
    { en: [`hold(?: down)? ${TARGET}`], read: ifQuoted(readTarget) },
  ],
  print: { en: ({ target }) => `Long-press ${target}`, zh: ({ target }) => `长按${target}` },
  reference: [["Long press", ['Long-press "X"'], ['长按"X"']]],
  tool: {
    name: "long_press",
    description: "Press and hold a node.",
    parameters: ["node"],
    summary: ({ node }) => `long-press ${node}`,
  },
});

export const doubleTap = verb("doubleTap", { target })({
  needs: ["doubleTap"],
  wordings: [{ en: [`double[- ]?(?:tap|click)(?: on)? ${TARGET}`], zh: [`双击${TARGET}`], read: readTarget }],
  print: { en: ({ target }) => `Double-tap ${target}`, zh: ({ target }) => `双击${target}` },
  reference: [["Double tap", ['Double-tap "X"'], ['双击"X"']]],
});

const turning =
  (checked: boolean, read = readTarget): Read<{ target: Target; checked: boolean }> =>
  (slots, reading) => {
    const fields = read(slots, reading);
    return fields && { ...fields, checked };
  };
const TURN = "(?:turn|switch|toggle)";

/** Taps a checkbox or a switch only if it is not yet as wanted. */
export const setChecked = verb("setChecked", { target, checked: z.boolean() })({
  needs: ["tap"],
  role: "checkbox",
  wordings: [
    { ...choose, read: turning(true, chosen(true)) },
    {
      en: [`tick ${TARGET}`],
      zh: [`(?:勾选|勾上)${TARGET}`, "(?:打开|开启)(?<target>.+开关)"],
      read: turning(true),
    },
    {
      en: [`(?:untick|uncheck) ${TARGET}`],
      zh: [`(?:取消勾选|取消选中)${TARGET}`, "关闭(?<target>.+开关)"],
      read: turning(false),
    },
    {
      en: [`(?:check|${TURN} on) ${TARGET}`, `${TURN} ${TARGET} on`],
      zh: [`选中${TARGET}`],
      read: ifQuoted(turning(true)),
    },
    { en: [`${TURN} off ${TARGET}`, `${TURN} ${TARGET} off`], read: ifQuoted(turning(false)) },
  ],
  print: {
    en: ({ target, checked }) => `${checked ? "Tick" : "Untick"} ${target}`,
    zh: ({ target, checked }) => `${checked ? "勾选" : "取消勾选"}${target}`,
  },
  reference: [
    [
      "Tick, unless ticked",
      ['Tick "X"', 'Check "X"', 'Turn on "X"', 'Select the "X" checkbox'],
      ['勾选"X"', '打开"X"开关'],
    ],
    [
      "Untick, unless unticked",
      ['Untick "X"', 'Uncheck "X"', 'Turn off "X"'],
      ['取消勾选"X"', '关闭"X"开关'],
    ],
  ],
});
