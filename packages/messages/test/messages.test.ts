import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { en } from "../src/en/index.ts";
import { firstLine, lines, mapText, message, messageSchema, say, textsOf } from "../src/index.ts";

const name = message("name.element", { text: "Add", role: message("role.button"), ordinal: 21 });
const missing = lines(
  message("target.not-found", { name }),
  message("hint.nearest", { texts: ["Ad", "Odd"] }),
);

test("no code is defined twice", async () => {
  const folder = new URL("../src/en/", import.meta.url);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ts"),
  );
  const modules = await Promise.all(files.map((file) => import(new URL(file, folder).pathname)));
  // An index spreads its catalogues, and so holds the very same templates.
  const twice = modules
    .flatMap((exported) => Object.values(exported))
    .flatMap((catalogue) => (typeof catalogue === "object" ? Object.entries(catalogue) : []))
    .filter(([code, template]) => Object.hasOwn(en, code) && en[code] !== template);
  expect(modules.length).toBeGreaterThan(20);
  expect(twice).toEqual([]);
});

test("a nested message is worded in the language of the whole, also after it was stored", () => {
  const stored = messageSchema.parse(JSON.parse(JSON.stringify(missing)));
  expect(say(stored, "en")).toBe('The 21st "Add" button was not found.\nNearest: "Ad", "Odd".');
  expect(say(stored, "zh")).toBe("未找到第 21 个“Add”按钮。\n最接近的是：“Ad”、“Odd”。");
  expect(say(firstLine(stored), "zh")).toBe("未找到第 21 个“Add”按钮。");
});

test.each(["later.code", "constructor"])("the unknown code %s is shown as it is", (code) => {
  expect(say({ code, params: { text: "x" } }, "zh")).toBe(code);
  expect(say(message("case.not-run", { cause: { code } }), "en")).toBe(`Not run. ${code}`);
});

test("a message's texts can be changed without touching its codes", () => {
  expect(textsOf(missing)).toEqual(["Add", "21", "Ad", "Odd"]);
  expect(
    say(
      mapText(missing, (text) => text.toUpperCase()),
      "en",
    ),
  ).toBe('The 21st "ADD" button was not found.\nNearest: "AD", "ODD".');
});
