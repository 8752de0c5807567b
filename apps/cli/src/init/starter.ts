import type { Language } from "@tapproof/messages";
import en from "./starter.en.yaml?raw";
import template from "./starter.html?raw";
import zh from "./starter.zh.yaml?raw";

/** What stands for each %name% in the page. */
const words: Record<string, Record<Language, string>> = {
  title: { en: "Shopping list", zh: "购物清单" },
  field: { en: "New item", zh: "新物品" },
  add: { en: "Add", zh: "添加" },
  left: { en: "To buy", zh: "待购买" },
  first: { en: "Bread", zh: "面包" },
  second: { en: "Eggs", zh: "鸡蛋" },
  added: { en: "Added", zh: "已添加" },
  empty: { en: "Type an item first", zh: "请先输入物品" },
};

/** The text of the starter suite, and of the page that it tests. */
export function starter(language: Language): { suite: string; page: string } {
  const page = template
    .replace('lang="en"', `lang="${language}"`)
    .replace(/%(\w+)%/g, (mark, name: string) => words[name]?.[language] ?? mark);
  return { suite: { en, zh }[language], page };
}
