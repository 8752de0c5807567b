import type { ManualVerdict, Rerun, RunSummary, StartRun } from "@tapproof/api/runs";
import { message, notFound, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import { lightRun, requestOf, toSummary } from "../database/run-rows.ts";
import { workWaiting } from "../devices/topics.ts";
import { longTransaction } from "../suites/transaction.ts";
import type { CaseQueue } from "./case-queue.ts";
import { enqueue } from "./enqueue.ts";
import { type NewRunParts, prepareRun } from "./new-run.ts";
import { openGiven, sealAddress, withEarlierVariables, withWholeAddress } from "./sealed-address.ts";
import { runEnded } from "./topics.ts";

export interface Origin {
  by: string;
  /** The same name, if an admin starts it. The host of its app is then open to every tester. */
  admin?: string;
  scheduleId?: string;
  /** Starting again with the same key gives the first run. */
  onceKey?: string;
}

/** Beyond this many waiting cases a new run is refused. */
const mostQueued = 200_000;

/** Starts and cancels runs. */
export class Runs {
  constructor(
    private readonly core: Core,
    private readonly parts: NewRunParts & { queue: CaseQueue },
  ) {}

  /** Throws what `start` would, and starts nothing. */
  async check(request: StartRun, admin?: string): Promise<void> {
    await prepareRun(this.core, this.parts, request, admin);
  }

  /** Once this has answered, the run is in the database, and will end whatever becomes of this server. */
  async start(given: StartRun, { by, admin, scheduleId, onceKey }: Origin): Promise<RunSummary> {
    const { db, bus } = this.core;
    const request = await withWholeAddress(db, this.parts, await withEarlierVariables(db, this.parts, given));
    const { run, cases } = await prepareRun(this.core, this.parts, request, admin);
    const sealed = await sealAddress(this.parts, run, request);
    if ((await db.runCase.count({ where: { status: "queued" } })) + cases.length > mostQueued) {
      throw new Refusal("too-many", message("queue.full", { most: mostQueued }));
    }
    const started = await db.$transaction(async (tx) => {
      const data = { ...run, ...sealed, startedBy: by, scheduleId, onceKey };
      const { count } = await tx.run.createMany({ data, skipDuplicates: true });
      if (count > 0) await enqueue(tx, run.id, cases);
      return tx.run.findUniqueOrThrow({ where: count > 0 ? { id: run.id } : { onceKey }, omit: lightRun });
    }, longTransaction);
    bus.publish(workWaiting, null);
    if (started.id === run.id && started.finishedAt) bus.publish(runEnded, { runId: run.id });
    return toSummary(started);
  }

  async rerun(id: string, { caseIds }: Rerun, by: string): Promise<RunSummary> {
    const run =
      (await this.core.db.run.findUnique({ where: { id }, omit: { suite: true } })) ?? notFound("run");
    const { caseIds: _, tags, module, failedIn, ...setUp } = requestOf(run);
    const given = openGiven(this.parts, run);
    return this.start({ ...setUp, ...given, ...(caseIds ? { caseIds } : { failedIn: id }) }, { by });
  }

  /** Cancelling a run that has ended changes nothing. */
  async cancel(id: string, by: string): Promise<RunSummary> {
    return toSummary(await this.parts.queue.stop(id, message("run.cancelled", { by }), true));
  }

  judge(id: string, index: number, verdict: ManualVerdict, by: string): Promise<void> {
    return this.parts.queue.judgeByHand(id, index, verdict, by);
  }
}
