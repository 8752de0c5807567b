import type { StartLive } from "@tapproof/api/live";
import { message, notFound, Refusal } from "@tapproof/messages";
import { resolveTarget, type TargetOptions } from "@tapproof/runner";
import type { SessionInput } from "@tapproof/sessions";
import type { Db } from "../database/connection.ts";
import { withSharedFlows } from "../library/flows.ts";
import type { ExecutionParts } from "../runs/parts.ts";
import { withServerValues } from "../runs/server-values.ts";

/** The stored suite and environment that a live session or an exploration names, as they are now. */
export async function readSessionInput(
  db: Db,
  parts: ExecutionParts,
  { suiteId, environmentId, url, app, variables, ...request }: StartLive,
  phone: boolean,
): Promise<SessionInput & { options: TargetOptions }> {
  const stored = suiteId
    ? ((await db.suite.findFirst({ where: { id: suiteId, deletedAt: null } })) ?? notFound("suite"))
    : undefined;
  const projectId = stored?.projectId ?? request.projectId ?? "";
  if (environmentId && !projectId) throw new Refusal("invalid", message("live.environment-needs-project"));
  const own = await withSharedFlows(db, projectId, (stored?.settings ?? {}) as SessionInput["suite"]);
  const { suite, environment } = await withServerValues(parts, projectId, environmentId, own);
  const options = { url, app, variables, environment, phone, eitherKind: true };
  return { suite, suiteId, options, target: resolveTarget(suite, options), ownVariables: variables };
}
