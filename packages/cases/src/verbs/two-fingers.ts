import { message } from "@tapproof/messages";
import { z } from "zod";
import { isCount } from "../grammar/bounds.ts";
import { COUNT, readCount } from "../grammar/numerals.ts";
import { QUOTE } from "../grammar/sentence.ts";
import { gesture, ON, on, targets, withTargets } from "./gesture.ts";
import { TARGET, verb } from "./verb.ts";

const FACTOR = `(?: (?:by|to) (?:a factor of )?(?<factor>${COUNT})(?: ?[x×]| times)?)?`;
const TWO_ZH = "(?:用?[双两]指)";
const PINCH_ZH = "(?:(?<parting>放大|张开)|缩小|捏合)";
const FACTOR_ZH = `(?:(?<factor>${COUNT})倍)?`;

const factorOf = (scale: number): number => Number(Math.max(scale, 1 / scale).toPrecision(12));

/** With a `scale` above 1, the fingers part. */
export const pinch = verb("pinch", { scale: z.number(), targets })({
  ...gesture,
  wordings: [
    {
      en: [
        `(?:pinch to )?(?:(?<parting>zoom in|pinch (?:out|open)|spread)|zoom out|pinch (?:in|closed?))${ON}${FACTOR}`,
        `pinch ${TARGET} (?:(?<parting>out|open|to zoom in)|in|closed|to zoom out)${FACTOR}`,
      ],
      zh: [
        `(?:在${TARGET}[上中])?${TWO_ZH}${PINCH_ZH}(?:页面|屏幕)?${FACTOR_ZH}`,
        `${TWO_ZH}${PINCH_ZH}${TARGET}${FACTOR_ZH}`,
        `${PINCH_ZH}(?<target>${QUOTE})${FACTOR_ZH}`,
        `[将把](?<target>${QUOTE})${TWO_ZH}?${PINCH_ZH}${FACTOR_ZH}`,
      ],
      read({ parting, factor = "2", target }, reading) {
        const by = readCount(factor);
        return by && by > 1 ? withTargets({ scale: parting ? by : 1 / by }, [target], reading) : undefined;
      },
    },
  ],
  print: {
    en: ({ scale, targets }) =>
      `Zoom ${scale > 1 ? "in" : "out"}${on.en(targets)}${factorOf(scale) === 2 ? "" : ` by ${factorOf(scale)}x`}`,
    zh: ({ scale, targets: [name = ""] }) =>
      `双指${scale > 1 ? "放大" : "缩小"}${name}${factorOf(scale) === 2 ? "" : ` ${factorOf(scale)} 倍`}`,
  },
  reference: [
    [
      "Pinch, by 2 times unless it says",
      ['Pinch out on "X"', 'Zoom in on "X" by 3x', "Zoom out"],
      ['双指放大"X"', '将"X"放大 3 倍', "双指缩小"],
    ],
  ],
  flaw: ({ scale }) => (factorOf(scale) > 5 ? message("step.pinch-too-far") : undefined),
  gestures: {
    zoom_in: { nodes: [0, 1], fields: () => ({ scale: 2 }) },
    zoom_out: { nodes: [0, 1], fields: () => ({ scale: 0.5 }) },
  },
});

const TWISTED = `(?!the (?:phone|device|screen) )${TARGET}`;
const TURN = "(?:(?<back>counter-? ?|anti-?)?clockwise)";
const DEGREES = "(?:by )?(?<degrees>\\d{1,4}) ?(?:°|degrees)";
const TURN_ZH = `${TWO_ZH}?(?:顺时针|(?<back>逆时针))?旋转`;
const DEGREES_ZH = "(?:(?<degrees>\\d{1,4}) ?[度°])";

/** `degrees` are clockwise. */
export const twist = verb("twist", { degrees: z.number(), targets })({
  ...gesture,
  wordings: [
    {
      en: [
        `(?:rotate|twist) (?:two fingers|${TWISTED}) ${DEGREES}(?: ${TURN})?(?: with two fingers)?`,
        `(?:rotate|twist) ${TWISTED} ${TURN}(?: ${DEGREES})?(?: with two fingers)?`,
      ],
      zh: [
        `(?:[将把在](?!手机|屏幕|设备)${TARGET}上?|(?=${TWO_ZH}))${TURN_ZH}${DEGREES_ZH}`,
        `${TURN_ZH}(?<target>${QUOTE})${DEGREES_ZH}`,
      ],
      read: ({ degrees = "90", back, target }, reading) =>
        withTargets({ degrees: Number(degrees) * (back ? -1 : 1) }, [target], reading),
    },
  ],
  print: {
    en: ({ degrees, targets: [name = "two fingers"] }) =>
      `Rotate ${name} ${Math.abs(degrees)} degrees ${degrees > 0 ? "clockwise" : "counterclockwise"}`,
    zh: ({ degrees, targets }) =>
      `${on.zh(targets)}双指${degrees > 0 ? "顺时针" : "逆时针"}旋转 ${Math.abs(degrees)} 度`,
  },
  reference: [
    ["Rotate with two fingers", ['Rotate "X" 90 degrees counterclockwise'], ['将"X"逆时针旋转 90 度']],
  ],
  flaw: ({ degrees }) => (isCount(Math.abs(degrees), 360) ? undefined : message("step.bad-rotation")),
  gestures: { rotate: { nodes: [0, 1], fields: (value) => ({ degrees: Number.parseInt(value, 10) }) } },
});
