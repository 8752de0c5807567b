import type { Language, Message } from "@tapproof/messages";
import type { Action, Role } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { z } from "zod";
import { readMilliseconds } from "../grammar/numerals.ts";
import { printTarget } from "../grammar/print-parts.ts";
import { type Reading, type Rule, type Slots, whole } from "../grammar/reading.ts";
import { mapTargets, type WithTargets } from "./targets.ts";

/** Turns the slots of a pattern into a command's fields, or gives nothing if a slot makes no sense. */
export type Read<Fields> = (slots: Slots, reading: Reading) => Fields | undefined;

/** Patterns for a whole step, as `grammar/sentence.ts` prepares it, that are all read in one way. */
type Wording<Fields> = { read: Read<Fields> } & Partial<Record<Language, string[]>>;

/**
 * One line of the step reference: what it is for, in Markdown, and its wordings in each language. The first wording
 * is the usual one. A single letter in quotes, such as "X" or "v", stands for any text.
 */
export type Row = [purpose: string, english: string[], chinese: string[], table?: VerbTable];

export type VerbTable = "actions" | "phone" | "gestures" | "control";

type ToolParameter = "node" | "node?" | "text" | "direction" | "key" | "address";

/** How the agent is offered a verb. `node` becomes the command's `target`, and each other parameter its field. */
export interface AgentTool {
  name: string;
  description: string;
  parameters: ToolParameter[];
  /** A call, as a line of the agent's history. A parameter that was left out is empty. */
  summary(call: Record<Exclude<ToolParameter, "node?">, string>): string;
}

/** One `kind` of the agent's gesture tool. */
export interface AgentGesture<Fields = object> {
  nodes: [fewest: number, most: number];
  fields(value: string): Omit<Fields, "targets">;
}

export interface Definition<Fields> {
  /** The actions that a device must offer. Those of the commands inside this one are counted apart. */
  needs: Action["kind"][];
  /** What its target is taken to be, unless the step says. */
  role?: Role;
  /** Found in every step that the wordings match, so that most steps never compile them. */
  cue?: Record<Language, RegExp>;
  wordings: Wording<Fields>[];
  /** The usual wording, which must read back as the same command. The targets come named. */
  print: {
    en(command: WithTargets<Fields, string>): string;
    zh(command: WithTargets<Fields, string>): string;
  };
  /** Its rows in the manual's tables, which the editor's completion and the MCP tools also offer. */
  reference: Row[];
  /** The table for those of its rows that name none, if not "actions". */
  table?: VerbTable;
  /** Why a well-formed command asks for more than a run will do. */
  flaw?(command: Fields): Message | undefined;
  /** A sound app may show no change after it, so none is waited for. */
  quiet?(command: Fields): boolean;
  tool?: AgentTool;
  gestures?: Record<string, AgentGesture<Fields>>;
}

export interface Verb<C extends { kind: string }> extends Definition<Omit<C, "kind">> {
  kind: string;
  schema: z.ZodType<C>;
}

export type CommandOf<V> = V extends { schema: z.ZodType<infer C> } ? C : never;

/**
 * Defines a kind of command, in two calls so that its fields' types are known in its definition. Any of its texts
 * may hold `${name}`, which is filled in after parsing.
 */
export function verb<const Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, fields: Shape) {
  type C = z.infer<z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape>> & { kind: Kind };
  const schema = z.object({ ...fields, kind: z.literal(kind) }) as z.ZodType as z.ZodType<C>;
  return (definition: Definition<Omit<C, "kind">>): Verb<C> => ({ ...definition, kind, schema });
}

interface FixedDefinition extends Record<Language, string> {
  table?: VerbTable;
  row: Row;
  quiet?: boolean;
}

/** A verb with no fields, which is the device's action of the same name. It prints as its first example. */
export function fixedVerb<const Kind extends Action["kind"]>(
  kind: Kind,
  { en, zh, table = "phone", row, quiet = false }: FixedDefinition,
): Verb<{ kind: Kind }> {
  const [, [english = ""], [chinese = ""]] = row;
  return {
    kind,
    schema: z.object({ kind: z.literal(kind) }) as z.ZodType<{ kind: Kind }>,
    needs: [kind],
    wordings: [{ en: [en], zh: [zh], read: () => ({}) }],
    print: { en: () => english, zh: () => chinese },
    table,
    reference: [row],
    quiet: () => quiet,
  };
}

export type AnyVerb = Verb<{ kind: string }>;

export function verbAmong(verbs: readonly AnyVerb[], kind: string): AnyVerb {
  const found = verbs.find((one) => one.kind === kind);
  if (!found) throw new Error(`There is no verb "${kind}".`);
  return found;
}

/** The parser's table. Where two rules read a step equally well, the earlier one has it. */
export function rulesOf<V extends AnyVerb>(verbs: readonly V[], language: Language): Rule<CommandOf<V>>[] {
  return verbs.flatMap(({ kind, cue, wordings }) =>
    wordings.flatMap(({ read, [language]: sources = [] }) =>
      sources.map((source) => ({
        pattern: whole(source),
        cue: cue?.[language],
        build(slots: Slots, reading: Reading) {
          const fields = read(slots, reading);
          return fields && ({ kind, ...fields } as CommandOf<V>);
        },
      })),
    ),
  );
}

export function printWith(
  verbs: readonly AnyVerb[],
  command: { kind: string; target?: Target; targets?: Target[] },
  language: Language,
): string {
  const { role, print } = verbAmong(verbs, command.kind);
  // Only a field can be typed into, so its name is enough.
  const named = (target: Target): string =>
    printTarget(role === "textbox" && target.text ? { ...target, role: undefined } : target, language);
  return print[language](mapTargets(command, named));
}

export const TARGET = "(?<target>.+?)";

export const readTarget: Read<{ target: Target }> = (slots, reading) => {
  const target = reading.target(slots.target);
  return target && { target };
};

/** A wording that may leave out the slot `duration` means no time by that. */
export const readDuration: Read<{ ms: number }> = ({ duration }) => {
  const ms = duration === undefined ? 0 : readMilliseconds(duration);
  return ms === undefined ? undefined : { ms };
};

/** Adds the slot `target` to the fields, if the wording has one. */
export function withAnyTarget<Fields>(
  fields: Fields,
  slots: Slots,
  reading: Reading,
): (Fields & { target?: Target }) | undefined {
  const named = slots.target === undefined ? {} : readTarget(slots, reading);
  return named && { ...fields, ...named };
}

/** For words with other meanings: "Check the weather" ticks nothing. */
export const ifQuoted =
  <Fields>(read: Read<Fields>): Read<Fields> =>
  (slots, reading) => {
    const fields = read(slots, reading);
    return reading.unquoted ? undefined : fields;
  };
