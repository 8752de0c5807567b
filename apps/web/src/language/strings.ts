import { commonStrings } from "../ui/strings.ts";
import { type Language, useLanguage } from "./language.tsx";

/** One phrase in both languages, for registries, where no hook can be called. */
export type Phrase = Record<Language, string>;

type WithCommon<Strings> = Omit<typeof commonStrings.en, keyof Strings> & Strings;

/**
 * Makes the hook that gives a feature's words. English sets the shape, so a missing Chinese string is a type
 * error. A phrase with a number or a name in it is a function. The common strings come with them.
 */
export function defineStrings<Strings extends object>(
  en: Strings,
  zh: NoInfer<Strings>,
): () => WithCommon<Strings> {
  const strings = { en: { ...commonStrings.en, ...en }, zh: { ...commonStrings.zh, ...zh } };
  return function useStrings() {
    return strings[useLanguage().language];
  };
}

/** `plural(1, "case")` is "1 case", and `plural(2000, "case")` is "2,000 cases". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
