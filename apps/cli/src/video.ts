import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { caseTraceSchema, runResultSchema } from "@tapproof/results";
import { caseFolder, checkEncoder, footageIn, InputError, makeVideo } from "@tapproof/runner";
import { checkWritable, writeOutput } from "./report/output-file.ts";
import type { WriteReport } from "./report/report-file.ts";
import { Terminal } from "./report/terminal.ts";
import { readPath } from "./run-flags.ts";
import { t } from "./strings.ts";

/** For `run --video`: a video of each case that did not pass. What is missing is found before the run. */
export async function openVideoFolder(given: string): Promise<WriteReport> {
  const folder = readPath("--video", given);
  await checkEncoder();
  await checkWritable("--video", folder);
  return async ({ cases }, footage) => {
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

export async function video(folder: string, out = join(folder, "video.mp4")): Promise<void> {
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
}
