import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseKindOf, readStep, scriptOf } from "@tapproof/cases";
import { importSuite } from "@tapproof/cases/exchange";
import { caseRecordingSchema } from "@tapproof/results";
import { MemoryFile } from "@tapproof/runner";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, test } from "vitest";
import { parseDocument } from "yaml";
import { commandsIn, mistakesOf } from "./commands.ts";
import { pages, readPage, root } from "./pages.ts";

const yamlOf = ({ blocks }) =>
  blocks.filter(({ language }) => language === "yaml").map(({ content }) => content);
const yaml = pages.flatMap((page) => yamlOf(page).map((text) => ({ file: page.file, text })));
const indented = (text) => text.replace(/^/gm, "      ");

/** A piece of a suite, with what it leaves out put around it. */
function asSuite(text) {
  if (/^(?:cases|用例):/m.test(text)) return text;
  if (/^(?:flows|accounts|interrupts):/.test(text)) return `${text}cases: [{ name: Case, steps: [Go back] }]`;
  if (text.startsWith("- name:") && text.includes("steps:")) return `cases:\n${indented(text)}`;
  if (/^- (?!\w+:(?<!expect:))/.test(text)) return `cases:\n  - name: Case\n    steps:\n${indented(text)}`;
  return undefined;
}

const suites = yaml.flatMap(({ file, text }) => (asSuite(text) ? { file, text: asSuite(text) } : []));
/** What an example's `include` finds. */
const flows = yaml.find(({ text }) => text.startsWith("flows:")).text;
const saysFree = /free-form|自由/i;

test.each(suites)(
  "a suite of $file reads with no problem, and its steps are as it says",
  async ({ text }) => {
    const readReferenced = async () => Buffer.from(flows);
    const { suite, warnings, leftOut } = await importSuite(Buffer.from(text), "example.yaml", {
      readReferenced,
    });
    expect([warnings, leftOut]).toEqual([[], []]);
    for (const one of suite.cases)
      for (const { step, problem, flow } of scriptOf(suite, one)) {
        expect(problem).toBeUndefined();
        const line = flow.length > 0 ? step.text : text.split("\n")[step.position.line - 1];
        const note = / # (.*)/.exec(line)?.[1] ?? "";
        // Whoever reads a step with quotes in it takes it for a literal one.
        if (saysFree.test(note) || /model|模型/.test(note)) expect.soft(parseKindOf(step), line).toBe("free");
        else if (/literal|字面/.test(note) || /["“【]/.test(step.text))
          expect.soft(parseKindOf(step), line).toBe("literal");
      }
  },
);

test("every other YAML block is YAML, and a recording or a memory file among them is read", async () => {
  expect(suites.length).toBeGreaterThan(8);
  for (const { file, text } of yaml.filter((block) => !asSuite(block.text))) {
    const document = parseDocument(text);
    expect(document.errors, file).toEqual([]);
    if (document.has("case")) caseRecordingSchema.parse(document.toJS());
    if (!document.has("lessons")) continue;
    const memory = join(scratchFolder(), "memory.yaml");
    writeFileSync(memory, text);
    expect(await new MemoryFile(memory).entries()).not.toEqual([]);
  }
});

test("a step with quotes in the running text is literal, unless the text says otherwise", () => {
  const looksLikeStep =
    /^(?:(?:Tap|Type|Select|Scroll|Swipe|Open|Set|Drag|If|Remember|Run) .*"|(?:The|Text) .*" [a-z]|"[^"]+" [a-z]|(?:点击|显示|在)["“【])/;
  const steps = pages.flatMap(({ file, spans }) =>
    spans
      .filter(
        ({ content, around }) =>
          looksLikeStep.test(content) && !content.includes("…") && !saysFree.test(around),
      )
      .map(({ content }) => [file, content]),
  );
  expect(steps.length).toBeGreaterThan(100);
  expect(steps.filter(([, text]) => parseKindOf(readStep(text)) !== "literal")).toEqual([]);
});

const callsOf = ({ blocks, spans }) => [...blocks, ...spans].flatMap(({ content }) => commandsIn(content));

test("every command line uses commands, flags, benchmarks and switches that exist", () => {
  expect(pages.flatMap(callsOf).length).toBeGreaterThan(100);
  for (const page of pages)
    for (const call of callsOf(page))
      expect.soft(mistakesOf(call), `${page.file}: ${call.words.join(" ")}`).toEqual([]);
});

function brokenLinks({ file, links, anchors }) {
  return links
    .filter((link) => !/^[a-z]+:/.test(link))
    .filter((link) => {
      const [path, anchor] = decodeURI(link).split("#");
      const target = join(dirname(file), path);
      if (path && !existsSync(join(root, target))) return true;
      return anchor !== undefined && !(path ? readPage(target).anchors : anchors).includes(anchor);
    });
}

test("every relative link and anchor resolves", () => {
  for (const page of pages) expect.soft(brokenLinks(page), page.file).toEqual([]);
});

test("a page that is wrong in each of these ways is found out", () => {
  const page = readPage(
    "docs/wrong.md",
    [
      "# A `b`, c\n[1](#a-b-c) [2](#d) [3](gone.md) [4](steps.md#targets) [5](steps.md#gone) `tapproof fly`",
      "```sh\nKEY=1 tapproof run a.yaml [--url URL]\n    [--uri URL]\n./start.sh device browser|boat",
      "./start.sh bench gone\n./start.sh example --json --bug gone  # --no-flag\n```",
    ].join("\n"),
  );
  expect(brokenLinks(page)).toEqual(["#d", "gone.md", "steps.md#gone"]);
  expect(callsOf(page).flatMap(mistakesOf)).toEqual([
    "no flag --uri",
    'no command "boat"',
    'no benchmark "gone"',
    'no switch "gone"',
    'no command "fly"',
  ]);
});
