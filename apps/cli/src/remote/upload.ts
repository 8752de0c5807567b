import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { pageOf } from "@tapproof/api/basics";
import { readAll } from "@tapproof/api/client";
import { environmentSchema } from "@tapproof/api/environments";
import { defaultProjectId, projectSchema } from "@tapproof/api/projects";
import { type SavedSuite, savedSuiteSchema } from "@tapproof/api/suites";
import { suiteToJson } from "@tapproof/cases";
import type { Message } from "@tapproof/messages";
import { InputError, type LoadedSuite } from "@tapproof/runner";
import { Overtaken, type ServerClient } from "./client.ts";
import type { Merging } from "./flags.ts";
import { t } from "./strings.ts";

const folded = (name: string): string => name.normalize("NFKC").trim().toLowerCase();

export async function findProject({ api }: ServerClient, given: string | undefined): Promise<string> {
  if (!given) return defaultProjectId;
  const schema = pageOf(projectSchema);
  return idOf(await readAll((query) => api.get("/api/projects", { query, schema })), "project", given);
}

export async function findEnvironment({ api }: ServerClient, id: string, given: string): Promise<string> {
  const call = { id, schema: pageOf(environmentSchema) };
  const all = await readAll((query) => api.get("/api/projects/{id}/environments", { ...call, query }));
  return idOf(all, "environment", given);
}

/** `given` is a name or an id. */
function idOf(all: { id: string; name: string }[], kind: "project" | "environment", given: string): string {
  const found =
    all.find(({ id, name }) => id === given || name === given) ??
    all.find(({ name }) => folded(name) === folded(given));
  if (found) return found.id;
  const names = all.slice(0, 20).map(({ name }) => name);
  throw new InputError(t.noSuch(kind, given, names));
}

/** The same from any checkout of a repository, and any folder in it. */
function pathInRepository(file: string): string {
  const path = resolve(file);
  let root = dirname(path);
  while (!existsSync(join(root, ".git")) && root !== dirname(root)) root = dirname(root);
  return relative(existsSync(join(root, ".git")) ? root : process.cwd(), path).replaceAll(sep, "/");
}

/** Adds the suite, or merges it into the one that this file made before. */
export function upload(
  client: ServerClient,
  projectId: string,
  { suite, file }: LoadedSuite,
  merging: Merging,
): Promise<SavedSuite> {
  // With the name, since two repositories may each have a suite.yaml.
  const key = createHash("sha256")
    .update(`${pathInRepository(file)}\n${suite.name}`)
    .digest("hex");
  const query = { projectId, key, ...merging };
  return client.api
    .post("/api/suites", { query, body: suiteToJson(suite), schema: savedSuiteSchema })
    .catch((error: unknown) => {
      if (!(error instanceof Overtaken) || error.code !== "conflict") throw error;
      // The server's own remedy is in the API's terms.
      const { code, params } = error.reason;
      throw new InputError({ code, params: { ...params, remedy: t.resolveConflicts } });
    });
}

/** Each way in which what runs is not simply the file, and each edit that the file has replaced. */
export function mergeNotes(file: string, { kept, others, overwritten = [] }: SavedSuite): Message[] {
  const named = (name: string | undefined): Message => (name === undefined ? t.settings : t.named(name));
  const unlisted = kept.total - kept.items.length;
  return [
    ...overwritten.map(({ case: name, by }) => t.replaced(file, by, named(name))),
    ...kept.items.map(({ case: name, fields }) =>
      fields.includes("case") ? t.deleted(file, named(name)) : t.kept(file, named(name), fields),
    ),
    ...(unlisted > 0 ? [t.more(file, unlisted)] : []),
    ...(others > 0 ? [t.onlyOnServer(file, others)] : []),
  ];
}
