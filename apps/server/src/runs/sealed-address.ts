import type { StartRun } from "@tapproof/api/runs";
import { credentialsInAddress, type Variables } from "@tapproof/cases";
import { Secrets } from "@tapproof/engine";
import { notFound } from "@tapproof/messages";
import { resolveTarget } from "@tapproof/runner";
import type { Db } from "../database/connection.ts";
import type { Run } from "../database/generated/client.ts";
import { requestOf } from "../database/run-rows.ts";
import { storableJson } from "../database/storable.ts";
import type { ExecutionParts } from "./parts.ts";

/*
 * Every viewer sees a run's request. An address that holds a secret is stored masked there, and as it was given
 * among the run's sealed variables.
 */

/** No variable can have this name. */
const key = "$url";

type Parts = Pick<ExecutionParts, "cipher" | "environments">;

/** The columns to store in place of the usual ones. None, if the address holds no secret. */
export async function sealAddress(
  { cipher, environments }: Parts,
  { projectId, suite }: { projectId: string; suite?: unknown },
  { variables, ...request }: StartRun,
) {
  const { url } = request;
  if (!url) return {};
  const environment = await environments.resolve(projectId, request.environmentId);
  const target = resolveTarget(Object(suite), { variables, secrets: request.secrets, environment });
  const secrets = new Secrets(target.variables, target.secrets);
  for (const credential of credentialsInAddress(url)) secrets.add(credential);
  // A host is no secret, though a password such as "admin" may be part of its name.
  const [, scheme = "", user = "", host = "", rest = url] =
    /^([^/]*\/\/)([^/?#]*@)?([^/?#]*)(.*)$/s.exec(url) ?? [];
  const shown = scheme + secrets.mask(user) + host + secrets.mask(rest);
  if (shown === url) return {};
  return {
    request: storableJson({ ...request, url: shown }),
    variables: cipher.encrypt(JSON.stringify({ ...variables, [key]: url })),
  };
}

/** The address and the variables that a run was given. */
export function openGiven(
  { cipher }: Pick<Parts, "cipher">,
  run: Pick<Run, "request" | "variables">,
): { url: string | undefined; variables: Variables } {
  const { [key]: url = requestOf(run).url, ...variables }: Variables = run.variables
    ? JSON.parse(cipher.decrypt(run.variables))
    : {};
  return { url, variables };
}

/** A run's variables are never sent back, so "Run again" names the run that has them. */
export async function withEarlierVariables(
  db: Db,
  parts: Parts,
  { variablesFrom: id, ...request }: StartRun,
): Promise<StartRun> {
  if (id === undefined) return request;
  const suite = await db.suite.findUnique({ where: { id: request.suiteId }, select: { projectId: true } });
  const where = { id, projectId: (suite ?? notFound("suite")).projectId };
  const run = await db.run.findFirst({ where, select: { request: true, variables: true } });
  const { variables } = openGiven(parts, run ?? notFound("run"));
  return { ...request, variables: { ...variables, ...request.variables } };
}

/** "Run again" sends an address back as it was shown. It stands for that of the last run which shows the same. */
export async function withWholeAddress(db: Db, parts: Parts, request: StartRun): Promise<StartRun> {
  const { suiteId, url } = request;
  if (!url || !/•|\$\{/.test(url)) return request;
  const run = await db.run.findFirst({
    where: { suiteId, request: { path: ["url"], equals: url } },
    orderBy: { number: "desc" },
    select: { request: true, variables: true },
  });
  return run ? { ...request, url: openGiven(parts, run).url } : request;
}
