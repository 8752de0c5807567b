import { z } from "zod";
import { flawInTapWindow } from "../grammar/bounds.ts";
import { DURATION, readMilliseconds } from "../grammar/numerals.ts";
import { duration, quoted } from "../grammar/print-parts.ts";
import { QUOTE } from "../grammar/sentence.ts";
import { gesture, LIST, ON, on, readList, readValue, targets, VARIABLE, withTargets } from "./gesture.ts";
import { WITHIN } from "./taps.ts";
import { TARGET, verb } from "./verb.ts";

const TAP = "(?:tap|click|press|touch)(?: on)?";
const TAP_ZH = "(?:点击|点按|轻触|点)";
const IN_TURN = "(?:,? in (?:order|turn|sequence|(?:quick|rapid) succession))?";
const DOTS = `(?<value>${QUOTE}|[1-9](?:[-,、→> ]{0,4}[1-9]){1,8}|${VARIABLE})`;

/** One tap on each target in turn. */
export const taps = verb("taps", { withinMs: z.number().optional(), targets })({
  ...gesture,
  wordings: [
    {
      en: [
        `${TAP} ${LIST}${IN_TURN},? ${WITHIN}`,
        `${WITHIN},? ${TAP} ${LIST}${IN_TURN}`,
        `${TAP} ${LIST},? in (?:quick|rapid) succession`,
        `(?:quickly|rapidly) ${TAP} ${LIST}${IN_TURN}`,
      ],
      zh: [
        `在?(?<within>${DURATION})[之以]?内,?(?:快速|连续|依次){0,2}${TAP_ZH}${LIST}`,
        `(?:依次)?快速(?:连续|依次)?${TAP_ZH}${LIST}`,
      ],
      read(slots, reading) {
        const fields = readList(slots, reading);
        if (!fields || slots.within === undefined) return fields;
        const withinMs = readMilliseconds(slots.within);
        return withinMs === undefined ? undefined : { withinMs, ...fields };
      },
    },
  ],
  print: {
    en: ({ withinMs, targets }) =>
      `Tap ${targets.join(", ")} ${withinMs ? `within ${duration.en(withinMs)}` : "in quick succession"}`,
    zh: ({ withinMs, targets }) =>
      `${withinMs ? `${duration.zh(withinMs)}内依次` : "快速"}点击${targets.join("、")}`,
  },
  reference: [
    [
      "Timed taps on several targets",
      ['Tap "A", "B", "A" within 2 seconds', 'Tap "A", "B" in quick succession'],
      ['2 秒内依次点击"A"、"B"、"A"', '快速点击"A"、"B"'],
    ],
  ],
  flaw: ({ withinMs }) => flawInTapWindow(withinMs),
  gestures: { quick_taps: { nodes: [2, 16], fields: () => ({}) } },
});

export const path = verb("path", { targets })({
  ...gesture,
  wordings: [
    {
      en: [`(?:draw|trace|swipe|drag)(?: (?:a|the) (?:line|path|pattern|finger))? through ${LIST}${IN_TURN}`],
      zh: [`(?:依次)?(?:[滑划]过|连线|绘制(?:图案|手势|路径)?,?经过)${LIST}`, `依次连接${LIST}`],
      read: readList,
    },
  ],
  print: {
    en: ({ targets }) => `Draw through ${targets.join(", ")}`,
    zh: ({ targets }) => `依次滑过${targets.join("、")}`,
  },
  reference: [["One stroke through named points", ['Draw through "A", "B", "C"'], ['依次滑过"A"、"B"、"C"']]],
  gestures: { path: { nodes: [2, 16], fields: () => ({}) } },
});

/** `value` has the digits of a three-by-three lock. */
export const pattern = verb("pattern", { value: z.string(), targets })({
  ...gesture,
  wordings: [
    {
      en: [`(?:draw|trace) (?:the )?(?:unlock |lock )?pattern:? ${DOTS}${ON}`],
      zh: [`(?:在${TARGET}[上中里]?)?(?:绘制|画出?)(?:解锁)?(?:图案|手势)(?:密码)?:?${DOTS}`],
      read: readValue,
    },
  ],
  print: {
    en: ({ value, targets }) => `Draw the pattern ${quoted(value)}${on.en(targets)}`,
    zh: ({ value, targets }) => `${on.zh(targets)}绘制图案${quoted(value)}`,
  },
  reference: [
    [
      "A pattern lock",
      ['Draw the pattern 1-2-3-6-9 on "X"', 'Draw the pattern "${code}"'],
      ['在"X"上绘制图案 1-2-3-6-9'],
    ],
  ],
  gestures: { pattern: { nodes: [0, 1], fields: (value) => ({ value }) } },
});

export const pull = verb("pull", { targets })({
  ...gesture,
  wordings: [
    {
      en: [
        `(?:pull|swipe)(?:[- ]down)?[- ]to[- ]refresh${ON}`,
        `pull(?: down)?(?: on)? (?:the (?:page|screen|list)|${TARGET})(?: down)? to refresh`,
      ],
      zh: [
        `下拉(?:页面|列表)?刷新(?:一下)?(?:页面|列表|(?<target>${QUOTE}))?`,
        `在${TARGET}[上中里]?下拉刷新`,
      ],
      read: ({ target }, reading) => withTargets({}, [target], reading),
    },
  ],
  print: {
    en: ({ targets }) => `Pull to refresh${on.en(targets)}`,
    zh: ({ targets }) => `${on.zh(targets)}下拉刷新`,
  },
  reference: [
    ["Pull to refresh", ["Pull to refresh", 'Pull to refresh on "X"'], ["下拉刷新", '在"X"上下拉刷新']],
  ],
  gestures: { pull_to_refresh: { nodes: [0, 0], fields: () => ({}) } },
});
