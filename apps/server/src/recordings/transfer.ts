import { isDeepStrictEqual } from "node:util";
import type { Page, PageQuery } from "@tapproof/api/basics";
import type {
  DeviceKind,
  RecordingUpload,
  StoredRecording,
  UploadedRecordings,
} from "@tapproof/api/recordings";
import type { CaseJson } from "@tapproof/cases";
import { readRecording } from "@tapproof/engine";
import { message, reasonOf, refuseInvalid } from "@tapproof/messages";
import type { CaseRecording } from "@tapproof/results";
import { holdsEveryTake, mergeRecording, recordingFiles, recordingText } from "@tapproof/runner";
import type { Db } from "../database/connection.ts";
import { requireSuite } from "../database/lookups.ts";
import { storableJson } from "../database/storable.ts";
import { numberCursor, toPage } from "../paging.ts";
import { LockedRecording } from "./locked-recording.ts";

const filesAtOnce = 100;

/** Moves a suite's recordings to and from the form that they have as files. */
export class RecordingTransfer {
  constructor(private readonly db: Db) {}

  async list(
    suiteId: string,
    device: DeviceKind,
    { limit, cursor }: PageQuery,
  ): Promise<Page<StoredRecording>> {
    await requireSuite(this.db, suiteId);
    const rows = await this.db.recording.findMany({
      where: { device, id: { gt: numberCursor(cursor) }, case: { suiteId, deletedAt: null } },
      include: { case: { select: { body: true } } },
      orderBy: { id: "asc" },
      take: limit + 1,
    });
    const toItem = (row: (typeof rows)[number]): StoredRecording => {
      const { id, module, name } = row.case.body as CaseJson;
      const [recording, uploaded] = [Object(row.body), row.uploaded ? Object(row.uploaded) : undefined];
      return { caseId: row.caseId, case: { id, module, name }, recording, uploaded };
    };
    return toPage(rows, limit, "id", toItem);
  }

  /** Each at the path that `tapproof run` looks for under `folder`. */
  async *files(
    suite: { id: string; name: string },
    device: DeviceKind,
    folder: string,
  ): AsyncGenerator<{ name: string; bytes: Uint8Array }> {
    let cursor: string | undefined;
    do {
      const page = await this.list(suite.id, device, { limit: filesAtOnce, cursor });
      for (const { case: testCase, recording } of page.items) {
        const one = { suite, testCase, file: "" };
        const name = recordingFiles(folder, [one])(one).replaceAll("\\", "/");
        yield { name, bytes: Buffer.from(recordingText(recording)) };
      }
      cursor = page.next ?? undefined;
    } while (cursor);
  }

  /** A file changes the takes that differ from its last upload. One that a run or a review has changed since stays. */
  async upload(
    suiteId: string,
    device: DeviceKind,
    { recordings, overwrite }: RecordingUpload,
  ): Promise<UploadedRecordings> {
    await requireSuite(this.db, suiteId);
    const files = new Map(recordings.map(({ caseId, recording }) => [caseId, readUploaded(recording)]));
    const cases = await this.db.testCase.findMany({
      where: { suiteId, deletedAt: null, id: { in: [...files.keys()] } },
      select: { id: true, recordings: { where: { device }, select: { body: true, uploaded: true } } },
    });
    const kept: string[] = [];
    for (const { id: caseId, recordings: rows } of cases) {
      const mine = files.get(caseId) as CaseRecording;
      // CI sends the same files on every run.
      if (rows.some(({ body, uploaded }) => [body, uploaded].every((one) => isDeepStrictEqual(one, mine))))
        continue;
      await LockedRecording.hold(this.db, { caseId, device }, async (locked) => {
        const { tx, current, stored, uploaded } = locked;
        const merged = mergeRecording({
          steps: current.steps,
          base: uploaded,
          overwrite,
          mine,
          stored,
        });
        await locked.write(merged);
        await tx.recording.updateMany({ where: { caseId, device }, data: { uploaded: storableJson(mine) } });
        if (!holdsEveryTake(current.steps, merged, mine)) kept.push(caseId);
      });
    }
    return { kept };
  }
}

function readUploaded(recording: object): CaseRecording {
  try {
    return readRecording(storableJson(recording));
  } catch (error) {
    refuseInvalid(message("recordings.unreadable", { cause: reasonOf(error) }));
  }
}
