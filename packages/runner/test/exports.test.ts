import { allure2, junitXml } from "@allurereport/reader";
import { writeSheets } from "@tapproof/cases/exchange";
import { caseResult, stepResult } from "@tapproof/testkit/sample-results";
import readWorkbook from "read-excel-file/universal";
import { expect, test } from "vitest";
import { resultSheets, toAllure, toJunit } from "../src/index.ts";

const failing = stepResult({
  kind: "expectation",
  text: '"Paid" is shown',
  status: "failed",
  reason: "Not shown",
  frames: { b: "b.jpg" },
});
const run = {
  status: "failed" as const,
  cases: [
    caseResult({ name: '=HYPERLINK("x")', module: "Cart", tags: ["smoke"] }),
    caseResult({ name: "支付 <b>", status: "failed", reason: "Not shown", steps: [stepResult(), failing] }),
    caseResult({ name: "Lost", status: "error", reason: "The phone went away\u0007" }),
  ],
};

/** What Allure's own reader makes of some files. */
async function readBy(reader, files: { name: string; bytes: Uint8Array }[]) {
  const [results, attachments] = [[], []];
  const visitor = {
    visitTestResult: async (result) => results.push(result),
    visitAttachmentFile: async (file) => attachments.push(file.getOriginalFileName()),
  };
  for (const { name, bytes } of files) {
    const text = async () => Buffer.from(bytes).toString();
    await reader.read(visitor, {
      getOriginalFileName: () => name,
      asUtf8String: text,
      asJson: async () => JSON.parse(await text()),
    });
  }
  return { results, attachments };
}

test("Allure's reader takes the results, with an error as broken and the frame of a failure", async () => {
  const files = [];
  for await (const file of toAllure(run, {
    startedAt: 1_000,
    readFrame: async () => new Uint8Array([255, 216]),
  }))
    files.push(file);
  const { results, attachments } = await readBy(allure2, files);
  expect(results.map(({ status }) => status)).toEqual(["passed", "failed", "broken"]);
  expect(results[0].labels).toEqual(
    expect.arrayContaining([
      { name: "feature", value: "Cart" },
      { name: "tag", value: "smoke" },
    ]),
  );
  expect(results[1]).toMatchObject({ name: "支付 <b>", message: "Not shown", start: 2_250, stop: 3_500 });
  expect(results[1].steps[1]).toMatchObject({
    status: "failed",
    steps: [{ originalFileName: attachments[0] }],
  });
});

test("Allure's JUnit reader gives the same verdicts", async () => {
  const { results } = await readBy(junitXml, [{ name: "junit.xml", bytes: Buffer.from(toJunit(run)) }]);
  expect(results.map(({ status }) => status)).toEqual(["passed", "failed", "broken"]);
});

test("skipped, manual, quarantined and flaky cases say so in every format", async () => {
  const cases = [
    caseResult({ name: "S", status: "error", notRun: "skipped", reason: "Later", steps: [] }),
    caseResult({ name: "M", status: "error", notRun: "manual", reason: "By hand", steps: [] }),
    caseResult({ name: "J", judged: { by: "tester", at: "2026-01-01T00:00:00Z" }, steps: [] }),
    caseResult({ name: "Q", status: "failed", reason: "Not shown", quarantined: true }),
    caseResult({ name: "F", flaky: true, attempts: 2 }),
  ];
  const mixed = { status: "passed" as const, cases };
  expect(resultSheets(mixed)[0].rows.map((row) => `${row[4]} ${row[9]}`.split(":")[0].trim())).toEqual([
    "skipped",
    "manual",
    "passed Manual",
    "failed Quarantined",
    "passed Flaky",
  ]);
  const files = [];
  for await (const file of toAllure(mixed, { startedAt: 0, readFrame: async () => undefined }))
    files.push(file);
  const { results } = await readBy(allure2, files);
  expect(results.map(({ status }) => status)).toEqual(["skipped", "skipped", "passed", "failed", "passed"]);
  expect(results.map(({ labels }) => labels.find(({ name }) => name === "tag")?.value)).toEqual([
    "skipped",
    "manual",
    "manual",
    "quarantined",
    undefined,
  ]);
  expect([results[3].muted, results[4].flaky]).toEqual([true, true]);
  const junit = await readBy(junitXml, [{ name: "junit.xml", bytes: Buffer.from(toJunit(mixed)) }]);
  expect(junit.results.map(({ status }) => status)).toEqual([
    "skipped",
    "skipped",
    "passed",
    "skipped",
    "passed",
  ]);
});

test("in result sheets, users' text stays text", async () => {
  const [cases, steps] = await readWorkbook(await writeSheets(resultSheets(run), "xlsx"));
  expect(cases.data[1]).toEqual([
    "Shop",
    "Cart",
    null,
    '=HYPERLINK("x")',
    "passed",
    null,
    null,
    1.25,
    0,
    null,
  ]);
  expect(steps.data[3]).toEqual([
    "支付 <b>",
    2,
    "steps",
    "expectation",
    '"Paid" is shown',
    "failed",
    "literal",
    "Not shown",
    1.25,
  ]);
  expect(Buffer.from(await writeSheets(resultSheets(run), "csv")).toString()).toContain(
    `"'=HYPERLINK(""x"")"`,
  );
});
