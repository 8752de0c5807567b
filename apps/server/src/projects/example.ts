import { pathToFileURL } from "node:url";
import { type ExampleLanguage, exampleVariable } from "@tapproof/api/projects";
import { message, Refusal } from "@tapproof/messages";
import type { AllowList } from "../allow-list/allow-list.ts";
import type { Core } from "../core.ts";
import type { Suites } from "../suites/suites.ts";
import { readSuite } from "../workers/read-suite.ts";

/** What the file that is bundled with the server gives. */
interface ExampleApp {
  /** Listens on a free port of the loopback interface. */
  start(): Promise<{ port: number; close(): Promise<void> }>;
  suiteText(language: ExampleLanguage, origin: string): string;
}

/**
 * An app to try Tapproof on. It has a port of its own, and so shares no origin with the API. Suites name its
 * address by a variable, so they outlast a restart, and whichever server runs a case uses its own copy.
 */
export class Example {
  private running: ReturnType<ExampleApp["start"]> | undefined;

  constructor(
    private readonly core: Core,
    private readonly suites: Suites,
    private readonly allowList: AllowList,
  ) {
    core.lifetime.onStop(async () => (await this.running)?.close());
  }

  /** Adds the example suite. If the project already has it, returns that suite unchanged. */
  async addSuite(projectId: string, language: ExampleLanguage, by: string): Promise<string> {
    const key = `${exampleVariable}.${language}`;
    const existing = await this.core.db.suite.findFirst({ where: { projectId, key, deletedAt: null } });
    if (existing) return existing.id;
    const suite = readSuite((await this.load()).suiteText(language, `\${${exampleVariable}}`));
    return (await this.suites.save({ projectId, key }, suite, { by, mode: "replace", overwrite: true })).id;
  }

  /** The app is started for the first suite that begins in it. */
  async variablesFor({ url }: { url?: string }): Promise<Record<string, string>> {
    if (!url?.includes(exampleVariable)) return {};
    const app = await this.load();
    this.running ??= app.start();
    const { port } = await this.running;
    this.allowList.admit(port);
    return { [exampleVariable]: `http://127.0.0.1:${port}` };
  }

  private async load(): Promise<ExampleApp> {
    const { exampleFile } = this.core.options;
    if (!exampleFile)
      throw new Refusal("not-found", message("project.no-example"), {
        code: "not-found",
      });
    return import(pathToFileURL(exampleFile).href);
  }
}
