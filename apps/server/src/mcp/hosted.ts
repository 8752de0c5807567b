import { ownBrowser } from "@tapproof/api/devices";
import { defaultProjectId } from "@tapproof/api/projects";
import type { RunStore, SessionHandle, Sessions, Settings, SuiteStore } from "@tapproof/mcp";
import { listed, onlySuite, ToolError } from "@tapproof/mcp";
import { recordingVersion } from "@tapproof/results";
import { comparable } from "@tapproof/runner";
import { livingCases } from "../database/lookups.ts";
import { adminOf } from "../http/access.ts";
import type { Caller } from "../http/api.ts";
import { slotOf } from "../recordings/recordings.ts";
import { footageOf } from "../runs/html-report.ts";
import type { Services } from "../services.ts";
import { withoutSecrets } from "../suites/viewer-secrets.ts";

/* The tools' platform on a server, for one caller. */

const mostDevices = 500;

async function environmentId(
  { core }: Services,
  projectId: string,
  name: string | undefined,
): Promise<string | undefined> {
  if (name === undefined) return undefined;
  const all = await core.db.environment.findMany({ where: { projectId }, select: { id: true, name: true } });
  const found =
    all.find((one) => one.id === name || one.name === name) ??
    all.find((one) => comparable(one.name) === comparable(name));
  if (found) return found.id;
  throw new ToolError(
    `There is no environment "${name}". Those of this project are: ${listed(all.map((one) => one.name))}.`,
  );
}

/** `client` tells one connection's sessions from its owner's others, on whichever server its next call lands. */
export function hostedSessions(services: Services, caller: Caller, client: string): Sessions {
  const { live, core } = services;
  const mark = ` (MCP ${client})`;
  const handle = ({ id, device }: { id: string; device: string }): SessionHandle => ({
    id,
    device,
    send: live.commandsOf(id, caller),
    transcript: () => live.transcript(id, caller),
    end: () => live.end(id, caller),
  });
  return {
    async devices() {
      const { items } = await services.devices.list({ limit: mostDevices });
      return items
        .sort((a, b) => Number(b.builtIn) - Number(a.builtIn))
        .map(({ name, kind, builtIn, state, model, os, holder, trouble }) => ({
          name,
          kind: builtIn ? ownBrowser : (kind ?? "unknown"),
          state,
          detail: [model, os, holder, trouble].filter(Boolean).join("; ") || undefined,
        }));
    },
    async start({ environment, ...target }, suite) {
      const projectId = suite?.projectId ?? defaultProjectId;
      const request = {
        ...target,
        suiteId: suite?.id,
        projectId,
        environmentId: await environmentId(services, projectId, environment),
      };
      return handle(await live.start(request, { ...caller, name: caller.name + mark }));
    },
    async find(id) {
      const row = await core.db.liveSession.findFirst({
        where: id ? { id } : { ownerId: caller.userId ?? "", ownerName: { endsWith: mark } },
        orderBy: { createdAt: "desc" },
      });
      return row ? handle(row) : undefined;
    },
  };
}

export function hostedSuites(
  { core: { db }, suites, cases, recordings }: Services,
  { name: by, role }: Caller,
): SuiteStore {
  const living = { deletedAt: null };
  const names = (): Promise<{ id: string; name: string }[]> =>
    db.suite.findMany({
      where: living,
      select: { id: true, name: true },
      orderBy: [{ name: "asc" }, { id: "asc" }],
    });
  return {
    async list() {
      const groups = await db.testCase.groupBy({ by: ["suiteId"], where: living, _count: true });
      const counts = new Map(groups.map(({ suiteId, _count }) => [suiteId, _count]));
      return (await names()).map((suite) => ({ ...suite, cases: counts.get(suite.id) ?? 0 }));
    },
    async find(ref) {
      const all = await names();
      const found = all.find(({ id }) => id === ref) ?? onlySuite(all, ref);
      if (!found) return undefined;
      const { id, name, projectId, settings } = await suites.settings(found.id);
      const stored = (await livingCases(db, id)).map(({ id, body }) => ({ id, body }));
      const suite = { id, name, projectId, settings: settings as Settings, cases: stored };
      return role === "viewer" ? withoutSecrets(suite, suite.settings.secrets) : suite;
    },
    async save({ into, body, replacing, recording }) {
      const storeCase = async (): Promise<{ id: string; suiteId: string }> => {
        if (replacing?.id)
          return cases.save(replacing.id, { body, version: (await cases.get(replacing.id)).version }, by);
        const suite =
          "id" in into
            ? into
            : await suites.addEmpty(defaultProjectId, { name: into.name, settings: into.settings }, by);
        return cases.add(suite.id, body, by);
      };
      const { id, suiteId } = await storeCase();
      if (recording) {
        const store = await recordings.open(slotOf(id, recording.phone), { mode: "again" });
        await store.save({
          formatVersion: recordingVersion,
          suite: into.name,
          case: body.name,
          steps: recording.steps,
        });
      }
      return { suite: suiteId };
    },
  };
}

export function hostedRuns(services: Services, caller: Caller): RunStore {
  const by = caller.name;
  const { core, runs, results } = services;
  return {
    async start({ id: suiteId, projectId = defaultProjectId }, cases, { environment, ...target }) {
      const caseIds = cases?.flatMap(({ id }) => id ?? []);
      const request = {
        ...target,
        suiteId,
        caseIds,
        environmentId: await environmentId(services, projectId, environment),
      };
      return (await runs.start(request, { by, admin: adminOf(caller) })).id;
    },
    // Another person's run must not be taken for the one that this caller has just started.
    async latest() {
      const newest = { orderBy: { number: "desc" }, select: { id: true } } as const;
      const own = await core.db.run.findFirst({ where: { startedBy: by }, ...newest });
      return (own ?? (await core.db.run.findFirst(newest)))?.id;
    },
    async state(id) {
      const { status, reason, cause, counts } = await results.summary(id);
      const done = counts.passed + counts.failed + counts.error + counts.skipped + counts.manual;
      return { id, status, reason, cause, done, total: counts.total };
    },
    cancel: async (id) => void (await runs.cancel(id, by)),
    results: async (id) => (await results.verdicts(id)).cases,
    footage: (id, index) => footageOf(services, id, index).footage,
  };
}
