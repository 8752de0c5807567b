import {
  type Flow,
  type FlowJson,
  needsOf,
  parseKindOf,
  passwordsWrittenIn,
  rolesNamedIn,
  type Step,
  scriptOf,
  suiteFromJson,
} from "@tapproof/cases";
import type { Message } from "@tapproof/messages";
import { createContext } from "react";
import { readLine } from "./text.ts";

export interface LineReading extends Step {
  way: "literal" | "unquoted" | "free";
  /** The variables that the step needs, and those that it gives to later steps. */
  uses: string[];
  remembers: string[];
  /** The step's text in a run's results: without its phone's role, or as the steps of its flow. */
  runsAs: string[];
  writesPassword: boolean;
  problem?: Message;
}

const mostCached = 5_000;

/** Reads lines, knowing the flows that they may run. Without `roles`, a line may name any phone. */
export class LineReader {
  readonly flows: Flow[];
  private readonly cache = new Map<string, LineReading | undefined>();

  constructor(
    flows: FlowJson[] = [],
    readonly roles?: string[],
  ) {
    this.flows = suiteFromJson({ flows, cases: [] }).flows ?? [];
  }

  /** A key press changes one line, so the others are not parsed again. */
  readingOf(line: string): LineReading | undefined {
    if (!this.cache.has(line)) {
      if (this.cache.size >= mostCached) this.cache.clear();
      this.cache.set(line, this.read(line));
    }
    return this.cache.get(line);
  }

  rememberedIn(text: string): string[] {
    return text.split("\n").flatMap((line) => this.readingOf(line)?.remembers ?? []);
  }

  private read(line: string): LineReading | undefined {
    const step = readLine(line);
    if (!step) return undefined;
    const devices = this.roles ?? rolesNamedIn(step.text);
    const around = { setup: [], teardown: [] };
    const script = scriptOf(
      { ...around, flows: this.flows },
      { ...around, name: "", tags: [], data: [], devices, steps: [step] },
    );
    const [uses, remembers] = [new Set<string>(), new Set<string>()];
    for (const { reads, sets } of script.filter(({ problem }) => !problem).map((one) => needsOf(one))) {
      for (const name of reads) if (!remembers.has(name)) uses.add(name);
      for (const name of sets) remembers.add(name);
    }
    const problem = script.find((one) => one.problem)?.problem;
    const ways = script.map((one) => parseKindOf(one.step));
    return {
      ...step,
      kind: script.some((one) => one.step.kind === "expectation") ? "expectation" : step.kind,
      way: problem
        ? "literal"
        : ((["free", "unquoted"] as const).find((way) => ways.includes(way)) ?? "literal"),
      uses: [...uses],
      remembers: [...remembers],
      runsAs: script.map((one) => one.step.text),
      writesPassword: passwordsWrittenIn(step, devices).length > 0,
      problem: problem?.explanation,
    };
  }
}

export const ReaderContext = createContext(new LineReader());
