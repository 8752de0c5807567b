import { randomUUID } from "node:crypto";
import { clientOf } from "./harness.ts";

export const password = "a long test password";

/** Hashing is slow by design, so everyone shares the first person's hash. */
let passwordHash: string | undefined;

/** A person who is signed in. `cookie` is for a browser context's `addCookies`; the client uses their API token. */
export async function addPerson(server, role, username = `${role}-${randomUUID().slice(0, 8)}`) {
  const { core, accounts } = server.services;
  const { id } = await accounts.people.add({ username, role, password: passwordHash ? undefined : password });
  const user = await core.db.user.update({
    where: { id },
    data: { passwordHash, codes: { deleteMany: {} } },
  });
  passwordHash = user.passwordHash;
  const { secret } = await accounts.sessions.begin(user, undefined);
  const credential = { id: "", kind: "session", name: "" };
  const { token } = await accounts.tokens.issue(
    { userId: id, username, name: username, role, credential },
    { name: "Tests" },
  );
  const cookie = { name: "tapproof_session", value: secret, url: server.url };
  return { id, username, password, token, cookie, ...clientOf(server.url, token) };
}

/** Plays a model that gets the connection test's two questions right. */
export function sensibly({ text }) {
  const verdict = { observed: "A welcome.", evidence: ["Welcome"], answer: "yes" };
  const judging = text.includes("Statement:");
  return {
    call: judging ? { name: "verdict", arguments: verdict } : { name: "tap", arguments: { node: 2 } },
  };
}

/** Keeps a session's cookie and names its site, as a browser does. */
export function browserOf(server, site = server.url, cookie = undefined) {
  const browser = {
    cookie: cookie ? `${cookie.name}=${cookie.value}` : "",
    call(method, path, body = undefined, headers = {}) {
      const sent = { Origin: site, Cookie: browser.cookie, ...headers };
      return clientOf(server.url, "")
        .call(method, path, body, sent)
        .then((answer) => {
          browser.cookie = answer.headers.get("Set-Cookie")?.split(";")[0] ?? browser.cookie;
          return answer;
        });
    },
  };
  return browser;
}

/** Every row of every table, and the log, as text. */
export async function everythingKept(server) {
  const { sql } = server.services.core.database;
  const tables = await sql(
    "SELECT schemaname, tablename FROM pg_tables WHERE schemaname IN ('public', 'pgboss')",
  );
  const kept = [...server.log];
  for (const { schemaname, tablename } of tables.rows)
    kept.push(
      JSON.stringify((await sql(`SELECT whole::text FROM "${schemaname}"."${tablename}" whole`)).rows),
    );
  return kept.join("\n");
}
