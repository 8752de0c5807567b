import { parseKindOf, readStep } from "@tapproof/cases";
import { expect, test } from "vitest";
import { runStepHelp } from "../src/run-step-help.ts";

test("every step that the MCP tool offers to an assistant is literal", () => {
  const steps = runStepHelp
    .split("\n")
    .filter((line) => line.includes(" | ") && !line.startsWith("Chinese"))
    .flatMap((line) => line.split(" | "));
  expect(steps.length).toBeGreaterThan(20);
  expect(steps).toContain('Long-press "X"');
  expect(steps.filter((text) => parseKindOf(readStep(text)) !== "literal")).toEqual([]);
});
