import type { RecordedStep } from "@tapproof/api/recordings";
import { type CaseJson, type Step, scriptOf, suiteFromJson } from "@tapproof/cases";
import { alignRecording, readRecording, reviewsOf } from "@tapproof/engine";
import type { CaseRecording, Review } from "@tapproof/results";
import type { Db, Tx } from "../database/connection.ts";
import { storableJson } from "../database/storable.ts";
import { groupBy } from "../group-by.ts";
import { withSharedFlows } from "../library/flows.ts";
import { longTransaction } from "../suites/transaction.ts";
import type { Settings } from "../workers/read-suite.ts";

export interface Slot {
  caseId: string;
  device: string;
}

export interface CurrentCase {
  name: string;
  version: number;
  /** It changes with every edit of the case, its suite or the shared flows. */
  edition: string;
  /** As the engine records them: in the order in which they run, with flows written out. */
  steps: (Step & Pick<RecordedStep, "place" | "flow" | "phone">)[];
}

/** Nothing, if the case or its suite has been deleted. */
export async function currentCase(tx: Tx, id: string): Promise<CurrentCase | undefined> {
  const ofSuite = { select: { settings: true, version: true, projectId: true } };
  const row = await tx.testCase.findFirst({
    where: { id, deletedAt: null, suite: { deletedAt: null } },
    select: { name: true, body: true, version: true, suite: ofSuite },
  });
  if (!row) return undefined;
  const { projectId } = row.suite;
  // Read first, so that an edit made in between leaves the reviews to be listed again.
  const shared = await tx.sharedFlows.findUnique({ where: { projectId }, select: { version: true } });
  const settings = await withSharedFlows(tx, projectId, row.suite.settings as Settings);
  const suite = suiteFromJson({ ...settings, cases: [row.body as CaseJson] });
  const steps = suite.cases.flatMap((testCase) =>
    scriptOf(suite, testCase).map(({ step, phase, placeInPhase, call, device }) => {
      const at = placeInPhase - (phase === "setup" ? suite.setup.length : 0);
      const written = testCase[phase][at];
      if (call) return { ...step, flow: call.flow.name };
      if (!written) return step;
      return written.text === step.text ? { ...step, place: { phase, at } } : { ...step, phone: device };
    }),
  );
  const edition = [row.suite.version, row.version, shared?.version].filter((part) => part !== undefined);
  return { name: row.name, version: row.version, edition: edition.join("."), steps };
}

/** What a review proposes, without its id and its step's index, which change when the case is edited. */
function proposalOf({ id, index, ...proposal }: Review): string {
  return JSON.stringify(storableJson(proposal));
}

/** One recording inside a transaction that locks its case and its suite. */
export class LockedRecording {
  private constructor(
    readonly tx: Tx,
    private readonly slot: Slot,
    readonly current: CurrentCase,
    readonly stored: unknown,
    /** The file as it was last uploaded. */
    readonly uploaded: unknown,
  ) {}

  /** It does nothing if the case has been deleted. */
  static hold<T>(
    db: Db,
    { caseId, device }: Slot,
    work: (locked: LockedRecording) => Promise<T>,
  ): Promise<T | undefined> {
    return db.$transaction(async (tx) => {
      // The suite first and then the case, as an edit takes them.
      await tx.$executeRaw`
        SELECT FROM "Suite" WHERE id = (SELECT "suiteId" FROM "TestCase" WHERE id = ${caseId}) FOR SHARE`;
      await tx.$executeRaw`SELECT FROM "TestCase" WHERE id = ${caseId} FOR NO KEY UPDATE`;
      const current = await currentCase(tx, caseId);
      const row = await tx.recording.findFirst({
        where: { caseId, device },
        select: { body: true, uploaded: true },
      });
      return current && work(new LockedRecording(tx, { caseId, device }, current, row?.body, row?.uploaded));
    }, longTransaction);
  }

  /** `origin` is the run's case that any new proposal comes from. */
  async write(recording: CaseRecording, origin?: { runId: string; runIndex: number }): Promise<void> {
    const body = storableJson(recording);
    if (JSON.stringify(body) === JSON.stringify(this.stored)) return;
    const data = { body, updatedAt: new Date() };
    const where = { caseId_device: this.slot };
    await this.tx.recording.upsert({
      where,
      create: { ...this.slot, ...data },
      update: data,
      select: { id: true },
    });
    await this.listReviews(readRecording(body), origin);
  }

  /** Makes the review queue match the recording. A proposal that is still open keeps its row, and so its id and its frames. */
  async listReviews(recording: CaseRecording | undefined, origin?: object): Promise<void> {
    const { tx, current } = this;
    const proposed = recording ? reviewsOf(recording) : [];
    const { id: recordingId, reviews: rows } = await tx.recording.update({
      where: { caseId_device: this.slot },
      data: { listedFor: proposed.length > 0 ? current.edition : null },
      select: { id: true, reviews: { select: { id: true, body: true }, orderBy: { id: "desc" } } },
    });
    const listed = groupBy(rows, ({ body }) => proposalOf(body as Review));
    const inUse = new Set(alignRecording(current.steps, recording?.steps ?? []));
    for (const review of proposed.filter(({ index }) => inUse.has(recording?.steps[index]))) {
      const known = listed.get(proposalOf(review))?.pop();
      const body = storableJson(review);
      if (!known) await tx.review.createMany({ data: { recordingId, kind: review.kind, body, ...origin } });
      else if ((known.body as Review).id !== review.id)
        await tx.review.updateMany({ where: { id: known.id }, data: { body } });
    }
    await tx.review.deleteMany({ where: { id: { in: [...listed.values()].flat().map(({ id }) => id) } } });
  }
}
