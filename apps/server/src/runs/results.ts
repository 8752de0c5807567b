import type { Page } from "@tapproof/api/basics";
import {
  hasEnded,
  type RunCase,
  type RunCaseDetail,
  type RunCasesQuery,
  type RunReport,
  type RunSummary,
  type RunsQuery,
  type RunTally,
} from "@tapproof/api/runs";
import type { CaseJson } from "@tapproof/cases";
import { message, notFound, Refusal } from "@tapproof/messages";
import type { CaseResult, CaseTrace, RunResult } from "@tapproof/results";
import type { Db } from "../database/connection.ts";
import { literally } from "../database/lookups.ts";
import { lightCase, lightRun, runStatusOf, toRunCase, toSummary, whyOf } from "../database/run-rows.ts";
import { unpackTrace } from "../database/traces.ts";
import { numberCursor, toPage } from "../paging.ts";
import { errorResult } from "./judge.ts";

interface EndedRow
  extends Pick<RunCase, "name" | "reason" | "flaky" | "quarantined" | "device" | "attempts" | "status"> {
  cause: unknown;
  result: CaseResult | null;
  judgedBy: string | null;
  judgedAt: Date | null;
}

/** The result of a case that had no attempt. */
function unattempted(row: EndedRow): CaseResult {
  const { name, status, judgedBy: by, judgedAt: at } = row;
  const result = errorResult(name, whyOf(row));
  if (status === "skipped" || status === "manual") return { ...result, notRun: status };
  if (by === null || at === null || !hasEnded(status)) return result;
  return { ...result, status, judged: { by, at: at.toISOString() } };
}

function forPeople(body: CaseJson, judgedAt: Date | null): RunCaseDetail["manual"] {
  if (!body.manual || body.skip) return undefined;
  const steps = (["setup", "steps", "teardown"] as const).flatMap((phase) =>
    (body[phase] ?? []).map((step) =>
      typeof step === "string"
        ? { phase, kind: "action" as const, text: step }
        : { phase, kind: "expectation" as const, text: step.expect },
    ),
  );
  const { manual: why, precondition, data } = body;
  return { why, precondition, steps, data: data?.[0], judgedAt: judgedAt?.toISOString() ?? null };
}

/** Reads runs. */
export class Results {
  constructor(private readonly db: Db) {}

  async list({ limit, cursor, ...where }: RunsQuery): Promise<Page<RunSummary>> {
    const rows = await this.db.run.findMany({
      where: { ...where, number: { lt: numberCursor(cursor) } },
      orderBy: { number: "desc" },
      omit: lightRun,
      take: limit + 1,
    });
    return toPage(rows, limit, "number", toSummary);
  }

  async summary(id: string): Promise<RunSummary> {
    return toSummary((await this.db.run.findUnique({ where: { id }, omit: lightRun })) ?? notFound("run"));
  }

  async report(id: string): Promise<RunReport> {
    // Read first, so that a run which says that it has ended has all its cases.
    const summary = await this.summary(id);
    const rows = await this.db.$queryRaw<EndedRow[]>`
      SELECT c.name, c.reason, c.cause, c.flaky, c.quarantined, c.device, c.attempts, c.status::text, c."judgedBy", c."judgedAt", a.result
      FROM "RunCase" c LEFT JOIN "Attempt" a ON a."runCaseId" = c.id AND a.number = c.deciding
      WHERE c."runId" = ${id} AND c.status NOT IN ('queued', 'running') ORDER BY c.index`;
    const cases = rows.map((row) => {
      const { result, reason, device, flaky, quarantined, attempts } = row;
      return {
        // An attempt that was cut off does not know why there was no other.
        ...(result ?? unattempted(row)),
        ...(result && !result.reason.startsWith(reason) && whyOf(row)),
        ...{ flaky, quarantined, attempts },
        suite: summary.suiteName,
        device: device ?? undefined,
      };
    });
    return { ...summary, cases };
  }

  /** For formats that know only verdicts. Repeats of one case are told apart by their devices. */
  async verdicts(id: string): Promise<RunResult> {
    const { status, reason, cause, request, cases } = await this.report(id);
    if (!hasEnded(status))
      throw new Refusal("conflict", message("report.run-not-ended"), { code: "running" });
    const named = cases.map((one) =>
      request.eachDevice ? { ...one, name: `${one.name} [${one.device}]` } : one,
    );
    return { status, reason, cause, cases: named };
  }

  async tally(runId: string): Promise<RunTally[]> {
    await this.summary(runId);
    const groups = await this.db.runCase.groupBy({
      by: ["module", "device", "status"],
      where: { runId },
      _count: true,
    });
    return groups.map(({ _count: count, ...group }) => ({ ...group, count }));
  }

  async cases(
    runId: string,
    { limit, cursor, status, module, device, search }: RunCasesQuery,
  ): Promise<Page<RunCase>> {
    await this.summary(runId);
    const rows = await this.db.runCase.findMany({
      where: {
        ...{ runId, status, device },
        module: module === "" ? null : module,
        name: { contains: search && literally(search), mode: "insensitive" },
        index: { gt: numberCursor(cursor) },
      },
      orderBy: { index: "asc" },
      omit: lightCase,
      take: limit + 1,
    });
    return toPage(rows, limit, "index", toRunCase);
  }

  async case(runId: string, index: number): Promise<RunCaseDetail> {
    const found = await this.db.runCase.findUnique({
      where: { runId_index: { runId, index } },
      include: { history: { orderBy: { number: "asc" }, omit: { trace: true, images: true } } },
    });
    const { history, body, ...row } = found ?? notFound("case-in-run");
    const pass = await this.db.runCase.findFirst({
      where: {
        caseId: row.caseId,
        row: row.row,
        status: "passed",
        judgedAt: null,
        id: { lt: row.id },
        runId: { not: runId },
      },
      orderBy: { id: "desc" },
      select: { runId: true, index: true, attempts: true },
    });
    return {
      ...toRunCase(row),
      deciding: row.deciding,
      manual: forPeople(body as CaseJson, row.judgedAt),
      history: history.map(({ number, device, status, cutOff, startedAt, result }) => ({
        ...{ number, device, cutOff },
        status: runStatusOf({ status }),
        startedAt: startedAt.toISOString(),
        result: result as CaseResult | null,
      })),
      lastPass: pass && { runId: pass.runId, index: pass.index, attempt: pass.attempts },
    };
  }

  async trace(runId: string, index: number, number: number): Promise<CaseTrace> {
    const attempt = await this.db.attempt.findFirst({
      where: { number, runCase: { runId, index } },
      select: { trace: true },
    });
    return unpackTrace(attempt?.trace ?? notFound("trace"));
  }
}
