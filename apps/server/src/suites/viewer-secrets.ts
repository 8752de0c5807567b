import { credentialsInAddress } from "@tapproof/cases";
import { dots, Secrets } from "@tapproof/engine";
import type { Db } from "../database/connection.ts";
import type { Api } from "../http/api.ts";
import type { Settings } from "../workers/read-suite.ts";

/*
 * Suites, cases, schedules and environments are stored as people wrote them. A tester needs all of that to edit it.
 * A viewer does not, and gets dots for the secrets.
 */

/** Under these keys are variables: by name, in rows, or in pools of rows. */
const holdsVariables = new Set(["variables", "data", "accounts"]);
const namesOnly = /^(\$\{[^{}]+\})*$/;

function maskAddress(url: string): string {
  return credentialsInAddress(url)
    .filter((credential) => !namesOnly.test(credential))
    .reduce((shown, credential) => shown.replaceAll(credential, dots), url);
}

/** `declared` are the names that the suite lists as secret. */
export function withoutSecrets<Data>(data: Data, declared: readonly string[] = []): Data {
  const hide = (part: unknown, key: string, secrets: Secrets, inVariables: boolean): unknown => {
    if (typeof part === "string") {
      if (inVariables && secrets.isSecret(key) && !namesOnly.test(part)) return dots;
      return inVariables || key === "url" ? maskAddress(part) : part;
    }
    if (Array.isArray(part)) return part.map((item) => hide(item, key, secrets, inVariables));
    if (typeof part !== "object" || part === null || part instanceof Date) return part;
    // An old version of the settings may list names that the present one does not.
    if ("secrets" in part && Array.isArray(part.secrets)) secrets.declare(part.secrets);
    return Object.fromEntries(
      Object.entries(part).map(([name, inner]) => [
        name,
        hide(inner, name, secrets, inVariables || holdsVariables.has(name)),
      ]),
    );
  };
  return hide(data, "", new Secrets({}, declared), false) as Data;
}

/** `id` is a suite's or a case's. Anything else declares none. */
async function declaredFor(db: Db, id: string): Promise<string[] | undefined> {
  const owner = await db.testCase.findUnique({ where: { id }, select: { suiteId: true } });
  const suite = await db.suite.findUnique({
    where: { id: owner?.suiteId ?? id },
    select: { settings: true },
  });
  return (suite?.settings as Settings | undefined)?.secrets;
}

/** Masks what a viewer reads through a route with `holdsSecrets`, added from here on. */
export function hideSecretsFromViewers(app: Api, db: Db): void {
  app.addHook("preSerialization", async (request, reply, payload) => {
    if (!request.routeOptions.config.holdsSecrets || reply.statusCode >= 400) return payload;
    if (request.caller.role !== "viewer") return payload;
    return withoutSecrets(payload, await declaredFor(db, (request.params as { id: string }).id));
  });
}
