import { pageOf } from "@tapproof/api/basics";
import { readAll } from "@tapproof/api/client";
import { deviceInfoSchema, ownBrowser } from "@tapproof/api/devices";
import {
  type DeviceKind,
  recordingUploadLimits,
  storedRecordingSchema,
  uploadedRecordingsSchema,
} from "@tapproof/api/recordings";
import type { StartRun } from "@tapproof/api/runs";
import { type Case, caseKey, type Suite } from "@tapproof/cases";
import { readRecording } from "@tapproof/engine";
import type { Message } from "@tapproof/messages";
import type { CaseRecording } from "@tapproof/results";
import {
  describeFileError,
  holdsEveryTake,
  type LoadedSuite,
  loadRecordingFile,
  mergeIntoFile,
  recordedSteps,
  recordingFiles,
} from "@tapproof/runner";
import { refuseAt } from "../mistakes.ts";
import type { ServerClient } from "./client.ts";
import { t } from "./recording-strings.ts";

interface CaseFile {
  suite: Suite;
  testCase: Case;
  /** Of its recording. */
  path: string;
}

const mostNamed = 5;
const named = (cases: Case[]): string[] => cases.slice(0, mostNamed).map(({ name }) => name);

/** Moves recordings between a folder and a server. Neither way replaces a take that only the other side has changed. */
export class RecordingSync {
  private readonly files: Map<Case, CaseFile>;

  constructor(
    private readonly client: ServerClient,
    folder: string,
    suites: LoadedSuite[],
    /** The sender's takes replace the receiver's, whichever was changed. */
    private readonly overwrite = false,
  ) {
    const all = suites.flatMap(({ suite, file }) =>
      suite.cases.map((testCase) => ({ suite, testCase, file })),
    );
    const pathOf = recordingFiles(folder, all);
    this.files = new Map(all.map((one) => [one.testCase, { ...one, path: pathOf(one) }]));
  }

  /** `id` and each `caseId` are the server's. It answers with what the user should be told. */
  async upload(
    id: string,
    cases: { testCase: Case; caseId: string }[],
    run: Pick<StartRun, "device" | "pool">,
  ): Promise<Message[]> {
    const notes: Message[] = [];
    const found: { caseId: string; recording: CaseRecording }[] = [];
    for (const { testCase, caseId } of cases) {
      const { path } = this.files.get(testCase) as CaseFile;
      try {
        const stored = await loadRecordingFile(path);
        if (stored !== undefined) found.push({ caseId, recording: readRecording(stored) });
      } catch (error) {
        notes.push(t.unreadable(path, describeFileError(error)));
      }
    }
    const keptIds = new Set<string>();
    for (const device of found.length > 0 ? await this.kindsOf(run) : []) {
      for (const recordings of batches(found)) {
        const body = { recordings, overwrite: this.overwrite };
        const call = { id, device, body, schema: uploadedRecordingsSchema };
        const { kept } = await this.client.api.post("/api/suites/{id}/recordings/{device}", call);
        for (const caseId of kept) keptIds.add(caseId);
      }
    }
    const kept = cases.flatMap(({ testCase, caseId }) => (keptIds.has(caseId) ? testCase : []));
    return kept.length > 0 ? [...notes, t.serverKept(kept.length, named(kept))] : notes;
  }

  /** Merges the recordings of the server's suite `id` into the files of these cases. */
  async download(id: string, device: DeviceKind, { suite, file }: LoadedSuite): Promise<Message[]> {
    const call = { id, device, schema: pageOf(storedRecordingSchema) };
    const all = await readAll((query) =>
      this.client.api.get("/api/suites/{id}/recordings/{device}", { ...call, query }),
    );
    const byId = new Map(all.map((one) => [one.case.id, one]));
    const byName = new Map(all.map((one) => [caseKey(one.case), one]));
    const [fetched, kept]: [Case[], Case[]] = [[], []];
    for (const testCase of suite.cases) {
      const theirs = (testCase.id && byId.get(testCase.id)) || byName.get(caseKey(testCase));
      if (!theirs) continue;
      const { path } = this.files.get(testCase) as CaseFile;
      const steps = recordedSteps({ suite, testCase });
      try {
        const mine = readRecording(theirs.recording);
        const merged = await mergeIntoFile(path, {
          steps,
          mine,
          base: theirs.uploaded,
          overwrite: this.overwrite,
        });
        (holdsEveryTake(steps, merged, mine) ? fetched : kept).push(testCase);
      } catch (error) {
        refuseAt(path)(error);
      }
    }
    const summary = t.fetched(file, fetched.length, suite.cases.length, device);
    return kept.length > 0 ? [summary, t.filesKept(kept.length, named(kept))] : [summary];
  }

  /** A pool may have browsers and phones, and a server keeps a recording for each kind. */
  private async kindsOf({
    device = ownBrowser,
    pool,
  }: Pick<StartRun, "device" | "pool">): Promise<Set<DeviceKind>> {
    if (!pool && device === ownBrowser) return new Set(["browser"]);
    const schema = pageOf(deviceInfoSchema);
    const all = await readAll((query) =>
      this.client.api.get("/api/devices", { query: { ...query, pool }, schema }),
    );
    const used = all.filter(({ name, state }) => state !== "revoked" && (pool || name === device));
    return new Set(used.map(({ kind }) => (kind === "browser" ? "browser" : "phone")));
  }
}

/** As many as one request may carry. */
function* batches<Item>(items: Item[]): Generator<Item[]> {
  let [batch, bytes]: [Item[], number] = [[], 0];
  for (const item of items) {
    const size = Buffer.byteLength(JSON.stringify(item));
    if (batch.length === recordingUploadLimits.cases || bytes + size > recordingUploadLimits.bytes / 2) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(item);
    bytes += size;
  }
  yield batch;
}
