import { z } from "zod";
import type { en } from "./en/index.ts";

export type Language = "en" | "zh";
export type Code = keyof typeof en;

export type Param = string | number | boolean | undefined | Message | readonly Param[];

/** Something to tell a person, as data. Results store these, so a code and its parameters' names never change. */
export interface Message {
  code: string;
  params?: Record<string, Param>;
}

const paramSchema: z.ZodType<Param> = z.lazy(() =>
  z.union([z.string(), z.number(), z.boolean(), messageSchema, z.array(paramSchema)]).optional(),
);

export const messageSchema: z.ZodType<Message> = z.object({
  code: z.string(),
  params: z.record(z.string(), paramSchema).optional(),
});

/** Wherever a template takes any string, a message may stand. It is worded first, in the same language. */
type Given<Taken> = string extends Taken
  ? Taken | Message
  : Taken extends readonly (infer Item)[]
    ? readonly Given<Item>[]
    : Taken;

type ParamsOf<C extends Code> = (typeof en)[C] extends (params: infer Taken) => string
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
