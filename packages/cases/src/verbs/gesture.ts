import { type Target, targetSchema } from "@tapproof/results";
import { z } from "zod";
import type { Reading } from "../grammar/reading.ts";
import { QUOTE } from "../grammar/sentence.ts";
import type { Definition, Read } from "./verb.ts";

/* What the verbs that are made of finger strokes share. Each has `targets`, and no other verb has. */

export const targets = z.array(targetSchema);

export const gesture: Pick<Definition<never>, "needs" | "cue" | "table"> = {
  needs: ["gesture"],
  table: "gestures",
  cue: {
    en: /within| in \d|second|quick|rapid|zoom|pinch|spread|rotate|twist|wheel|picker|date|time|set |slide|adjust|drag|through|pattern|to[- ]refresh/i,
    zh: /[内快指放缩捏张旋轮器列期间设调拖滑划连绘画拉]/,
  },
};

export const VARIABLE = "\\$\\{[^{}]+\\}";
export const LIST = `(?<list>.*${QUOTE}.*?)`;
export const ON = "(?: (?:on|in|over) (?:the (?:page|screen)|(?<target>.+?)))?";
export const listSeparator = /,? ?(?:and then|then|and|->|→|然后|再|和|及) ?|[,、] ?/i;

/** Adds the named targets to the fields. The screen can vouch for one name without quotes, but not for several. */
export function withTargets<Fields>(
  fields: Fields,
  names: (string | undefined)[],
  reading: Reading,
): (Fields & { targets: Target[] }) | undefined {
  const targets = names.filter((words) => words !== undefined).map((words) => reading.target(words));
  if (!targets.every((target) => target !== undefined)) return undefined;
  return reading.unquoted && targets.length > 1 ? undefined : { ...fields, targets };
}

export const readList: Read<{ targets: Target[] }> = ({ list = "" }, reading) => {
  const names = list.split(listSeparator);
  return names.length > 1 ? withTargets({}, names, reading) : undefined;
};

export const readValue: Read<{ value: string; targets: Target[] }> = (slots, reading) => {
  const value = reading.quoted(slots.value) ?? slots.value;
  return value?.trim() ? withTargets({ value }, [slots.target], reading) : undefined;
};

/** The place of a gesture that may have a target. */
export const on = {
  en: ([name]: string[]): string => (name ? ` on ${name}` : ""),
  zh: ([name]: string[]): string => (name ? `在${name}上` : ""),
};
