import { type Check, type Command, type Comparison, parseAction, parseExpectation } from "@tapproof/cases";
import type { Direction, Key, Role } from "@tapproof/protocol";
import type { RecordedAction, RecordedTarget, Target } from "@tapproof/results";
import { targetOf } from "../act/commands.ts";
import { gestureLines } from "./phrase-gesture.ts";

/* Writes forms as the literal steps that parse to them. Each table has English, then Chinese. */

export type Language = "en" | "zh";
type Both = [en: string, zh: string];

// biome-ignore format: a table
const roles: Partial<Record<Role, Both>> = {
  button: ["button", "按钮"], link: ["link", "链接"], textbox: ["field", "输入框"], checkbox: ["checkbox", "复选框"],
  radio: ["radio button", "单选框"], switch: ["switch", "开关"], select: ["dropdown", "下拉框"], option: ["option", "选项"],
  tab: ["tab", "选项卡"], slider: ["slider", "滑块"], image: ["image", "图片"], heading: ["heading", "标题"],
  list: ["list", "列表"], item: ["item", "列表项"], dialog: ["dialog", "弹窗"], progress: ["progress bar", "进度条"],
};
const directions: Record<Direction, string> = { up: "上", down: "下", left: "左", right: "右" };
// biome-ignore format: a table
const keys: Record<Key, Both> = {
  enter: ["Press Enter", "按回车"], back: ["Go back", "返回"], home: ["Press Home", "按Home键"],
  tab: ["Press Tab", "按Tab键"], escape: ["Press Escape", "按Esc键"], backspace: ["Press Backspace", "按退格键"],
};
// biome-ignore format: a table
const comparisons: Record<Comparison, Both> = {
  "=": ["is", "为"], "!=": ["is not", "不等于"], "<": ["is less than", "小于"], "<=": ["is at most", "不大于"],
  ">": ["is more than", "大于"], ">=": ["is at least", "不小于"],
};
const states = { checked: "已选中", unchecked: "未选中", enabled: "可用", disabled: "不可用" };
const suffixes: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ordinalRules = new Intl.PluralRules("en", { type: "ordinal" });

/** Quoted text has no escapes, so it takes marks that it does not hold. */
function quoted(text: string): string {
  const marks = /["“”„＂]/.test(text)
    ? ["「」", "«»", "【】"].find((pair) => ![...pair].some((mark) => text.includes(mark)))
    : '""';
  return `${marks?.charAt(0) ?? '"'}${text}${marks?.charAt(1) ?? '"'}`;
}

function named({ text, role, near, ordinal }: Target): Both {
  const [kind, kindZh] = role ? (roles[role] ?? [role, role]) : ["", ""];
  const nth =
    ordinal === -1 ? "last" : ordinal && `${ordinal}${suffixes[ordinalRules.select(ordinal)] ?? "th"}`;
  const nthZh = ordinal === -1 ? "最后一个" : ordinal ? `第${ordinal}个` : "";
  const words = text === undefined ? "" : quoted(text);
  return [
    [(nth || kind) && "the", nth, words, kind, near && `next to ${quoted(near)}`].filter(Boolean).join(" "),
    `${near ? `${quoted(near)}旁边的` : ""}${nthZh}${words}${kindZh}`,
  ];
}

export function targetsIn({
  target,
  others = [],
}: Extract<RecordedAction, { do: "gesture" }>): RecordedTarget[] {
  return target ? [target, ...others] : [];
}

/** The command that does a recorded action, its variables still by name. */
export function commandOf(action: RecordedAction): Command {
  switch (action.do) {
    case "key":
      return { kind: "key", key: action.key };
    case "open":
      return { kind: "open", target: action.address };
    case "gesture":
      return { kind: "gesture", ...action.gesture, targets: targetsIn(action).map(({ find }) => find) };
    case "swipe":
    case "scroll":
      return { kind: action.do, direction: action.direction, target: action.target?.find };
    case "type":
      return { kind: "type", text: action.text, target: action.target.find };
    case "tick":
    case "untick":
      return { kind: "setChecked", target: action.target.find, checked: action.do === "tick" };
    default:
      return { kind: action.do, target: action.target.find };
  }
}

function actionLines(action: RecordedAction): Both {
  if (action.do === "key") return keys[action.key];
  if (action.do === "open") return [`Open ${quoted(action.address)}`, `打开${quoted(action.address)}`];
  if (action.do !== "gesture" && action.target?.patch)
    return action.do === "longPress"
      ? ["Long-press the recorded icon", "长按录制的图标"]
      : ["Tap the recorded icon", "点击录制的图标"];
  if (action.do === "gesture")
    return gestureLines(
      action.gesture,
      targetsIn(action).map(({ find }) => named(find)),
      quoted,
    );
  const find = action.target?.find;
  const [en, zh] = find
    ? named(action.do === "type" && find.text ? { ...find, role: undefined } : find)
    : ["", ""];
  switch (action.do) {
    case "swipe":
      return [`Swipe ${action.direction}${en && ` on ${en}`}`, `向${directions[action.direction]}滑动${zh}`];
    case "scroll":
      return [`Scroll ${action.direction}${en && ` in ${en}`}`, `向${directions[action.direction]}滚动${zh}`];
    case "type":
      return [`Type ${quoted(action.text)} into ${en}`, `在${zh}输入${quoted(action.text)}`];
    case "tick":
      return [`Tick ${en}`, `勾选${zh}`];
    case "untick":
      return [`Untick ${en}`, `取消勾选${zh}`];
    case "longPress":
      return [`Long-press ${en}`, `长按${zh}`];
    case "tap":
      return [`Tap ${en}`, `点击${zh}`];
  }
}

/** Only the forms that a recording may hold. */
function checkLines(check: Check): Both {
  if (check.kind === "number") {
    const [is, isZh] = comparisons[check.comparison];
    const near = quoted(check.near);
    return [
      `The number next to ${near} ${is} ${check.expression}`,
      `${near}旁边的数字${isZh} ${check.expression}`,
    ];
  }
  if (!("target" in check)) return ["", ""];
  const [name, nameZh] = named(check.target);
  const part = "containing" in check && check.containing;
  const [en, zh] = part
    ? [`Text containing ${name}`, `包含${nameZh}的文字`]
    : "matching" in check && check.matching && check.kind !== "value"
      ? [`Text matching ${name}`, `匹配${nameZh}的文字`]
      : [name.replace(/^the/, "The"), nameZh];
  if (check.kind === "state") return [`${en} is ${check.state}`, `${zh}${states[check.state]}`];
  if (check.kind === "value")
    return [`${en} has the value ${quoted(check.value)}`, `${zh}的值为${quoted(check.value)}`];
  const lines: Record<typeof check.kind, Both> = {
    shown: check.still ? [`${en} is still shown`, `仍然显示${zh}`] : [`${en} is shown`, `显示${zh}`],
    notShown: [`${en} is not shown`, `不显示${zh}`],
    gone: [`${en} disappears`, `不再显示${zh}`],
    appears: [`${en} appears`, `出现${zh}`],
    appearsAnew: [`${en} appears again`, `新出现${zh}`],
    neverAppears: [`${en} never appears`, `从未出现${zh}`],
  };
  return lines[check.kind];
}

/** Equal for two forms that mean the same, whatever the order of their keys. */
function meaning(form: object): string {
  return JSON.stringify(form, (_, value: unknown) =>
    typeof value === "object" && value ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
}

const inLanguage = ([en, zh]: Both, language: Language): string => (language === "zh" ? zh : en);

/** Quoted text and variables' names do not count. */
export function languageOf(step: string): Language {
  return /\p{sc=Han}/u.test(step.replace(/\$\{[^}]*\}|"[^"]*"|“[^”]*”/g, "")) ? "zh" : "en";
}

/** For people to read. It may not parse. */
export function wordsFor(action: RecordedAction, language: Language = "en"): string {
  return inLanguage(actionLines(action), language);
}

/** Nothing, unless the line parses back to the very action. */
export function phraseAction(action: RecordedAction, language: Language): string | undefined {
  if ("target" in action && action.target?.patch) return undefined;
  const line = wordsFor(action, language);
  const parsed = parseAction(line);
  const whole = (command: Command): string =>
    meaning({ ...command, ...(targetOf(command) && { target: targetOf(command) }) });
  return parsed.kind === "literal" && whole(parsed.form) === whole(commandOf(action)) ? line : undefined;
}

export function phraseScrollTo(target: Target, language: Language): string {
  const [en, zh] = named(target);
  return inLanguage([`Scroll to ${en}`, `滚动到${zh}`], language);
}

/** Nothing, unless the line parses back to the very check. */
export function phraseCheck(check: Check, language: Language): string | undefined {
  const line = inLanguage(checkLines(check), language);
  const parsed = parseExpectation(line);
  return parsed.kind === "literal" && meaning(parsed.form) === meaning(check) ? line : undefined;
}
