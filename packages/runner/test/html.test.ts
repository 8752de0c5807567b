import { randomBytes } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { reportParts } from "@tapproof/results";
import { caseResult, stepResult } from "@tapproof/testkit/sample-results";
import { expect, test } from "vitest";
import { toHtml } from "../src/index.ts";

const viewer = `<title>Report</title>${reportParts.placeholder}`;
const head = { title: "Shop", status: "failed", startedAt: "2026-01-01T00:00:00.000Z" };

function filmed(status, images) {
  const steps = images.map((_, index) => ({ index, frames: { b: { file: String(index) } } }));
  const footage = { trace: async () => ({ attempts: [{ steps }] }), image: async (file) => images[file] };
  return { result: caseResult({ status }), footage };
}

function open(html) {
  const parts = new Map(
    [...html.matchAll(/id="(\w+)">([^<]*)</g)].map(([, id, text]) => [id, Buffer.from(text, "base64")]),
  );
  const json = (id) => JSON.parse(gunzipSync(parts.get(id)).toString());
  const framesOf = ({ footage }) =>
    Object.entries(footage ? json(footage).images : {}).filter(([, id]) => parts.has(id));
  return {
    parts,
    index: json("index"),
    frames: json("index").cases.map((one) => framesOf(one).map(([file]) => file)),
  };
}

test("over the size limit, passing cases lose their frames first, and every verdict stays", async () => {
  const frames = () => [randomBytes(30_000), randomBytes(30_000)];
  const cases = [filmed("passed", frames()), filmed("passed", frames()), filmed("failed", frames())];
  const html = await toHtml({ ...head, cases }, viewer, 130_000);
  const report = open(html);

  expect(html.length).toBeLessThanOrEqual(130_000);
  expect(report.frames).toEqual([["1"], [], ["0", "1"]]);
  expect(report.index.cases.map(({ result, trimmed }) => [result.status, trimmed])).toEqual([
    ["passed", true],
    ["passed", true],
    ["failed", undefined],
  ]);
});

test("a frame that several cases share is stored once", async () => {
  const frame = randomBytes(30_000);
  const html = await toHtml(
    { ...head, cases: [1, 2, 3].map(() => filmed("passed", [frame])) },
    viewer,
    50_000,
  );
  expect(open(html).frames).toEqual([["0"], ["0"], ["0"]]);
});

test("what a case says reaches the viewer whole but never the page's markup, and local paths stay behind", async () => {
  const name = "</script><!-- $& $' 登录";
  const steps = [stepResult({ frames: { b: "/home/tester/b.jpg" } })];
  const html = await toHtml(
    { ...head, title: name, cases: [{ result: caseResult({ name, steps, artifacts: "/home/tester" }) }] },
    viewer,
  );
  const { index } = open(html);

  expect(html).toMatch(/^<title>Report<\/title><script type="text\/plain" id="index">[\w+/=]+<\/script>\n$/);
  expect([index.title, index.cases[0].result.name]).toEqual([name, name]);
  expect(JSON.stringify(index)).not.toContain("/home/tester");
});
