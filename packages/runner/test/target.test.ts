import { suiteFromJson } from "@tapproof/cases";
import { reasonOf, say } from "@tapproof/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  explorationSuite,
  fillAddress,
  planExploration,
  planRun,
  resolveTarget,
  type TargetLayer,
  type TargetOptions,
  toCasePlan,
  withoutFlags,
} from "../src/index.ts";

const both = { url: "https://suite.test/", app: "com.suite.app" };
const environment = { url: "https://environment.test/" };

function opened(suite: TargetLayer, options: TargetOptions, file?: string): string | undefined {
  const { address, variables } = resolveTarget(suite, options, file);
  return address && fillAddress(address, variables, options.phone ?? false);
}

test.each<[string, TargetLayer, TargetOptions, string | undefined]>([
  ["a browser takes the suite's url", both, {}, both.url],
  ["a phone prefers the suite's app", both, { phone: true }, both.app],
  ["the environment's url outranks the suite's app", both, { environment, phone: true }, environment.url],
  ["the run outranks the environment", both, { environment, url: "localhost:1" }, "http://localhost:1/"],
  [
    "a run's app does not hide the environment from a browser",
    both,
    { environment, app: "a.b" },
    environment.url,
  ],
  ["an environment's app is nothing to a browser", both, { environment: { app: "a.b" } }, both.url],
  ["a blank field of a suite is no address", { url: "", app: "" }, { phone: true }, undefined],
  ["the device's own app comes last", both, { phone: true, hasOwnApp: true }, both.app],
  ["the device's own app starts if nothing names one", {}, { phone: true, hasOwnApp: true }, ""],
  [
    "one field takes a package",
    {},
    { url: "${a}", variables: { a: "a.b" }, phone: true, eitherKind: true },
    "a.b",
  ],
  ["one field takes a link", {}, { url: "10.0.0.1", phone: true, eitherKind: true }, "http://10.0.0.1/"],
])("%s", (_, suite, options, expected) => {
  expect(opened(suite, options)).toBe(expected);
});

test("a suite's url is never taken for a package, in a live session as in a run", () => {
  expect(() => opened({ url: "shop.test" }, { phone: true, eitherKind: true })).toThrow("is not a link");
  expect(() => opened({ app: "shop://cart" }, { phone: true, eitherKind: true })).toThrow("is not a package");
});

test.each([
  ["./a.html?user=${user}#/cart", "/my suites/a.yaml", "file:///my%20suites/./a.html?user=${user}#/cart"],
  ["../a.html", "/a.yaml", "file:///../a.html"],
  ["localhost:3000", "/suites/a.yaml", "localhost:3000"],
  ["${site}/cart", "/suites/a.yaml", "${site}/cart"],
])("the url %s of %s is %s", (url, file, expected) => {
  expect(resolveTarget({ url }, {}, file).address?.text).toBe(expected);
});

test("exploring opens the page beside a suite's file, and a stored suite has none", () => {
  const loaded = { suite: explorationSuite({ url: "./shop.html" }), file: "/suites/a.yaml" };
  expect(planExploration(loaded, [], {}).app).toBe("file:///suites/shop.html");
  expect(() => planExploration(loaded, [], { stored: true })).toThrow("is a path");
});

test("a variable comes from the row, else the run, else the environment, else the suite", () => {
  const layer = fc.dictionary(fc.constantFrom("a", "b", "c"), fc.stringMatching(/^[a-z]{1,4}$/));
  fc.assert(
    fc.property(layer, layer, layer, layer, (own, ofEnvironment, variables, row) => {
      const cases = [{ name: "A", steps: ["Reload"] }];
      const suite = { ...suiteFromJson({ ...both, cases }), variables: own };
      for (const testCase of suite.cases) testCase.data = [row];
      const input = { suites: [{ suite, file: "a" }], variables, environment: { variables: ofEnvironment } };
      const [plan] = planRun(input).map(toCasePlan);
      for (const name of "abc")
        expect(plan?.variables[name]).toBe(row[name] ?? variables[name] ?? ofEnvironment[name] ?? own[name]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a name is secret if the suite, the environment or the run says so", () => {
  const { secrets } = resolveTarget(
    { secrets: ["a"] },
    { environment: { secrets: ["b"] }, secrets: ["a", "c"] },
  );
  expect(secrets).toEqual(["a", "b", "c"]);
});

test("a front end with no flags names none, in either language, and leaves the user's text alone", () => {
  const suite = suiteFromJson({ cases: [{ name: "A", steps: ["Reload"] }] });
  const worded = (language: "en" | "zh"): unknown => {
    try {
      return planRun({ suites: [{ suite, file: "a" }], app: "pass --var x", phone: true });
    } catch (error) {
      return say(withoutFlags(reasonOf(error)), language);
    }
  };
  expect(worded("en")).toBe(
    'The app "pass --var x" is not a package name.\n  It looks like com.example.shop. Give a link as the url.',
  );
  expect(worded("zh")).toMatch(/^应用“pass --var x”不是包名[^-]*$/);
});
