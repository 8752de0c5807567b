import { z } from "zod";
import { COUNT, ORDINAL, readOrdinal } from "../grammar/numerals.ts";
import { ordinal, quoted } from "../grammar/print-parts.ts";
import { QUOTE } from "../grammar/sentence.ts";
import { gesture, listSeparator, on, readValue, targets, VARIABLE } from "./gesture.ts";
import { type Row, TARGET, verb } from "./verb.ts";

const VALUE = `(?<value>${QUOTE}|[-+]?\\d[\\d.:/-]*%?|${VARIABLE})`;
const WHEEL = `(?:the )?(?:(?<column>${ORDINAL}) (?:wheel|picker column|column of the picker)|(?:picker |scroll )?wheels?|(?:wheel )?picker)`;
const WHEEL_ZH = `(?:(?:选择器的?)?第(?<column>${COUNT})(?:个滚轮|列滚轮|列)|滚轮(?:选择器)?|选择器)`;
const SET_ZH = "(?:设置|设|调整|调节|调|滑动|滑|拖动|拖)[为到至成]";

/** One value for each wheel from the left, or one for the wheel at `column`; -1 is the last. */
export const wheel = verb("wheel", { values: z.array(z.string()), column: z.number().optional(), targets })({
  ...gesture,
  wordings: [
    {
      en: [
        `(?:turn|spin|set|scroll|roll) ${WHEEL} to (?<list>.+)`,
        `(?:pick|select|choose) (?<list>.+?) (?:on|in|from) ${WHEEL}`,
      ],
      zh: [
        `[将把]?${WHEEL_ZH}(?:(?:拨动?|滚动?|转动?)[到至]|${SET_ZH})(?<list>.+)`,
        `(?:拨动|滚动|转动|滑动)${WHEEL_ZH}[到至](?<list>.+)`,
        `在${WHEEL_ZH}[中里上]?,?(?:选择|选中)(?<list>.+)`,
      ],
      read({ list = "", column: nth }, reading) {
        const values = list.split(listSeparator).map((words) => reading.value(words));
        const column = nth === undefined ? undefined : readOrdinal(nth);
        if (!values.every((value): value is string => Boolean(value?.trim()))) return undefined;
        if (nth !== undefined && (column === undefined || values.length > 1)) return undefined;
        return { values, ...(column && { column }), targets: [] };
      },
    },
  ],
  print: {
    en: ({ values, column }) =>
      `Set the ${column ? `${ordinal.en(column)} wheel` : "wheels"} to ${values.map(quoted).join(", ")}`,
    zh: ({ values, column }) =>
      `将${column ? ordinal.zh(column) : ""}滚轮拨到${values.map(quoted).join("、")}`,
  },
  reference: [
    [
      "A wheel",
      ['Turn the wheel to "v"', 'Turn the second wheel to "v"', 'Set the wheels to "v", "w"'],
      ['将滚轮拨到"v"', '将第二列滚到"v"', '将滚轮拨到"v"、"w"'],
    ],
  ],
  gestures: {
    wheels: { nodes: [0, 0], fields: (value) => ({ values: value.split("|").map((one) => one.trim()) }) },
  },
});

const calendar = <Kind extends "date" | "time">(kind: Kind, zh: string, row: Row) =>
  verb(kind, { value: z.string(), targets })({
    ...gesture,
    wordings: [
      {
        en: [
          `(?:pick|select|choose) the ${kind} ${VALUE}(?: (?:in|on|for|from) ${TARGET})?`,
          `set the ${kind}(?: picker| wheels?)? to ${VALUE}`,
        ],
        zh: [
          `(?:在${TARGET}[中里上]?)?选择${zh}[为:]?${VALUE}`,
          `[将把]${zh}(?:选择器|滚轮)?${SET_ZH}${VALUE}`,
        ],
        read: readValue,
      },
    ],
    print: {
      en: ({ value, targets }) => `Pick the ${kind} ${quoted(value)}${on.en(targets)}`,
      zh: ({ value, targets }) => `${on.zh(targets)}选择${zh}${quoted(value)}`,
    },
    reference: [row],
  });

export const date = calendar("date", "日期", [
  "A date",
  ['Pick the date "2024-06-15"', 'Set "X" to "2024-06-15"'],
  ['选择日期"2024-06-15"', '将"X"设为"2024-06-15"'],
]);

export const time = calendar("time", "时间", [
  "A time",
  ['Pick the time "14:30"', 'Set "X" to "14:30"'],
  ['选择时间"14:30"', '将"X"设为"14:30"'],
]);

/** `Set "Status" to "Busy"` may take any number of taps, so only a figure is taken for a control's value. */
const figure = /^(?:[-+]?\d[\d.:/T 年月日-]*%?|\$\{[^{}]+\})$/;

/** A slider, or a field of any kind. */
export const set = verb("set", { value: z.string(), targets })({
  ...gesture,
  wordings: [
    {
      en: [`(?:set|slide|adjust) ${TARGET} to ${VALUE}`, `(?:drag|move) (?<target>.*slider.*?) to ${VALUE}`],
      zh: [
        `[将把]${TARGET}(?:设置|设|调整|调节|调)[为到至成]${VALUE}`,
        `(?:设置|调整|调节)${TARGET}[为到至]${VALUE}`,
        `[将把](?<target>.*滑[块动].*?)${SET_ZH}${VALUE}`,
        `(?:拖动|滑动)(?<target>.*滑[块动].*?)[到至]${VALUE}`,
      ],
      read(slots, reading) {
        const fields = readValue(slots, reading);
        const isSure = fields?.targets[0]?.role === "slider" || !reading.unquoted;
        return fields && figure.test(fields.value) && isSure ? fields : undefined;
      },
    },
  ],
  print: {
    en: ({ value, targets: [name] }) => `Set ${name} to ${quoted(value)}`,
    zh: ({ value, targets: [name] }) => `将${name}设为${quoted(value)}`,
  },
  reference: [
    [
      "A slider, or a field, to a figure",
      ['Set "X" to 70', 'Drag the "X" slider to 70'],
      ['将"X"设为 70', '将"X"滑块拖到 70'],
    ],
  ],
  gestures: { slider: { nodes: [1, 1], fields: (value) => ({ value }) } },
});
