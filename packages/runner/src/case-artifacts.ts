import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { CaseResult, StepEvent } from "@tapproof/results";
import { replaceFile } from "./durable-files.ts";
import type { FootageSource } from "./html.ts";
import { TraceKeeper } from "./trace-keeper.ts";

/** Keeps the frames and the trace of one case in a folder. */
export class CaseArtifacts {
  private readonly keeper = new TraceKeeper(async (image, name) => {
    await this.write(name, image);
    return name;
  });

  constructor(private readonly folder: string) {}

  note(event: StepEvent): void {
    this.keeper.note(event);
  }

  /** Answers with the result, its paths filled in. */
  async save(finished: CaseResult): Promise<CaseResult> {
    const { trace, result } = await this.keeper.finish(finished, (file) => join(this.folder, file));
    await this.write("trace.json", JSON.stringify(trace));
    return { ...result, artifacts: this.folder };
  }

  private write(name: string, contents: string | Uint8Array): Promise<void> {
    return replaceFile(join(this.folder, name), contents);
  }
}

/** Reads back what `CaseArtifacts` kept in `folder`. */
export function footageIn(folder: string): FootageSource {
  return {
    trace: async () => JSON.parse(await readFile(join(folder, "trace.json"), "utf8")),
    image: (file) => readFile(join(folder, file)),
  };
}
