import { z } from "zod";
import type { en } from "./en/index.ts";

export type Language = "en" | "zh";
export type Code = keyof typeof en;

/**
 * Something to tell a person, as data. Results store these, so a code and its parameters' names never change.
 * A parameter is a text, a number, a boolean, a message, or a list of those.
 */
export const messageSchema = z.object({
  code: z.string(),
  params: z.record(z.string(), z.unknown()).optional(),
});
export type Message = z.infer<typeof messageSchema>;

export function isMessage(value: unknown): value is Message {
  return typeof value === "object" && value !== null && "code" in value && typeof value.code === "string";
}

/** Wherever a template takes any string, a message may stand. It is worded first, in the same language. */
type Given<Taken> = string extends Taken
  ? Taken | Message
  : Taken extends readonly (infer Item)[]
    ? readonly Given<Item>[]
    : Taken;

export type ParamsOf<C extends Code> = (typeof en)[C] extends (params: infer Taken) => string
  ? [params: { [Name in keyof Taken]: Given<Taken[Name]> }]
  : [];

export function message<C extends Code>(code: C, ...[params]: ParamsOf<C>): Message {
  return params ? { code, params: params as Message["params"] } : { code };
}

/** Text that is not ours to word: a user's, an app's, a model's or a library's. */
export function verbatim(text: string): Message {
  return message("verbatim", { text });
}

export function hasCode(said: Message | undefined, ...codes: Code[]): boolean {
  return codes.some((code) => code === said?.code);
}

/** For each code to be worded otherwise, the message to take its place. */
export type Rewording = { [C in Code]?: (...params: ParamsOf<C>) => Message };

/** Replaces parts of a message by their codes, at any depth. A front end gives its own remedies this way. */
export function reword({ code, params }: Message, rewording: Rewording): Message {
  const within = (param: unknown): unknown =>
    isMessage(param) ? reword(param, rewording) : Array.isArray(param) ? param.map(within) : param;
  const inner =
    params && Object.fromEntries(Object.entries(params).map(([name, one]) => [name, within(one)]));
  if (!Object.hasOwn(rewording, code)) return inner ? { code, params: inner } : { code };
  return (rewording[code as Code] as (params: Message["params"]) => Message)(inner);
}
