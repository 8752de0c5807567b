import { hasRole, type Page, type PageQuery } from "@tapproof/api/basics";
import type { RunCase, RunSummary } from "@tapproof/api/runs";
import type { Cause, Causes, Comment, Finding, FindingEdit, Label } from "@tapproof/api/triage";
import { message, notFound, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Db } from "../database/connection.ts";
import type * as Row from "../database/generated/client.ts";
import { toRunCase } from "../database/run-rows.ts";
import { storableText } from "../database/storable.ts";
import type { Caller } from "../http/api.ts";
import { readWebUrl } from "../notifications/public-url.ts";
import { numberCursor, pageFrom, toPage } from "../paging.ts";
import type { Results } from "../runs/results.ts";
import type { Runs } from "../runs/runs.ts";
import { runEnded } from "../runs/topics.ts";
import { carryTo, type Standing, standingsOf } from "./carry-over.ts";
import { caseIdsOf, type Group, groupsOf } from "./groups.ts";

/** A run's id, and one of its causes. */
export interface CauseAddress {
  id: string;
  fingerprint: string;
}

function toFinding(row: Standing["finding"]): Finding {
  const { ticket, updatedBy, firstRun } = row;
  return {
    ...{ ticket, updatedBy, firstRun },
    label: row.label as Label | null,
    comments: row._count.comments,
    updatedAt: row.updatedAt.toISOString(),
    lastRun: { id: row.runId, number: row.lastRun },
  };
}

function toCause({ cases, ...group }: Group, standing: Standing | undefined): Cause {
  return {
    ...group,
    count: cases.length,
    quarantined: cases.filter(({ quarantined }) => quarantined).length,
    devices: [...new Set(cases.flatMap(({ device }) => device ?? []))],
    example: toRunCase(cases.find(({ deciding }) => deciding !== null) ?? cases[0]),
    finding: standing?.covers ? toFinding(standing.finding) : null,
    earlier: standing && !standing.covers ? toFinding(standing.finding) : null,
  };
}

function toComment({ id, by, text, at, userId }: Row.Comment, caller: Caller): Comment {
  const deletable = hasRole(caller.role, userId === caller.userId ? "tester" : "admin");
  return { id, by, text, at: at.toISOString(), deletable };
}

/** Groups a run's failures by cause, and keeps what people say of each. */
export class Triage {
  private readonly db: Db;

  constructor(
    { db, bus, log, lifetime }: Core,
    private readonly parts: { runs: Runs; results: Results },
  ) {
    this.db = db;
    // Nothing is shown wrongly if this is missed, since a read looks back to wherever the finding was left.
    const carry = ({ runId }: { runId: string }): void => {
      this.carryOver(runId).catch((err: unknown) => log.warn({ err, runId }, "Labels were not carried over"));
    };
    lifetime.onStop(bus.on(runEnded, carry));
  }

  async causesOf(run: RunSummary): Promise<Cause[]> {
    const groups = await groupsOf(this.db, run.id);
    const standings = await standingsOf(this.db, run, groups);
    return groups.map((group) => toCause(group, standings.get(group.fingerprint)));
  }

  async causes(runId: string, page: PageQuery): Promise<Causes> {
    const causes = await this.causesOf(await this.parts.results.summary(runId));
    const counts = {
      causes: causes.length,
      cases: causes.reduce((sum, { count }) => sum + count, 0),
      unlabelled: causes.filter(({ finding }) => !finding?.label).length,
    };
    return { ...pageFrom(causes, page), counts };
  }

  async cases(address: CauseAddress, page: PageQuery): Promise<Page<RunCase>> {
    return pageFrom((await this.find(address)).group.cases.map(toRunCase), page);
  }

  async rerun(address: CauseAddress, by: string): Promise<RunSummary> {
    return this.parts.runs.rerun(address.id, { caseIds: caseIdsOf((await this.find(address)).group) }, by);
  }

  async edit(address: CauseAddress, { label, ticket }: FindingEdit, by: string): Promise<Cause> {
    const link = ticket === undefined ? undefined : ticket?.trim() ? readWebUrl(ticket).href : null;
    await this.db.finding.update({
      where: { id: await this.findingFor(address, by) },
      data: { label, ticket: link, updatedBy: by, updatedAt: new Date() },
    });
    const { group, standing } = await this.find(address);
    return toCause(group, standing);
  }

  async comments(
    address: CauseAddress,
    { limit, cursor }: PageQuery,
    caller: Caller,
  ): Promise<Page<Comment>> {
    const { standing } = await this.find(address);
    if (!standing?.covers) return { items: [] };
    const rows = await this.db.comment.findMany({
      where: { findingId: standing.finding.id, id: { gt: numberCursor(cursor) } },
      orderBy: { id: "asc" },
      take: limit + 1,
    });
    return toPage(rows, limit, "id", (row) => toComment(row, caller));
  }

  async comment(address: CauseAddress, text: string, caller: Caller): Promise<Comment> {
    const findingId = await this.findingFor(address, caller.name);
    const data = { findingId, text: storableText(text), by: caller.name, userId: caller.userId };
    return toComment(await this.db.comment.create({ data }), caller);
  }

  async deleteComment(id: number, caller: Caller): Promise<void> {
    const row = (await this.db.comment.findUnique({ where: { id } })) ?? notFound("comment");
    if (!toComment(row, caller).deletable)
      throw new Refusal("forbidden", message("comment.not-yours"), {
        code: "forbidden",
      });
    await this.db.comment.deleteMany({ where: { id } });
  }

  private async find({ id, fingerprint }: CauseAddress) {
    const run = await this.parts.results.summary(id);
    const groups = await groupsOf(this.db, id);
    const group = groups.find((one) => one.fingerprint === fingerprint) ?? notFound("cause-in-run");
    return { run, group, standing: (await standingsOf(this.db, run, [group])).get(fingerprint) };
  }

  /** The id of the finding that covers the cause, which is begun if there is none. */
  private async findingFor(address: CauseAddress, updatedBy: string): Promise<number> {
    const { run, group, standing } = await this.find(address);
    if (standing?.covers) {
      await carryTo(this.db, standing.finding, run, group);
      return standing.finding.id;
    }
    if (!(await this.db.suite.count({ where: { id: run.suiteId } }))) notFound("suite");
    const key = { suiteId: run.suiteId, fingerprint: group.fingerprint, firstRun: run.number };
    const wordingKey = group.cases.some(({ cause }) => cause) ? null : group.fingerprint;
    const data = {
      ...key,
      wordingKey,
      lastRun: run.number,
      runId: run.id,
      caseIds: caseIdsOf(group),
      updatedBy,
    };
    // Two people may begin it at once.
    await this.db.finding.createMany({ data, skipDuplicates: true });
    return (await this.db.finding.findUniqueOrThrow({ where: { suiteId_fingerprint_firstRun: key } })).id;
  }

  private async carryOver(runId: string): Promise<void> {
    const run = await this.parts.results.summary(runId);
    if (run.counts.failed + run.counts.error === 0) return;
    const groups = await groupsOf(this.db, runId);
    const standings = await standingsOf(this.db, run, groups);
    for (const group of groups) {
      const standing = standings.get(group.fingerprint);
      if (standing?.covers) await carryTo(this.db, standing.finding, run, group);
    }
  }
}
