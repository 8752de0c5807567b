import { scanQuotes } from "../grammar/quotes.ts";
import { isWholeGoal } from "../grammar/whole-goal.ts";
import { excerpt } from "../problems.ts";
import { passwordsWrittenIn } from "../script/passwords.ts";
import { type ScriptStep, scriptOf } from "../script/script.ts";
import { wayOf } from "../script/sentence.ts";
import type { Position, Step, Suite } from "../suite.ts";
import { rolesOfSuite } from "./step-counts.ts";

export interface Lint {
  level: "error" | "warning";
  position?: Position;
  /** Which of the suite's cases it is about, unless it is about the suite's own steps. */
  caseIndex?: number;
  message: string;
}

/** What is legal in a suite, and yet will not do what its writer meant. */
export function lintSuite(suite: Suite, { literalOnly = false } = {}): Lint[] {
  const lints: Lint[] = [];
  const lintSteps = (steps: Step[], roles?: string[], caseIndex?: number): void => {
    for (const step of steps) {
      const { position } = step;
      const passwords = passwordsWrittenIn(step, roles);
      const text = passwords.reduce((shown, password) => shown.replaceAll(password, "••••"), step.text);
      if (passwords.length > 0) {
        const message = `${excerpt(text)}: a password is written out, for all who read the case. Use a secret variable.`;
        lints.push({ level: "warning", position, caseIndex, message });
      }
      if (wayOf(step, roles) === "literal") continue;
      const isOpen = /["“「【]/.test(text.charAt(scanQuotes(text).unclosed ?? -1));
      if (!isOpen && !literalOnly) continue;
      const why = isOpen ? "a quote is not closed, so this step needs a model" : "this step is not literal";
      lints.push({
        level: literalOnly ? "error" : "warning",
        position,
        caseIndex,
        message: `${excerpt(text)}: ${why}.`,
      });
    }
  };
  lintSteps(
    [...suite.setup, ...suite.teardown, ...(suite.flows ?? []).flatMap(({ steps }) => steps)],
    rolesOfSuite(suite),
  );
  for (const [caseIndex, testCase] of suite.cases.entries()) {
    const { name, position, unsupported, setup, steps, teardown } = testCase;
    if (testCase.skip || testCase.manual) continue;
    if (unsupported) {
      lints.push({
        level: "error",
        position,
        caseIndex,
        message: `"${excerpt(name)}" cannot be run. ${unsupported}`,
      });
      continue;
    }
    lintSteps([...setup, ...steps, ...teardown], testCase.devices, caseIndex);
    const own = scriptOf({ ...suite, setup: [], teardown: [] }, testCase).filter(
      ({ phase }) => phase === "steps",
    );
    // A flow that is not here, such as a project's shared one, may hold the expectation.
    const mayCheck = ({ step, problem }: ScriptStep): boolean =>
      step.kind !== "action" ||
      problem !== undefined ||
      (wayOf(step, testCase.devices) !== "literal" && isWholeGoal(step.text, own.length === 1));
    if (!own.some(mayCheck)) {
      const message = `"${excerpt(name)}" has no expectation, so a pass shows only that its steps could be done.`;
      lints.push({ level: "warning", position, caseIndex, message });
    }
  }
  return lints;
}
