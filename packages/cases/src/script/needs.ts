import { parseAction } from "../steps/parse.ts";
import type { Case, Suite } from "../suite.ts";
import { isBuiltIn } from "../values/built-in.ts";
import { variablesIn } from "../values/variables.ts";
import { type Command, commandsIn } from "../verbs/command.ts";
import { textsOfRequest } from "./request.ts";
import { type Call, type ScriptStep, scriptOf } from "./script.ts";

/** The variables of its case that a step reads, and those that it sets. */
export interface Needs {
  reads: string[];
  sets: string[];
  /** The names of the files that it uploads. */
  uploads: string[];
}

const namesSetBy = (commands: Command[]): string[] =>
  commands.flatMap((one) => ("name" in one ? one.name : []));

/** The variables that must have a value before a step. `commands` are what it parses to, if it is a literal action. */
function variablesNeeded(text: string, commands: Command[] = []): string[] {
  if (namesSetBy(commands).length === 0) return variablesIn(text).filter((name) => !isBuiltIn(name));
  const [needed, known] = [new Set<string>(), new Set<string>()];
  for (const one of commands) {
    const own = JSON.stringify({ ...one, command: undefined, commands: undefined, otherwise: undefined });
    for (const name of variablesIn(own)) if (!known.has(name) && !isBuiltIn(name)) needed.add(name);
    if ("name" in one) known.add(one.name);
  }
  return [...needed];
}

function ownNeeds({ step: { kind, text }, request }: Pick<ScriptStep, "step" | "request">): Needs {
  if (request) {
    const reads = textsOfRequest(request).flatMap((one) => variablesNeeded(one));
    return { reads, sets: request.saves.map(({ name }) => name), uploads: [] };
  }
  const parsed = kind === "action" ? parseAction(text) : undefined;
  const command = parsed?.kind === "free" ? undefined : parsed?.form;
  const commands = command ? commandsIn(command) : [];
  const uploads = commands.flatMap((one) => (one.kind === "upload" ? one.file : []));
  return { reads: variablesNeeded(text, commands), sets: namesSetBy(commands), uploads };
}

function outside(names: string[], call: Call | undefined): string[] {
  return names.filter((name) => !call?.flow.parameters.includes(name));
}

/** The variables that a flow's arguments read. Parameters are local to their flow, and arguments belong to its caller. */
function readByCalls(call: Call | undefined): string[] {
  if (!call) return [];
  const names = call.flow.parameters.flatMap((name) =>
    variablesNeeded(call.given.get(name) ?? `\${${name}}`),
  );
  return [...readByCalls(call.caller), ...outside(names, call.caller)];
}

/** `known` is a cache by step text, for large suites. */
export function needsOf(
  one: Pick<ScriptStep, "step" | "request" | "call">,
  known?: Map<string, Needs>,
): Needs {
  const key = `${one.step.kind}:${one.step.text}`;
  const own = known?.get(key) ?? ownNeeds(one);
  known?.set(key, own);
  if (!one.call) return own;
  return {
    ...own,
    reads: [...readByCalls(one.call), ...outside(own.reads, one.call)],
    sets: outside(own.sets, one.call),
  };
}

/** One account that a case takes. */
export interface AccountUse {
  /** What its variables start with: `buyer`, `buyer2`. */
  handle: string;
  pool: string;
  fields: string[];
}

export function accountUses(names: Iterable<string>, pools: Suite["accounts"] = {}): AccountUse[] {
  const uses = new Map<string, AccountUse>();
  for (const name of new Set(names)) {
    const [, handle = "", field = ""] = /^([^.]+)\.(.+)$/.exec(name) ?? [];
    const pool = [handle, handle.replace(/\d+$/, "")].find((one) => Object.hasOwn(pools, one));
    if (pool === undefined) continue;
    uses.set(handle, { handle, pool, fields: [...(uses.get(handle)?.fields ?? []), field] });
  }
  return [...uses.values()];
}

/** A case takes an account by using one of its variables. */
export function accountsOf(suite: Suite, testCase: Case): AccountUse[] {
  if (!suite.accounts) return [];
  const interrupts = suite.interrupts.flatMap((one) => [one.when, ...one.do]).map((step) => ({ step }));
  const steps = [...scriptOf(suite, testCase), ...interrupts];
  return accountUses(
    steps.flatMap((one) => needsOf(one).reads),
    suite.accounts,
  );
}

/** An account's value may be one variable, so that a password need not stand in the file. */
export function variableBehind(value: string): string | undefined {
  const [name] = variablesIn(value);
  return value === `\${${name}}` ? name : undefined;
}
