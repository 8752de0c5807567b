import { importing } from "./importing.ts";
import { reasons } from "./reasons.ts";
import { refusals } from "./refusals.ts";
import { remarks } from "./remarks.ts";

const quoted = '"[^"]*"';
const number = "-?\\d+(?:\\.\\d+)?";
const inQuotes = (text: string) =>
  text.replace(/"([^"]*)"(, )?/g, (_, one, more) => `“${one}”${more ? "、" : ""}`);
const anyOf = (words: Record<string, string>) => `(?:${Object.keys(words).join("|")})`;

// biome-ignore format: a glossary
const kinds: Record<string, string> = {
  button: "按钮", link: "链接", field: "输入框", checkbox: "复选框", radio: "单选框", switch: "开关", select: "下拉框",
  option: "选项", slider: "滑块", tab: "标签页", image: "图片", heading: "标题", item: "列表项",
};
const places: Record<string, string> = {
  first: "第一个",
  second: "第二个",
  third: "第三个",
  last: "最后一个",
};
const states: Record<string, string> = {
  enabled: "处于可用状态",
  disabled: "处于禁用状态",
  checked: "已勾选",
  unchecked: "未勾选",
  "partly checked": "处于部分勾选状态",
  broken: "未能加载",
};
// biome-ignore format: a glossary
const bounds: Record<string, string> = {
  "other than ": "不等于", "less than ": "小于", "at most ": "不大于", "more than ": "大于", "at least ": "不小于",
};

/** A target as the engine describes it: `the second "Add" button next to "Soup"`. */
const name = [
  "(?:Text (?:containing|matching) )?",
  `(?:[Tt]he (?:${anyOf(places)} )?)?`,
  `(?:${quoted}(?: ${anyOf(kinds)})?|${anyOf(kinds)})`,
  `(?: next to ${quoted})?`,
].join("");

function nameInChinese(words: string): string {
  const [, own = "", near] = /^(.*?)(?: next to ("[^"]*"))?$/.exec(words) ?? [];
  const text = inQuotes(/".*"/.exec(own)?.[0] ?? "");
  const bare = own.replace(/".*"/, "").split(" ");
  const among = (known: Record<string, string>) => bare.map((word) => known[word] ?? "").join("");
  const verb = among({ containing: "包含", matching: "匹配" });
  return `${near ? `${inQuotes(near)}旁的` : ""}${among(places)}${verb ? `${verb}${text}的文字` : text}${among(kinds)}`;
}

function boundInChinese(words: string): string {
  const [, low, high] = /^between (.+) and (.+)$/.exec(words) ?? [];
  if (low) return `在 ${low} 到 ${high} 之间`;
  return words.replace(/^[a-z ]*/, (comparison) => `${bounds[comparison] ?? "为"} `);
}

function coverInChinese(words: string): string {
  if (/^(a|the) dialog/i.test(words)) return `对话框${inQuotes(/".*"/.exec(words)?.[0] ?? "")}`;
  return words.endsWith("keyboard") ? "键盘" : "其他内容";
}

type Fill = (text: string, depth: number) => string;

/** What may fill each kind of blank, and how it is then written. What a user or a screen said is kept as it is. */
const blanks = {
  name: [name, nameInChinese],
  text: [quoted, inQuotes],
  texts: [`${quoted}(?:, ${quoted})*`, inQuotes],
  number: [number, String],
  bound: [`${anyOf(bounds)}?${number}|between ${number} and ${number}`, boundInChinese],
  state: [anyOf(states), (state) => states[state] ?? state],
  cover: [`[Tt]he dialog ${quoted}|[Aa] dialog|the keyboard|something else|Something`, coverInChinese],
  words: [".+", String],
  sentence: [".+", (line, depth) => translate(line, depth + 1)],
} satisfies Record<string, [string, Fill]>;

const rules = Object.entries({ ...reasons, ...remarks, ...refusals, ...importing })
  .map(([english, chinese]) => {
    const fills: Fill[] = [];
    const source = english.replace(/[.()]/g, "\\$&").replace(/\{(\w+)\}/g, (_, kind: keyof typeof blanks) => {
      fills.push(blanks[kind][1]);
      return `(${blanks[kind][0]})`;
    });
    return {
      pattern: new RegExp(`^${source}$`),
      fills,
      chinese,
      isOpen: /^\{(sentence|words)/.test(english),
    };
  })
  // One that begins with any words would also take in another's opening, such as "Set-up did not pass:".
  .sort((a, b) => Number(a.isOpen) - Number(b.isOpen));

const deepestNesting = 2;

function translate(line: string, depth: number): string {
  if (depth > deepestNesting) return line;
  for (const { pattern, fills, chinese } of rules) {
    const found = pattern.exec(line);
    if (found)
      return chinese.replace(/\{(\d)\}/g, (_, at) => fills[at]?.(found[Number(at) + 1] ?? "", depth) ?? "");
  }
  return line;
}

/**
 * The engine and the server speak only English. A line is translated only if the whole of it fits a known sentence,
 * so one that is reworded there stays English here, and never changes its meaning.
 */
export function inChinese(message: string): string {
  return message.replace(/.+/g, (line) => translate(line, 0));
}
