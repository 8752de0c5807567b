import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { DamagedRecording, type Recordings } from "@tapproof/engine";
import type { CaseRecording } from "@tapproof/results";
import { Document, isMap, visit } from "yaml";
import { replaceFile, unlessAbsent } from "../durable-files.ts";
import { fileProblem } from "../input-error.ts";
import { slugOf } from "../run-folder.ts";
import { readYaml } from "./read-yaml.ts";

const mostBytes = 8_000_000;
/** Each of these fits on a line, so that a diff shows one change as one line. */
const onOneLine = ["find", "position", "page", "values"];

export async function loadRecordingFile(file: string): Promise<unknown> {
  const text = await readFile(file, "utf8").catch(unlessAbsent);
  if (text === undefined) return undefined;
  if (text.length > mostBytes) throw new DamagedRecording(`it is over ${mostBytes / 1e6} MB`);
  if (/^<{7} /m.test(text)) throw new DamagedRecording("it holds a merge conflict");
  const read = readYaml(text);
  if ("problem" in read) throw new DamagedRecording(read.problem);
  return read.value ?? null;
}

export function saveRecordingFile(file: string, recording: CaseRecording): Promise<void> {
  const document = new Document(recording, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isMap(value) && onOneLine.includes(String(key))) value.flow = true;
    },
  });
  return replaceFile(file, document.toString({ lineWidth: 0 }));
}

export async function listRecordingFiles(folder: string): Promise<string[]> {
  const names = (await readdir(folder, { recursive: true }).catch(unlessAbsent)) ?? [];
  return names
    .filter((name) => /[\\/].*-[\da-f]{6}\.yaml$/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** What a recording's file is named after. */
export interface RecordedCase {
  suite: { name: string };
  testCase: { id?: string; module?: string; name: string };
  file: string;
}

/** Gives each case its file: FOLDER/SUITE/CASE-HASH.yaml. A case goes by its id if it has one, so it can be renamed. */
export function recordingFiles(
  folder: string,
  plan: readonly RecordedCase[],
): (planned: RecordedCase) => string {
  const firstFiles = new Map(plan.toReversed().map((planned) => [keyOf(planned), planned.file]));
  return (planned) => {
    const { suite, testCase, file } = planned;
    // Two files of one run may give the same names to different cases.
    const key = keyOf(planned) + (firstFiles.get(keyOf(planned)) === file ? "" : file);
    const hash = createHash("sha256").update(key).digest("hex").slice(0, 6);
    return join(folder, slugOf(suite.name), `${slugOf(testCase.id ?? testCase.name)}-${hash}.yaml`);
  };
}

function keyOf({ suite, testCase }: RecordedCase): string {
  return JSON.stringify([suite.name, testCase.id ?? [testCase.module, testCase.name]]);
}

export function recordingsIn(file: string, options: Pick<Recordings, "mode" | "strict">): Recordings {
  const named = (error: unknown): never => {
    const Kind = error instanceof DamagedRecording ? DamagedRecording : Error;
    throw new Kind(`${file}: ${fileProblem(error)}`);
  };
  return {
    ...options,
    load: () => loadRecordingFile(file).catch(named),
    save: (recording) => saveRecordingFile(file, recording).catch(named),
  };
}
