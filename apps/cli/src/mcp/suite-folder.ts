import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { type CaseJson, caseKey, parseSuite, suiteToJson } from "@tapproof/cases";
import {
  type CaseToSave,
  onlySuite,
  type StoredSuite,
  type SuiteLine,
  type SuiteStore,
  ToolError,
} from "@tapproof/mcp";
import { say } from "@tapproof/messages";
import { recordingVersion } from "@tapproof/results";
import {
  describeFileError,
  loadSuite,
  messageOf,
  oneAtATime,
  recordingFiles,
  replaceFile,
  saveRecordingFile,
  slugOf,
  unlessAbsent,
} from "@tapproof/runner";
import { Document, isMap, isSeq, parseDocument } from "yaml";
import type { McpConfig } from "./config.ts";

const isYaml = /\.ya?ml$/i;
/** Other formats can be named by their path, but too many such files are not suites to list them all. */
const isSuiteFile = /\.(?:ya?ml|json|xls[xm]|[ct]sv|xmind|md|feature)$/i;
const casesKey = /^["']?(?:cases|tests|test[ _]?cases|(?:测试)?用例)["']? *(?:[:：]|$)/im;
const [deepest, mostFolders] = [6, 2_000];
const style = { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true, flowCollectionPadding: false };

/** The suite files of one folder. A suite's id is its path there, and no tool reaches a suite outside it. */
export class SuiteFolder implements SuiteStore {
  private readonly inTurn = oneAtATime();

  constructor(private readonly config: McpConfig) {}

  async list(): Promise<SuiteLine[]> {
    const lines: SuiteLine[] = [];
    for (const id of await this.yamlFiles()) {
      try {
        if (!casesKey.test(await readFile(this.fileOf(id), "utf8"))) continue;
        const { name, cases } = await this.load(id);
        lines.push({ id, name, cases: cases.length });
      } catch (error) {
        lines.push({ id, name: id, cases: 0, trouble: messageOf(error).split("\n", 1)[0] });
      }
    }
    return lines;
  }

  async find(ref: string): Promise<StoredSuite | undefined> {
    const id = isSuiteFile.test(ref) ? this.idOf(ref) : onlySuite(await this.list(), ref)?.id;
    return id !== undefined && existsSync(this.fileOf(id)) ? this.load(id) : undefined;
  }

  /** One at a time, since each reads the file that the last one wrote. */
  save(what: CaseToSave): ReturnType<SuiteStore["save"]> {
    return this.inTurn(() => this.write(what));
  }

  fileOf(id: string): string {
    return join(this.config.suitesDir, id);
  }

  private async write({ into, body, replacing, recording }: CaseToSave): ReturnType<SuiteStore["save"]> {
    const id = "id" in into ? into.id : await this.freeId(into.name);
    const file = this.fileOf(id);
    const unwritable = (error: unknown): never => {
      throw new ToolError(
        `The case could not be saved in full: ${say(describeFileError(error), "en")}. Ask the user to check --suites and --data.`,
      );
    };
    if (!isYaml.test(id))
      throw new ToolError(`Only YAML suites can be written, and "${id}" is not one. Save to another suite.`);
    const old = await readFile(file, "utf8").catch(unlessAbsent).catch(unwritable);
    const name = into.name.replace(/^(?:.*[\\/])?(.*)\.ya?ml$/i, "$1");
    const text =
      old === undefined
        ? new Document({ suite: name, ...into.settings, cases: [body] }).toString(style)
        : withCase(old, id, body, replacing?.body);
    // A file that would not be read back is never written.
    const suite = parseSuite(text, file);
    await replaceFile(file, text).catch(unwritable);
    const testCase = suite.cases.find((one) => caseKey(one) === caseKey(body));
    if (recording && testCase) {
      const planned = { suite, testCase, file };
      const whole = {
        formatVersion: recordingVersion,
        suite: suite.name,
        case: testCase.name,
        steps: recording.steps,
      } as const;
      await saveRecordingFile(recordingFiles(this.config.recordingsDir, [planned])(planned), whole).catch(
        unwritable,
      );
    }
    return { suite: id, file };
  }

  private async load(id: string): Promise<StoredSuite> {
    const { suite } = await loadSuite(this.fileOf(id));
    const { suite: _, cases, ...settings } = suiteToJson(suite);
    return { id, name: suite.name, settings, cases: cases.map((body) => ({ body })) };
  }

  /** A path counts from the folder, unless it already leads there from where the command runs. */
  private idOf(path: string): string {
    const { suitesDir } = this.config;
    const id = [resolve(path), resolve(suitesDir, path)]
      .map((file) => relative(suitesDir, file))
      .find((inner) => inner.split(sep)[0] !== ".." && !isAbsolute(inner));
    if (id === undefined)
      throw new ToolError(
        `"${path}" is outside the folder of the suites, ${suitesDir}. The user chooses it with --suites.`,
      );
    return id.replaceAll(sep, "/");
  }

  private async freeId(name: string): Promise<string> {
    if (isSuiteFile.test(name)) return this.idOf(name);
    // Another call may have made the suite since this one looked.
    let id = (await this.find(name))?.id;
    for (let count = 1; id === undefined; count++) {
      const tried = `${slugOf(name)}${count > 1 ? `-${count}` : ""}.yaml`;
      if (!existsSync(this.fileOf(tried))) id = tried;
    }
    return id;
  }

  private async yamlFiles(): Promise<string[]> {
    const [folders, files]: [string[], string[]] = [[""], []];
    for (const folder of folders) {
      const entries = await readdir(this.fileOf(folder), { withFileTypes: true }).catch(() => []);
      for (const entry of entries.filter(({ name }) => !name.startsWith(".") && name !== "node_modules")) {
        const id = folder + entry.name;
        if (entry.isFile() && isYaml.test(id)) files.push(id);
        if (entry.isDirectory() && id.split("/").length < deepest) folders.push(`${id}/`);
      }
      if (folders.length > mostFolders)
        throw new ToolError(
          `${this.config.suitesDir} has over ${mostFolders} folders. Name a suite by its path, or ask the user for a narrower --suites.`,
        );
    }
    return files.sort();
  }
}

/** The file's text with one case added or replaced. Its comments and other cases stay. */
function withCase(text: string, id: string, body: CaseJson, replacing: CaseJson | undefined): string {
  // As the reader does, this takes every value for text, so that 007 is not rewritten as 7.
  const document: Document = parseDocument(text, { schema: "failsafe" });
  const pairs = isMap(document.contents) ? document.contents.items : [];
  const list = pairs.find(({ key }) => casesKey.test(String(key)))?.value;
  if (document.errors.length > 0 || text.includes("\uFFFD") || !isSeq(list))
    throw new ToolError(
      `"${id}" is not strict YAML in UTF-8 with a list of "cases", so it cannot be edited safely. Save to another suite.`,
    );
  const at = replacing
    ? parseSuite(text, id).cases.findIndex((one) => caseKey(one) === caseKey(replacing))
    : -1;
  const node = document.createNode(body);
  const old = list.items[at];
  if (isMap(old)) node.commentBefore = old.commentBefore;
  node.spaceBefore = isMap(old) ? old.spaceBefore : true;
  list.set(at < 0 ? list.items.length : at, node);
  return document.toString(style);
}
