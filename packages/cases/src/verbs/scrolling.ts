import { type Direction, directionSchema } from "@tapproof/protocol";
import { type Target, targetSchema as target } from "@tapproof/results";
import { z } from "zod";
import { APPEAR, SHOWN } from "../grammar/english.ts";
import { chineseDirections, quoted } from "../grammar/print-parts.ts";
import { QUOTE } from "../grammar/sentence.ts";
import { type Read, TARGET, verb, withAnyTarget } from "./verb.ts";

const DIRECTION = "(?:to the )?(?<direction>up|down|left|right)(?:wards?)?";
const LIST = `(?:the )?(?<list>${QUOTE})(?: list)?`;
const DIRECTION_ZH = "[向往朝]?(?<direction>[上下左右])";
const SWIPE_ZH = `${DIRECTION_ZH}(?:滑动|滑|划动|划|轻扫)(?:一下)?`;

function directionNamed(word = ""): Direction | undefined {
  return directionSchema.options.find((one) => one === word.toLowerCase() || chineseDirections[one] === word);
}

const readMove: Read<{ direction: Direction; target?: Target }> = (slots, reading) => {
  const direction = directionNamed(slots.direction);
  return direction && withAnyTarget({ direction }, slots, reading);
};

/** `direction` is the way to try first, if not down. `list` names the list, its heading or something in it. */
export const scrollTo = verb("scrollTo", {
  target,
  direction: directionSchema.optional(),
  list: z.object({ text: z.string() }).optional(),
})({
  needs: ["scroll"],
  wordings: [
    {
      en: [
        `scroll(?: ${DIRECTION})? to ${TARGET} (?:in|under) ${LIST}`,
        `scroll(?: ${DIRECTION})? to (?!the (?:top|bottom|end)\\b)${TARGET}`,
        `scroll(?: ${DIRECTION})?(?: in ${LIST})? until ${TARGET} (?:is ${SHOWN}|${APPEAR})`,
        `scroll ${TARGET} into view`,
      ],
      zh: [
        `(?:在(?<list>${QUOTE})(?:列表)?[中里上]?,?)?(?:${DIRECTION_ZH})?(?:滚动?|(?<finger>滑动?))[到至](?!.{0,3}[顶底]部$)${TARGET}(?:处|的位置)?`,
      ],
      read(slots, reading) {
        const [target, list] = [reading.target(slots.target), reading.quoted(slots.list)];
        // With 滑, some mean where the finger goes and some the view, so only the axis is taken.
        const direction = directionNamed(
          slots.finger ? slots.direction?.replace("上", "下").replace("左", "右") : slots.direction,
        );
        if (!target || (slots.list !== undefined && !list?.trim())) return undefined;
        return {
          target,
          ...(direction && direction !== "down" && { direction }),
          ...(list && { list: { text: list } }),
        };
      },
    },
  ],
  print: {
    en: ({ target, direction, list }) =>
      `Scroll${direction ? ` ${direction}` : ""} to ${target}${list ? ` in ${quoted(list.text)}` : ""}`,
    zh: ({ target, direction, list }) =>
      `${list ? `在${quoted(list.text)}中` : ""}${direction ? `向${chineseDirections[direction]}` : ""}滚动到${target}`,
  },
  reference: [
    [
      "[Scroll](lists.md) to something",
      ['Scroll to "X"', 'Scroll up to "X"', 'Scroll right to "X" in "Y"'],
      ['滚动到"X"', '在"Y"中向右滚动到"X"'],
    ],
  ],
});

/** `direction` is where the view goes. */
export const scroll = verb("scroll", { direction: directionSchema, target: target.optional() })({
  needs: ["scroll"],
  wordings: [
    {
      en: [
        `scroll(?: the (?:page|screen))? ${DIRECTION}(?: (?:on )?the (?:page|screen))?`,
        `scroll ${DIRECTION} (?:on|in) ${TARGET}`,
        `scroll ${TARGET} ${DIRECTION}`,
      ],
      zh: [
        `(?:页面)?${DIRECTION_ZH}滚动(?:一下)?(?:页面|屏幕|(?![到至])${TARGET})?`,
        `[在将把]${TARGET}(?:上|中|里)?${DIRECTION_ZH}滚动`,
      ],
      read: readMove,
    },
  ],
  print: {
    en: ({ direction, target }) => `Scroll ${direction}${target ? ` in ${target}` : ""}`,
    zh: ({ direction, target = "" }) => `向${chineseDirections[direction]}滚动${target}`,
  },
  reference: [["Scroll by a screen", ["Scroll down", 'Scroll right in "X"'], ["向下滚动"]]],
  quiet: () => true,
  tool: {
    name: "scroll",
    description: "Show more of the page in a direction.",
    parameters: ["direction"],
    summary: ({ direction }) => `scroll ${direction}`,
  },
});

/** `direction` is where the finger goes. */
export const swipe = verb("swipe", { direction: directionSchema, target: target.optional() })({
  needs: ["swipe"],
  wordings: [
    {
      en: [
        `swipe ${DIRECTION}(?: on the (?:page|screen)| (?:on|in|over) ${TARGET})?`,
        `swipe(?: on)? ${TARGET} ${DIRECTION}`,
      ],
      zh: [
        `${SWIPE_ZH}(?:页面|屏幕)?`,
        `${SWIPE_ZH}(?![动到至])${TARGET}`,
        `[在将把]${TARGET}(?:上|中|里)?${SWIPE_ZH}`,
        `(?<target>${QUOTE})${SWIPE_ZH}`,
      ],
      read: readMove,
    },
  ],
  print: {
    en: ({ direction, target }) => `Swipe ${direction}${target ? ` on ${target}` : ""}`,
    zh: ({ direction, target = "" }) => `向${chineseDirections[direction]}滑动${target}`,
  },
  reference: [["Swipe", ["Swipe up", 'Swipe left on "X"'], ["向上滑动", '向左滑动"X"']]],
  tool: {
    name: "swipe",
    description: "Swipe a finger, on a node if given.",
    parameters: ["direction", "node?"],
    summary: ({ direction, node }) => `swipe ${direction}${node && ` on ${node}`}`,
  },
});
