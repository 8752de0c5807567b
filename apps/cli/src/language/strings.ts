import { type Language, type Message, message, say } from "@tapproof/messages";

/** Wherever a template takes any string, a message may stand. It is worded first, in the same language. */
type Given<Taken> = string extends Taken
  ? Taken | Message
  : Taken extends readonly (infer Item)[]
    ? readonly Given<Item>[]
    : Taken;

type Messages<Strings> = {
  [Key in keyof Strings]: Strings[Key] extends (...args: infer Args) => string
    ? (...args: { [At in keyof Args]: Given<Args[At]> }) => Message
    : Message;
};

type Template = string | ((...args: never[]) => string);

function worded(arg: unknown, language: Language): unknown {
  if (Array.isArray(arg)) return arg.map((item) => worded(item, language));
  return typeof arg === "object" ? say(arg as Message, language) : arg;
}

/**
 * Makes the messages of one feature. English sets the shape, so a missing Chinese string is a type error. Each message
 * holds both languages, since a mistake is printed in the user's and also goes into JSON and JUnit, in English.
 */
export function defineStrings<Strings extends Record<string, Template>>(
  en: Strings,
  zh: NoInfer<Strings>,
): Messages<Strings> {
  const entries = Object.keys(en).map((key) => {
    const make = (...args: unknown[]): Message => {
      const text = (language: Language, template: Template = ""): string =>
        typeof template === "string" ? template : template(...(worded(args, language) as never[]));
      return message("translated", { en: text("en", en[key]), zh: text("zh", zh[key]) });
    };
    return [key, typeof en[key] === "string" ? make() : make];
  });
  return Object.fromEntries(entries);
}

/** `count(1, "case")` is "1 case", and `count(2000, "case")` is "2,000 cases". */
export function count(total: number, noun: string): string {
  return `${total.toLocaleString("en")} ${noun}${total === 1 ? "" : "s"}`;
}
