import { type Message, message, say } from "@tapproof/messages";
import type { Tree } from "../../file/tree.ts";
import { midSentence } from "../../grammar/print-parts.ts";
import { suiteLimits } from "../../limits.ts";
import { excerpt } from "../../problems.ts";
import { isLiteral } from "../../steps/parse.ts";
import { atLine, type FoundStep, type ImportCollector, type ImportOptions, tooLarge } from "../collector.ts";
import { decode } from "../decode.ts";
import { commands, type FlowState, within } from "./commands.ts";
import { Arguments, type Env, targetOf, Unsupported } from "./values.ts";

export interface Flow {
  /** From the imported flow's folder. Empty for that flow itself. */
  path: string;
  lines: string[];
  header: Tree | undefined;
  commands: Tree | undefined;
}

interface Scope {
  flow: Flow;
  env: Env;
  /** The files that are being run, outermost first. */
  running: string[];
  /** The line of the imported flow that led here. */
  line?: number;
}

const maxCommands = 10 * suiteLimits.maxSteps;

/** Turns commands into steps. A command with no equivalent marks its case as unsupported, so that it can never pass. */
export class Translator {
  readonly reasons: string[] = [];
  private readonly state: FlowState;
  private readonly reported = new Set<string>();
  private count = 0;

  constructor(
    private readonly found: ImportCollector,
    app: string | undefined,
    private readonly options: ImportOptions,
    private readonly parse: (text: string, path: string) => Flow,
  ) {
    this.state = { app, hasActed: false, seen: new Set() };
  }

  translate(list: Tree | undefined, flow: Flow): Promise<FoundStep[]> {
    return this.list(list, { flow, env: new Map(), running: [] });
  }

  mark(place: Message, command: string, why: Message): void {
    if (this.reportOnce(place, command, message("maestro.unsupported", { why }))) {
      this.reasons.push(`Maestro's ${excerpt(command)} (${say(place, "en")}): ${say(why, "en")}.`);
    }
  }

  private reportOnce(place: Message, command: string, cause: Message): boolean {
    const key = JSON.stringify([place, command]);
    const isNew = !this.reported.has(key);
    if (isNew) this.found.leaveOut(place, command, cause);
    this.reported.add(key);
    return isNew;
  }

  private async list(list: Tree | undefined, scope: Scope): Promise<FoundStep[]> {
    const steps: FoundStep[] = [];
    this.countCommand();
    const items = list?.kind === "list" ? list.items : list ? [list] : [];
    for (const [index, item] of items.entries()) {
      this.countCommand();
      // Launching stops the app anyway.
      if (
        this.state.hasActed &&
        isBare(item, /^(?:stop|kill)App$/) &&
        isBare(items[index + 1], /^launchApp$/)
      )
        continue;
      const { path, lines } = scope.flow;
      const place = path
        ? message("place.line-of-file", { line: item.position.line, file: path })
        : atLine(item.position.line);
      const line = scope.line ?? item.position.line;
      const [entry, stray] = item.kind === "map" ? item.entries : [];
      const name = entry?.key ?? (item.kind === "text" ? item.text : "");
      try {
        if (stray) throw new Unsupported(message("maestro.not-indented", { key: stray.key }));
        steps.push(...(await this.command(name, entry?.value, place, line, scope)));
      } catch (error) {
        if (!(error instanceof Unsupported)) throw error;
        this.mark(place, name, error.reason);
        const written = lines.slice(
          item.position.line - 1,
          item.end.column > 1 ? item.end.line : item.end.line - 1,
        );
        const text =
          written
            .map((part) => part.trim())
            .join(" ")
            .replace(/^- /, "") || name;
        steps.push({ text: `Maestro ${text.slice(0, 300)}`, line });
      }
    }
    return steps;
  }

  private countCommand(): void {
    if (++this.count > maxCommands) throw tooLarge("commands", maxCommands);
  }

  private async command(
    name: string,
    value: Tree | undefined,
    place: Message,
    line: number,
    scope: Scope,
  ): Promise<FoundStep[]> {
    if (["runFlow", "repeat", "retry"].includes(name))
      return this.group(name, new Arguments(value, scope.env, "file"), line, scope);
    const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
    if (!command) throw new Unsupported(message("maestro.unknown-command"));
    const args = new Arguments(value, scope.env, command.main);
    const result = command.translate(args, this.state);
    const isOptional = args.flag("optional");
    args.skip("label");
    args.finish();
    if ("leftOut" in result || (isOptional && "expectations" in result)) {
      this.reportOnce(
        place,
        name,
        "leftOut" in result ? result.leftOut : message("maestro.optional-assertion"),
      );
      return [];
    }
    if (isOptional) throw new Unsupported(message("maestro.optional"));
    const kind = "actions" in result ? "action" : "expectation";
    const texts = "actions" in result ? result.actions : result.expectations;
    if (!("free" in result) && !texts.every((text) => isLiteral({ kind, text })))
      throw new Unsupported(message("maestro.no-literal-step"));
    if (kind === "action") Object.assign(this.state, { hasActed: true, seen: new Set() });
    return texts.map((text) => ({ text, line, expect: kind === "expectation" }));
  }

  private async group(name: string, args: Arguments, line: number, scope: Scope): Promise<FoundStep[]> {
    const [file, inline, when] = [args.text("file"), args.tree("commands"), args.tree("when")];
    const whilst = name === "repeat" ? args.tree("while") : undefined;
    const count = name === "repeat" ? args.count("times") : 1;
    if (whilst && count !== undefined) throw new Unsupported(message("maestro.loop-limit"));
    const times = whilst ? 1 : count;
    const env = envOf(args);
    // A case is never retried until it passes, so a retry is run once.
    args.skip("label", "maxRetries");
    args.finish();
    if (times === undefined) throw new Unsupported(message("maestro.no-count"));
    const guard = whilst ?? when;
    const condition = guard && within(guard, args, conditionOf);

    const steps: FoundStep[] = [];
    for (let round = 0; round < times; round++) {
      steps.push(
        ...(file === undefined
          ? await this.list(inline, { ...scope, env })
          : await this.file(file, { ...scope, env, line })),
      );
    }
    if (!condition || steps.length === 0) return steps;
    const body = steps.map(({ text }) => midSentence(text)).join(", then ");
    const guarded = `${condition}${steps.length > 1 ? ":" : ","} ${body}`;
    const text = whilst ? `While ${guarded}, at most ${suiteLimits.maxRepeats} times` : `If ${guarded}`;
    if (steps.some(({ expect }) => expect) || !isLiteral({ kind: "action", text }))
      throw new Unsupported(message("maestro.complex-body"));
    return [{ text, line }];
  }

  private async file(named: string, scope: Scope): Promise<FoundStep[]> {
    const { readReferenced, encoding } = this.options;
    if (!readReferenced) throw new Unsupported(message("maestro.flow-not-imported", { file: named }));
    const path = scope.flow.path.replace(/[^/]*$/, "") + named.replace(/^\.\//, "");
    if (scope.running.includes(path) || scope.running.length >= suiteLimits.maxNesting)
      throw new Unsupported(message("maestro.flow-cycle", { file: named }));
    const bytes = await readReferenced(path).catch(() => {
      throw new Unsupported(message("maestro.flow-unreadable", { file: named }));
    });
    const flow = this.parse(decode(bytes, encoding), path);
    const header = new Arguments(flow.header, scope.env);
    const inner = { ...scope, flow, env: envOf(header), running: [...scope.running, path] };
    const steps: FoundStep[] = [];
    for (const list of [header.tree("onFlowStart"), flow.commands, header.tree("onFlowComplete")])
      steps.push(...(await this.list(list, inner)));
    return steps;
  }
}

/** The variables in force, with those that a command or a flow's header adds. */
function envOf(args: Arguments): Env {
  const own = new Arguments(args.tree("env"), args.env);
  return new Map([...args.env, ...own.keys().map((key) => [key, own.text(key) ?? ""] as const)]);
}

function isBare(item: Tree | undefined, name: RegExp): boolean {
  return item?.kind === "text" && name.test(item.text);
}

function conditionOf(when: Arguments): string {
  const shown = when.tree("visible");
  const selector = shown ?? when.tree("notVisible");
  if (!selector) throw new Unsupported(message("maestro.condition"));
  return `${within(selector, when, targetOf)} is ${shown ? "" : "not "}shown`;
}
