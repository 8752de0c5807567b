import { message } from "@tapproof/messages";
import { nameOfFile } from "../../file/read.ts";
import { readStrictTree, type Tree } from "../../file/tree.ts";
import { Problems } from "../../problems.ts";
import type { FoundStep, ImportCollector, ImportOptions } from "../collector.ts";
import { type Flow, Translator } from "./translator.ts";
import { Arguments, isPattern, Unsupported } from "./values.ts";

/** Each of the two documents is read with the other blanked out, which keeps the numbers of its lines. */
function parseFlow(text: string, file: string, path: string): Flow {
  const lines = text.replace(/^([ -]*\w+:)\u00a0/gm, "$1 ").split("\n");
  const divider = lines.findLastIndex((line) => /^---\s*(?:#.*)?$/.test(line));
  const problems = new Problems(file);
  const header = readStrictTree(lines.slice(0, Math.max(0, divider)), problems);
  const commands = readStrictTree(
    lines.map((line, index) => (index > divider ? line : "")),
    problems,
  );
  if (problems.any) throw problems.toError();
  return { path, lines, header, commands };
}

/** A flow is one case. */
export async function readMaestro(
  text: string,
  file: string,
  found: ImportCollector,
  options: ImportOptions,
): Promise<void> {
  const flow = parseFlow(text, file, "");
  const header = new Arguments(flow.header, new Map());
  const plain = (tree: Tree | undefined): string | undefined =>
    tree?.kind === "text" ? tree.text : undefined;
  const start = plain(header.tree("url")) ?? plain(header.tree("appId"));
  header.skip("appId", "jsEngine");
  const name = plain(header.tree("name"))?.trim() || nameOfFile(file);
  const translator = new Translator(found, start, options, (source, path) => parseFlow(source, path, path));

  const env = new Arguments(header.tree("env"), new Map());
  const variables = env.keys().flatMap((key) => {
    try {
      return [[key, env.text(key)]];
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      translator.mark(message("place.header"), `env: ${key}`, error.reason);
      return [];
    }
  });
  Object.assign(found.suite, {
    suite: name,
    [/^https?:/i.test(start ?? "") ? "url" : "app"]: start,
    variables: Object.fromEntries(variables),
  });

  const setup = await translator.translate(header.tree("onFlowStart"), flow);
  const steps = await translator.translate(flow.commands, flow);
  const teardown = await translator.translate(header.tree("onFlowComplete"), flow);
  // Taken as plain text, a pattern is never on the screen, so "is not shown" would always hold.
  for (const [key, value = ""] of variables) {
    const isSelector = ({ text }: FoundStep): boolean =>
      text.includes(`\${${key}}`) && !/^(?:Type|Open) /.test(text);
    if (isPattern(value) && [...setup, ...steps, ...teardown].some(isSelector))
      translator.mark(
        message("place.header"),
        `env: ${key}`,
        message("maestro.regular-expression", { text: value }),
      );
  }
  const tags = header.tree("tags");
  for (const key of header.keys())
    found.leaveOut(message("place.header"), key, message("maestro.unknown-setting"));
  if (steps.length === 0) {
    steps.push({ text: name, line: 1 });
    translator.reasons.push("The flow does and checks nothing.");
  }
  const keys = {
    tags: tags?.kind === "list" ? tags.items.flatMap((tag) => plain(tag) ?? []) : plain(tags),
    unsupported: translator.reasons.slice(0, 10).join("\n"),
  };
  found.add({ place: message("place.flow"), line: 1, name, setup, steps, teardown, keys });
}
