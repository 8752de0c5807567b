import { say } from "@tapproof/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readYaml } from "../src/recordings/read-yaml.ts";

test("a repeated key, or a text that YAML takes for an alias, is a problem that says where", () => {
  const problemIn = (text: string): string | false => {
    const read = readYaml(text);
    return "problem" in read && say(read.problem, "en");
  };
  expect(problemIn("steps:\n  - step: A\n    step: B\n")).toBe("A key is repeated at line 3");
  expect(problemIn("notes:\n  - *Important")).toContain("Important");
});

test("any text is read as the library reads it, or has a problem where the library throws", () => {
  const pieces = fc.constantFrom("a: ", "b: ", "- ", "\n", "\n  ", "x", "*x", "&x ", "[", "]", '"', "1");
  const property = fc.property(fc.array(pieces, { maxLength: 10 }), (chosen) => {
    const text = chosen.join("");
    const read = readYaml(text);
    const byLibrary = () => parse(text, { logLevel: "error" });
    if ("problem" in read) expect(byLibrary).toThrow();
    else expect(read.value).toEqual(byLibrary());
  });
  fc.assert(property, { seed: 11, numRuns: 300 });
});
