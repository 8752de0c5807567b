import type { RunCase, RunRequest, RunStatus, RunSummary } from "@tapproof/api/runs";
import { isMessage, type Message, mapText, say } from "@tapproof/messages";
import type * as Row from "./generated/client.ts";
import { storableText } from "./storable.ts";

/** The columns that are too large to fetch for a list. */
export const lightRun = { suite: true, variables: true, accounts: true } as const;
export const lightCase = { body: true } as const;

export type LightRun = Omit<Row.Run, keyof typeof lightRun>;
export type LightCase = Omit<Row.RunCase, keyof typeof lightCase>;

export function requestOf(run: Pick<Row.Run, "request">): RunRequest {
  return run.request as RunRequest;
}

/** The database has one set of statuses, of which only a case can have the rest. */
export function runStatusOf({ status }: { status: Row.RunStatus }): RunStatus {
  return status as RunStatus;
}

/** A row's `reason` and `cause`, as the API gives them. */
export function whyOf<Reason>(row: { reason: Reason; cause: unknown }): {
  reason: Reason;
  cause: Message | undefined;
} {
  return { reason: row.reason, cause: isMessage(row.cause) ? row.cause : undefined };
}

/** A row's `reason` and `cause`, cut short enough for a list. An attempt's result has them whole. */
export function storedWhy(
  cause: Message,
  longest = 1_000,
): { reason: string; cause: Message & Row.Prisma.InputJsonObject } {
  const short = (text: string): string => storableText(text, longest);
  return { reason: short(say(cause, "en")), cause: JSON.parse(JSON.stringify(mapText(cause, short))) };
}

export function toSummary(run: LightRun): RunSummary {
  const { id, number, projectId, suiteId, suiteName, startedBy, scheduleId, cancelled, modelCalls } = run;
  const { total, passed, failed, errors: error, flaky, excused, skipped, manual } = run;
  return {
    ...{ id, number, projectId, suiteId, suiteName, startedBy, scheduleId, cancelled, modelCalls },
    status: runStatusOf(run),
    request: requestOf(run),
    ...whyOf({ ...run, reason: run.reason ?? undefined }),
    counts: { total, passed, failed, error, flaky, excused, skipped, manual },
    tokens: { input: run.inputTokens, output: run.outputTokens },
    createdAt: run.createdAt.toISOString(),
    startedAt: run.startedAt?.toISOString() ?? null,
    finishedAt: run.finishedAt?.toISOString() ?? null,
  };
}

export function toRunCase(row: LightCase): RunCase {
  const { id, runId, row: dataRow, target, cutOffs, deciding, verdict, judgedAt, ...line } = row;
  return { ...line, ...whyOf(row) };
}
