import type { Language } from "@tapproof/messages";
import type { Direction, Role } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";

/* The parts of a step, written as the parser reads them. */

// biome-ignore format: a table
const roles: Partial<Record<Role, [en: string, zh: string]>> = {
  button: ["button", "按钮"], link: ["link", "链接"], textbox: ["field", "输入框"], checkbox: ["checkbox", "复选框"],
  radio: ["radio button", "单选框"], switch: ["switch", "开关"], select: ["dropdown", "下拉框"], option: ["option", "选项"],
  tab: ["tab", "选项卡"], slider: ["slider", "滑块"], image: ["image", "图片"], heading: ["heading", "标题"],
  list: ["list", "列表"], item: ["item", "列表项"], dialog: ["dialog", "弹窗"], progress: ["progress bar", "进度条"],
};

export const chineseDirections: Record<Direction, string> = { up: "上", down: "下", left: "左", right: "右" };

/** Quoted text has no escapes, so it takes marks that it does not hold. */
export function quoted(text: string): string {
  const marks = /["“”„＂]/.test(text)
    ? ["「」", "«»", "【】"].find((pair) => ![...pair].some((mark) => text.includes(mark)))
    : '""';
  return `${marks?.charAt(0) ?? '"'}${text}${marks?.charAt(1) ?? '"'}`;
}

export const midSentence = (words: string): string => words.charAt(0).toLowerCase() + words.slice(1);

/** 1 is the first, and -1 the last. */
export const ordinal: Record<Language, (place: number) => string> = {
  en(place) {
    if (place < 0) return place === -1 ? "last" : `${ordinal.en(-place)} to last`;
    const isTeen = Math.floor(place / 10) % 10 === 1;
    return `${place}${(!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
  },
  zh: (place) => (place === -1 ? "最后一个" : `${place < 0 ? "倒数" : ""}第${Math.abs(place)}个`),
};

export const duration: Record<Language, (ms: number) => string> = {
  en: (ms) => (ms % 1_000 ? `${ms} ms` : ms === 1_000 ? "1 second" : `${ms / 1_000} seconds`),
  zh: (ms) => (ms % 1_000 ? `${ms} 毫秒` : `${ms / 1_000} 秒`),
};

export function printTarget({ text, role, near, ordinal: place }: Target, language: Language): string {
  const kind = role && (roles[role]?.[language === "en" ? 0 : 1] ?? role);
  const name = [place && ordinal[language](place), text !== undefined && quoted(text), kind].filter(Boolean);
  if (language === "zh") return `${near ? `${quoted(near)}旁边的` : ""}${name.join("")}`;
  return [(place || kind) && "the", ...name, near && `next to ${quoted(near)}`].filter(Boolean).join(" ");
}
