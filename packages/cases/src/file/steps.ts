import { type Message, message } from "@tapproof/messages";
import { scanQuotes } from "../grammar/quotes.ts";
import { suiteLimits } from "../limits.ts";
import { excerpt, likelyMeant, type Problems, type Report, withFix } from "../problems.ts";
import { flawInStep, parseExpectation } from "../steps/parse.ts";
import { readStep } from "../steps/read-step.ts";
import type { Position, Step } from "../suite.ts";
import { actionKey, expectKey } from "./keys.ts";
import { quoteFrom, writeInstead, yamlQuoted } from "./source.ts";
import { type Entry, isBlank, type Tree } from "./tree.ts";

export type PlacedStep = Step & { position: Position };
type Text = Extract<Tree, { kind: "text" }>;
type Given = "expectation" | undefined;
type Understood = { step: Step; flaw: Message | undefined };

/** Flattens whatever stands under a key such as `steps` into the steps that it means. */
export class StepReader {
  private readonly report: Report;
  private readonly understood = new Map<string, Understood>();
  private count = 0;

  constructor(
    private readonly lines: string[],
    private readonly problems: Problems,
  ) {
    this.report = problems.report;
  }

  list(tree: Tree, given?: Given): PlacedStep[] {
    if (tree.kind !== "text") return this.entry(tree, given);
    if (tree.style === "block" && (!given || listsExpectations(tree.text))) return this.block(tree, given);
    if (tree.style === "plain" && tree.end.line > tree.position.line && !given) {
      const line = this.lines[tree.position.line - 1] ?? "";
      const corrected = line.replace(/^\s*/, "$&- ");
      const isAlone = line.search(/\S/) === tree.position.column - 1;
      const remedy = isAlone ? writeInstead(corrected) : message("step.one-per-line");
      this.report(tree.position, message("step.run-together"), remedy);
    }
    return this.entry(tree, given);
  }

  private entry(tree: Tree, given: Given): PlacedStep[] {
    if (tree.kind === "text") return isBlank(tree) ? [] : this.step(tree.text, tree.position, given);
    if (tree.kind === "map") return tree.entries.flatMap((entry) => this.keyed(entry, given));
    if (tree.inline) this.checkCommas(tree.items);
    return tree.items.flatMap((item) => this.entry(item, given));
  }

  /** `steps: |` holds a step on each line. */
  private block({ text, position }: Text, given: Given): PlacedStep[] {
    return text.split("\n").flatMap((written, index) => {
      const line = position.line + 1 + index;
      const column = Math.max(0, this.lines[line - 1]?.search(/\S/) ?? 0) + 1;
      const step = written.replace(/^\s*(?:[-•] )?/, "");
      return step === "" || step.startsWith("# ") ? [] : this.step(step, { line, column }, given);
    });
  }

  private keyed({ key, position, value }: Entry, given: Given): PlacedStep[] {
    const isExpectation = expectKey.test(key);
    if (!isExpectation && !actionKey.test(key)) {
      this.refuseKey(key, position, value);
      return [{ kind: "action", text: excerpt(key), position }];
    }
    const steps = this.list(value, isExpectation ? "expectation" : given);
    if (steps.length === 0) {
      const remedy = message("step.empty-key-fix", { key });
      this.report(position, message("step.empty-key", { key }), remedy);
      return [{ kind: "action", text: key, position }];
    }
    return value.kind === "text" && steps.length === 1 ? steps.map((step) => ({ ...step, position })) : steps;
  }

  private refuseKey(key: string, position: Position, value: Tree): void {
    const line = this.lines[position.line - 1] ?? "";
    const before = line.slice(0, position.column - 1);
    const problem = message("step.colon-makes-key", { key: excerpt(key) });
    if (likelyMeant(key, ["expect", "expected", "assert", "verify"])) {
      const corrected = `${before}expect${line.slice(before.length + key.length)}`;
      this.report(position, message("step.misspelt-expect", { key }), writeInstead(corrected));
    } else if (value.kind !== "text" || value.end.line !== position.line) {
      this.report(position, problem, message("step.one-sentence"));
    } else if (/^(?:tap|click)(?:on)?$|^点击$/i.test(key)) {
      const name = scanQuotes(value.text).quoted.length > 0 ? value.text : `"${value.text}"`;
      const step = key === "点击" ? `点击${name}` : `Tap ${name}`;
      this.report(position, problem, writeInstead(before + (/: | #/.test(step) ? yamlQuoted(step) : step)));
    } else {
      const endColumn = /[[{,]/.test(before) ? value.end.column : undefined;
      this.report(position, problem, quoteFrom(this.lines, position, endColumn));
    }
  }

  /** Within `[ ]`, a comma ends an entry even in the middle of a sentence. */
  private checkCommas(items: Tree[]): void {
    for (const [index, item] of items.entries()) {
      if (item.kind !== "text" || item.style !== "plain" || index === items.length - 1) continue;
      const isCut = scanQuotes(item.text).unclosed !== undefined;
      if (!isCut && !/^(?:if |如果)/i.test(item.text)) continue;
      const closes = (later: Tree): boolean =>
        later.kind === "text" && (!isCut || /["”'’」】]/.test(later.text));
      const last = items.slice(index + 1, index + 20).find(closes) ?? item;
      const endColumn = last.end.line === item.position.line ? last.end.column : undefined;
      const problem = message("step.cut-by-comma");
      this.report(item.position, problem, quoteFrom(this.lines, item.position, endColumn));
      return;
    }
  }

  private step(written: string, position: Position, given: Given): PlacedStep[] {
    if (++this.count > suiteLimits.maxStepsInSuite) {
      const problem = message("suite.too-many-steps", { most: suiteLimits.maxStepsInSuite });
      this.problems.stop(position, problem, message("suite.split-files"));
    }
    const { step, flaw } = this.understand(written, given);
    if (step.text === "") {
      this.report(position, ...withFix("step.unfinished", { text: excerpt(written.trim()) }));
    }
    if (flaw) this.report(position, flaw, message("step.change-or-split"));
    return [{ ...step, position }];
  }

  /** A large suite says the same things many times. */
  private understand(written: string, given: Given): Understood {
    const key = `${given}:${written}`;
    let known = this.understood.get(key);
    if (!known) {
      const step = readStep(written, given);
      known = { step, flaw: flawInStep(step) };
      this.understood.set(key, known);
    }
    return known;
  }
}

/** As against one expectation whose prose is wrapped over several lines. */
function listsExpectations(block: string): boolean {
  const standsAlone = (line: string): boolean =>
    /^(?:$|[-•] )/.test(line) || readStep(line).text !== line || parseExpectation(line).kind === "literal";
  return block.split("\n").every((line) => standsAlone(line.trim()));
}
