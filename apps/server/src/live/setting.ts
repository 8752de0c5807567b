import type { StartLive } from "@tapproof/api/live";
import { notFound, Refusal } from "@tapproof/messages";
import type { Setting } from "@tapproof/sessions";
import type { Db } from "../database/connection.ts";
import type { AccountPools } from "../library/account-pools.ts";
import { withSharedFlows } from "../library/flows.ts";
import type { Example } from "../projects/example.ts";
import type { Environments } from "../settings/environments.ts";

export async function readSetting(
  db: Db,
  {
    environments,
    example,
    accountPools,
  }: { environments: Environments; example: Example; accountPools: AccountPools },
  request: StartLive,
  phone: boolean,
): Promise<Setting> {
  const { suiteId, environmentId } = request;
  const stored = suiteId
    ? ((await db.suite.findFirst({ where: { id: suiteId, deletedAt: null } })) ?? notFound("suite"))
    : undefined;
  const projectId = stored?.projectId ?? request.projectId;
  if (environmentId && !projectId)
    throw new Refusal(
      "invalid",
      'An environment belongs to a project. Send "suiteId" or "projectId" with it.',
    );
  const environment = await environments.resolve(projectId ?? "", environmentId);
  const own = await withSharedFlows(db, projectId ?? "", (stored?.settings ?? {}) as Setting["suite"]);
  const pools = await accountPools.resolve(projectId ?? "", environmentId);
  const suite = { ...own, accounts: { ...pools, ...own.accounts } };
  const [address] = [request, environment, suite].flatMap(({ app, url }) => (phone && app) || url || []);
  return {
    suite,
    variables: {
      ...suite.variables,
      ...(await example.variablesFor(suite)),
      ...environment.variables,
      ...request.variables,
    },
    own: request.variables,
    secrets: environment.secrets,
    suiteId,
    address,
  };
}
