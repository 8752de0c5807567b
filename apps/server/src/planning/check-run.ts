import { type SuiteJson, scriptOf, suiteFromJson } from "@tapproof/cases";
import type { TargetOptions } from "@tapproof/runner/target";
import { refuseUnsupportedSteps } from "./device-support.ts";
import type { Placement } from "./placement.ts";
import { planCases } from "./plan.ts";

export interface CheckedRun {
  /** The name of each case, once for each data row. */
  names: string[];
  /** The addresses on which the cases that a device is to run begin. */
  apps: string[];
}

/** Reads every step of a run, and refuses one that could not be carried out. */
export function checkRun(json: SuiteJson, options: TargetOptions, placement: Placement): CheckedRun {
  const suite = suiteFromJson(json);
  // A suite that only people carry out need name no app. This address is never opened.
  const unused = suite.cases.every(({ skip, manual }) => skip || manual) && {
    url: "https://none.invalid/",
    app: undefined,
  };
  const [planned = []] = placement.phone.map((phone) => planCases(suite, { ...options, ...unused, phone }));
  const toRun = planned.filter(({ testCase }) => !testCase.skip && !testCase.manual);
  refuseUnsupportedSteps(suite, new Set(toRun.map(({ testCase }) => testCase)), placement);
  return { names: planned.map(({ name }) => name), apps: [...new Set(toRun.map(({ app }) => app))] };
}

/** How many characters `checkRun` would read, counted until they pass `enough`. Flows can make a short suite long. */
export function charactersToCheck({ cases, ...settings }: SuiteJson, enough: number): number {
  let characters = JSON.stringify(settings).length;
  for (const body of cases) {
    characters += JSON.stringify(body).length;
    if (characters > enough) break;
    const suite = suiteFromJson({ ...settings, cases: [body] });
    for (const testCase of suite.cases)
      for (const { step } of scriptOf(suite, testCase)) characters += step.text.length;
  }
  return characters;
}
