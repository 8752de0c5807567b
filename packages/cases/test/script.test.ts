import fc from "fast-check";
import { strToU8 } from "fflate";
import { expect, test } from "vitest";
import { importFiles, importSuite, writeSheets } from "../src/exchange/index.ts";
import { checkVariables, parseKindOf, parseSuite, scriptOf, suiteToJson } from "../src/index.ts";

const settings = `
accounts:
  buyer:
    - user: ada
      password: 007
flows:
  - name: Sign in
    parameters: user, password
    steps:
      - Type "\${user}" into "Name: first"
      - expect: "\${greeting}" is shown
  - name: Ping
    steps: ['Run flow "Pong"']
  - name: Pong
    steps: ['Run flow "Ping"']
`;
const suiteOf = (steps: string[], head = settings) =>
  parseSuite(
    `${head}cases:\n  - name: A\n    devices: [A, B]\n    steps:\n${steps.map((step) => `      - ${step}\n`).join("")}`,
    "a.yaml",
  );
const check = (steps: string[], head?: string) => () => checkVariables(suiteOf(steps, head), "a.yaml", {});

test("requests, flows and roles are read from YAML as they are typed", () => {
  const steps = [
    'POST http://localhost:1/seed with JSON {"a": "b, and #c", "n": [1]}, save $.hello as greeting.',
    'On B: run flow "Sign in" with user "${buyer.user}" and password 7',
    '在手机 B 上，出现"你好"',
    '"Hi" appears on B',
    'Send POST to "/a"',
  ];
  expect(check(steps)).not.toThrow();
  const suite = suiteOf(steps);
  const script = scriptOf(suite, suite.cases[0]);
  expect(script[0].request).toMatchObject({
    url: "http://localhost:1/seed",
    json: '{"a": "b, and #c", "n": [1]}',
  });
  expect(script.at(-1).request.method).toBe("POST");
  expect(script.map(({ device, step, place }) => `${place} ${device} ${step.kind}`)).toEqual([
    "0 A action",
    "1 B action",
    "1 B expectation",
    "2 B expectation",
    "3 B expectation",
    "4 A action",
  ]);
});

test.each([
  'Post "${text}"',
  'Delete "/tmp"',
  'Run "Diagnostics"',
  'POST "Hello"',
  "On Monday, book a table",
])("%s is still something to do in the app", (text) =>
  expect(parseKindOf({ kind: "action", text }, ["A", "B"])).toBe("free"),
);

test.each([
  ['Run flow "Ping"', "A flow runs itself: Ping → Pong → Ping."],
  ['Run flow "Sing in"', 'Did you mean "Sign in"?'],
  ['Run flow "Sign in" with name "a"', 'has no parameter "name"'],
  ['Run flow "Sign in" with user "a"', 'a.yaml:20:9  In the flow "Sign in": ${password} has no value.'],
  ['Run flow "Sign in" with user "a", password "b"', "${greeting} has no value."],
  ['Type "${buyer.pasword}"', "Did you mean ${buyer.password}?"],
  ['Type "${buyer.user} ${buyer2.user}"', 'takes 2 of the accounts "buyer", and there are 1'],
  ['Repeat 3 times: run flow "Sign in"', "cannot hold a flow"],
  ['如果显示"A"，就执行流程"Sign in"', "cannot hold a flow"],
  ['If "A" is shown, POST "/a"', "cannot hold a flow or a request"],
  ['On C, tap "Send"', 'No phone has the role "C"'],
  ['GET /a/${id}, save "$.id" as id', "${id} is used before it is remembered."],
  ['POST /a until "$.ok" is true', "would send this POST request many times"],
  ["POST /a with JSON {a: 1}", "The body is not JSON."],
  ['GET /a, expect "$.items[*]" exists', "is not the path of one value"],
  ['GET /a as the user "hunter2"', "cannot be read from: as the user …"],
  ['Upload "a.png" to "Photo"', 'There is no file "a.png"'],
])("%s is refused before the run", (step, message) => expect(check([step])).toThrow(message));

test("flows that nest too deep or multiply too far are refused", () => {
  const chain = (depth: number, width: number) => {
    const calls = (at: number) => Array(width).fill(at === depth ? "Go back" : `Run flow "F${at + 1}"`);
    return `flows: ${JSON.stringify(Array.from({ length: depth + 1 }, (_, at) => ({ name: `F${at}`, steps: calls(at) })))}\n`;
  };
  expect(check(['Run flow "F0"'], chain(10, 1))).toThrow("nested more than 10 deep");
  expect(check(['Run flow "F0"'], chain(8, 9))).toThrow("more than 5000 steps");
});

test("any sentence is read as a request, a flow or a role without a crash", () => {
  const words = [
    "GET /a",
    "POST ",
    'Run flow "F"',
    "On B, ",
    " with ",
    "JSON ",
    "{",
    "}",
    '"',
    "$.a",
    " save ",
    " as ",
    "x",
    "，",
    " until ",
    "header ",
    "${",
  ];
  const sentence = fc.array(fc.constantFrom(...words), { maxLength: 10 }).map((chosen) => chosen.join(""));
  const reads = (text: string) =>
    ["literal", "unquoted", "free"].includes(parseKindOf({ kind: "action", text }, ["B"]));
  fc.assert(fc.property(sentence, reads), { seed: 7, numRuns: 500 });
});

const withRows = (file: string) =>
  `cases:\n  - name: A\n    data: ${file}\n    steps: ['Type "\${user}" into "\${field}"']\n`;
async function load(text: string, files: Record<string, string | Uint8Array>) {
  const readReferenced = async (path: string) => {
    const file = files[path];
    if (file === undefined) throw new Error("There is no such file.");
    return typeof file === "string" ? strToU8(file) : file;
  };
  return suiteToJson((await importSuite(strToU8(text), "a.yaml", { readReferenced })).suite);
}

test("included flows and uploads are read in, so that the suite stands alone", async () => {
  const flow = (name: string, step: string) => `flows: [{name: ${name}, steps: [${step}]}]\n`;
  const files = {
    "shared/a.yaml": `include: ../b.yaml\n${flow("A", "Go back")}`,
    "b.yaml": `include: shared/a.yaml\n${flow("B", "Go back")}`,
    "c.yaml": flow("own", "Go back"),
    "note.txt": "hi",
  };
  const cases = "cases: [{name: A, steps: [Reload]}]";
  const suite = await load(
    `include: [shared/a.yaml, c.yaml]\nfiles: {n: note.txt}\n${flow("Own", "Reload")}${cases}`,
    files,
  );
  expect(suite.flows.map(({ name, steps }) => `${name}: ${steps}`)).toEqual([
    "Own: Reload",
    "A: Go back",
    "B: Go back",
  ]);
  expect([suite.include, suite.files]).toEqual([undefined, { n: { base64: "aGk=" } }]);
  await expect(load(`files: {n: ../note.txt}\n${cases}`, files)).rejects.toThrow(
    "outside the suite's folder",
  );
});

test("data rows read the same from a sheet however it is saved", async () => {
  const data = [
    { user: "007", field: "a, b" },
    { user: " ", field: "小明" },
  ];
  const workbook = await writeSheets(
    [
      {
        name: "Rows",
        columns: [
          ["User", 9],
          ["field", 9],
        ],
        rows: data.map(Object.values),
      },
    ],
    "xlsx",
  );
  const files = {
    "a.csv": 'user,field\n007,"a, b"\n ,小明\n',
    "b.csv": "\uFEFFSign-up rows;\r\n\r\n USER ;${field}\r\n007;a, b\r\n;\r\n ;小明",
    "fenced.csv": '```csv\nuser,field\n007,"a, b"\n ,小明\n```\n',
    "c.xlsx": workbook,
  };
  for (const file of Object.keys(files))
    expect((await load(withRows(file), files)).cases[0].data, file).toEqual(data);
  const dropped = Object.entries({ "a.csv": files["a.csv"], "s.yaml": withRows("a.csv") });
  const { suite } = await importFiles(
    dropped.map(([name, text]) => ({ name, bytes: strToU8(text) })),
    {},
  );
  expect(suite.cases.map((one) => one.data)).toEqual([data]);
});

test.each([
  ["name,place\na,b", "no column is named after a variable"],
  ["user,field\na,b,c", "row 2 has more cells than the header"],
  ["user,field,User\na,b,c", 'two columns are named "user"'],
  ["user,field\n", "there is no row"],
])("the rows %j are refused", (rows, message) =>
  expect(load(withRows("a.csv"), { "a.csv": rows })).rejects.toThrow(message),
);
