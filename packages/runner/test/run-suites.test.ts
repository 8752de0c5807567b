import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseSuite } from "@tapproof/cases";
import { stillDevice } from "@tapproof/testkit/devices/still-device";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, test } from "vitest";
import { runSuites } from "../src/index.ts";
import { MemoryFile } from "../src/recordings/memory-file.ts";

const greetings = `
suite: Greetings
url: http://localhost:1/own
cases:
  - name: Says hello
    id: G-1
    steps:
      - expect: '"Hello" is shown'
  - name: Says goodbye
    steps:
      - expect: '"Goodbye" is shown'
  - name: Says a word
    data:
      - word: Hello
      - word: Hi
    steps:
      - expect: '"\${word}" is shown'
`;
const withVariable = `${greetings}  - name: Greets
    steps:
      - expect: '"\${greeting}" is shown'
`;

async function run({ text = greetings, dataDir = scratchFolder(), ...options } = {}) {
  const device = stillDevice("Hello");
  const suites = [{ suite: parseSuite(text, "a.yaml"), file: "a.yaml" }];
  const settings = { timeoutMs: 30, reactionWindowMs: 10 };
  const result = await runSuites({ suites, dataDir, device, settings, ...options });
  return { result, device, dataDir, verdicts: result.cases.map(({ name, status }) => `${name}: ${status}`) };
}

const runFolder = (dataDir) => join(dataDir, "runs", readdirSync(join(dataDir, "runs"))[0]);
const savedResult = (dataDir) => JSON.parse(readFileSync(join(runFolder(dataDir), "result.json"), "utf8"));

test("each case and each data row has its own result, and a device that was given stays open", async () => {
  const { result, verdicts, device, dataDir } = await run();
  expect(verdicts).toEqual([
    "Says hello: passed",
    "Says goodbye: failed",
    "Says a word (row 1): passed",
    "Says a word (row 2): failed",
  ]);
  expect(result).toMatchObject({ status: "failed" });
  expect(result.cases[0]).toMatchObject({ id: "G-1", suite: "Greetings", file: "a.yaml" });
  expect(readFileSync(result.cases[1].steps[0].frames.b, "utf8")).toBe("Hello");
  expect(savedResult(dataDir)).toEqual({ formatVersion: 1, ...result });
  expect(device.closed).toBe(false);
});

test("cases are chosen by name, id or row, in any letter case, and run once in the file's order", async () => {
  const { verdicts } = await run({ caseNames: ["says a word (row 2)", "g-1", " Says  hello"] });
  expect(verdicts).toEqual(["Says hello: passed", "Says a word (row 2): failed"]);
});

test("a given variable outranks the suite's, and a data row outranks both", async () => {
  const { verdicts } = await run({
    text: `variables:\n  greeting: Hey${withVariable}`,
    variables: { greeting: "Hello", word: "Hello" },
    caseNames: ["Greets", "Says a word (row 2)"],
  });
  expect(verdicts).toEqual(["Says a word (row 2): failed", "Greets: passed"]);
});

test("a variable that only a left-out case uses need not be given", async () => {
  expect((await run({ text: withVariable, caseNames: ["G-1"] })).result.status).toBe("passed");
});

test.each([
  [undefined, "http://localhost:1/own"],
  [" localhost:2/given ", "http://localhost:2/given"],
])("with the url %s the app is %s", async (url, app) => {
  expect((await run({ url, caseNames: ["G-1"] })).device.opened).toEqual([app]);
});

test("the suite's url takes variables, which a run that gives its own url does not need", async () => {
  const options = { text: greetings.replace("/own", "/${page}"), caseNames: ["G-1"] };
  expect((await run({ ...options, variables: { page: "cart" } })).device.opened).toEqual([
    "http://localhost:1/cart",
  ]);
  expect((await run({ ...options, url: "localhost:2" })).result.status).toBe("passed");
  expect((await run(options)).result.reason).toContain("${page}");
});

test.each([
  ["an unknown variable", { text: withVariable }, /a\.yaml:\d+:\d+.*greeting/],
  [
    "no url",
    { text: greetings.replace(/url:.*/, "") },
    /a\.yaml: the suite does not say which app.*\n.*--url/,
  ],
  ["a url with no scheme", { url: "shop.test/cart" }, /"shop.test\/cart" is not a web address/],
  [
    "an app with no phone",
    { text: greetings.replace(/url:.*/, "app: com.shop") },
    /names an app.*\n.*--phone/,
  ],
  ["a phone with no app", { text: greetings.replace(/url:.*/, ""), phone: true }, /which app.*\n.*--app/],
  ["an app's name for its package", { app: "My Shop", phone: true }, /--app "My Shop" is not a package name/],
  ["a file for a phone", { url: "file:///shop.html", phone: true }, /not a link that a phone can open/],
  ["a link with no scheme", { url: "shop.test:8080/cart", phone: true }, /not a link that a phone can open/],
  ["an empty url", { url: "" }, /is not a web address/],
  ["a misspelt case", { caseNames: ["G-1", "Says godbye"] }, /Did you mean "Says goodbye"\?/],
  ["two mistakes at once", { text: withVariable, url: "mailto:a" }, /not a web address.*greeting/s],
])("%s is refused before anything runs", async (_, options, reason) => {
  const { result, device, dataDir } = await run(options);
  expect(result).toEqual({
    status: "error",
    reason: expect.stringMatching(reason),
    cause: expect.any(Object),
    cases: [],
  });
  expect([...device.opened, ...readdirSync(dataDir)]).toEqual([]);
});

const withApp = greetings.replace("url:", "app: com.${brand}\nurl:");

test.each([
  ["the suite's app, on a phone", { text: withApp, phone: true, variables: { brand: "shop" } }, "com.shop"],
  ["the suite's url, in a browser", { text: withApp }, "http://localhost:1/own"],
  ["the suite's url, on a phone with no app named", { phone: true }, "http://localhost:1/own"],
  ["the run's app", { text: withApp, phone: true, app: " com.other " }, "com.other"],
  ["the run's link", { text: withApp, phone: true, url: "shop://cart" }, "shop://cart"],
])("a case starts on %s", async (_, options, app) => {
  expect((await run({ ...options, caseNames: ["G-1"] })).device.opened).toEqual([app]);
});

test("a result says which reset was done, and a device's warning is a note on each step that it bears on, once", async () => {
  const still = stillDevice("Hello");
  const showing = async (warnings) => ({ ...(await still.observe()), warnings, reacted: true });
  const afterReloads = [["Secure.", "No tree."], []];
  const device = {
    ...still,
    capabilities: { name: "phone", actions: ["reload"] },
    reset: async () => ({ ...(await showing(["Secure."])), reset: "cleared" }),
    act: async () => ({ kind: "done", observation: await showing(afterReloads.shift()) }),
  };
  const text = `url: localhost:1\ncases: [{ name: A, steps: [Reload, Reload, expect: '"Hello" is shown'] }]`;
  const [{ reset, steps }] = (await run({ text, device })).result.cases;
  expect(reset).toBe("cleared");
  expect(steps.map(({ notes }) => notes)).toEqual([["Secure.", "No tree."], ["Secure.", "No tree."], []]);
});

test("a data folder that cannot be made is refused before anything runs", async () => {
  const dataDir = join(scratchFolder(), "file");
  writeFileSync(dataDir, "");
  const { result, device } = await run({ dataDir });
  expect(result.reason).toMatch(/data folder cannot be written: not a directory.\n.*--data/);
  expect(device.opened).toEqual([]);
});

test("a data folder that breaks during the run stops it, and the verdict so far stands", async () => {
  const dataDir = scratchFolder();
  const onEvent = ({ type }) => {
    if (type !== "case-started") return;
    rmSync(join(dataDir, "runs"), { recursive: true });
    writeFileSync(join(dataDir, "runs"), "");
  };
  const { result } = await run({ dataDir, onEvent });
  expect(result.cases.map(({ status }) => status)).toEqual(["passed", "error", "error", "error"]);
  expect(result).toMatchObject({ status: "error", reason: expect.stringContaining("cannot be written") });
});

test("result.json has each verdict as it comes, and never says passed before the end", async () => {
  const dataDir = scratchFolder();
  const seen = [];
  const onEvent = ({ type }) => type === "case-finished" && seen.push(savedResult(dataDir));
  await run({ dataDir, onEvent, caseNames: ["G-1", "Says a word (row 1)"] });
  expect(
    [...seen, savedResult(dataDir)].map((one) => [one.status, ...one.cases.map(({ status }) => status)]),
  ).toEqual([
    ["error", "passed", "error"],
    ["error", "passed", "passed"],
    ["passed", "passed", "passed"],
  ]);
});

test.each([
  [[], ["passed", "error", "error", "error"]],
  [["G-1"], ["passed"]],
])("an aborted run keeps its results and is never passed (%#)", async (caseNames, statuses) => {
  const controller = new AbortController();
  const onEvent = ({ type }) => type === "case-finished" && controller.abort();
  const { result, dataDir } = await run({ caseNames, onEvent, signal: controller.signal });
  expect(result).toMatchObject({ status: "error", reason: "The run was interrupted." });
  expect(result.cases.map(({ status }) => status)).toEqual(statuses);
  expect(savedResult(dataDir)).toMatchObject(JSON.parse(JSON.stringify(result)));
});

test("several devices share the cases, whose results keep their order", async () => {
  const devices = [stillDevice("Hello"), stillDevice("Hello")];
  const idle = [...devices];
  const { verdicts } = await run({ device: undefined, workers: 2, openDevice: async () => idle.pop() });
  expect(verdicts).toEqual((await run()).verdicts);
  expect(devices.map(({ opened, closed }) => opened.length > 0 && closed)).toEqual([true, true]);
});

test("a recording with a merge conflict is reported and rebuilt, and a bad memory file stops the run", async () => {
  const folder = scratchFolder();
  const options = { caseNames: ["G-1"], recordings: { folder, mode: "read-write" } };
  await run(options);
  const file = join(folder, "greetings", readdirSync(join(folder, "greetings"))[0]);
  const good = readFileSync(file, "utf8");
  writeFileSync(file, `<<<<<<< HEAD\n${good}=======\n`);
  expect((await run(options)).result.cases[0].warnings).toEqual([expect.stringContaining("merge conflict")]);
  expect(readFileSync(file, "utf8")).toBe(good);

  writeFileSync(join(folder, "memory.yaml"), "notes:\n  - page: /cart\n");
  expect((await run(options)).result.reason).toMatch(/memory.yaml: notes.0/);
});

test("lessons join the memory file beside people's notes and comments, and the oldest go", async () => {
  const file = join(scratchFolder(), "memory.yaml");
  const lesson = (at) => ({ kind: "lesson", activity: "/cart", text: `Lesson ${at}` });
  await new MemoryFile(file).learn([lesson(0)]);
  writeFileSync(file, `# Ours\nnotes:\n  - Prices are in euros\n${readFileSync(file, "utf8")}`);
  const memory = new MemoryFile(file);
  await Promise.all(Array.from({ length: 11 }, (_, at) => memory.learn([lesson(at)])));
  const texts = (await memory.entries()).map(({ text }) => text);
  expect([texts.length, texts[0], texts[1]]).toEqual([11, "Prices are in euros", "Lesson 1"]);
  expect(readFileSync(file, "utf8")).toMatch(/^# Ours/);
});
