import { en } from "./en/index.ts";
import { isMessage, type Language, type Message } from "./message.ts";
import { zh } from "./zh/index.ts";

type Template = string | ((params: Record<string, unknown>) => string);

const catalogues = { en, zh } as unknown as Record<Language, Record<string, Template>>;

function worded(param: unknown, language: Language): unknown {
  if (Array.isArray(param)) return param.map((item) => worded(item, language));
  return isMessage(param) ? say(param, language) : param;
}

/** A code that this release does not know, from a later server or device, is shown as it is. */
export function say({ code, params = {} }: Message, language: Language): string {
  const template = Object.hasOwn(catalogues[language], code) ? catalogues[language][code] : undefined;
  if (typeof template !== "function") return template ?? code;
  return template(
    Object.fromEntries(Object.entries(params).map(([name, param]) => [name, worded(param, language)])),
  );
}
