import { message } from "@tapproof/messages";
import { suiteLimits } from "../limits.ts";
import { excerpt, likelyMeant, type Problems, type Report, startOfFile, withFix } from "../problems.ts";
import { isLiteral } from "../steps/parse.ts";
import type { Position } from "../suite.ts";
import { caseKey, flowKey } from "./case-key.ts";
import { stepToJson } from "./json.ts";
import { caseKeys, expectKey, flowKeys, interruptKeys, type Keys, spelling, suiteKeys } from "./keys.ts";
import { tooManyCases } from "./schema.ts";
import { readSkipReason } from "./skip-reason.ts";
import { type PlacedStep, StepReader } from "./steps.ts";
import { type Entry, isBlank, type Tree } from "./tree.ts";

export type Path = readonly PropertyKey[];

const forbidsRetry = /^(?:never|no|false|off|none|0|从不|永不|不|否|不重试|禁止)$/i;
const allowsRetry = /^(?:yes|true|on|auto|default|是|允许)$/i;

/** Turns a file as it was typed into the form that `suiteSchema` validates, and notes the position of each part. */
export class SuiteNormalizer {
  private readonly positions = new Map<string, Position>();
  private readonly taken = new Map<string, Position>();
  private readonly steps: StepReader;
  private readonly report: Report;

  constructor(
    lines: string[],
    private readonly problems: Problems,
  ) {
    this.report = problems.report;
    this.steps = new StepReader(lines, problems);
  }

  suite(tree: Tree | undefined): unknown {
    if (!tree) return {};
    return tree.kind === "list"
      ? { cases: this.field("cases", tree, ["cases"]) }
      : this.record(tree, suiteKeys, []);
  }

  /** For something that is missing, this is where its parent stands. */
  positionOf(path: Path): Position {
    return (
      this.positions.get(path.join("\n")) ??
      (path.length > 0 ? this.positionOf(path.slice(0, -1)) : startOfFile)
    );
  }

  private place(path: Path, position: Position): void {
    this.positions.set(path.join("\n"), position);
  }

  private record(tree: Tree, keys: Keys, path: Path): unknown {
    this.place(path, tree.position);
    if (tree.kind !== "map") return plain(tree);
    const record: Record<string, unknown> = {};
    const unknown: Entry[] = [];
    const read = (name: string, { position, value }: Entry): void => {
      this.place([...path, name], position);
      record[name] = isBlank(value) ? undefined : this.field(name, value, [...path, name]);
    };
    for (const entry of tree.entries) {
      const known = keys.bySpelling.get(spelling(entry.key));
      const name = known === "data" && namesSheet(entry.value) ? "dataFile" : known;
      if (name === undefined) unknown.push(entry);
      else if (name in record) {
        const { line } = this.positionOf([...path, name]);
        this.report(entry.position, ...withFix("suite.key-repeated", { key: name, line }));
      } else read(name, entry);
    }
    for (const entry of unknown) {
      const meant = this.refuseKey(entry, keys);
      // Reading on as if it were spelled right finds the problems beneath it, and none that merely follow.
      if (meant && !(meant in record)) read(meant, entry);
    }
    return record;
  }

  private refuseKey({ key, position }: Entry, keys: Keys): string | undefined {
    const close = likelyMeant(spelling(key), [...keys.bySpelling.keys()]);
    const meant = close && keys.bySpelling.get(close);
    let remedy = message("suite.known-keys", { owner: keys.owner, keys: keys.names });
    if (meant) remedy = message("suite.did-you-mean", { name: /\p{sc=Han}/u.test(close) ? close : meant });
    else if (expectKey.test(key)) remedy = message("suite.expectation-is-step", { key });
    else if (caseKeys.bySpelling.has(spelling(key))) remedy = message("suite.key-of-case");
    else if (suiteKeys.bySpelling.has(spelling(key))) remedy = message("suite.key-of-suite");
    this.report(position, message("suite.unknown-key", { key: excerpt(key) }), remedy);
    return meant;
  }

  private field(name: string, tree: Tree, path: Path): unknown {
    switch (name) {
      case "cases":
        if (entriesOf(tree).length > suiteLimits.maxCases) this.problems.stop(tree.position, ...tooManyCases);
        return entriesOf(tree).map((item, index) => this.testCase(item, [...path, index]));
      case "interrupts":
        return entriesOf(tree).map((item, index) => this.record(item, interruptKeys, [...path, index]));
      case "flows":
        return entriesOf(tree).map((item, index) => this.flow(item, [...path, index]));
      case "accounts":
        return this.accounts(tree, path);
      case "include":
        return entriesOf(tree).map(trimmed);
      case "skip":
      case "manual":
        return tree.kind === "text" ? readSkipReason(tree.text.trim()) : plain(tree);
      case "data":
        return entriesOf(tree).map((item, index) => this.values(item, [...path, index]));
      case "files":
      case "variables":
        return this.values(tree, path);
      case "setup":
      case "steps":
      case "teardown":
      case "do":
        return this.steps.list(tree).map((step, index) => {
          this.place([...path, index], step.position);
          if (name === "do") this.requireLiteral(step, "action");
          return stepToJson(step);
        });
      case "when":
        return this.condition(tree, path);
      case "devices":
      case "parameters":
      case "secrets":
      case "tags":
        if (tree.kind === "text") return tree.text.split(/[,，、;；]/).flatMap((tag) => tag.trim() || []);
        return tree.kind === "list" ? entriesOf(tree).map(trimmed) : plain(tree);
      case "retry":
        return tree.kind === "text" ? retryOf(tree.text) : plain(tree);
      default:
        return trimmed(tree);
    }
  }

  private testCase(tree: Tree, path: Path): unknown {
    const record = this.record(tree, caseKeys, path);
    const { id, name, module } = Object(record);
    if (typeof id === "string") this.requireUnique("id", id, id, path);
    if (typeof name === "string") this.requireUnique("name", name, caseKey({ module, name }), path);
    return record;
  }

  private flow(tree: Tree, path: Path): unknown {
    const record = this.record(tree, flowKeys, path);
    const { name } = Object(record);
    if (typeof name === "string") this.requireUnique("name", name, flowKey(name), path, "flow");
    return record;
  }

  /** A list with no pool's name is the pool `account`. */
  private accounts(tree: Tree, path: Path): unknown {
    if (tree.kind === "text") return tree.text;
    const pools =
      tree.kind === "list" ? [{ key: "account", value: tree, position: tree.position }] : tree.entries;
    return Object.fromEntries(
      pools.map(({ key, value, position }) => {
        this.place([...path, key], position);
        return [key, entriesOf(value).map((item, index) => this.values(item, [...path, key, index]))];
      }),
    );
  }

  private values(tree: Tree, path: Path): unknown {
    this.place(path, tree.position);
    if (tree.kind !== "map") return plain(tree);
    for (const { key, position } of tree.entries) {
      this.place([...path, key], position);
      // zod skips this key in silence.
      if (key === "__proto__")
        this.report(position, message("suite.bad-variable-name"), message("suite.choose-another-name"));
    }
    return plain(tree);
  }

  private condition(tree: Tree, path: Path): string | undefined {
    const [step, another] = this.steps.list(tree, "expectation");
    if (another) this.report(another.position, ...withFix("suite.several-whens"));
    if (!step) return undefined;
    this.place(path, step.position);
    this.requireLiteral(step, "expectation");
    return step.text;
  }

  /** Interrupts are checked on every screen, which would cost too much with a model. */
  private requireLiteral({ kind, text, position }: PlacedStep, wanted: PlacedStep["kind"]): void {
    if (kind === wanted && isLiteral({ kind, text })) return;
    const example = wanted === "action" ? 'Tap "Close"' : '"Special offer" is shown';
    this.report(
      position,
      message(`suite.interrupt-${wanted}`),
      message("suite.write-like-this", { example }),
    );
  }

  private requireUnique(
    key: "id" | "name",
    value: string,
    identity: string,
    path: Path,
    owner: "case" | "flow" = "case",
  ): void {
    const position = this.positionOf([...path, key]);
    const first = this.taken.get(`${owner}:${key}:${identity}`);
    if (!first) this.taken.set(`${owner}:${key}:${identity}`, position);
    else {
      const problem = message("suite.duplicate", { owner, key, line: first.line, value: excerpt(value) });
      this.report(position, problem, message("suite.duplicate-fix", { owner, key }));
    }
  }
}

function namesSheet(tree: Tree): boolean {
  return tree.kind === "text" && /\.\w{2,5}$/.test(tree.text.trim());
}

function retryOf(text: string): string | undefined {
  const word = spelling(text).replace(/[.。]$/, "");
  if (allowsRetry.test(word)) return undefined;
  return forbidsRetry.test(word) ? "never" : text;
}

/** One entry may stand without its list, and an empty entry means nothing. */
function entriesOf(tree: Tree): Tree[] {
  return tree.kind === "list" ? tree.items.filter((item) => !isBlank(item)) : [tree];
}

function trimmed(tree: Tree): unknown {
  return tree.kind === "text" ? tree.text.trim() : plain(tree);
}

function plain(tree: Tree): unknown {
  if (tree.kind === "text") return tree.text;
  if (tree.kind === "list") return tree.items.map(plain);
  return Object.fromEntries(tree.entries.map(({ key, value }) => [key, plain(value)]));
}
