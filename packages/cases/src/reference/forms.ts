import type { Check, Mask } from "../grammar/forms.ts";
import { verbs } from "../verbs/command.ts";

/*
 * The grammar's forms, by name. The compiler refuses a list that lacks one, and a test then asks for an example of
 * each in both languages.
 */

const checks: Record<Check["kind"], true> = {
  shown: true,
  notShown: true,
  gone: true,
  appears: true,
  appearsAnew: true,
  neverAppears: true,
  changed: true,
  looks: true,
  state: true,
  value: true,
  number: true,
  text: true,
  count: true,
  order: true,
  watch: true,
  compare: true,
  same: true,
};

const masks: Record<Mask["kind"], true> = { element: true, text: true, value: true, top: true, bottom: true };

const commands = Object.fromEntries(verbs.map(({ kind }) => [kind, true]));

export const forms = { commands, checks, masks };
