import { reasonOf, say } from "@tapproof/messages";
import { expect, test } from "vitest";
import { imported } from "./imports.ts";
import { problemsOf } from "./suites.ts";

test("a problem that the schema finds has a cause and a remedy, beside their English", () => {
  const [{ message: english, cause, remedy }] = problemsOf("cases:\n  - steps: [Go back]\n");
  expect([english, say(cause, "zh"), say(remedy, "zh")]).toEqual([
    "The case's name is missing.",
    "缺少用例名称。",
    "请补上，例如 name: Sign in",
  ]);
});

test("an import's remarks and errors can be worded in Chinese, with what is nested in them", async () => {
  const { leftOut } = await imported("flow.yaml", "appId: shop\n---\n- back\n- evalScript: 1\n");
  expect(leftOut.map(({ placeMessage, cause }) => [say(placeMessage, "zh"), say(cause, "zh")])).toEqual([
    ["第 4 行", "它无法运行，因此用例会以错误结束：此命令没有对应的写法。"],
  ]);
  const error = await imported("a.csv", 'Title,Steps\nA,"Go back\n').catch((thrown) => thrown);
  expect(say(reasonOf(error), "zh")).toMatch(/^第 2 行有未闭合的引号。/);
});
