import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Shop, startShop } from "@tapproof/examples";
import { modelsFromEnv } from "@tapproof/models";
import type { Device } from "@tapproof/protocol";
import type { RunResult } from "@tapproof/results";
import {
  explain,
  type LoadedSuite,
  loadSuite,
  openOwnBrowser,
  type RunOptions,
  runSuites,
} from "@tapproof/runner";
import { startScriptedModel } from "./stand-in.ts";

type Options = Partial<RunOptions> & { switches?: string[] };

/** The example shop, a warm browser, and recordings of the free-form suite that a scripted model has made. */
export class RecordedShop {
  /** Of the run that recorded. */
  first: RunResult | undefined;
  /** The provider that recorded, since switched off. */
  private models: RunOptions["models"];

  private constructor(
    readonly shop: Shop,
    readonly suite: LoadedSuite,
    readonly folder: string,
    private readonly device: Device,
  ) {}

  static async open(suiteFile: string, caseNames?: string[]): Promise<RecordedShop> {
    const folder = await mkdtemp(join(tmpdir(), "tapproof-replay-"));
    const recorded = new RecordedShop(
      await startShop(),
      await loadSuite(suiteFile),
      folder,
      await openOwnBrowser(),
    );
    const provider = await startScriptedModel();
    recorded.models = modelsFromEnv(provider.env);
    recorded.first = await recorded.run({ caseNames, recordings: { folder, mode: "read-write" } });
    await provider.close();
    if (recorded.first.status === "passed") return recorded;
    await recorded.close();
    const troubles = recorded.first.cases.flatMap((one) =>
      one.status === "passed" ? [] : [one.name, ...explain(one)],
    );
    throw new Error(
      ["The suite did not pass while it was recorded.", recorded.first.reason, ...troubles].join("\n"),
    );
  }

  run({ switches, ...options }: Options = {}): Promise<RunResult> {
    const { shop, suite, folder, device, models } = this;
    const recordings = { folder, mode: "read-only" } as const;
    return runSuites({
      suites: [suite],
      url: shop.url({ switches }),
      dataDir: folder,
      recordings,
      device,
      models,
      ...options,
    });
  }

  /** The suite with one case in it, many times over. */
  repeated(name: string, times: number): LoadedSuite[] {
    const { suite } = this.suite;
    const cases = suite.cases
      .filter((one) => one.name === name)
      .map((one) => ({ ...one, data: Array(times).fill({}) }));
    return [{ ...this.suite, suite: { ...suite, cases } }];
  }

  /** The suite with one more step before each case's own. */
  startingWith(text: string): LoadedSuite[] {
    const { suite } = this.suite;
    const cases = suite.cases.map((one) => ({
      ...one,
      setup: [{ kind: "action" as const, text }, ...one.setup],
    }));
    return [{ ...this.suite, suite: { ...suite, cases } }];
  }

  async close(): Promise<void> {
    await Promise.all([this.device.close(), this.shop.close()]);
    await rm(this.folder, { recursive: true });
  }
}

export const modelCallsOf = ({ cases }: RunResult): number =>
  cases.reduce((sum, one) => sum + one.modelCalls, 0);
