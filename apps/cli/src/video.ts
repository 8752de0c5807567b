import { readFile, rm } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { caseTraceSchema, type RunResult, runResultSchema } from "@tapproof/results";
import { caseFolder, checkEncoder, footageIn, InputError, makeVideo } from "@tapproof/runner";
import { exitCodes } from "./exit-codes.ts";
import { foreseen } from "./mistakes.ts";
import { writeOutput } from "./report/output-file.ts";
import type { Footage } from "./report/report-file.ts";
import { Terminal } from "./report/terminal.ts";
import { readPath } from "./run-flags.ts";
import { t } from "./strings.ts";

/** For `run --video`: a video of each case that did not pass. What is missing is found before the run. */
export async function openVideoFolder(
  given: string,
): Promise<{ write(result: RunResult, footage?: Footage): Promise<void> }> {
  const folder = readPath("--video", given);
  await checkEncoder();
  const trial = join(folder, `trial-${process.pid}`);
  await writeOutput("--video", trial, "");
  await rm(trial);
  return {
    async write({ cases }, footage) {
      for (const [index, result] of cases.entries()) {
        const source = result.artifacts === undefined ? footage?.get(result) : footageIn(result.artifacts);
        if (result.status === "passed" || !source) continue;
        const file = `${caseFolder(folder, index, result.name)}.mp4`;
        const made = await makeVideo(
          source,
          result.steps.map(({ reason }) => reason),
        );
        if (!made) continue;
        await writeOutput("--video", file, made);
        new Terminal(process.stderr).line(t.video(file));
      }
    },
  };
}

/** They are in the run's result, which is not there if the case's folder was copied alone. */
async function reasonsFor(folder: string): Promise<(string | undefined)[]> {
  const run = await readFile(join(folder, "..", "result.json"), "utf8")
    .then((text) => runResultSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
  const own = run?.cases.find(({ artifacts = "" }) => basename(artifacts) === basename(resolve(folder)));
  return own?.steps.map(({ reason }) => reason) ?? [];
}

export async function video(folder: string, out = join(folder, "video.mp4")): Promise<number> {
  try {
    if (!/\.mp4$/i.test(out)) throw new InputError(t.notMp4(out));
    const footage = footageIn(folder);
    const trace = await footage
      .trace()
      .then((read) => caseTraceSchema.parse(read))
      .catch(() => {
        throw new InputError(t.noTrace(folder));
      });
    const image = (file: string) => footage.image(basename(file)).catch(() => undefined);
    const made = await makeVideo({ trace: async () => trace, image }, await reasonsFor(folder));
    if (!made) throw new InputError(t.noFrames(folder));
    await writeOutput("--out", out, made);
    new Terminal(process.stdout).line(out);
    return exitCodes.passed;
  } catch (error) {
    new Terminal(process.stderr).paragraph(foreseen(error));
    return exitCodes.error;
  }
}
