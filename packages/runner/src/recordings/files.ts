import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Case, type Step, type Suite, scriptOf } from "@tapproof/cases";
import { DamagedRecording, type Recordings } from "@tapproof/engine";
import { MessageError, message } from "@tapproof/messages";
import type { CaseRecording } from "@tapproof/results";
import { Document, isMap, visit } from "yaml";
import { replaceFile, unlessAbsent } from "../durable-files.ts";
import { describeFileError } from "../input-error.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import type { PlannedCase } from "../plan.ts";
import { slugOf } from "../run-folder.ts";
import { type Merge, mergeRecording } from "./merge.ts";
import { readYaml } from "./read-yaml.ts";

const mostBytes = 8_000_000;
/** Each of these fits on a line, so that a diff shows one change as one line. */
const onOneLine = ["find", "position", "page", "values"];

export async function loadRecordingFile(file: string): Promise<unknown> {
  const text = await readFile(file, "utf8").catch(unlessAbsent);
  if (text === undefined) return undefined;
  if (text.length > mostBytes)
    throw new DamagedRecording(message("recording-file.too-large", { megabytes: mostBytes / 1e6 }));
  if (/^<{7} /m.test(text)) throw new DamagedRecording(message("recording-file.merge-conflict"));
  const read = readYaml(text);
  if ("problem" in read) throw new DamagedRecording(read.problem);
  return read.value ?? null;
}

export function recordingText(recording: object): string {
  const document = new Document(recording, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isMap(value) && onOneLine.includes(String(key))) value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}

export function saveRecordingFile(file: string, recording: CaseRecording): Promise<void> {
  return replaceFile(file, recordingText(recording));
}

/** Answers with what the file then holds. A damaged file is made anew, and an unchanged one is not written. */
export async function mergeIntoFile(file: string, merge: Omit<Merge, "stored">): Promise<CaseRecording> {
  const stored = await loadRecordingFile(file).catch((error: unknown) => {
    if (!(error instanceof DamagedRecording)) throw error;
  });
  const merged = mergeRecording({ ...merge, stored });
  if (!isDeepStrictEqual(merged, stored)) await saveRecordingFile(file, merged);
  return merged;
}

/** The steps that a case's recording follows. */
export function recordedSteps({ suite, testCase }: { suite: Suite; testCase: Case }): Step[] {
  return scriptOf(suite, testCase).map(({ step }) => step);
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

/** The recordings of one run. */
export class RecordingFolder {
  private readonly fileOf: (planned: RecordedCase) => string;
  /** Data rows on several devices share a file, so saves take turns. */
  private readonly inTurn = oneAtATime();

  constructor(
    private readonly options: Pick<Recordings, "mode" | "strict"> & { folder: string },
    plan: readonly PlannedCase[],
  ) {
    this.fileOf = recordingFiles(options.folder, plan);
  }

  /** For one attempt. What it saves is merged with what the file holds by then. */
  open(planned: PlannedCase): Recordings {
    const { mode, strict } = this.options;
    const file = this.fileOf(planned);
    const named = (error: unknown): never => {
      const Kind = error instanceof DamagedRecording ? DamagedRecording : MessageError;
      throw new Kind(message("recording-file.problem", { file, problem: describeFileError(error) }));
    };
    let loaded: unknown;
    return {
      mode,
      strict,
      async load() {
        loaded = await loadRecordingFile(file).catch(named);
        return loaded;
      },
      save: async (mine, isOtherRows) => {
        const [steps, overwrite] = [recordedSteps(planned), mode === "again"];
        const merge = { steps, base: loaded, mine, overwrite, isOtherRows };
        await this.inTurn(() => mergeIntoFile(file, merge)).catch(named);
      },
    };
  }
}
