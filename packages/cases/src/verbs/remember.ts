import { z } from "zod";
import { flawInCheck } from "../grammar/bounds.ts";
import { chinesePartial, NEAR_ZH } from "../grammar/chinese.ts";
import { COUNT_OF, englishPartial, NEAR } from "../grammar/english.ts";
import type { TextCheck } from "../grammar/forms.ts";
import { counted } from "../grammar/measures.ts";
import { printSubject } from "../grammar/print-check.ts";
import { quoted } from "../grammar/print-parts.ts";
import { QUOTE } from "../grammar/sentence.ts";
import { variablesIn } from "../values/variables.ts";
import { TARGET, verb } from "./verb.ts";

const REMEMBER = "(?:remember|save|store|note|record) (?:the )?";
const REMEMBER_ZH = "(?:记住|记录|记下|保存)";
const AS = " as (?<name>.+)";
const AS_ZH = ",?(?:记为|存为|保存为|作为|为|到)(?:变量)?(?<name>.+)";

export const remember = verb("remember", {
  what: z.enum(["number", "text"]),
  near: z.string(),
  name: z.string(),
})({
  needs: [],
  wordings: [
    {
      en: [
        `${REMEMBER}(?:(?<number>number|amount)|text) ${NEAR} (?:the )?(?<near>.+?)${AS}`,
        `${REMEMBER}value (?:of|in) (?:the )?(?<near>${QUOTE})(?: field)?${AS}`,
      ],
      zh: [
        `${REMEMBER_ZH}(?<near>.+?)${NEAR_ZH}的?(?:(?<number>数字|数值|金额|数量)|文字|文本|文案|内容)${AS_ZH}`,
        `${REMEMBER_ZH}(?<near>${QUOTE})(?:输入框)?的值${AS_ZH}`,
      ],
      read(slots, reading) {
        const [near, name] = [reading.name(slots.near), reading.variable(slots.name)];
        if (near === undefined || name === undefined) return undefined;
        // A model cannot stand in for this step, so its anchor is looked for as written even without quotes.
        reading.unquoted = false;
        return { what: slots.number ? "number" : "text", near, name };
      },
    },
  ],
  print: {
    en: ({ what, near, name }) => `Remember the ${what} next to ${quoted(near)} as ${name}`,
    zh: ({ what, near, name }) => `记住${quoted(near)}旁边的${what === "text" ? "文字" : "数字"}为 ${name}`,
  },
  reference: [
    [
      "Keep a value",
      ['Remember the number next to "X" as n', 'Remember the text next to "X" as t'],
      ['记住"X"旁边的数字为 n', '记住"X"旁边的文字为 t'],
    ],
  ],
});

export const rememberCount = verb("rememberCount", { check: z.custom<TextCheck>(), name: z.string() })({
  needs: [],
  wordings: [
    {
      en: [`${REMEMBER}${COUNT_OF}${TARGET}${AS}`],
      zh: [`${REMEMBER_ZH}${TARGET}的(?:个数|条数)${AS_ZH}`],
      read(slots, reading) {
        const check = counted(reading.language === "en" ? englishPartial : chinesePartial, slots, reading);
        const name = reading.variable(slots.name);
        return check && name ? { check, name } : undefined;
      },
    },
  ],
  print: {
    en: ({ check, name }) => `Remember the count of ${printSubject(check, "en")} as ${name}`,
    zh: ({ check, name }) => `记住${printSubject(check, "zh")}的个数为 ${name}`,
  },
  reference: [["Keep a count", ['Remember the count of "X" as n'], ['记住"X"的个数为 n']]],
  flaw: ({ check }) => flawInCheck(check),
});

/** Quoted `text` is kept as text. Anything else is an `expression`, to be worked out. */
export const rememberValue = verb("rememberValue", {
  name: z.string(),
  text: z.string().optional(),
  expression: z.string().optional(),
})({
  needs: [],
  wordings: [
    {
      en: [`(?:remember|calculate|compute) (?<value>.+?)${AS}`],
      zh: [`(?:记住|记下|计算)(?<value>.+?)${AS_ZH}`],
      read({ value = "", name: words }, reading) {
        const name = reading.variable(words);
        const text = /^\$\{[^{}]+\}$/.test(value) ? value : reading.quoted(value);
        if (name === undefined) return undefined;
        // `Save "Draft" as "Final"` is something to do in the app.
        if (text !== undefined) return variablesIn(text).length > 0 ? { name, text } : undefined;
        const expression = reading.expression(value);
        return expression ? { name, expression } : undefined;
      },
    },
  ],
  print: {
    en: ({ name, text = "", expression }) => `Remember ${expression ?? quoted(text)} as ${name}`,
    zh: ({ name, text = "", expression }) => `记住 ${expression ?? quoted(text)} 为 ${name}`,
  },
  reference: [
    [
      "Work a value out",
      ["Remember ${n} - 30 as left", 'Remember "${unique}@shop.example" as mail'],
      ["记住 ${n} - 30 为 left"],
    ],
  ],
});
