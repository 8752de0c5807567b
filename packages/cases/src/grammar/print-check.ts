import type { Language } from "@tapproof/messages";
import type { Check, Comparison, TextCheck } from "./forms.ts";
import { printTarget, quoted } from "./print-parts.ts";

type Both = Record<Language, string>;

const comparisons: Record<Comparison, Both> = {
  "=": { en: "is", zh: "为" },
  "!=": { en: "is not", zh: "不等于" },
  "<": { en: "is less than", zh: "小于" },
  "<=": { en: "is at most", zh: "不大于" },
  ">": { en: "is more than", zh: "大于" },
  ">=": { en: "is at least", zh: "不小于" },
};
const states = { checked: "已选中", unchecked: "未选中", enabled: "可用", disabled: "不可用" };
const presences: Record<TextCheck["kind"] | "still", Both> = {
  shown: { en: "is shown", zh: "显示" },
  still: { en: "is still shown", zh: "仍然显示" },
  notShown: { en: "is not shown", zh: "不显示" },
  gone: { en: "disappears", zh: "不再显示" },
  appears: { en: "appears", zh: "出现" },
  appearsAnew: { en: "appears again", zh: "新出现" },
  neverAppears: { en: "never appears", zh: "从未出现" },
};

/** What a check on text looks for. */
export function printSubject({ target, containing, matching }: TextCheck, language: Language): string {
  const name = printTarget(target, language);
  if (!containing && !matching) return name;
  if (language === "en") return `text ${containing ? "containing" : "matching"} ${name}`;
  return `${containing ? "包含" : "匹配"}${name}的文字`;
}

function wordsOf(check: Check, language: Language): Both | undefined {
  if (check.kind === "number") {
    const [near, is] = [quoted(check.near), comparisons[check.comparison][language]];
    return {
      en: `the number next to ${near} ${is} ${check.expression}`,
      zh: `${near}旁边的数字${is} ${check.expression}`,
    };
  }
  if (!("target" in check)) return undefined;
  const name = printTarget(check.target, language);
  if (check.kind === "state") return { en: `${name} is ${check.state}`, zh: `${name}${states[check.state]}` };
  if (check.kind === "value")
    return { en: `${name} has the value ${quoted(check.value)}`, zh: `${name}的值为${quoted(check.value)}` };
  const [subject, { en, zh }] = [
    printSubject(check, language),
    presences[check.still ? "still" : check.kind],
  ];
  return { en: `${subject} ${en}`, zh: `${zh}${subject}` };
}

/** Only the checks that a recording may hold have a wording here. Any other prints as nothing. */
export function printCheck(check: Check, language: Language): string {
  return wordsOf(check, language)?.[language].replace(/^t/, "T") ?? "";
}
