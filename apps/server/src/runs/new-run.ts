import { randomUUID } from "node:crypto";
import { maxRunCases, type StartRun } from "@tapproof/api/runs";
import type { CaseJson, SuiteJson } from "@tapproof/cases";
import { skipMessage } from "@tapproof/cases";
import { message, notFound, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Prisma } from "../database/generated/client.ts";
import { storedWhy } from "../database/run-rows.ts";
import { storableJson, storableText } from "../database/storable.ts";
import type { Fleet } from "../devices/fleet.ts";
import { withSharedFlows } from "../library/flows.ts";
import { charactersToCheck } from "../planning/check-run.ts";
import { type Placement, place } from "../planning/placement.ts";
import { targetOf } from "../planning/targets.ts";
import { requireState } from "../suites/state.ts";
import { longText } from "../workers/workers.ts";
import { countsAfter, type Ended } from "./counts.ts";
import type { NewCase } from "./enqueue.ts";
import type { ExecutionParts } from "./parts.ts";
import { choose } from "./selection.ts";
import { withServerValues } from "./server-values.ts";

export type NewRunParts = Pick<
  ExecutionParts,
  "cipher" | "environments" | "example" | "allowList" | "accountPools"
> & { fleet: Fleet };

interface NewRun {
  run: Omit<Prisma.RunCreateManyInput, "startedBy"> & { id: string };
  cases: NewCase[];
}

/** A case that no device is going to run ends as its run begins. */
function initialStatus(
  { skip, manual, devices = [] }: CaseJson,
  { roleTargets, shortage }: Placement,
): Pick<Ended, "status"> & Pick<NewCase, "reason" | "cause"> {
  if (skip) return { status: "skipped", ...storedWhy(message("case.skipped", { why: skipMessage(skip) })) };
  if (manual) return { status: "manual", ...storedWhy(message("case.manual", { why: skipMessage(manual) })) };
  if (devices.length <= roleTargets.length) return { status: "queued", reason: "" };
  const cause = message("queue.too-few-phones", { phones: devices.length, shortage });
  return { status: "error", ...storedWhy(message("case.not-run", { cause })) };
}

/** Each data row, on each device, is stored with a copy of its case. */
const mostCharacters = 100_000_000;

/** Refuses a run that is too large. */
function countCases(chosen: { body: CaseJson }[], copies: number): number {
  let [total, characters] = [0, 0];
  for (const { body } of chosen) {
    const { data = [], ...rest } = body;
    const rows = data.length || 1;
    total += copies * rows;
    characters += copies * (rows * JSON.stringify(rest).length + JSON.stringify(data).length);
  }
  if (total > maxRunCases)
    throw new Refusal("invalid", message("new-run.too-many-cases", { total, most: maxRunCases }));
  if (characters > mostCharacters)
    throw new Refusal("invalid", message("new-run.too-long", { most: mostCharacters }));
  return total;
}

/** The rows of a new run. Whatever can be known to be wrong with it is refused here. */
export async function prepareRun(
  { db, workers }: Core,
  parts: NewRunParts,
  { variables = {}, suiteState, ...request }: StartRun,
  /** The name of whoever starts it, if that is an admin. */
  admin?: string,
): Promise<NewRun> {
  const { cipher, allowList, fleet } = parts;
  const row =
    (await db.suite.findFirst({ where: { id: request.suiteId, deletedAt: null } })) ?? notFound("suite");
  // Asked after the cases are read, and even if none was found: a change meanwhile may be why.
  const chosen = await choose(db, request).finally(() => requireState(db, row.id, suiteState));
  const placement = await place(db, request, fleet.mostBrowsers);
  const { copies, roleTargets } = placement;
  const total = countCases(chosen, Math.max(copies.length, 1));

  const own = await withSharedFlows(db, row.projectId, {
    ...(row.settings as Omit<SuiteJson, "cases">),
    suite: row.name,
  });
  const { accounts, ...settings } = own;
  const { suite, environment } = await withServerValues(parts, row.projectId, request.environmentId, {
    ...own,
    cases: chosen.map(({ body }) => body),
  });
  const target = { url: request.url, app: request.app, variables, environment };
  const { names, apps } = await workers.runIfLong(
    charactersToCheck(suite, longText),
    "checkRun",
    suite,
    target,
    placement,
  );
  await allowList.name(apps, admin);
  if (copies.length === 0) for (const app of apps) await allowList.check(app);

  const runId = randomUUID();
  const lines = chosen.flatMap(({ id: caseId, body, quarantined }) =>
    (body.data?.length ? body.data : [undefined]).map((values, row) => ({
      ...{ caseId, row, quarantined, flaky: false, ...initialStatus(body, placement) },
      module: body.module,
      body: { ...body, data: values && [values] },
      others: roleTargets.slice(1, body.devices?.length || 1).map(({ target }) => target),
    })),
  );
  const cases = lines.flatMap(({ others, ...line }, at) => {
    const lane = { target: targetOf.lane(runId, at % (request.browsers ?? 1)) };
    const name = storableText(names[at] ?? "", 500);
    return (copies.length > 0 ? copies : [lane]).map((copy) => ({
      ...line,
      ...copy,
      name,
      target: targetOf.together([copy.target, ...others]),
    }));
  });
  const idle = !cases.some(({ status }) => status === "queued");
  const unseated = idle && cases.find(({ status }) => status === "error");
  if (unseated) {
    const phones = unseated.body.devices?.length ?? 0;
    throw new Refusal(
      "invalid",
      message("queue.too-few-phones", { name: unseated.name, phones, shortage: placement.shortage }),
    );
  }
  const sealed = (secret: object = {}): string | undefined =>
    Object.keys(secret).length > 0 ? cipher.encrypt(JSON.stringify(secret)) : undefined;
  return {
    run: {
      ...{ id: runId, projectId: row.projectId, suiteId: row.id, suiteName: row.name, total },
      ...countsAfter({}, { ended: cases }),
      // Nothing is known of it, until a person enters a verdict.
      ...(idle && { status: "error", finishedAt: new Date() }),
      suite: storableJson(settings),
      request: storableJson(request),
      variables: sealed(variables),
      accounts: sealed(accounts),
    },
    cases,
  };
}
