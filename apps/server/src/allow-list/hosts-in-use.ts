import type { Variables } from "@tapproof/cases";
import type { Db } from "../database/connection.ts";
import type { Environments } from "../settings/environments.ts";
import { entriesFor, hostsIn } from "./hosts-in.ts";
import type { NamedHosts } from "./named-hosts.ts";

/** A migration leaves this setting, since SQL can neither read steps nor open secrets. */
const key = "name-hosts-in-use";

/** Once, on a database from before private hosts had to be named, names those that it has. */
export async function nameHostsInUse(db: Db, environments: Environments, named: NamedHosts): Promise<void> {
  if (!(await db.setting.count({ where: { key } }))) return;
  const hosts = new Set<string>();
  const keep = (found: string[]): void => {
    for (const host of found) hosts.add(host);
  };

  const variablesOf = new Map<string, Variables[]>();
  for (const row of await db.environment.findMany()) {
    // Without the secret key, its plain values still count.
    const environment = await environments
      .resolve(row.projectId, row.id)
      .catch(() => ({ url: row.url, variables: row.variables as Variables }));
    keep(hostsIn(environment));
    variablesOf.set(row.projectId, [...(variablesOf.get(row.projectId) ?? []), environment.variables]);
  }
  for (const { id, projectId, settings } of await db.suite.findMany({ where: { deletedAt: null } })) {
    const rows = await db.$queryRaw<{ body: unknown }[]>`
      SELECT body FROM "TestCase" WHERE "suiteId" = ${id} AND "deletedAt" IS NULL AND body::text LIKE '%://%'`;
    const suite = { ...Object(settings), cases: rows.map(({ body }) => body) };
    for (const variables of [{}, ...(variablesOf.get(projectId) ?? [])]) keep(hostsIn(suite, variables));
  }
  keep(hostsIn(await db.sharedFlows.findMany({ select: { flows: true } })));
  const started = await db.$queryRaw<{ url: string | null }[]>`
    SELECT url FROM (
      SELECT request->>'url' AS url, 'infinity'::timestamp AS at FROM "Schedule"
      UNION ALL SELECT request->>'url', "createdAt" FROM "Run"
      UNION ALL SELECT app, "createdAt" FROM "Exploration"
    ) AS used GROUP BY url ORDER BY max(at) DESC`;
  keep(started.flatMap(({ url }) => (url ? entriesFor(url) : [])));

  await named.name([...hosts], "");
  await db.setting.deleteMany({ where: { key } });
}
