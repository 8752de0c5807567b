import { type Language, message } from "@tapproof/messages";
import { z } from "zod";
import { flawInCheck, flawInWait, isCount } from "../grammar/bounds.ts";
import { chineseConditions } from "../grammar/chinese.ts";
import { englishConditions } from "../grammar/english.ts";
import type { Check } from "../grammar/forms.ts";
import { COUNT, DURATION, readCount, readMilliseconds, TIMES } from "../grammar/numerals.ts";
import { printCheck } from "../grammar/print-check.ts";
import { duration, midSentence } from "../grammar/print-parts.ts";
import type { Reading, Rule, Slots } from "../grammar/reading.ts";
import { suiteLimits } from "../limits.ts";
import { type PlainCommand, plainRules, plainVerbs } from "./plain.ts";
import { type CommandOf, type Definition, printWith, rulesOf, verb } from "./verb.ts";

/* `If` and `Repeat`, around plain commands. Neither holds the other. */

const conditionRules = { en: englishConditions, zh: chineseConditions };

const printAll = (commands: PlainCommand[], language: Language): string[] =>
  commands.map((command) => printWith(plainVerbs, command, language));

/** Several actions in an `If` or a `Repeat`. It is no step by itself. */
export const sequence = verb("sequence", { commands: z.array(z.custom<PlainCommand>()) })({
  needs: [],
  wordings: [],
  print: {
    en: ({ commands }) => printAll(commands, "en").map(midSentence).join(", then "),
    zh: ({ commands }) => printAll(commands, "zh").join("，然后"),
  },
  reference: [],
});

type Body = PlainCommand | CommandOf<typeof sequence>;
const [body, check] = [z.custom<Body>(), z.custom<Check>()];
const then = /,? and then |, (?:then |and )?|; ?(?:then )?| then | and |[,;]?(?:然后再?|接着|并且?)|[,;]再?/i;

/** Several actions need a colon before them, which says that they all belong to the condition or the count. */
function readBody(words: string | undefined, { colon }: Slots, reading: Reading): Body | undefined {
  const rules = plainRules[reading.language];
  const only = reading.part(words, rules);
  if (only || !colon) return only;
  const commands = (words ?? "").split(then).map((part) => reading.part(part, rules));
  return commands.every((part) => part !== undefined) ? { kind: "sequence", commands } : undefined;
}

function printBody(command: Body, language: Language): string {
  return sequence.print[language](command.kind === "sequence" ? command : { commands: [command] });
}

const control: Pick<Definition<never>, "needs" | "cue" | "table"> = {
  needs: [],
  table: "control",
  cue: { en: /\bif |repeat|once|twice|times?\b/i, zh: /[如若次遍]/ },
};
const IF = `if (?<condition>.+?)(?: within (?<within>${DURATION}))?`;
const OTHERWISE = "(?:[,;.]? (?:otherwise|else|or else|if not)[,:]? (?<otherwise>.+))?";

/** With `withinMs`, the condition is given that long to come true. */
export const conditional = verb("if", {
  condition: check,
  command: body,
  otherwise: body.optional(),
  withinMs: z.number().optional(),
})({
  ...control,
  wordings: [
    {
      en: [
        `${IF}(?:, ?(?:then )?| then |(?<colon>:) ?)(?<command>.+?)${OTHERWISE}`,
        `${IF} (?<command>(?:tap|click|press|touch|hit) .+?)${OTHERWISE}`,
        "(?<command>.+?),? if (?<condition>.+)",
      ],
      zh: [
        `(?:如果|假如|若|如)(?:在?(?<within>${DURATION})[之以]?内)?(?<condition>.+?)(?:的话)?(?:,(?:则|就|那么)?|则|就|那么|(?<colon>:)(?=\\p{sc=Han})|(?=点击))(?<command>.+?)(?:[,;。]?(?:否则|不然)[就,:]?(?<otherwise>.+))?`,
      ],
      read(slots, reading) {
        const condition = reading.part(slots.condition, conditionRules[reading.language]);
        const command = condition && readBody(slots.command, slots, reading);
        if (!condition || !command) return undefined;
        const otherwise = slots.otherwise ? readBody(slots.otherwise, slots, reading) : undefined;
        const withinMs = slots.within ? readMilliseconds(slots.within) : undefined;
        if ((slots.otherwise && !otherwise) || (slots.within && !withinMs)) return undefined;
        return { condition, command, ...(otherwise && { otherwise }), ...(withinMs && { withinMs }) };
      },
    },
  ],
  print: {
    en: ({ condition, command, otherwise, withinMs }) =>
      `If ${midSentence(printCheck(condition, "en"))}${withinMs ? ` within ${duration.en(withinMs)}` : ""}: ` +
      `${printBody(command, "en")}${otherwise ? `, otherwise ${printBody(otherwise, "en")}` : ""}`,
    zh: ({ condition, command, otherwise, withinMs }) =>
      `如果${withinMs ? ` ${duration.zh(withinMs)}内` : ""}${printCheck(condition, "zh")}：` +
      `${printBody(command, "zh")}${otherwise ? `，否则${printBody(otherwise, "zh")}` : ""}`,
  },
  reference: [
    ["Act on a condition", ['If "X" is shown, tap "Y"'], ['如果显示"X"，点击"Y"']],
    ["Choose", ['If "X" is shown, tap "Y", otherwise tap "Z"'], ['如果显示"X"，点击"Y"，否则点击"Z"']],
    [
      "Give the condition time",
      ['If "X" is shown within 5 seconds, tap "Y"'],
      ['如果 5 秒内显示"X"，点击"Y"'],
    ],
    ["Several actions", ['If "X" is shown: tick "Y", then tap "Z"'], ['如果显示"X"：勾选"Y"，然后点击"Z"']],
  ],
  flaw: ({ withinMs, condition }) => flawInWait(withinMs) ?? flawInCheck(condition),
});

/** What ends a `While`. It must be proved, so that a loading screen does not end the loop. */
function opposite(check: Check): Check | undefined {
  if (check.kind === "shown") return { ...check, kind: "gone" };
  return check.kind === "notShown" ? { ...check, kind: "shown" } : undefined;
}

const AT_MOST = `,? \\(?(?:at most|up to|no more than|max(?:imum)?) ${TIMES}\\)?`;
const UNTIL = ",? (?:until|till|(?<whilst>while|as long as)) (?<condition>.+?)";
const DO = "(?:(?<colon>:) ?|, )(?<command>.+?)";
const REPEAT_ZH = "(?:重复|反复|循环)(?:执行)?";
const TIMES_ZH = `(?<count>${COUNT})[次遍]`;
const AT_MOST_ZH = `,? ?\\(?(?:最多|至多|不超过)(?:重复)?${TIMES_ZH}\\)?`;
const UNTIL_ZH = ",?(?:直到|直至)(?<condition>.+?)(?:为止)?";
const { maxRepeats } = suiteLimits;

/** With `until`, `times` is the most that it may take. */
export const repeat = verb("repeat", { times: z.number(), command: body, until: check.optional() })({
  ...control,
  wordings: [
    {
      en: [
        `repeat ${TIMES}${DO}`,
        `repeat${AT_MOST}${UNTIL}${DO}`,
        `repeat${UNTIL}${AT_MOST}${DO}`,
        `(?:until|(?<whilst>while|as long as)) (?<condition>.+?)${DO}${AT_MOST}`,
        `(?:repeat(?:edly)?(?<colon>:)? )?(?<command>.+?)${UNTIL}${AT_MOST}`,
        `(?:repeat(?:edly)?(?<colon>:)? )?(?<command>.+?)${AT_MOST}${UNTIL}`,
        // `Type "a" 3 times` may mean "aaa", so only moves are counted without the word "repeat".
        `(?:repeat |(?=swipe|scroll|go back|press|reload|refresh))(?<command>.+?),? ${TIMES}`,
      ],
      zh: [
        `${REPEAT_ZH}${TIMES_ZH}(?:(?<colon>:)|,)?(?<command>.+?)`,
        `(?:${REPEAT_ZH})?${AT_MOST_ZH}${UNTIL_ZH}(?<colon>:)(?<command>.+)`,
        `(?:${REPEAT_ZH}(?<colon>:)?)?(?<command>.+?)${UNTIL_ZH}${AT_MOST_ZH}`,
        `(?:${REPEAT_ZH}(?<colon>:)?)?(?<command>.+?)${AT_MOST_ZH}${UNTIL_ZH}`,
        `(?<whilst>只要|当)(?<condition>.+?)时?(?:(?<colon>:)|,就?|就)(?<command>.+?)${AT_MOST_ZH}`,
        `(?:${REPEAT_ZH}|(?=[向往朝]?[上下左右][滑划滚]|返回|后退|按|刷新))(?<command>.+?),?${TIMES_ZH}`,
        `(?<command>.+?),${REPEAT_ZH}${TIMES_ZH}`,
      ],
      read(slots, reading) {
        const [command, times] = [readBody(slots.command, slots, reading), readCount(slots.count ?? "")];
        if (!command || times === undefined) return undefined;
        if (slots.condition === undefined) return { times, command };
        const condition = reading.part(slots.condition, conditionRules[reading.language]);
        const until = slots.whilst ? condition && opposite(condition) : condition;
        return until && { times, command, until };
      },
    },
  ],
  print: {
    en: ({ times, command, until }) =>
      `Repeat ${until ? `at most ${times} times until ${midSentence(printCheck(until, "en"))}` : `${times} times`}: ${printBody(command, "en")}`,
    zh: ({ times, command, until }) =>
      `重复${until ? `最多 ${times} 次直到${printCheck(until, "zh")}` : ` ${times} 次`}：${printBody(command, "zh")}`,
  },
  reference: [
    [
      "Repeat",
      ['Repeat 3 times: tap "X", then go back', "Swipe up twice"],
      ['重复 3 次：点击"X"，然后返回', "向上滑动两次"],
    ],
    ["Repeat until", ['Tap "X" until "Y" is shown, at most 10 times'], ['点击"X"直到显示"Y"，最多 10 次']],
    [
      "Repeat while",
      ['While "X" is shown, tap "Y", at most 10 times'],
      ['只要显示"X"，就点击"Y"，最多 10 次'],
    ],
  ],
  flaw: ({ times, until }) =>
    isCount(times, maxRepeats) ? flawInCheck(until) : message("step.bad-repeat-count", { most: maxRepeats }),
});

/** Every rule of a language for an action. */
export function commandRules(
  language: Language,
): Rule<PlainCommand | CommandOf<typeof conditional | typeof repeat>>[] {
  return [...plainRules[language], ...rulesOf([conditional, repeat], language)];
}
