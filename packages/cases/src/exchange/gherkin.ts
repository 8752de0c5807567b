import { AstBuilder, compile, Errors, GherkinClassicTokenMatcher, Parser } from "@cucumber/gherkin";
import { type GherkinDocument, IdGenerator, type PickleStep, type Scenario } from "@cucumber/messages";
import { message } from "@tapproof/messages";
import { suiteLimits } from "../limits.ts";
import { excerpt, Problems } from "../problems.ts";
import { isLiteral } from "../steps/parse.ts";
import { readStep } from "../steps/read-step.ts";
import { atLine, type FoundStep, type ImportCollector, refuseIfLong, tooLarge } from "./collector.ts";
import { isLiteralAction } from "./wording.ts";

const chineseHeading = /^([ \t]*(?:功能|规则|背景|场景大纲|剧本大纲|场景|剧本|例子)) *[:：]/gm;

function parse(text: string, file: string, newId: IdGenerator.NewId): GherkinDocument {
  // People leave out "# language: zh-CN", and their keyboards type a full-width colon.
  const language = /^[ \t]*功能 *[:：]/m.test(text) ? "zh-CN" : "en";
  const source = text.replace(chineseHeading, "$1:");
  try {
    return new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher(language)).parse(source);
  } catch (error) {
    if (!(error instanceof Errors.GherkinException)) throw error;
    const problems = new Problems(file);
    for (const one of error.errors ?? [error]) {
      const [, line = 1, column = 1, what = ""] = /^\((\d+):(-?\d+)\): (.*)/.exec(one.message) ?? [];
      const unexpected = what.replace(/^expected: .*?, got /, "");
      problems.report(
        { line: Number(line), column: Math.max(1, Number(column)) },
        message("gherkin.invalid", {
          detail:
            unexpected === what
              ? what.slice(0, 160)
              : message("gherkin.unexpected", { text: unexpected.slice(0, 139) }),
        }),
        message("gherkin.invalid-fix"),
      );
    }
    throw problems.toError();
  }
}

function stepOf({ text: written, type, argument }: PickleStep, line: number): FoundStep {
  const table = argument?.dataTable?.rows
    .map(({ cells }) => cells.map(({ value }) => value).join(" | "))
    .join("\n");
  const extra = argument?.docString?.content ?? table;
  const withoutSubject = written.replace(/^(?:我|用户|the user )/i, "");
  const sentence =
    !isLiteral(readStep(written)) && isLiteral(readStep(withoutSubject)) ? withoutSubject : written;
  const text = extra === undefined ? sentence : `${sentence}\n${extra}`;
  // "And I tap…" after a Then is still a tap.
  return { text, line, expect: type === "Outcome" && !isLiteralAction(text) };
}

/** Mistakes that Gherkin takes without a word, and that would leave a case checking less than it says. */
function faultOf({ description, examples, steps }: Scenario): string | undefined {
  const lost = /^[ \t]*((?:given|when|then|and|but) .*)/m.exec(description)?.[1];
  if (lost) return `"${excerpt(lost)}" is read as a description. Start its keyword with a capital.`;
  const names = examples.length > 0 ? steps.flatMap(({ text }) => text.match(/<[^<>]{1,50}>/g) ?? []) : [];
  const columns = new Set(
    examples.flatMap(({ tableHeader }) => tableHeader?.cells.map(({ value }) => `<${value}>`) ?? []),
  );
  const unfilled = names.find((name) => !columns.has(name));
  return unfilled ? `Its examples have no column for ${unfilled}.` : undefined;
}

/** Of an outline with its examples filled in, which is known before the memory for them is taken. */
function charactersOf({ name, steps, examples }: Scenario): number {
  const template = [
    name,
    ...steps.flatMap(({ text, docString, dataTable }) => [
      text,
      docString?.content,
      ...(dataTable?.rows ?? []).flatMap(({ cells }) => cells.map(({ value }) => value)),
    ]),
  ].join("");
  const uses = new Map<string, number>();
  for (const [use] of template.matchAll(/<[^<>]*>/g)) uses.set(use, (uses.get(use) ?? 0) + 1);
  let characters = 0;
  for (const { tableHeader, tableBody } of examples) {
    for (const { cells } of tableBody) {
      characters += template.length;
      for (const [column, { value }] of cells.entries())
        characters += value.length * (uses.get(`<${tableHeader?.cells[column]?.value}>`) ?? 0);
    }
  }
  return characters;
}

/** Each row of an outline's examples is a case, as its values may change what a step does. */
export function readGherkin(text: string, file: string, found: ImportCollector): void {
  const newId = IdGenerator.incrementing();
  const document = parse(text, file, newId);
  const { feature } = document;
  if (!feature) return;
  if (feature.name) found.suite.suite = feature.name;
  if (feature.description.trim())
    found.leaveOut(
      atLine(feature.location.line + 1),
      feature.description,
      message("remark.feature-description"),
    );

  const lines = new Map<string, number>();
  const background = new Set<string>();
  const scenarios = new Map<string, { scenario: Scenario; module?: string; fault?: string; rows: number }>();
  let [size, characters] = [0, 0];
  for (const child of feature.children) {
    for (const { scenario, background: shared } of child.rule?.children ?? [child]) {
      for (const { id, location } of [...(scenario?.steps ?? []), ...(shared?.steps ?? [])])
        lines.set(id, location.line);
      for (const { id } of shared?.steps ?? []) background.add(id);
      if (!scenario) continue;
      scenarios.set(scenario.id, { scenario, module: child.rule?.name, fault: faultOf(scenario), rows: 0 });
      characters += charactersOf(scenario);
      const rows = scenario.examples.reduce((sum, { tableBody }) => sum + tableBody.length, 0);
      size += Math.max(1, rows) * (scenario.steps.length + Math.min(background.size, suiteLimits.maxSteps));
    }
  }
  if (size > 4 * suiteLimits.maxStepsInSuite) throw tooLarge("steps", suiteLimits.maxStepsInSuite);
  refuseIfLong(characters);

  for (const pickle of compile(document, file, newId)) {
    const source = scenarios.get(pickle.astNodeIds[0] ?? "");
    if (!source || pickle.steps.length === 0) continue;
    const { scenario, module } = source;
    const { line } = scenario.location;
    const stepsIn = (inBackground: boolean): FoundStep[] =>
      pickle.steps.flatMap((step) => {
        const [id = ""] = step.astNodeIds;
        return background.has(id) === inBackground ? [stepOf(step, lines.get(id) ?? line)] : [];
      });
    const tags = [...new Set(pickle.tags.map(({ name }) => name.slice(1)))];
    const name = pickle.name || `Line ${line}`;
    const tagged = (names: RegExp): string | undefined =>
      tags.find((tag) => names.test(tag))?.replace(/^/, "Tagged @");
    source.rows++;
    found.add({
      place: atLine(line),
      line,
      name:
        scenario.examples.length > 0 && pickle.name === scenario.name ? `${name} (row ${source.rows})` : name,
      setup: stepsIn(true),
      steps: stepsIn(false),
      keys: {
        module,
        tags,
        skip: tagged(/^(?:skip|skipped|ignore|ignored|disabled)$/i),
        manual: tagged(/^manual$/i),
        unsupported: source.fault,
        priority: tags.findLast((tag) => /^P\d$/i.test(tag)),
        notes: scenario.description.replace(/^[ \t]+/gm, ""),
      },
    });
  }
  for (const { scenario, rows } of scenarios.values()) {
    const reason = scenario.steps.length > 0 ? message("remark.no-examples") : message("remark.no-steps");
    if (rows === 0) found.leaveOut(atLine(scenario.location.line), scenario.name, reason);
  }
}
