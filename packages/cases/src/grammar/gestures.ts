import type { Direction } from "@tapproof/protocol";
import type { GestureForm, Target } from "@tapproof/results";
import type { Command } from "./forms.ts";
import { COUNT, DURATION, ORDINAL, readCount, readMilliseconds, readOrdinal } from "./numerals.ts";
import { cued, type Reading, type Rule, rule, type Slots } from "./reading.ts";
import { QUOTE } from "./sentence.ts";

/* Gestures, sliders and pickers. Each row has the English wordings, then the Chinese. */

type Build = Rule<Command>["build"];

/** Longer than Android's "medium" delay for touch and hold. */
export const defaultHoldMs = 1_100;

const between = /,? ?(?:and then|then|and|->|→|然后|再|和|及) ?|[,、] ?/i;
const sides: [Direction, RegExp][] = [
  ["up", /up|above|before|top|[上前]/i],
  ["down", /down|below|under|after|bottom|[下后]/i],
  ["left", /left|左/i],
  ["right", /right|右/i],
];

/** The screen can vouch for one name without quotes, but not for several. */
function gesture(
  form: GestureForm | undefined,
  names: (string | undefined)[],
  reading: Reading,
): Command | undefined {
  const targets = names.filter((words) => words !== undefined).map((words) => reading.target(words));
  if (!form || !targets.every((target): target is Target => target !== undefined)) return undefined;
  return reading.unquoted && targets.length > 1 ? undefined : { kind: "gesture", ...form, targets };
}

const listed = (form: GestureForm, { list = "" }: Slots, reading: Reading): Command | undefined => {
  const names = list.split(between);
  return names.length > 1 ? gesture(form, names, reading) : undefined;
};

const taps: Build = (slots, reading) => {
  if (slots.within === undefined) return listed({ how: "taps" }, slots, reading);
  const withinMs = readMilliseconds(slots.within);
  return withinMs === undefined ? undefined : listed({ how: "taps", withinMs }, slots, reading);
};

const path: Build = (slots, reading) => listed({ how: "path" }, slots, reading);

const pinch: Build = ({ parting, factor = "2", target }, reading) => {
  const by = readCount(factor);
  return gesture(
    by && by > 1 ? { how: "pinch", scale: parting ? by : 1 / by } : undefined,
    [target],
    reading,
  );
};

const twist: Build = ({ degrees = "90", back, target }, reading) =>
  gesture({ how: "twist", degrees: Number(degrees) * (back ? -1 : 1) }, [target], reading);

const drag: Build = ({ target, to, hold, duration, side: words, percent, end }, reading) => {
  const holdMs = duration ? readMilliseconds(duration) : hold ? defaultHoldMs : undefined;
  const side = sides.find(([, pattern]) => pattern.test(words ?? ""))?.[0];
  const share = end ? 1 : percent ? Number(percent) / 100 : undefined;
  if ((duration && !holdMs) || share === 0) return undefined;
  const form = {
    how: "drag",
    ...(holdMs && { holdMs }),
    ...(side && { side }),
    ...(share && { share }),
  } as const;
  return gesture(form, [target, to], reading);
};

const valued =
  (how: "pattern" | "set" | "date" | "time"): Build =>
  ({ value: words = "", target }, reading) => {
    const value = reading.quoted(words) ?? words;
    return value.trim() ? gesture({ how, value }, [target], reading) : undefined;
  };

/** `Set "Status" to "Busy"` may take any number of taps, so only a figure is taken for a control's value. */
const set: Build = (slots, reading) => {
  const value = reading.quoted(slots.value) ?? slots.value ?? "";
  const command =
    /^(?:[-+]?\d[\d.:/T 年月日-]*%?|\$\{[^{}]+\})$/.test(value) && valued("set")(slots, reading);
  const isSlider = command && command.kind === "gesture" && command.targets[0]?.role === "slider";
  return command && (isSlider || !reading.unquoted) ? command : undefined;
};

const wheel: Build = ({ list = "", column: nth }, reading) => {
  const values = list.split(between).map((words) => reading.value(words));
  const column = nth === undefined ? undefined : readOrdinal(nth);
  if (!values.every((value): value is string => Boolean(value?.trim()))) return undefined;
  if (nth !== undefined && (column === undefined || values.length > 1)) return undefined;
  return gesture({ how: "wheel", values, ...(column && { column }) }, [], reading);
};

const pull: Build = ({ target }, reading) => gesture({ how: "pull" }, [target], reading);

const TARGET = "(?<target>.+?)";
const VARIABLE = "\\$\\{[^{}]+\\}";
const VALUE = `(?<value>${QUOTE}|[-+]?\\d[\\d.:/-]*%?|${VARIABLE})`;
const DOTS = `(?<value>${QUOTE}|[1-9](?:[-,、→> ]{0,4}[1-9]){1,8}|${VARIABLE})`;
const LIST = `(?<list>.*${QUOTE}.*?)`;

const TAP = "(?:tap|click|press|touch)(?: on)?";
const WITHIN = `(?:within|in) (?<within>${DURATION})`;
const IN_TURN = "(?:,? in (?:order|turn|sequence|(?:quick|rapid) succession))";
const ON = `(?: (?:on|in|over) (?:the (?:page|screen)|${TARGET}))?`;
const FACTOR = `(?: (?:by|to) (?:a factor of )?(?<factor>${COUNT})(?: ?[x×]| times)?)?`;
const PINCH = "(?:pinch to )?(?:(?<parting>zoom in|pinch (?:out|open)|spread)|zoom out|pinch (?:in|closed?))";
const TURN = "(?:(?<back>counter-? ?|anti-?)?clockwise)";
const DEGREES = "(?:by )?(?<degrees>\\d{1,4}) ?(?:°|degrees)";
const WAY = "(?:to the )?(?<side>up|down|left|right)(?:wards?)?";
const WHERE = [
  `(?:(?<end>all the way) )${WAY}`,
  "to the (?<side>left|right|top|bottom) (?<end>end|edge)",
  `${WAY}(?: by (?<percent>\\d{1,3}) ?%(?: of the screen)?)?`,
  "(?:to |and drop it )?(?:just )?(?<side>above|below|under|before|after|(?:the )?(?:left|right) of) (?<to>.+)",
  "(?:and drop it )?(?:to|on ?to|in ?to|on|over|in) (?<to>.+)",
];
const HOLD = "(?<hold>(?:(?:press|touch|tap) and )?hold|long[- ]?press)";
const WHEEL = `(?:the )?(?:(?<column>${ORDINAL}) (?:wheel|picker column|column of the picker)|(?:picker |scroll )?wheels?|(?:wheel )?picker)`;

const WITHIN_ZH = `在?(?<within>${DURATION})[之以]?内,?`;
const TAP_ZH = "(?:点击|点按|轻触|点)";
const TWO_ZH = "(?:用?[双两]指)";
const PINCH_ZH = "(?:(?<parting>放大|张开)|缩小|捏合)";
const FACTOR_ZH = `(?:(?<factor>${COUNT})倍)?`;
const TURN_ZH = `${TWO_ZH}?(?:顺时针|(?<back>逆时针))?旋转`;
const DEGREES_ZH = "(?:(?<degrees>\\d{1,4}) ?[度°])";
const DRAG_ZH = "(?:拖动|拖拽|拖曳|拖放|拖)";
const WAY_ZH = "[向往朝](?<side>[上下左右])";
const FAR_ZH = "(?:(?<end>到[底头])|(?:屏幕的)?(?<percent>\\d{1,3}) ?%)?";
const TO_ZH = "(?:[到至](?<to>.+?)(?:的?(?<side>[上下前后左右])[方面边侧]|[上中里处]|的位置)?)";
const HELD_ZH = `(?<hold>长按|按住)${TARGET}(?:(?<duration>${DURATION}))?后?,?(?:并且?|再|然后)?(?:将其)?`;
const WHEEL_ZH = `(?:(?:选择器的?)?第(?<column>${COUNT})(?:个滚轮|列滚轮|列)|滚轮(?:选择器)?|选择器)`;
const SET_ZH = "(?:设置|设|调整|调节|调|滑动|滑|拖动|拖)[为到至成]";

const calendar = (how: "date" | "time", zh: string): [Build, string[], string[]] => [
  valued(how),
  [
    `(?:pick|select|choose) the ${how} ${VALUE}(?: (?:in|on|for|from) ${TARGET})?`,
    `set the ${how}(?: picker| wheels?)? to ${VALUE}`,
  ],
  [`(?:在${TARGET}[中里上]?)?选择${zh}[为:]?${VALUE}`, `[将把]${zh}(?:选择器|滚轮)?${SET_ZH}${VALUE}`],
];

const wordings: [Build, english: string[], chinese: string[]][] = [
  [
    taps,
    [
      `${TAP} ${LIST}${IN_TURN}?,? ${WITHIN}`,
      `${WITHIN},? ${TAP} ${LIST}${IN_TURN}?`,
      `${TAP} ${LIST},? in (?:quick|rapid) succession`,
      `(?:quickly|rapidly) ${TAP} ${LIST}${IN_TURN}?`,
    ],
    [`${WITHIN_ZH}(?:快速|连续|依次){0,2}${TAP_ZH}${LIST}`, `(?:依次)?快速(?:连续|依次)?${TAP_ZH}${LIST}`],
  ],
  [
    pinch,
    [
      `${PINCH}${ON}${FACTOR}`,
      `pinch ${TARGET} (?:(?<parting>out|open|to zoom in)|in|closed|to zoom out)${FACTOR}`,
    ],
    [
      `(?:在${TARGET}[上中])?${TWO_ZH}${PINCH_ZH}(?:页面|屏幕)?${FACTOR_ZH}`,
      `${TWO_ZH}${PINCH_ZH}${TARGET}${FACTOR_ZH}`,
      `${PINCH_ZH}(?<target>${QUOTE})${FACTOR_ZH}`,
      `[将把](?<target>${QUOTE})${TWO_ZH}?${PINCH_ZH}${FACTOR_ZH}`,
    ],
  ],
  [
    twist,
    [
      `(?:rotate|twist) (?:two fingers|(?!the (?:phone|device|screen) )${TARGET}) ${DEGREES}(?: ${TURN})?(?: with two fingers)?`,
      `(?:rotate|twist) (?!the (?:phone|device|screen) )${TARGET} ${TURN}(?: ${DEGREES})?(?: with two fingers)?`,
    ],
    [
      `(?:[将把在](?!手机|屏幕|设备)${TARGET}上?|(?=${TWO_ZH}))${TURN_ZH}${DEGREES_ZH}`,
      `${TURN_ZH}(?<target>${QUOTE})${DEGREES_ZH}`,
    ],
  ],
  [
    wheel,
    [
      `(?:turn|spin|set|scroll|roll) ${WHEEL} to (?<list>.+)`,
      `(?:pick|select|choose) (?<list>.+?) (?:on|in|from) ${WHEEL}`,
    ],
    [
      `[将把]?${WHEEL_ZH}(?:(?:拨动?|滚动?|转动?)[到至]|${SET_ZH})(?<list>.+)`,
      `(?:拨动|滚动|转动|滑动)${WHEEL_ZH}[到至](?<list>.+)`,
      `在${WHEEL_ZH}[中里上]?,?(?:选择|选中)(?<list>.+)`,
    ],
  ],
  calendar("date", "日期"),
  calendar("time", "时间"),
  [
    set,
    [`(?:set|slide|adjust) ${TARGET} to ${VALUE}`, `(?:drag|move) (?<target>.*slider.*?) to ${VALUE}`],
    [
      `[将把]${TARGET}(?:设置|设|调整|调节|调)[为到至成]${VALUE}`,
      `(?:设置|调整|调节)${TARGET}[为到至]${VALUE}`,
      `[将把](?<target>.*滑[块动].*?)${SET_ZH}${VALUE}`,
      `(?:拖动|滑动)(?<target>.*滑[块动].*?)[到至]${VALUE}`,
    ],
  ],
  [
    drag,
    WHERE.flatMap((where) => [
      `(?:(?<hold>hold|long[- ]?press) and )?drag(?: and drop)? ${TARGET} ${where}`,
      `${HOLD}(?: on)? ${TARGET}(?: for (?<duration>${DURATION}))?,? (?:and|then|and then) drag(?: it)? ${where}`,
    ]),
    [
      `(?:[将把]${TARGET})${DRAG_ZH}${TO_ZH}`,
      `(?:(?<hold>长按|按住)并?)?${DRAG_ZH}${TARGET}${TO_ZH}`,
      `${HELD_ZH}${DRAG_ZH}${TO_ZH}`,
      `[将把]${TARGET}${WAY_ZH}${DRAG_ZH}${FAR_ZH}`,
      `${WAY_ZH}${DRAG_ZH}${TARGET}${FAR_ZH}`,
      `${HELD_ZH}${WAY_ZH}${DRAG_ZH}${FAR_ZH}`,
    ],
  ],
  [
    path,
    [`(?:draw|trace|swipe|drag)(?: (?:a|the) (?:line|path|pattern|finger))? through ${LIST}${IN_TURN}?`],
    [`(?:依次)?(?:[滑划]过|连线|绘制(?:图案|手势|路径)?,?经过)${LIST}`, `依次连接${LIST}`],
  ],
  [
    valued("pattern"),
    [`(?:draw|trace) (?:the )?(?:unlock |lock )?pattern:? ${DOTS}${ON}`],
    [`(?:在${TARGET}[上中里]?)?(?:绘制|画出?)(?:解锁)?(?:图案|手势)(?:密码)?:?${DOTS}`],
  ],
  [
    pull,
    [
      `(?:pull|swipe)(?:[- ]down)?[- ]to[- ]refresh${ON}`,
      `pull(?: down)?(?: on)? (?:the (?:page|screen|list)|${TARGET})(?: down)? to refresh`,
    ],
    [`下拉(?:页面|列表)?刷新(?:一下)?(?:页面|列表|(?<target>${QUOTE}))?`, `在${TARGET}[上中里]?下拉刷新`],
  ],
];

const rulesIn = (column: 1 | 2): Rule<Command>[] =>
  wordings.flatMap((row) => row[column].map((source) => rule(source, row[0])));

export const englishGestures = cued(
  /within| in \d|second|quick|rapid|zoom|pinch|spread|rotate|twist|wheel|picker|date|time|set |slide|adjust|drag|through|pattern|to[- ]refresh/i,
  rulesIn(1),
);
export const chineseGestures = cued(/[内快指放缩捏张旋轮器列期间设调拖滑划连绘画拉]/, rulesIn(2));
