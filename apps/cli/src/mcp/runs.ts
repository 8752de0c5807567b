import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { caseKey } from "@tapproof/cases";
import type { RunState, RunStore, StoredCase, StoredSuite, TargetArguments } from "@tapproof/mcp";
import { ToolError } from "@tapproof/mcp";
import { modelsFromEnv } from "@tapproof/models";
import { type CaseResult, causeOf, type RunResult } from "@tapproof/results";
import {
  type FootageSource,
  footageIn,
  InputError,
  loadSuite,
  runSuites,
  unlessAbsent,
} from "@tapproof/runner";
import type { McpConfig } from "./config.ts";
import type { LocalDevices } from "./local-devices.ts";
import type { SuiteFolder } from "./suite-folder.ts";

const runId = /^\d{8}-\d{6}-[\da-f]{6}$/;

interface ActiveRun {
  stopper: AbortController;
  done: number;
  total: number;
  ended?: Promise<unknown>;
}

/** Runs as `tapproof run` makes them, and in the same folder, so either can read the other's. */
export class LocalRuns implements RunStore {
  private readonly active = new Map<string, ActiveRun>();
  private readonly folder: string;
  private last: string | undefined;

  constructor(
    private readonly config: McpConfig,
    private readonly devices: LocalDevices,
    private readonly suites: SuiteFolder,
    private readonly log: (error: unknown) => void,
  ) {
    this.folder = join(config.dataDir, "runs");
  }

  async start(
    { id: suiteId }: StoredSuite,
    cases: StoredCase[] | undefined,
    target: TargetArguments,
  ): Promise<string> {
    const { dataDir, recordingsDir, settings, secrets, variables } = this.config;
    const { suite, file } = await loadSuite(this.suites.fileOf(suiteId));
    const wanted = cases && new Set(cases.map(({ body }) => caseKey(body)));
    const chosen = suite.cases.filter((one) => wanted?.has(caseKey(one)) ?? true);
    const models = modelsFromEnv(process.env);
    const lease = this.devices.take(target);
    const run: ActiveRun = { stopper: new AbortController(), done: 0, total: 0 };
    return new Promise((started, refused) => {
      let id = "";
      run.ended = runSuites({
        ...{ dataDir, settings, secrets, models },
        suites: [{ file, suite: { ...suite, cases: chosen } }],
        url: target.url,
        app: target.app,
        phone: lease.phone,
        hasOwnApp: lease.phone && this.config.hasOwnApp,
        variables: { ...variables, ...target.variables },
        recordings: { folder: recordingsDir, mode: "read-write" },
        openDevice: lease.open,
        leaveOpen: true,
        signal: run.stopper.signal,
        onFolder: (folder) => {
          this.last = id = basename(folder);
          this.active.set(id, run);
          started(id);
        },
        onEvent(event) {
          if (event.type === "run-started") run.total = event.cases;
          if (event.type === "case-finished") run.done++;
        },
      })
        .finally(lease.release)
        .then((result) => id || refused(new InputError(causeOf(result))))
        .catch((error: unknown) => (id ? this.log(error) : refused(error)))
        .finally(() => this.active.delete(id));
    });
  }

  async latest(): Promise<string | undefined> {
    if (this.last) return this.last;
    const ids = (await readdir(this.folder).catch(unlessAbsent)) ?? [];
    return ids
      .filter((id) => runId.test(id))
      .sort()
      .at(-1);
  }

  async state(id: string): Promise<RunState> {
    const active = this.active.get(id);
    if (active) return { id, status: "running", done: active.done, total: active.total };
    const { status, reason, cause, cases } = await this.read(id);
    return { id, status, reason, cause, done: cases.length, total: cases.length };
  }

  async cancel(id: string): Promise<void> {
    this.active.get(id)?.stopper.abort();
  }

  async results(id: string): Promise<CaseResult[]> {
    return (await this.read(id)).cases;
  }

  footage(id: string, _: number, { artifacts }: CaseResult): FootageSource | undefined {
    if (!artifacts) return undefined;
    const { trace, image } = footageIn(join(this.folder, id, basename(artifacts)));
    return { trace: () => trace().catch(unlessAbsent), image: (file) => image(file).catch(unlessAbsent) };
  }

  async close(): Promise<void> {
    const runs = [...this.active.values()];
    for (const { stopper } of runs) stopper.abort();
    await Promise.all(runs.map(({ ended }) => ended));
  }

  private async read(id: string): Promise<RunResult> {
    const text =
      runId.test(id) && (await readFile(join(this.folder, id, "result.json"), "utf8").catch(unlessAbsent));
    if (!text)
      throw new ToolError(
        `There is no run "${id}". Give the id that start_run gave, or none for the latest.`,
      );
    return JSON.parse(text);
  }
}
