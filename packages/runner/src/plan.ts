import { type Case, checkVariables, type Variables, variablesIn } from "@tapproof/cases";
import type { CasePlan } from "@tapproof/engine";
import { type Message, message, reasonOf } from "@tapproof/messages";
import { closest } from "fastest-levenshtein";
import { type Address, fillAddress } from "./address.ts";
import { InputError } from "./input-error.ts";
import type { LoadedSuite } from "./load-suite.ts";
import { resolveTarget, type Target, type TargetOptions } from "./target.ts";

export interface RunInput extends TargetOptions {
  suites: LoadedSuite[];
  /** The suites come from a database. Each `file` is only a name, with no page beside it. */
  stored?: boolean;
  /** Names or ids. With none, every case runs. */
  caseNames?: string[];
  /** The step that the one case starts at, counted from 1. */
  fromStep?: number;
}

/** One case with one of its data rows. */
export interface PlannedCase extends Omit<CasePlan, "variables"> {
  name: string;
  file: string;
  /** All of a suite's cases share this. Its variables are merged with `row` only when the case runs. */
  target: Target;
  row: Variables;
}

type Candidate = Omit<PlannedCase, "app" | "target">;

export function toCasePlan({ suite, testCase, app, target, row }: PlannedCase): CasePlan {
  return { suite, testCase, app, variables: { ...target.variables, ...row }, secrets: target.secrets };
}

/** What to run, in order. Throws one `InputError` that lists all that is wrong with the input. */
export function planRun(input: RunInput): PlannedCase[] {
  const { suites, caseNames = [] } = input;
  const bySuite = suites.map((loaded) => ({ ...loaded, candidates: candidatesOf(loaded) }));
  const all = bySuite.flatMap(({ candidates }) => candidates);
  if (all.length === 0) throw new InputError(message("planning.no-case"));
  const wanted = new Set(caseNames.map(comparable));
  const isWanted = (one: Candidate): boolean =>
    wanted.size === 0 || namesOf(one).some((name) => wanted.has(comparable(name)));

  const problems = unknownNames(caseNames, all);
  const checked = <T>(check: () => T): T | undefined => {
    try {
      return check();
    } catch (error) {
      problems.push(reasonOf(error));
      return undefined;
    }
  };
  // The run's own address is checked once for all suites, unless each case fills it in.
  const given = resolveTarget({}, input).address;
  const isFixed = given && given.from !== "device" && variablesIn(given.text).length === 0;
  const fixedApp = isFixed
    ? (checked(() => fillAddress(given, {}, input.phone ?? false, labelOf(given, input))) ?? given.text)
    : undefined;
  const plan = bySuite.flatMap(({ suite, file, candidates }) => {
    const chosen = candidates.filter(isWanted);
    const target = resolveTarget(suite, input, input.stored ? undefined : file);
    // A case that is left out, or an address that is replaced, may use variables that this run does not give.
    const cases = [...new Set(chosen.map(({ testCase }) => testCase))];
    const planned = checked(() => {
      checkVariables({ ...suite, app: undefined, url: target.address?.text, cases }, file, target.variables);
      return chosen.map((one) => ({ ...one, target, app: fixedApp ?? appOf(one, target, input) }));
    });
    return planned ?? [];
  });
  refuse(problems);
  if (input.fromStep !== undefined) checkFromStep(plan, input.fromStep);
  return plan;
}

function refuse(problems: Message[]): void {
  if (problems.length > 0) throw new InputError(message("lines", { parts: problems }));
}

function checkFromStep([first, second]: PlannedCase[], step: number): void {
  const [name, steps] = [first?.name ?? "", first?.testCase.steps.length ?? 0];
  if (second) throw new InputError(message("planning.from-step-one-case", { name }));
  if (step > steps) throw new InputError(message("planning.from-step-too-late", { step, name, steps }));
}

/** The cases with these names or ids, for a run elsewhere, which takes a case with all its data rows. */
export function chooseCases(suites: LoadedSuite[], caseNames: string[]): Set<Case> {
  const all = suites
    .flatMap(candidatesOf)
    .map((one) => ({ ...one, name: one.name.replace(/ \(row \d+\)$/, "") }));
  refuse(unknownNames(caseNames, all));
  const wanted = new Set(caseNames.map(comparable));
  const chosen = all.filter((one) => namesOf(one).some((name) => wanted.has(comparable(name))));
  return new Set(chosen.map(({ testCase }) => testCase));
}

function candidatesOf({ suite, file }: LoadedSuite): Candidate[] {
  const counts = new Map<string, number>();
  for (const { name } of suite.cases) counts.set(name, (counts.get(name) ?? 0) + 1);
  // Reports know a case by its name alone, which two modules may share.
  const nameOf = ({ name, module }: Case): string =>
    module && counts.get(name) !== 1 ? `${name} (${module})` : name;
  return suite.cases.flatMap((testCase) =>
    (testCase.data.length > 0 ? testCase.data : [{}]).map((row, index) => ({
      suite,
      file,
      testCase,
      // By number, since a row's values may be secret.
      name: testCase.data.length > 0 ? `${nameOf(testCase)} (row ${index + 1})` : nameOf(testCase),
      row,
    })),
  );
}

function appOf({ suite, file, row }: Candidate, { address, variables }: Target, input: RunInput): string {
  const { phone = false } = input;
  if (!address) {
    const remedy = message(phone ? "planning.pass-app" : "planning.pass-url");
    throw new InputError(
      suite.app ? message("planning.only-app", { file }) : message("planning.no-address", { file, remedy }),
    );
  }
  // Only the variables that the address uses are copied for each of perhaps thousands of rows.
  const used = variablesIn(address.text).flatMap((name) =>
    [variables, row].filter((source) => Object.hasOwn(source, name)).map((source) => [name, source[name]]),
  );
  return fillAddress(address, Object.fromEntries(used), phone, labelOf(address, input, file));
}

/** What an error calls the address. With no `file`, it is the run's own. */
function labelOf({ kind, text }: Address, { eitherKind }: RunInput, file?: string): Message | undefined {
  if (eitherKind || (kind !== "app" && kind !== "url")) return undefined;
  return file === undefined
    ? message("address.of-flag", { kind, text })
    : message("address.of-suite", { file, kind, text });
}

function unknownNames(caseNames: string[], all: Candidate[]): Message[] {
  const known = new Map(all.flatMap(namesOf).map((name) => [comparable(name), name]));
  return caseNames
    .filter((name) => !known.has(comparable(name)))
    .map((name) => {
      const keys = [...known.keys()];
      const typed = comparable(name);
      const nearest = keys.find((key) => key.includes(typed)) ?? closest(typed, keys);
      return message("planning.unknown-case", { name, nearest: known.get(nearest) ?? "" });
    });
}

function namesOf({ testCase, name }: Candidate): string[] {
  return [testCase.name, name, ...(testCase.id ? [testCase.id] : [])];
}

/** A name, as it compares with one that was typed. */
export function comparable(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}
