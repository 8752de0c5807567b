import { type Message, message, say } from "@tapproof/messages";
import { scanQuotes } from "../grammar/quotes.ts";
import { isWholeGoal } from "../grammar/whole-goal.ts";
import { excerpt } from "../problems.ts";
import { passwordsWrittenIn } from "../script/passwords.ts";
import { type ScriptStep, scriptOf } from "../script/script.ts";
import { parseKindOf } from "../script/sentence.ts";
import type { Position, Step, Suite } from "../suite.ts";
import { rolesOfSuite } from "./step-counts.ts";

export interface Lint {
  level: "error" | "warning";
  position?: Position;
  /** Which of the suite's cases it is about, unless it is about the suite's own steps. */
  caseIndex?: number;
  cause: Message;
  /** `cause` in English. */
  message: string;
}

/** What is legal in a suite, and yet will not do what its writer meant. */
export function lintSuite(suite: Suite, { literalOnly = false } = {}): Lint[] {
  const lints: Lint[] = [];
  const add = (level: Lint["level"], cause: Message, position?: Position, caseIndex?: number): void => {
    lints.push({ level, position, caseIndex, cause, message: say(cause, "en") });
  };
  const lintSteps = (steps: Step[], roles?: string[], caseIndex?: number): void => {
    for (const step of steps) {
      const { position } = step;
      const passwords = passwordsWrittenIn(step, roles);
      const text = passwords.reduce((shown, password) => shown.replaceAll(password, "••••"), step.text);
      if (passwords.length > 0)
        add("warning", message("lint.written-password", { step: excerpt(text) }), position, caseIndex);
      if (parseKindOf(step, roles) === "literal") continue;
      const isOpen = /["“「【]/.test(text.charAt(scanQuotes(text).unclosed ?? -1));
      if (!isOpen && !literalOnly) continue;
      const code = isOpen ? "lint.open-quote" : "lint.not-literal";
      add(literalOnly ? "error" : "warning", message(code, { step: excerpt(text) }), position, caseIndex);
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
      add(
        "error",
        message("lint.unsupported", { name: excerpt(name), why: unsupported }),
        position,
        caseIndex,
      );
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
      (parseKindOf(step, testCase.devices) !== "literal" && isWholeGoal(step.text, own.length === 1));
    if (!own.some(mayCheck))
      add("warning", message("lint.no-expectation", { name: excerpt(name) }), position, caseIndex);
  }
  return lints;
}
