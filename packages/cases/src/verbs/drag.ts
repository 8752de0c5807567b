import { message } from "@tapproof/messages";
import { type Direction, directionSchema } from "@tapproof/protocol";
import { z } from "zod";
import { DURATION, readMilliseconds } from "../grammar/numerals.ts";
import { chineseDirections, duration } from "../grammar/print-parts.ts";
import { gesture, targets, withTargets } from "./gesture.ts";
import { TARGET, verb } from "./verb.ts";

/** Longer than Android's "medium" delay for touch and hold. */
const defaultHoldMs = 1_100;

const sides: Record<Direction, RegExp> = {
  up: /up|above|before|top|[上前]/i,
  down: /down|below|under|after|bottom|[下后]/i,
  left: /left|左/i,
  right: /right|右/i,
};
const beside = { up: "above", down: "below", left: "to the left of", right: "to the right of" };
const percentOf = (share: number): string => `${Math.round(share * 100)}%`;

const WAY = "(?:to the )?(?<side>up|down|left|right)(?:wards?)?";
const WHERE = [
  `(?:(?<end>all the way) )${WAY}`,
  "to the (?<side>left|right|top|bottom) (?<end>end|edge)",
  `${WAY}(?: by (?<percent>\\d{1,3}) ?%(?: of the screen)?)?`,
  "(?:to |and drop it )?(?:just )?(?<side>above|below|under|before|after|(?:the )?(?:left|right) of) (?<to>.+)",
  "(?:and drop it )?(?:to|on ?to|in ?to|on|over|in) (?<to>.+)",
];
const HOLD = "(?<hold>(?:(?:press|touch|tap) and )?hold|long[- ]?press)";
const DRAG_ZH = "(?:拖动|拖拽|拖曳|拖放|拖)";
const WAY_ZH = "[向往朝](?<side>[上下左右])";
const FAR_ZH = "(?:(?<end>到[底头])|(?:屏幕的)?(?<percent>\\d{1,3}) ?%)?";
const TO_ZH = "(?:[到至](?<to>.+?)(?:的?(?<side>[上下前后左右])[方面边侧]|[上中里处]|的位置)?)";
const HELD_ZH = `(?<hold>长按|按住)${TARGET}(?:(?<duration>${DURATION}))?后?,?(?:并且?|再|然后)?(?:将其)?`;

/** From the first target to the second, or to its `side`. With one target, `share` of the screen towards `side`. */
export const drag = verb("drag", {
  holdMs: z.number().optional(),
  side: directionSchema.optional(),
  share: z.number().optional(),
  targets,
})({
  ...gesture,
  wordings: [
    {
      en: WHERE.flatMap((where) => [
        `(?:(?<hold>hold|long[- ]?press) and )?drag(?: and drop)? ${TARGET} ${where}`,
        `${HOLD}(?: on)? ${TARGET}(?: for (?<duration>${DURATION}))?,? (?:and|then|and then) drag(?: it)? ${where}`,
      ]),
      zh: [
        `(?:[将把]${TARGET})${DRAG_ZH}${TO_ZH}`,
        `(?:(?<hold>长按|按住)并?)?${DRAG_ZH}${TARGET}${TO_ZH}`,
        `${HELD_ZH}${DRAG_ZH}${TO_ZH}`,
        `[将把]${TARGET}${WAY_ZH}${DRAG_ZH}${FAR_ZH}`,
        `${WAY_ZH}${DRAG_ZH}${TARGET}${FAR_ZH}`,
        `${HELD_ZH}${WAY_ZH}${DRAG_ZH}${FAR_ZH}`,
      ],
      read({ target, to, hold, duration, side: words = "", percent, end }, reading) {
        const holdMs = duration ? readMilliseconds(duration) : hold ? defaultHoldMs : undefined;
        const side = directionSchema.options.find((one) => sides[one].test(words));
        const share = end ? 1 : percent ? Number(percent) / 100 : undefined;
        if ((duration && !holdMs) || share === 0) return undefined;
        const fields = { ...(holdMs && { holdMs }), ...(side && { side }), ...(share && { share }) };
        return withTargets(fields, [target, to], reading);
      },
    },
  ],
  print: {
    en({ holdMs, side, share, targets: [from, to] }) {
      const held = holdMs && holdMs !== defaultHoldMs ? ` for ${duration.en(holdMs)}` : "";
      const start = holdMs ? `Hold ${from}${held} and drag it` : `Drag ${from}`;
      if (to) return `${start} ${side ? beside[side] : "to"} ${to}`;
      return `${start} ${side}${share ? ` by ${percentOf(share)}` : ""}`;
    },
    zh({ holdMs, side, share, targets: [from, to] }) {
      const held = holdMs && holdMs !== defaultHoldMs ? ` ${duration.zh(holdMs)}后` : "并";
      const start = holdMs ? `长按${from}${held}` : `将${from}`;
      const way = side && chineseDirections[side];
      if (to) return `${start}拖到${to}${way ? `${way}方` : ""}`;
      return `${start}向${way}拖动${share ? ` ${percentOf(share)}` : ""}`;
    },
  },
  reference: [
    ["Drag and drop", ['Drag "A" to "B"', 'Drag "A" below "B"'], ['将"A"拖到"B"', '将"A"拖到"B"下方']],
    [
      "Hold, for 1.1 s unless it says, and drag",
      ['Hold "A" and drag it to "B"', 'Long-press "A" for 2 seconds and drag it above "B"'],
      ['长按"A"并拖到"B"', '长按"A" 2 秒后拖到"B"上方'],
    ],
    [
      "Drag by a share of the screen, 40% unless it says",
      ['Drag "A" left by 25%', 'Drag "A" all the way right'],
      ['将"A"向左拖动 25%', '将"A"向右拖到底'],
    ],
  ],
  flaw({ holdMs = 0, share = 0 }) {
    if (holdMs > 20_000) return message("step.held-too-long");
    return share > 1 ? message("step.drag-too-far") : undefined;
  },
  gestures: {
    drag: { nodes: [2, 2], fields: () => ({}) },
    hold_drag: { nodes: [2, 2], fields: () => ({ holdMs: defaultHoldMs }) },
  },
});
