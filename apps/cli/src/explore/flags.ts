import { existsSync } from "node:fs";
import type { ExplorePlan } from "@tapproof/engine";
import { exploreLimits } from "@tapproof/results";
import { explorationSuite, InputError, planExploration } from "@tapproof/runner";
import { type RunFlags, readDurationMs, readPath, readVariables } from "../run-flags.ts";
import { openSuite } from "../suite-files.ts";
import { t } from "./strings.ts";

export interface ExploreFlags extends RunFlags {
  time?: string;
  goal?: string;
  suite?: string;
  setup?: string[];
  deny?: string[];
  allow?: string[];
  writes?: boolean;
  language?: string;
  cases?: string;
}

function readBudgetMs(given: string | undefined): number {
  const { defaultSeconds, leastSeconds } = exploreLimits;
  if (given === undefined) return defaultSeconds * 1000;
  const [, minutes] =
    /^(\d+(?:\.\d+)?) ?(?:m|min|minutes?|分钟?)$/i.exec(given.normalize("NFKC").trim()) ?? [];
  const ms = readDurationMs("--time", minutes ? String(Number(minutes) * 60) : given);
  if (ms >= leastSeconds * 1000) return ms;
  throw new InputError(t.tooShort(given, leastSeconds));
}

function readPhrases(flag: string, given: string[] = []): string[] {
  const { mostPhrases, longestPhrase } = exploreLimits;
  const phrases = given.flatMap((list) => list.split(/[,，、\n]/)).flatMap((phrase) => phrase.trim() || []);
  if (phrases.length <= mostPhrases && phrases.every(({ length }) => length <= longestPhrase)) return phrases;
  throw new InputError(t.tooManyPhrases(flag, mostPhrases, longestPhrase));
}

/** Found out before the time is spent. */
export function checkOutputs({ html, cases }: ExploreFlags): void {
  if (html !== undefined && /\.ya?ml$/i.test(readPath("--html", html)))
    throw new InputError(t.overwritesSuite(html));
  if (cases === undefined) return;
  if (!/\.ya?ml$/i.test(readPath("--cases", cases))) throw new InputError(t.notYaml(cases));
  if (existsSync(cases)) throw new InputError(t.casesExist(cases));
}

export async function readPlan(flags: ExploreFlags, phone: boolean): Promise<ExplorePlan> {
  const { url, app, goal } = flags;
  const hasOwnApp = flags.appium !== undefined;
  if (url === undefined && app === undefined && flags.suite === undefined && !hasOwnApp)
    throw new InputError(t.noApp);
  const language = flags.language?.trim().toLowerCase();
  if (language !== undefined && language !== "en" && language !== "zh")
    throw new InputError(t.badLanguage(flags.language ?? ""));
  if (goal && goal.length > exploreLimits.longestGoal)
    throw new InputError(t.goalTooLong(exploreLimits.longestGoal));

  const loaded =
    flags.suite === undefined
      ? { suite: explorationSuite(), file: "--setup" }
      : await openSuite(readPath("--suite", flags.suite), {}, 20);
  const input = { url, app, phone, hasOwnApp, ...readVariables(flags, process.env) };
  return {
    ...planExploration(loaded, flags.setup ?? [], input),
    language,
    budgetMs: readBudgetMs(flags.time),
    goal: goal?.trim() || undefined,
    writes: flags.writes,
    deny: readPhrases("--deny", flags.deny),
    allow: readPhrases("--allow", flags.allow),
  };
}
