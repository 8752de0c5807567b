import type { devices } from "./en/devices/index.ts";
import type { engine } from "./en/engine/index.ts";
import type { models } from "./en/models/index.ts";
import { isMessage, type Message } from "./message.ts";

type InResults = typeof engine & typeof devices & typeof models;
type IsEnum<Param> = string extends Param ? never : Extract<Param, string>;
type EnumsOf<Template> = Template extends (params: infer Taken) => string
  ? { [Name in keyof Taken]-?: IsEnum<Taken[Name]> }[keyof Taken]
  : never;
type None<Found extends never> = Found;

/**
 * The messages that reach a result have their secrets masked with `mapText`, and a password may be any word. So they
 * take no enum, which masking would damage, but a boolean or a nested message. This fails the build if one does.
 */
export type NoEnumIsMasked = None<EnumsOf<InResults[keyof InResults]>>;

/** The message with each text in it changed, at any depth. A number counts as its digits. Codes stay. */
export function mapText({ code, params }: Message, change: (text: string) => string): Message {
  const mapped = (param: unknown): unknown => {
    if (Array.isArray(param)) return param.map(mapped);
    if (isMessage(param)) return mapText(param, change);
    if (typeof param !== "string" && typeof param !== "number") return param;
    const changed = change(String(param));
    return changed === String(param) ? param : changed;
  };
  if (!params) return { code };
  return {
    code,
    params: Object.fromEntries(Object.entries(params).map(([name, param]) => [name, mapped(param)])),
  };
}

/** In the order in which `mapText` meets them. */
export function textsOf(said: Message): string[] {
  const texts: string[] = [];
  mapText(said, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}
