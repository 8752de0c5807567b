import { expect, test } from "vitest";
import { verdictOf } from "../src/run/case-verdict.ts";

const step = (status, more) => ({
  text: "Step",
  kind: "expectation",
  phase: "steps",
  via: "literal",
  status,
  ...(["failed", "error"].includes(status) && { reason: `It ended as ${status}.` }),
  ...more,
});
const [passed, failed, error, skipped] = ["passed", "failed", "error", "skipped"].map((one) => step(one));

test.each([
  ["every step passes", [passed, passed], "passed"],
  ["a step fails", [passed, failed, skipped], "failed"],
  ["a step cannot be judged", [error, skipped], "error"],
  ["a soft failure is followed by trouble of ours", [failed, error], "failed"],
  ["the set-up fails", [step("failed", { phase: "setup" }), skipped], "error"],
  ["only teardown fails", [passed, step("failed", { phase: "teardown" })], "error"],
  ["teardown fails after a step did", [failed, step("error", { phase: "teardown" })], "failed"],
  ["teardown fails after trouble of ours", [error, step("failed", { phase: "teardown" })], "error"],
])("the verdict when %s", (_, steps, status) => {
  expect(verdictOf(steps).status).toBe(status);
});

test("a case is blocked by its set-up step, unless the run was stopped", () => {
  const steps = [step("error", { phase: "setup", flow: ["Sign in"] })];
  expect(verdictOf(steps).blocked).toBe("Sign in › Step");
  expect(verdictOf(steps, { stopped: true }).blocked).toBeUndefined();
});

test("a heal fails only a strict run", () => {
  const steps = [step("passed", { via: "healed" })];
  expect([verdictOf(steps).status, verdictOf(steps, { strict: true }).status]).toEqual(["passed", "failed"]);
});

test("a pass says so if the case's own steps checked nothing", () => {
  const tap = step("passed", { kind: "action" });
  expect(verdictOf([step("passed", { phase: "setup" }), tap]).noExpectation).toBe(true);
  expect(verdictOf([tap, passed]).noExpectation).toBeUndefined();
  expect(verdictOf([{ ...tap, subGoals: [] }]).noExpectation).toBeUndefined();
});
