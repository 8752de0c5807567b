import type { StartLive } from "@tapproof/api/live";
import { interpolate, type SuiteJson, type Variables } from "@tapproof/cases";
import { notFound, Refusal } from "@tapproof/messages";
import { messageOf, startLink, startPackage, startUrl } from "@tapproof/runner";
import type { Db } from "../database/connection.ts";
import type { AccountPools } from "../library/account-pools.ts";
import { withSharedFlows } from "../library/flows.ts";
import type { Example } from "../projects/example.ts";
import { withoutFlags } from "../runs/plan.ts";
import type { Environments } from "../settings/environments.ts";

/** What a run of the suite would be given. */
export interface Setting {
  suite: Omit<SuiteJson, "cases">;
  variables: Variables;
  /** Those of the variables that were given for this session alone. */
  own?: Variables;
  /** The names of the environment's secrets. */
  secrets: string[];
  suiteId?: string;
  /** Where the app starts, as it was written. */
  address: string | undefined;
}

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

/** An address as it was typed, made into what the device opens. */
export function readAddress(written: string, variables: Variables, phone: boolean): string {
  const text = interpolate(written, variables);
  const isLink = /[:/]/.test(text) || /^[\d.]+$/.test(text);
  const read = phone ? (isLink ? startLink : startPackage) : startUrl;
  try {
    return read(text, `"${written}"`);
  } catch (error) {
    throw new Refusal(
      "invalid",
      withoutFlags(messageOf(error)).replace(/, https:\/\/ or file:\/\//, " or https://"),
    );
  }
}
