import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { z } from "zod";
import { exportSuite, readDataRows, suiteJsonSchema } from "../src/exchange/index.ts";
import { parseSuite, suiteToJson } from "../src/index.ts";
import { csv, imported, workbook } from "./imports.ts";

const header = ["用例编号", "所属模块", "用例标题", "操作步骤", "预期结果"];
const actions = ["点击【我的】", "在【用户名】输入“1、2. x”", "2 秒内点击【登录】 3 次"];
const steps = [actions[0], { expect: "显示“欢迎”" }, actions[1], actions[2], { expect: "提示“好”" }];
const login = { id: "TC-1", module: "账号", name: "登录", steps };
const rowWith = (mark: (n: number) => string, between = "\n") => [
  "TC-1",
  "账号",
  "登录",
  actions.map((text, n) => mark(n + 1) + text).join(between),
  `${mark(1)}显示“欢迎”${between}${mark(3)}提示“好”`,
];
const row = rowWith((n) => `${n}、`);
const stepsOf = async (written: string, expected: string) =>
  (
    await imported(
      "a.csv",
      csv([
        ["Title", "Steps", "Expected"],
        ["A", written, expected],
      ]),
    )
  ).cases[0].steps;

test.each([
  "N. ",
  "N.",
  "N、",
  "N)",
  "N）",
  "(N) ",
  "（N）",
  "[N] ",
  "【N】",
  "N．",
  "N: ",
  "N，",
  "N - ",
  "N ",
  "Step N: ",
  "步骤N：",
  "第N步 ",
  "①",
  "一、",
  "１、",
  "a. ",
])("steps numbered as %s are paired with their results", async (style) => {
  const letters = ["①②③", "一二三", "１２３", "abc"].find((set) => set[0] === style[0]);
  const mark = (n: number) => (letters ? letters[n - 1] + style.slice(1) : style.replace("N", `${n}`));
  const written = rowWith(mark);
  if (style === "N，" || style === "N: ") written[3] = written[3].replace(/(3[，:])2/, "$1 2");
  expect((await imported("a.csv", csv([header, written]))).cases).toEqual([login]);
});

test.each([
  ["a byte-order mark and CRLF", "a.csv", `\uFEFF${csv([header, row]).replaceAll("\n", "\r\n")}\r\n`],
  ["no-break spaces", "a.csv", csv([header, row]).replaceAll(" ", "\u00a0")],
  ["semicolons", "A.CSV", csv([header, row], ";")],
  ["a space after each comma", "a.csv", csv([header, row], ", ")],
  ["a line that names the separator", "a.csv", `sep=;\n${csv([header, row], ";")}`],
  ["tabs, pasted", "Pasted", csv([header, row], "\t")],
  ["a title and blank rows", "a.csv", csv([["回归用例, 第一版"], [], header, ["", "", ""], row, []])],
  [
    "other headers",
    "a.csv",
    csv([["CASE ID", " Module ", "*Title (required)", "步骤/Steps", "EXPECTED_RESULT："], row]),
  ],
  ["all steps on one line", "a.csv", csv([header, rowWith((n) => `${n}、`, "；")])],
  [
    "a step to a row",
    "a.csv",
    csv([
      header,
      [...row.slice(0, 3), actions[0], "显示“欢迎”"],
      ["", "", "", actions[1], "/"],
      ["", "", "", actions[2], "1. 提示“好”"],
    ]),
  ],
  [
    "the title on every row",
    "a.csv",
    csv([
      [...header.slice(0, 3), "Step", "Action", "Expected"],
      ...actions.map((text, n) => [...row.slice(0, 3), `${n + 1}`, text, ["显示“欢迎”", "", "提示“好”"][n]]),
    ]),
  ],
])("a sheet with %s reads as a clean one", async (_, file, text) => {
  expect((await imported(file, text)).cases).toEqual([login]);
});

test("results go by number, never by line, and an unnumbered one follows the last step", async () => {
  expect(await stepsOf("1. A\n2. B\n3. C", "2. b\n- b2\nlast")).toEqual([
    "A",
    "B",
    { expect: "b" },
    { expect: "b2" },
    "C",
    { expect: "last" },
  ]);
  expect(await stepsOf("A", "1. a\n2. b")).toEqual(["A", { expect: "a" }, { expect: "b" }]);
  expect(await stepsOf("1. Open the cart,\nand pay\n2. B", "1.5 kg is left")).toEqual([
    "Open the cart, and pay",
    "B",
    { expect: "1.5 kg is left" },
  ]);
});

const brief = (list) => list.map((step) => (step.expect ? `?${step.expect}` : step)).join(" | ");

test.each([
  [
    "1. Group\n1.1. Go back\n1.2. Reload\n2. C",
    "1.\n1.1. a\n1.2. b\n2. c",
    "Go back | ?a | Reload | ?b | C | ?c",
  ],
  ["1 Group\n1.1 Go back\n1.2 Reload\n2 C", "1.1 a\n1.2 b", "Go back | ?a | Reload | ?b | C"],
  ["1. Group\n(1) Go back\n(2) Reload\n2. C", "1. a\n2. c", "Go back | Reload | ?a | C | ?c"],
  ["1. A\n2. B", "1. a\n(1) a1\n(2) a2", "A | ?a | ?a1 | ?a2 | B"],
  ["1. A\n2. B", '1. None is shown:\n"X"\n"Y"', 'A | ?None is shown: "X"; "Y" | B'],
  ["1. A\n2. B\n3. C", "1-2. b", "A | B | ?b | C"],
  ["1. A\n2. B", "预期1：a\n预期2：同上", "A | ?a | B | ?a"],
  ["1. A\n2. B", "1 不显示“错误”", "A | ?不显示“错误” | B"],
  ['<p>1. Type "<p>"</p><p>2. B</p>', "1. a<br/>2. b", 'Type "<p>" | ?a | B | ?b'],
  ["1. A\nExpected Result:\na\n2. B，预期：b", "", "A | ?a | B | ?b"],
])("the steps %j with the results %j keep their meaning", async (written, expected, meant) => {
  expect(brief(await stepsOf(written, expected))).toBe(meant);
});

test.each([
  ["Title,Expected Result,Steps (Step),Steps (Expected Result)\nA,,B,b"],
  ["Title,Test Step,Step Action,Step Expected\nA,1,B,b"],
  ["用例名称,需求ID,用例步骤,预期结果\nA,77,B,b"],
])("the headers of %j lose no result", async (text) => {
  expect((await imported("a.csv", text)).cases).toEqual([{ name: "A", steps: ["B", { expect: "b" }] }]);
});

test("a cell that is merged over several cases, or says ditto, speaks for each", async () => {
  const rows = [
    ["ID", "Title", "Steps", "Expected"],
    ["T1", "A", "Pay", "a"],
    ["T2", "B", "", "b"],
    ["T3", "", "Leave"],
    ["4", "C", "同上", "同上"],
    ["5", "", "Return"],
  ];
  const book = workbook([{ name: "S", rows, merges: ["C2:C3", "B3:B4", "D3:D4"] }]);
  expect((await imported("a.xlsx", book)).cases.map(({ name, steps }) => `${name}: ${brief(steps)}`)).toEqual(
    ["A: Pay | ?a", "B: Pay | ?b", "B (2): Leave | ?b", "C: Leave | ?b | Return"],
  );
});

test("a workbook gives the cases of each sheet, through merged cells, rich text and formulas", async () => {
  const rich = { type: "inlineStr", xml: "<is><r><t>点击</t></r><r><rPr><b/></rPr><t>【我的】</t></r></is>" };
  const { cases, told } = await imported(
    "a.xlsx",
    workbook([
      {
        name: "说明",
        rows: [
          ["版本", "日期"],
          ["1.0", "周一"],
        ],
      },
      {
        name: "账号",
        rows: [
          ["ID", "Title", "Steps", "Expected", "Owner"],
          [
            { type: "str", xml: '<f>"TC-"&amp;1</f><v>TC-1</v>' },
            "登录",
            rich,
            "1、显示“欢迎”\n提示“好”",
            "tester",
          ],
          ["", "", actions[1]],
          ["", "", actions[2]],
          ["TC-2", "坏", "返回", { type: "e", xml: "<f>Z9</f><v>#REF!</v>" }],
          ["TC-3", "空"],
        ],
        merges: ["A2:A4", "B2:B4", "D2:D4"],
      },
      {
        name: "购物车",
        rows: [
          ["Title", "Steps"],
          ["登录", "返回"],
        ],
      },
      {
        name: "旧",
        state: "hidden",
        rows: [
          ["Title", "Steps"],
          ["旧", "返回"],
        ],
      },
    ]),
  );
  expect(cases).toEqual([
    login,
    {
      id: "TC-2",
      module: "账号",
      name: "坏",
      steps: ["返回"],
      unsupported: 'In row 5 of "账号": The formula in D5 ends in an error.',
    },
    { module: "购物车", name: "登录", steps: ["返回"] },
  ]);
  expect(told).toEqual([
    'row 1 of "说明": 版本 | 日期',
    'row 1 of "账号": Owner',
    'row 5 of "账号": Expected',
    'sheet "旧": ',
    'row 6 of "账号": TC-3 | 空',
  ]);
});

test("preconditions and test data are carried out where code can, and kept as notes otherwise", async () => {
  const { cases, warnings } = await imported(
    "a.csv",
    csv([
      ["模块", "标题", "前置条件", "测试数据", "步骤"],
      ["账号", "A", "1. 用户已注册\n2. 点击【我的】", "user：007；pin=1", "输入“{{user}}”"],
      ["", "B", "无", "任意手机号", "返回"],
    ]),
  );
  expect(cases).toEqual([
    {
      name: "A",
      module: "账号",
      precondition: "1. 用户已注册\n2. 点击【我的】",
      setup: ["点击【我的】"],
      data: [{ user: "007", pin: "1" }],
      steps: ["输入“${user}”"],
    },
    { name: "B", module: "账号", notes: "任意手机号", steps: ["返回"] },
  ]);
  expect(warnings.map(({ place }) => place)).toEqual(["row 2", "row 3"]);
});

test("unknown headers give no cases until they are mapped", async () => {
  const text = "Fall;Schritte\nA;Go back";
  expect(await imported("a.csv", text)).toMatchObject({
    cases: [],
    columns: [{ header: "Fall", field: "ignore", sample: "A" }, { header: "Schritte" }],
  });
  expect((await imported("a.csv", text, { columns: { FALL: "name", Schritte: "steps" } })).cases).toEqual([
    { name: "A", steps: ["Go back"] },
  ]);
});

test("a column leaves cases to a person only once it is mapped so", async () => {
  const text = "Title,Steps,Type\nA,Go back,Manual\nB,Go back,Not manual\nC,Go back,手工测试";
  const manual = async (columns) =>
    (await imported("a.csv", text, { columns })).cases.map((one) => one.manual);
  expect(await manual({})).toEqual([undefined, undefined, undefined]);
  expect(await manual({ Type: "manual" })).toEqual(["Manual", undefined, "手工测试"]);
});

test("a row that a stray comma has cut marks its case", async () => {
  const { cases } = await imported("a.csv", 'Title,Steps,Expected\nA,Tap "a, b",Done');
  expect(cases[0].unsupported).toContain("more cells than the header");
});

test("another encoding is refused until it is named", async () => {
  const gbk = Buffer.concat([Buffer.from("Title,Steps\nA,"), Buffer.from([0xb7, 0xb5, 0xbb, 0xd8])]);
  const western = Buffer.from("Title,Steps\nA,Tap \x93Caf\xe9\x94", "latin1");
  for (const bytes of [gbk, western, Buffer.from("Title,Steps", "utf16le")]) {
    await expect(imported("a.csv", bytes)).rejects.toThrow(/not UTF-8 text.*--encoding/s);
  }
  expect((await imported("a.csv", gbk, { encoding: "GBK" })).cases[0].steps).toEqual(["返回"]);
  expect((await imported("a.csv", western, { encoding: "windows-1252" })).cases[0].steps).toEqual([
    "Tap “Café”",
  ]);
});

function claimingToBeHuge() {
  const zip = Buffer.from(zipSync({ "xl/workbook.xml": randomBytes(200_000) }));
  zip.writeUInt32LE(160e6, zip.indexOf("PK\x01\x02", 0, "latin1") + 24);
  return zip;
}

test.each([
  ["a.csv", () => new Uint8Array(20_000_001), "more than 20,000,000 bytes"],
  ["a.csv", () => `Steps${"\na".repeat(250_000)}`, "more than 250,000 rows"],
  ["a.csv", () => `Steps${",a".repeat(500)}`, "more than 500 columns"],
  ["a.csv", () => 'Title,Steps\nA,B\nC,"Tap', "row 3 has a quote that is not closed"],
  ["a.csv", () => `Title,Steps\nA,B\nC,${"x".repeat(2001)}`, "row 3: This step is longer than 2000"],
  ["a.xlsx", claimingToBeHuge, "unpacked, this file is more than"],
  ["a.xlsx", () => workbook([{ name: "A", rows: [["x"]], firstRow: 900_000 }]), "more than 250,000 rows"],
  ["a.xlsx", () => "Title,Steps", "not an Excel workbook"],
  ["a.xls", () => "", "Save the cases as .xlsx"],
])("a bad %s is refused with its cause (%#)", async (file, make, message) => {
  await expect(imported(file, make())).rejects.toThrow(message);
});

const pieces = [
  ..."a7 ,;.:#-=+@'\"\t\n登，、①【】\\{}/",
  "1. ",
  "2、",
  "expect: ",
  "Tap ",
  '"X"',
  " is shown",
  "{{v}}",
  "${v}",
  "N/A",
  "_x000D_",
  "\r",
  "\x07",
  "😀",
  "Title",
];
const text = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
  .map((chosen) => chosen.join(""));
const stepList = fc.array(fc.oneof(text, fc.constant('Tap "X"'), fc.record({ expect: text })), {
  minLength: 1,
  maxLength: 4,
});
const values = fc.dictionary(fc.constantFrom("v", "名"), text);
const anyCase = fc.record(
  {
    name: text,
    steps: stepList,
    id: text,
    module: text,
    priority: text,
    tags: fc.array(text, { maxLength: 2 }),
    precondition: text,
    notes: text,
    unsupported: text,
    skip: text,
    manual: text,
    devices: fc.constant(["A", "乙"]),
    retry: fc.constant("never"),
    data: fc.array(values, { maxLength: 2 }),
    setup: stepList,
    teardown: stepList,
  },
  { requiredKeys: ["name", "steps"] },
);
const anySuite = fc.record(
  {
    suite: text,
    app: fc.constant("com.example.shop"),
    url: text,
    teardown: stepList,
    variables: values,
    setup: stepList,
    secrets: fc.constant(["v"]),
    accounts: fc.record({ buyer: fc.array(values, { maxLength: 2 }) }),
    files: fc.record({ "a.txt": fc.record({ text }), "b.png": fc.constant({ base64: "+/8=" }) }),
    flows: fc.array(fc.record({ name: text, parameters: fc.constant(["v"]), steps: stepList }), {
      maxLength: 1,
    }),
    interrupts: fc.constant([{ when: '"Ad" is shown', do: ['Tap "Close"'] }]),
    cases: fc.array(anyCase, { minLength: 1, maxLength: 4 }),
  },
  { requiredKeys: ["cases"] },
);

test("any suite, exported and imported again, is the same suite", async () => {
  const seen = new Set<string>();
  const property = fc.asyncProperty(anySuite, async (written) => {
    let suite: ReturnType<typeof suiteToJson>;
    try {
      suite = suiteToJson(parseSuite(JSON.stringify(written), "Shop"));
    } catch {
      return fc.pre(false);
    }
    for (const key of [suite, ...suite.cases].flatMap(Object.keys)) seen.add(key);
    for (const format of ["yaml", "csv", "xlsx"] as const) {
      expect((await imported(`other.${format}`, await exportSuite(suite, format))).json, format).toEqual(
        suite,
      );
    }
  });
  await fc.assert(property, { seed: 8, numRuns: Number(process.env.TAPPROOF_TEST_RUNS ?? 50) });
  // Suites that are refused are passed over, which must not leave a key untried.
  expect([...seen]).toEqual(
    expect.arrayContaining(["flows", "accounts", "secrets", "files", "devices", "manual", "skip", "data"]),
  );
});

test("an exported sheet reads as testers write one, holds no formula, and carries what outgrows a cell", async () => {
  const data = Array.from({ length: 900 }, (_, n) => ({ user: `user ${n} 😀 ${"x".repeat(40)}` }));
  const suite = {
    suite: "S",
    cases: [login, { name: "=1+1", module: "@SUM(A1)", steps: ["Go back"], data }],
  };
  const [text, book] = [await exportSuite(suite, "csv"), await exportSuite(suite, "xlsx")];
  expect(strFromU8(text)).toContain('"1. 显示“欢迎”\n3. 提示“好”"');
  expect(strFromU8(text)).toContain(",'@SUM(A1),'=1+1,");
  expect(strFromU8(unzipSync(book)["xl/worksheets/sheet1.xml"])).not.toContain("<f");
  expect((await imported("a.csv", text)).json).toEqual(suite);
  expect((await imported("a.xlsx", book)).json).toEqual(suite);
});

test("a name may repeat from module to module; within one, and for an id, the repeat is told apart", async () => {
  const { cases, warnings } = await imported(
    "a.csv",
    "ID,Module,Title,Steps\nT1,M,A,1. x\nT2,N,A,1. x\nT2,M,A,1. x\nT3,M,A (2),1. x",
  );
  expect(cases.map(({ id, module, name }) => `${id} ${module} ${name}`)).toEqual([
    "T1 M A",
    "T2 N A",
    "undefined M A (3)",
    "T3 M A (2)",
  ]);
  expect(warnings.map(({ place }) => place)).toEqual(["row 4", "row 4"]);
});

test("the JSON Schema takes a suite, and refuses a misspelt key", () => {
  const schema = z.fromJSONSchema(suiteJsonSchema());
  expect(schema.safeParse({ variables: { pin: 7 }, cases: [{ ...login, id: 12 }] }).error).toBeUndefined();
  expect(schema.safeParse({ cases: [{ name: "A", step: [] }] }).success).toBe(false);
});

test.each([
  ["1 2 3", false],
  ["１ ２ ３", false],
  ["1. 2. 4. 5.", false],
  ["1 2 1 2", false],
  ["1 7 30", true],
  ["1041 1042 1043", true],
  ["001 002 003", true],
])("whether a column of %s gives ids: %s", async (column, gives) => {
  const ids = column.split(" ");
  const text = csv([["ID", "Title", "Steps"], ...ids.map((id, at) => [id, `Case ${at}`, "Go back"])]);
  expect((await imported("a.csv", text)).cases.map(({ id }) => id)).toEqual(
    ids.map((id) => (gives ? id : undefined)),
  );
  expect((await imported("a.csv", text, { columns: { id: "id" } })).cases[0].id).toBe(ids[0]);
});

test("a number keeps the zeros and the percent sign that its cell shows, and is never rounded", async () => {
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts>
    <cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>
    <cellXfs>${[0, 164, 2, 9].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;
  const cells = [
    [7, 0],
    [7, 1],
    [1.5, 2],
    [-1.255, 2],
    [0.07, 3],
  ];
  const rows = [["n"], ...cells.map(([value, style]) => [{ type: "n", xml: `<v>${value}</v>`, style }])];
  const book = zipSync({
    ...unzipSync(workbook([{ name: "Rows", rows }])),
    "xl/styles.xml": Buffer.from(styles),
  });
  expect((await readDataRows(book, "a.xlsx", ["n"])).map(({ n }) => n)).toEqual([
    "7",
    "007",
    "1.50",
    "-1.255",
    "7%",
  ]);
});
