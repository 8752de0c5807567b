import { type Message, message } from "@tapproof/messages";
import { suiteLimits } from "../limits.ts";
import { likelyMeant, Problems, type Report, startOfFile, withFix } from "../problems.ts";
import { type AccountUse, accountUses, type Needs, needsOf, variableBehind } from "../script/needs.ts";
import { scriptOf } from "../script/script.ts";
import type { Case, Position, Step, Suite, Variables } from "../suite.ts";
import { builtInHint } from "./built-in.ts";
import { howToDefine, variablesIn } from "./variables.ts";

/** Each hint compares a name with every known one, so only the first few get one. */
const maxHints = 100;

interface Use extends Needs {
  position: Position;
  /** The flow that the step is in. */
  flow?: string;
}

class VariableChecker {
  private readonly global: Set<string>;
  private readonly known = new Map<string, Needs>();
  private readonly reported = new Set<string>();
  private readonly always: Use[];
  flowSteps = 0;

  constructor(
    private readonly suite: Suite,
    given: Variables,
    private readonly report: Report,
  ) {
    this.global = new Set([...Object.keys(suite.variables), ...Object.keys(given)]);
    const address = [suite.app, suite.url].map((text = ""): Step => ({ kind: "expectation", text }));
    this.always = [...address, ...suite.interrupts.flatMap((one) => [one.when, ...one.do])]
      .map((step) => ({ ...needsOf({ step }), position: step.position ?? startOfFile }))
      .filter(({ reads }) => reads.some((name) => !this.global.has(name)));
  }

  check(testCase: Case): void {
    const { dataFile, data, position = startOfFile } = testCase;
    if (dataFile) {
      this.report(position, ...withFix("suite.rows-missing", { name: testCase.name, file: dataFile }));
      return;
    }
    const uses = [...this.always, ...this.usesOf(testCase)];
    const columns = countColumns(data);
    const has = new Set([...columns].flatMap(([name, rows]) => (rows === data.length ? name : [])));
    for (const name of this.checkAccounts(uses, position)) has.add(name);
    for (const use of uses) {
      for (const name of use.reads) {
        if (this.global.has(name) || has.has(name)) continue;
        const key = `${use.position.line}:${use.position.column}:${name}`;
        if (this.reported.has(key)) continue;
        this.reported.add(key);
        const [problem, remedy] = this.explain(name, testCase, uses, columns);
        // A stored suite has no lines to point to.
        const placed = testCase.position || this.always.includes(use);
        const text = inFlow(use.flow, problem);
        this.report(
          use.position,
          placed ? text : message("suite.in-case", { name: testCase.name, text }),
          remedy,
        );
      }
      for (const name of use.uploads) this.checkFile(name, use);
      for (const name of use.sets) has.add(name);
    }
  }

  private usesOf(testCase: Case): Use[] {
    return scriptOf(this.suite, testCase).flatMap((one) => {
      const position = one.step.position ?? startOfFile;
      const flow = one.call?.flow.name;
      if (one.call) this.flowSteps++;
      if (one.problem) this.report(position, inFlow(flow, one.problem.reason), one.problem.remedy);
      return one.problem ? [] : { ...needsOf(one, this.known), position, flow };
    });
  }

  private checkFile(name: string, { position, flow }: Use): void {
    const { files = {} } = this.suite;
    if (variablesIn(name).length > 0 || (Object.hasOwn(files, name) && typeof files[name] !== "string"))
      return;
    const remedy = message("suite.upload-missing-fix", { name });
    this.report(position, inFlow(flow, message("suite.upload-missing", { name })), remedy);
  }

  private explain(
    name: string,
    testCase: Case,
    uses: Use[],
    columns: Map<string, number>,
  ): [Message, Message] {
    if (columns.has(name)) {
      const row = testCase.data.findIndex((values) => !Object.hasOwn(values, name)) + 1;
      const remedy = message("variable.missing-in-row-fix", { name });
      return [message("variable.missing-in-row", { name, row, testCase: testCase.name }), remedy];
    }
    const set = uses.flatMap(({ sets }) => sets);
    if (set.includes(name)) return withFix("variable.used-too-early", { name });
    const known = () => [
      ...this.global,
      ...columns.keys(),
      ...set,
      "unique",
      "today",
      ...accountVariables(this.suite),
    ];
    const meant = !builtInHint(name) && likelyMeant(name, this.reported.size > maxHints ? [] : known());
    return [
      message("variable.no-value", { name }),
      meant ? message("variable.did-you-mean", { name: meant }) : howToDefine(name),
    ];
  }

  /** Answers with the variables that the case's accounts give it. */
  private checkAccounts(uses: Use[], position: Position): string[] {
    const { accounts } = this.suite;
    if (!accounts) return [];
    const wanted = accountUses(
      uses.flatMap(({ reads }) => reads),
      accounts,
    );
    return wanted.flatMap(({ handle, pool, fields }: AccountUse) => {
      const all = accounts[pool] ?? [];
      const count = wanted.filter((other) => other.pool === pool).length;
      if (all.length < count)
        this.report(position, ...withFix("suite.too-few-accounts", { count, pool, size: all.length }));
      for (const name of all.flatMap((one) =>
        fields.flatMap((field) => variableBehind(one[field] ?? "") ?? []),
      ))
        if (!this.global.has(name))
          this.report(
            startOfFile,
            message("variable.missing-in-accounts", { pool, name }),
            howToDefine(name),
          );
      const given = fields.filter(
        (field) => all.length === 0 || all.some((one) => Object.hasOwn(one, field)),
      );
      return given.map((field) => `${handle}.${field}`);
    });
  }
}

/** Refuses a suite that would stop halfway for want of a variable, a flow or an account. */
export function checkVariables(suite: Suite, file: string, given: Variables): void {
  const problems = new Problems(file);
  const checker = new VariableChecker(suite, given, problems.report);
  for (const testCase of suite.cases) {
    if (testCase.unsupported || testCase.skip || testCase.manual) continue;
    checker.check(testCase);
    if (checker.flowSteps <= suiteLimits.maxFlowStepsInSuite) continue;
    const problem = message("flow.suite-too-long", { most: suiteLimits.maxFlowStepsInSuite });
    problems.report(startOfFile, problem, message("suite.split-files"));
    break;
  }
  if (problems.any) throw problems.toError();
}

function inFlow(name: string | undefined, text: Message): Message {
  return name === undefined ? text : message("suite.in-flow", { name, text });
}

function accountVariables({ accounts = {} }: Suite): string[] {
  return Object.entries(accounts).flatMap(([pool, [first = {}]]) =>
    Object.keys(first).map((field) => `${pool}.${field}`),
  );
}

function countColumns(rows: Variables[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of rows.flatMap((row) => Object.keys(row))) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}
