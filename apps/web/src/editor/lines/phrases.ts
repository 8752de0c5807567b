import { stepExamples } from "@tapproof/cases/reference";

/** What a writer would change in an example: a quoted text, a figure, a direction or a variable's name. */
const blanks =
  /"([^"]*)"|(?<=\bas |为 )[a-z]+$|\d+(?:[.-]\d+)*(?!rd)|(?<=the )second\b|(?<=^(?:Scroll|Swipe) )(?:up|down|left|right)\b|landscape|portrait|(?<=第)二|(?<=^向)[上下左右]|[横竖]屏/g;

function phraseOf(example: string, quotes: string): string {
  return example.replace(blanks, (blank, quoted?: string) => {
    if (quoted === undefined) return `#{${blank}}`;
    return `${quotes[0]}#{${/^(?:[a-z]|app or URL|应用或网址)$/i.test(quoted) ? "" : quoted}}${quotes[1]}`;
  });
}

/** Braces would be taken for blanks, and a suite's flows are offered by their own names. */
const notOffered = /\{|^Run flow|^执行流程/;

/** The usual wordings come before their synonyms. */
function phrasesOf(kind: "action" | "expectation"): string[] {
  const offered = stepExamples
    .filter((example) => example.kind === kind && !notOffered.test(example.text))
    .sort((a, b) => Number(b.usual) - Number(a.usual));
  return [...new Set(offered.map(({ text, language }) => phraseOf(text, language === "zh" ? "“”" : '""')))];
}

/** The step reference, as completion offers it. `#{}` is a blank to fill in. */
export const phrases = { action: phrasesOf("action"), expectation: phrasesOf("expectation") };

/** Offered after the case's own variables. */
export const builtInNames = [
  "unique",
  "unique:digits",
  "unique:8 letters",
  "today",
  "today+1",
  "today:DD/MM/YYYY",
  "now:HH:mm",
];

/** A phrase as the completion list shows it, with `blank` for each empty placeholder. */
export function filledIn(phrase: string, blank: string): string {
  return phrase.replace(/#\{(.*?)\}/g, (_, example) => example || blank);
}
