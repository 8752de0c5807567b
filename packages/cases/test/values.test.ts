import { say } from "@tapproof/messages";
import { describe, expect, test } from "vitest";
import {
  BadExpression,
  checkVariables,
  evaluate,
  interpolate,
  parseSuite,
  readNumber,
  UnknownVariable,
  variablesIn,
} from "../src/index.ts";

describe("variables", () => {
  test.each([
    ["Hi ${user}, ${ user }", "Hi ada, ada"],
    ["${用户}", "小明"],
    ["${loop}", "${user} $&"],
    ["$${user}", "${user}"],
    ["$$${user}", "$ada"],
    ["$5, $$ and ${}", "$5, $$ and ${}"],
  ])("%s becomes %s", (text, filled) => {
    expect(interpolate(text, { user: "ada", 用户: "小明", loop: "${user} $&" })).toBe(filled);
  });

  test.each(["nobody", "constructor", "__proto__", "toString"])("${%s} is unknown", (name) => {
    expect(() => interpolate(`\${${name}}`, {})).toThrow(UnknownVariable);
  });

  test("each name is listed once, and an escaped one not at all", () => {
    expect(variablesIn("${a} $${b} ${名} ${a}")).toEqual(["a", "名"]);
  });
});

describe("checking a suite's variables", () => {
  const check =
    (yaml, given = {}) =>
    () =>
      checkVariables(parseSuite(yaml, "s.yaml"), "s.yaml", given);
  const remember = 'Remember the number next to "X" as n';

  test("they may come from the suite, the run, data rows or an earlier step", () => {
    const yaml = `
variables: {a: 1}
setup:
  - Remember the text next to "X" as \${d}
teardown:
  - Type "\${n}"
cases:
  - name: A
    data: [{c: 1}, {c: 2}]
    steps:
      - If "X" is shown, ${remember}
      - Type "\${a}\${b}\${c}\${d}\${n}"`;
    expect(check(yaml, { b: "2" })).not.toThrow();
    expect(check(yaml)).toThrow("s.yaml:12:9  ${b} has no value.");
  });

  test.each([
    ['variables: {user: a}\ncases: [{name: A, steps: ["Type ${usr}"]}]', "Did you mean ${user}?"],
    ['cases: [{name: A, data: [{a: 1}, {b: 2}], steps: ["Type ${a}"]}]', 'data row 2 of "A"'],
    [`cases: [{name: A, steps: ["Type \${n}", '${remember}']}]`, "used before it is remembered"],
    [`cases: [{name: A, steps: ['${remember}']}, {name: B, steps: ["Type \${n}"]}]`, "--var n=VALUE"],
    ["app: com.${brand}\ncases: [{name: A, steps: [Reload]}]", "${brand} has no value"],
    ["url: ${site}\ncases: [{name: A, steps: [Reload]}]", "${site} has no value"],
    ['cases: [{name: A, steps: ["Type ${constructor}"]}]', "has no value"],
  ])("%s is refused", (yaml, message) => {
    expect(check(yaml)).toThrow(message);
  });

  test("a secret's value is in no message", () => {
    expect(() => evaluate("${pin} + 1", { pin: "12 34" })).toThrow(/^(?!.*34).*\$\{pin\}/);
  });
});

describe("numbers as apps print them", () => {
  test.each([
    ["1,234.50", 1234.5],
    ["1,234", 1234],
    ["¥12", 12],
    ["￥１，２３４．５", 1234.5],
    ["$-3", -3],
    ["-$3", -3],
    ["- ¥3", -3],
    ["US$-3", -3],
    ["−3", -3],
    ["优惠-3元", -3],
    ["Balance: -0.50", -0.5],
    ["-0.00", 0],
    ["+443 points", 443],
    ["Total: $12.50.", 12.5],
    ["Cart (3)", 3],
    ["Order-17", 17],
    ["No.5", 5],
    ["$.99", 0.99],
    ["1.2万", 12000],
    ["1.234万", 12340],
    ["3亿", 3e8],
    ["1.1k likes", 1100],
    ["5kg", 5],
    ["2千克", 2],
    ["80 m²", 80],
    ["12,50 €", 12.5],
    ["1.234,50 €", 1234.5],
    ["1\u202f234,50", 1234.5],
    ["1'234.50", 1234.5],
    ["₹1,23,456", 123456],
    ["0.125", 0.125],
    ["$1.234", 1.234],
    ["007", 7],
    ["15%", 15],
    ["٤٢", 42],
    ["١٬٢٣٤٫٥", 1234.5],
    ["४२ अंक", 42],
    ["๑๙", 19],
    ["($45.00)", -45],
    ["$(1,200)", -1200],
    ["Balance: (45.00)", -45],
    ["12,00- €", -12],
    ["12,00 €-", -12],
    ["(3)", 3],
    ["Reviews (1,200)", 1200],
    ["12,-", 12],
    ["12-pack", 12],
  ])("%s is %d", (text, value) => {
    expect(readNumber(text)).toEqual({ kind: "one", value });
  });

  test.each([
    "2 of 5",
    "12:30",
    "2024-01-02",
    "1 234",
    "共3，200",
    "1.234 €",
    "1.2.3",
    "1,2345",
    "5M",
    "1½",
    "Total - 3",
    "12345678901234567890",
    "1.5 k",
    "1.2 M",
    "Tea ($4.50)",
    "(1,200)",
    "12-",
    "45.00 CR",
  ])("%s is ambiguous", (text) => {
    const reading = readNumber(text);
    expect(reading.kind === "ambiguous" && say(reading.reason, "en")).toMatch(/\d/);
  });

  test.each(["", "Free", "-", "$"])("%j holds no number", (text) => {
    expect(readNumber(text)).toEqual({ kind: "none" });
  });
});

describe("arithmetic", () => {
  const variables = { n: "100", price: "¥1,200.50", exact: "1.234", 余额: "-3", word: "many" };

  test.each([
    ["${n} - 30", 70],
    ["${n}-30", 70],
    ["2 + 3 * 4", 14],
    ["(2 + 3) * 4", 20],
    ["10 - 3 - 2", 5],
    ["12 / 3 / 2", 2],
    ["5 - ${余额}", 8],
    ["${price} × 2", 2401],
    ["${exact}", 1.234],
    ["$12.50 + ¥1,000", 1012.5],
    ["$${n}", 100],
    ["$-3", -3],
    ["（１＋２）＊３", 9],
    ["1.2万 + 5元", 12005],
    ["0.1 + 0.2", 0.3],
    ["100.1 - 100", 0.1],
    ["9007199254740991", 9007199254740991],
  ])("%s is %d", (expression, value) => {
    expect(evaluate(expression, variables)).toBe(value);
  });

  test.each([
    "",
    "1 +",
    "1 2",
    "(1",
    "1)",
    "2 ** 3",
    "1 / 0",
    "1 / (1 / 0)",
    "10%",
    "n + 1",
    "${word}",
    "${missing}",
    "${constructor}",
    "Math.PI",
    `${"(".repeat(500)}1${")".repeat(500)}`,
  ])("%j is refused", (expression) => {
    expect(() => evaluate(expression, variables)).toThrow(BadExpression);
  });
});
