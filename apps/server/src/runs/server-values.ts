import type { SuiteJson } from "@tapproof/cases";
import type { ResolvedEnvironment } from "../settings/environments.ts";
import type { ExecutionParts } from "./parts.ts";

/** The environment, and the suite with what only a server knows: the project's accounts and the example's address. */
export async function withServerValues<Settings extends Omit<SuiteJson, "cases">>(
  { environments, accountPools, example }: Pick<ExecutionParts, "environments" | "accountPools" | "example">,
  projectId: string,
  environmentId: string | undefined,
  settings: Settings,
): Promise<{ suite: Settings; environment: ResolvedEnvironment }> {
  const environment = await environments.resolve(projectId, environmentId);
  const accounts = { ...(await accountPools.resolve(projectId, environmentId)), ...settings.accounts };
  const variables = { ...settings.variables, ...(await example.variablesFor(settings)) };
  return { suite: { ...settings, accounts, variables }, environment };
}
