import {
  type Case,
  checkVariables,
  interpolate,
  type Suite,
  type Variables,
  variablesIn,
} from "@tapproof/cases";
import type { CasePlan } from "@tapproof/engine";
import { closest } from "fastest-levenshtein";
import { InputError, messageOf } from "./input-error.ts";
import type { LoadedSuite } from "./load-suite.ts";
import { startLink, startPackage, startUrl } from "./start-url.ts";

export interface RunInput {
  suites: LoadedSuite[];
  /** Takes the place of each suite's own. */
  url?: string;
  /** A package, for a phone. It takes the place of `url`, and of each suite's own. */
  app?: string;
  /** The device is a phone: a suite's `app` outranks its `url`, which may be a link of any scheme. */
  phone?: boolean;
  /** The device has an app of its own, as Appium's capabilities give. A suite that names none starts on "", for that. */
  hasOwnApp?: boolean;
  /** Names or ids. With none, every case runs. */
  caseNames?: string[];
  variables?: Variables;
  /** The step that the one case starts at, counted from 1. */
  fromStep?: number;
}

/** One case with one of its data rows. */
export interface PlannedCase extends Omit<CasePlan, "variables"> {
  name: string;
  file: string;
  /** Later ones outrank earlier ones. They are merged only when the case runs, not copied for every row. */
  sources: Variables[];
}

type Candidate = Omit<PlannedCase, "app">;

/** Where cases start, as it was written. */
interface Start {
  key: "app" | "url";
  text: string;
  read(text: string, source: string): string;
}

/** What to run, in order. Throws one `InputError` that lists all that is wrong with the input. */
export function planRun(input: RunInput): PlannedCase[] {
  const { suites, phone = false, caseNames = [], variables = {} } = input;
  const bySuite = suites.map((loaded) => ({ ...loaded, candidates: candidatesOf(loaded, variables) }));
  const all = bySuite.flatMap(({ candidates }) => candidates);
  if (all.length === 0) throw new InputError("There is no case to run.");
  const wanted = new Set(caseNames.map(comparable));
  const isWanted = (one: Candidate): boolean =>
    wanted.size === 0 || namesOf(one).some((name) => wanted.has(comparable(name)));

  const problems = unknownNames(caseNames, all);
  const checked = <T>(check: () => T): T | undefined => {
    try {
      return check();
    } catch (error) {
      problems.push(messageOf(error));
      return undefined;
    }
  };
  const given = startOf(input, phone);
  // An address with variables, by which it keeps a secret out of sight, is worked out for each case.
  const filled = given && variablesIn(given.text).length > 0 ? given : undefined;
  const givenApp =
    given &&
    !filled &&
    (checked(() => given.read(given.text, `--${given.key} "${given.text}"`)) ?? given.text);
  const plan = bySuite.flatMap(({ suite, file, candidates }) => {
    const chosen = candidates.filter(isWanted);
    const own = given ? filled : startOf({ app: suite.app || undefined, url: suite.url || undefined }, phone);
    // A case that is left out, or a url that is replaced, may use variables that this run does not give.
    const used = {
      ...suite,
      app: own?.key === "app" ? own.text : undefined,
      url: own?.key === "url" ? own.text : undefined,
      cases: [...new Set(chosen.map(({ testCase }) => testCase))],
    };
    const planned = checked(() => {
      checkVariables(used, file, variables);
      const unnamed = !own && input.hasOwnApp ? "" : undefined;
      return chosen.map((one) => ({ ...one, app: givenApp || (unnamed ?? ownApp(one, own, phone)) }));
    });
    return planned ?? [];
  });
  if (problems.length > 0) throw new InputError(problems.join("\n"));
  if (input.fromStep !== undefined) checkFromStep(plan, input.fromStep);
  return plan;
}

function checkFromStep([first, second]: PlannedCase[], fromStep: number): void {
  if (second)
    throw new InputError(`--from-step is for one case.\n  Choose it, as with --case "${first?.name}".`);
  const steps = first?.testCase.steps.length ?? 0;
  if (fromStep > steps)
    throw new InputError(`--from-step ${fromStep}: the last step of "${first?.name}" is number ${steps}.`);
}

/** The cases with these names or ids, for a run elsewhere, which takes a case with all its data rows. */
export function chooseCases(suites: LoadedSuite[], caseNames: string[]): Set<Case> {
  const all = suites
    .flatMap((loaded) => candidatesOf(loaded, {}))
    .map((one) => ({ ...one, name: one.name.replace(/ \(row \d+\)$/, "") }));
  const problems = unknownNames(caseNames, all);
  if (problems.length > 0) throw new InputError(problems.join("\n"));
  const wanted = new Set(caseNames.map(comparable));
  const chosen = all.filter((one) => namesOf(one).some((name) => wanted.has(comparable(name))));
  return new Set(chosen.map(({ testCase }) => testCase));
}

function candidatesOf({ suite, file }: LoadedSuite, given: Variables): Candidate[] {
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
      sources: [suite.variables, given, row],
    })),
  );
}

function startOf({ app, url }: Pick<Suite, "app" | "url">, phone: boolean): Start | undefined {
  if (phone && app !== undefined) return { key: "app", text: app, read: startPackage };
  return url === undefined ? undefined : { key: "url", text: url, read: phone ? startLink : startUrl };
}

function ownApp({ suite, file, sources }: Candidate, start: Start | undefined, phone: boolean): string {
  if (!start && suite.app) {
    throw new InputError(
      `${file}: the suite names an app, and no url for the browser.\n  Pass --phone to run it on a phone, or --url https://example.com.`,
    );
  }
  if (!start) {
    const remedy = phone
      ? '--app com.example.shop, or add "app:"'
      : '--url https://example.com, or add "url:"';
    throw new InputError(
      `${file}: the suite does not say which app to test.\n  Pass ${remedy} to the suite.`,
    );
  }
  const { key, text, read } = start;
  const variables = Object.fromEntries(
    variablesIn(text).flatMap((name) =>
      sources.filter((source) => Object.hasOwn(source, name)).map((source) => [name, source[name] ?? ""]),
    ),
  );
  return read(interpolate(text, variables), `${file}: the ${key} "${text}"`);
}

function unknownNames(caseNames: string[], all: Candidate[]): string[] {
  const known = new Map(all.flatMap(namesOf).map((name) => [comparable(name), name]));
  return caseNames
    .filter((name) => !known.has(comparable(name)))
    .map((name) => {
      const keys = [...known.keys()];
      const typed = comparable(name);
      const nearest = keys.find((key) => key.includes(typed)) ?? closest(typed, keys);
      return `--case "${name}": no case has this name or id.\n  Did you mean "${known.get(nearest)}"?`;
    });
}

function namesOf({ testCase, name }: Candidate): string[] {
  return [testCase.name, name, ...(testCase.id ? [testCase.id] : [])];
}

function comparable(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
}

/** The runner speaks of files and flags, which a run on the server has none of. */
export function withoutFlags(message: string): string {
  return message
    .replace(/^(.*?):\d+:\d+ {2}/gm, "$1: ")
    .replace(/^--(url|app) /gm, "The $1 ")
    .replace(/ with --(url|app) or "\w+:"/g, " as the $1")
    .replace(
      /Set it under "variables" or "data", pass --var \S+,/g,
      "Give it one in the suite's settings, a data row or an environment,",
    )
    .replace(/pass --var \S+/g, "add it to an environment");
}
