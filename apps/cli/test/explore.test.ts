import { readFileSync } from "node:fs";
import { join } from "node:path";
import { adds, useCommand } from "@tapproof/testkit/command";
import { expect, test } from "vitest";

const tapproof = useCommand();

test("explore prints JSON alone, writes its report and cases, and is an error if nothing may be tried", async () => {
  const flags = [
    "--suite",
    "suite.yaml",
    "--deny",
    "add",
    "--json",
    "--html",
    "map.html",
    "--cases",
    "new.yaml",
  ];
  const { code, stdout, cwd } = await tapproof(["explore", ...flags], adds).ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([
    2,
    { status: "error", screens: [{ title: "Counter" }], avoided: [{ control: "Add", why: "denied" }] },
  ]);
  expect(readFileSync(join(cwd, "new.yaml"), "utf8")).toContain('"Counter" is shown');
  expect(readFileSync(join(cwd, "map.html"), "utf8")).toMatch(/^<!doctype html>/i);
}, 120_000);
