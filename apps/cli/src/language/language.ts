import type { Language } from "@tapproof/messages";

function chooseLanguage(): Language {
  const chosen = process.env.TAPPROOF_LANG?.trim() ?? "";
  // Intl reads LC_ALL, LC_MESSAGES and LANG, or the system's own setting.
  const locale = /^(?:en|zh)/i.test(chosen) ? chosen : new Intl.Collator().resolvedOptions().locale;
  return /^zh/i.test(locale) ? "zh" : "en";
}

/** The language of all that the command prints for a person. What it prints for a program is always English. */
export const language: Language = chooseLanguage();

/** For text that is only ever printed. It loads no catalogue, so that help is answered at once. */
export function inLanguage<Text>(en: Text, zh: NoInfer<Text>): Text {
  return language === "zh" ? zh : en;
}

/** Chinese characters and their punctuation take two columns of a terminal. */
export function displayWidth(text: string): number {
  return text.replace(/[\p{sc=Han}\u3000-\u303f\uff01-\uff60]/gu, "  ").length;
}
