import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { say } from "@tapproof/messages";
import { runResultSchema } from "@tapproof/results";
import { adds, useCommand } from "@tapproof/testkit/command";
import { adbStandIn } from "@tapproof/testkit/devices/adb-stand-in";
import { appiumStandIn, shop } from "@tapproof/testkit/devices/appium-stand-in";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { parseXml } from "@tapproof/testkit/xml";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { version } from "../../../package.json";

const tapproof = useCommand();

test("with --json, standard output is the result alone, and a pass exits with 0", async () => {
  const suite = adds.replace('"Count 1"', '"Count ${n}"');
  const { code, stdout, stderr } = await tapproof(["run", "suite.yaml", "--json", "--var", "n=1"], suite)
    .ended;
  const result = runResultSchema.parse(JSON.parse(stdout));
  const steps = [{ text: 'Tap "Add"', status: "passed", via: "literal" }, { status: "passed" }];
  expect(result).toMatchObject({ status: "passed", cases: [{ name: "Adds one", modelCalls: 0, steps }] });
  expect(readFileSync(result.cases[0].steps[0].frames.b).subarray(0, 2).toString("hex")).toBe("ffd8");
  expect(stderr).toContain("[1/1] Adds one");
  expect(code).toBe(0);
});

test("a failure exits with 1, and the summary says where, why, and what proves little", async () => {
  const suite = `
  - name: Rings
    steps:
      - expect: '"Ring the bell" is shown'
  - name: Keeps its title
    steps:
      - Tap "Add"
      - expect: '"Counter" is shown'
  - name: Only taps
    steps:
      - Tap "Add"`;
  const args = ["run", "suite.yaml", "--timeout", "1", "--data", "kept", "--junit", "reports/junit.xml"];
  const { code, stdout, stderr, cwd } = await tapproof(args, suite).ended;
  expect(stdout).toMatch(/failed +Rings\n +suite\.yaml:6:\d+ +"Ring the bell" is shown\n/);
  expect(existsSync(join(cwd, /Frame B: +(kept.*\.jpg)/.exec(stdout)[1]))).toBe(true);
  expect(stdout).toMatch(/held before.*\n +suite\.yaml:10:\d+ +"Counter" is shown/);
  expect(stdout).toMatch(/No expectation.*\n +Only taps/);
  expect(stdout).toContain("2 passed, 1 failed, 0 errors");
  expect(stdout + stderr).not.toContain("\x1b");
  const [report] = parseXml(readFileSync(join(cwd, "reports/junit.xml"), "utf8"));
  expect(report.attributes).toMatchObject({ tests: "3", failures: "1", errors: "0" });
  expect(code).toBe(1);
});

test("a free-form step with no model exits with 2 and says how to set one", async () => {
  const { code, stdout } = await tapproof(
    ["run", "suite.yaml"],
    adds.replace('Tap "Add"', "Make the count go up"),
  ).ended;
  expect(stdout).toContain("TAPPROOF_MODEL");
  expect(code).toBe(2);
});

test("a browser that cannot start makes each case an error that gives the remedy", async () => {
  const { code, stdout } = await tapproof(["run", "suite.yaml", "--json"], adds, {
    TAPPROOF_BROWSER: "./gone",
  }).ended;
  const error = { status: "error", reason: expect.stringContaining("TAPPROOF_BROWSER") };
  expect(JSON.parse(stdout)).toMatchObject({ ...error, cases: [error] });
  expect(code).toBe(2);
});

test("the run ends in order when nothing reads its output any more", async () => {
  const { child, ended } = tapproof(["run", "suite.yaml"], adds);
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await ended).code).toBe(0);
});

test.each([
  [["run"], /missing required argument/],
  [["launch"], /unknown command 'launch'/],
  [["run", "suite.yaml", "--ulr", "x"], /Did you mean --url/],
  [["run", "a.yaml", "b.yaml"], /a\.yaml: cannot be read.*b\.yaml: cannot be read/s],
  [["run", "suite.yaml", "--timeout", "soon"], /--timeout "soon": give seconds/],
  [["run", "suite.yaml", "--case", "Adds on"], /Did you mean "Adds one"/],
  [["run", "suite.yaml", "--data", ""], /--data is empty/],
  [["run", "suite.yaml", "--junit", "suite.yaml"], /would overwrite a suite/],
  [["run", "suite.yaml", "--junit", "."], /--junit "." cannot be written/],
  [["run", "suite.yaml"], /nonsense/, { TAPPROOF_MODEL: "nonsense/x" }],
  [["convert", "."], /this is a folder/],
])("%j is bad input: exit code 2, a reason and no stack trace", async (args, reason, env = {}) => {
  const { code, stdout, stderr } = await tapproof([...args, "--json"], adds, env).ended;
  const { cause, ...result } = JSON.parse(stdout);
  expect(result).toEqual({ status: "error", reason: expect.stringMatching(reason), cases: [] });
  if (cause) expect(say(cause, "en")).toBe(result.reason);
  expect(stderr).toMatch(reason);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(code).toBe(2);
});

test("a bad suite is told with its line and column, in the JUnit report too", async () => {
  const args = ["run", "suite.yaml", "--junit", "junit.xml"];
  const { code, stdout, stderr, cwd } = await tapproof(args, adds.replace("steps", "stesp")).ended;
  expect(stderr).toContain("suite.yaml:5:5");
  expect(readFileSync(join(cwd, "junit.xml"), "utf8")).toMatch(/<error .*suite\.yaml:/);
  expect([code, stdout]).toEqual([2, ""]);
});

test("a --var with no name is refused without being repeated", async () => {
  const { stdout, stderr } = await tapproof(["run", "suite.yaml", "--json", "--var", "s3cret"], adds).ended;
  expect(stderr).toContain("NAME=VALUE");
  expect(stdout + stderr).not.toContain("s3cret");
});

test("convert prints the same suite as JSON and as YAML", async () => {
  const json = JSON.parse((await tapproof(["convert", "suite.yaml", "--json"], adds).ended).stdout);
  expect(json).toMatchObject({
    suite: "Counter",
    cases: [{ steps: ['Tap "Add"', { expect: '"Count 1" is shown' }] }],
  });
  expect(parse((await tapproof(["convert", "suite.yaml"], adds).ended).stdout)).toEqual(json);
});

test("--version is the root package's, and no arguments give the help", async () => {
  expect(await tapproof(["--version"]).ended).toMatchObject({ code: 0, stdout: `${version}\n` });
  expect(await tapproof([]).ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Usage: tapproof"),
  });
});

test("a suite runs through Appium on the app of its capabilities, and through ADB", async () => {
  const [grid, cable] = [await appiumStandIn(), adbStandIn()];
  const [suite, capabilities] = ["suite.yaml", "caps.yaml"].map((name) => join(scratchFolder(), name));
  writeFileSync(suite, `suite: Shop\ncases:${adds.replace("Count 1", "Count: 1")}`);
  writeFileSync(capabilities, "\ufeffplatformName: Android\nplatformVersion: 14.0\nudid: ${UDID}\n");
  const ended = await Promise.all([
    tapproof(["run", suite, "--appium", grid.url, "--capabilities", capabilities], "", { UDID: "A1" }).ended,
    tapproof(["run", suite, "--adb", "emulator-5554", "--app", shop, "--install", suite], "", {
      TAPPROOF_ADB: cable.program,
    }).ended,
  ]);
  expect(ended).toMatchObject(Array(2).fill({ code: 0, stderr: expect.stringContaining("may be missed") }));
  expect(grid.requests[0].body.capabilities.alwaysMatch).toMatchObject({
    "appium:udid": "A1",
    "appium:platformVersion": "14.0",
  });
  expect(grid.open).toBe(false);
  expect(cable.calls("adb")).toEqual([["install", "-r", "-t", suite]]);
});
