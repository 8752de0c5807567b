import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Shop, startShop } from "@tapproof/examples";
import { root, useCommand } from "@tapproof/testkit/command";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { afterAll, beforeAll, expect, test } from "vitest";

const tapproof = useCommand();
let shop: Shop;
beforeAll(async () => {
  shop = await startShop();
});
afterAll(() => shop.close());

function saved(name: string, contents: string | Buffer): string {
  const file = join(scratchFolder(), name);
  writeFileSync(file, contents);
  return file;
}

test("the example's Chinese sheet passes as it is, with no model, and its results are exported", async () => {
  const flags = [
    "--url",
    shop.url({ language: "zh" }),
    "--json",
    "--results",
    "out/r.csv",
    "--allure",
    "allure",
  ];
  const { code, stdout, stderr, cwd } = await tapproof(["run", join(root, "examples/shop.zh.csv"), ...flags])
    .ended;
  expect(JSON.parse(stdout).cases).toMatchObject(
    ["登录", "登录校验", "加入购物车"].map((name) => ({ name, status: "passed", modelCalls: 0 })),
  );
  expect(code).toBe(0);
  expect(stderr).toContain("left out row 1 (青禾市集回归用例)");
  expect(readFileSync(join(cwd, "out/r.csv"), "utf8")).toContain("购物车,TC-003,加入购物车,passed");
  expect(readdirSync(join(cwd, "allure")).filter((name) => name.endsWith("-result.json"))).toHaveLength(3);
});

test("a Maestro flow passes, and one with a script is an error even with a model set", async () => {
  const scripted = saved(
    "scripted.yaml",
    "appId: com.example.shop\n---\n- evalScript: ${output.a = 1}\n- assertVisible: Profile",
  );
  const url = shop.url({ language: "en" });
  const model = {
    TAPPROOF_MODEL: "openai/none",
    OPENAI_API_KEY: "none",
    TAPPROOF_MODEL_URL: new URL(url).origin,
  };
  const { code, stdout } = await tapproof(
    ["run", join(root, "examples/shop.maestro.yaml"), scripted, "--url", url, "--json"],
    "",
    model,
  ).ended;
  expect(JSON.parse(stdout).cases).toMatchObject([
    { status: "passed", modelCalls: 0 },
    { status: "error", modelCalls: 0, reason: expect.stringContaining("evalScript (line 3)") },
  ]);
  expect(code).toBe(2);
});

test("convert takes an encoding and a column mapping, and writes a workbook that reads the same", async () => {
  const file = saved("a.csv", Buffer.from("Fall;Schritte\nCafé;Go back", "latin1"));
  const out = join(scratchFolder(), "a.xlsx");
  const flags = [
    "--encoding",
    "windows-1252",
    "--column",
    "Fall=name",
    "--column",
    "Schritte=steps",
    "--out",
    out,
  ];
  expect((await tapproof(["convert", file, ...flags]).ended).code).toBe(0);
  expect(JSON.parse((await tapproof(["convert", out, "--json"]).ended).stdout)).toEqual({
    suite: "a",
    cases: [{ name: "Café", steps: ["Go back"] }],
  });
});

test("check tells each file's mistakes with no device", async () => {
  const bad = saved("bad.md", '## A\n1. Type "${nobody}" into "Name"\n2. Tap "Pay');
  const { code, stdout } = await tapproof(["check", join(root, "examples/shop.en.yaml"), bad, "--json"])
    .ended;
  expect(JSON.parse(stdout).files).toMatchObject([
    { errors: [], warnings: [], steps: { free: 0 } },
    {
      errors: [expect.stringContaining("bad.md:2:1  ${nobody} has no value")],
      warnings: [
        expect.stringContaining("a quote is not closed"),
        expect.stringContaining("has no expectation"),
      ],
    },
  ]);
  expect(code).toBe(2);
});
