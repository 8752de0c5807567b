import { readFileSync } from "node:fs";
import { join } from "node:path";
import { adds, useCommand } from "@tapproof/testkit/command";
import { expect, test } from "vitest";
import { displayWidth } from "../src/language/language.ts";

const tapproof = useCommand();
const zh = { TAPPROOF_LANG: "zh" };
const misspelt = "\n  - name: A\n    stepz:\n      - Go back";

test("a run in Chinese prints its progress and summary in Chinese, and its JUnit report in English", async () => {
  const suite = `${adds}\n  - name: Adds two\n    steps:\n      - expect: '"Count 2" is shown'`;
  const flags = ["--timeout", "1", "--junit", "report.xml"];
  const { code, stdout, stderr, cwd } = await tapproof(["run", "suite.yaml", ...flags], suite, zh).ended;
  expect(code).toBe(1);
  expect(stderr).toContain('  通过    Tap "Add"\n');
  expect(stdout).toContain("失败    Adds two\n");
  expect(stdout).toContain("未显示“Count 2”。");
  expect(stdout).toMatch(/通过 1，失败 1，错误 0，用时 [\d.]+ 秒\n未调用模型\n/);
  expect(readFileSync(join(cwd, "report.xml"), "utf8")).not.toMatch(/\p{sc=Han}/u);
});

test.each([
  [["run", "suite.yaml"], "suite.yaml:5:5  未知的键“stepz”。\n  是不是想写“steps”？"],
  [["check", "suite.yaml"], "错误  suite.yaml"],
  [["run", "suite.yaml", "--timeout", "soon"], "--timeout “soon”：请给出秒数"],
  [["run", "gone.yaml"], "gone.yaml：无法读取：文件或文件夹不存在。"],
  [["run", "suite.yaml", "--jsno"], "错误：未知的选项“--jsno”\n（是不是想写 --json？）"],
])("%j tells its mistake in Chinese, and its JSON and exit code stay the same", async (args, told) => {
  const given = [...args, "--json"];
  const [chinese, english] = await Promise.all([zh, {}].map((env) => tapproof(given, misspelt, env).ended));
  expect(chinese.stderr).toContain(told);
  expect(english.stderr).not.toMatch(/\p{sc=Han}/u);
  expect([chinese.code, chinese.stdout]).toEqual([2, english.stdout]);
});

test("the language follows the locale, unless TAPPROOF_LANG gives one", async () => {
  const help = async (env) => (await tapproof(["device", "--help"], "", env).ended).stdout;
  const chinese = await help({ TAPPROOF_LANG: "", LC_ALL: "zh_CN.UTF-8" });
  expect(chinese).toMatch(/^用法： tapproof device/);
  expect(chinese.split("\n").filter((line) => /^ {2}\S/.test(line) && !/\p{sc=Han}/u.test(line))).toEqual([]);
  expect(await help({ TAPPROOF_LANG: "en", LC_ALL: "zh_CN.UTF-8" })).toMatch(/^Usage:/);
  expect(await help({ TAPPROOF_LANG: "", LC_ALL: "de_DE.UTF-8" })).toMatch(/^Usage:/);
});

test("doctor's columns line up in Chinese", async () => {
  const { stdout } = await tapproof(["doctor"], "", zh).ended;
  const starts = Array.from(stdout.matchAll(/^(?:正常|注意) +\S+ +/gm), ([start]) => displayWidth(start));
  expect(stdout).toContain("正常   数据文件夹      ");
  expect(starts).toEqual([23, 23, 23, 23]);
});
