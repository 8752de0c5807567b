import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import en from "../src/en/devices/portal.json" with { type: "json" };
import zh from "../src/zh/devices/portal.json" with { type: "json" };

const parametersOf = (catalogue: Record<string, string>) =>
  Object.entries(catalogue).map(([code, text]) => [code, text.match(/\{\w+\}/g)?.sort()]);

test("the portal's messages have the same parameters in both languages", () => {
  expect(parametersOf(zh)).toEqual(parametersOf(en));
});

test("the portal's source names each of its codes, and no other", () => {
  const source = ["core", "app"].flatMap((module) => {
    const folder = new URL(`../../../android-portal/${module}/src/main/kotlin/`, import.meta.url);
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
    return files
      .filter((name) => name.endsWith(".kt"))
      .map((name) => readFileSync(new URL(name, folder), "utf8"));
  });
  const named = source.join().match(/(?<=")(portal|incident|phone)\.(?!json)[a-z-]+(?=")/g);
  expect(new Set(named)).toEqual(new Set(Object.keys(en)));
});
