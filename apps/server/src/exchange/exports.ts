import { Readable } from "node:stream";
import type { Role } from "@tapproof/api/basics";
import type { DeviceKind } from "@tapproof/api/recordings";
import { resultSheets, toAllure } from "@tapproof/runner";
import type { Db } from "../database/connection.ts";
import type { Images } from "../images/images.ts";
import type { RecordingStore } from "../recordings/recordings.ts";
import type { Results } from "../runs/results.ts";
import type { Suites } from "../suites/suites.ts";
import { withoutSecrets } from "../suites/viewer-secrets.ts";
import type { Workers } from "../workers/workers.ts";

export interface Download {
  name: string;
  extension: "yaml" | "xlsx" | "csv" | "zip";
  contents: Uint8Array | Readable;
}

export interface ExportParts {
  suites: Suites;
  results: Results;
  images: Images;
  recordings: RecordingStore;
}

export class Exports {
  constructor(
    private readonly db: Db,
    private readonly workers: Workers,
    private readonly parts: ExportParts,
  ) {}

  async suite(
    id: string,
    extension: "yaml" | "xlsx" | "csv",
    role: Role,
  ): Promise<Download & { contents: Uint8Array }> {
    const whole = await this.parts.suites.toJson(id);
    const suite = role === "viewer" ? withoutSecrets(whole, whole.secrets) : whole;
    return {
      name: suite.suite,
      extension,
      contents: await this.workers.run("exportSuite", suite, extension),
    };
  }

  /** Unzipped, it runs with `tapproof run suite.yaml --recordings recordings`. */
  async suiteWithRecordings(id: string, device: DeviceKind, role: Role): Promise<Download> {
    const { name, contents } = await this.suite(id, "yaml", role);
    const recordings = this.parts.recordings.transfer.files({ id, name }, device, "recordings");
    const files = zipped([{ name: "suite.yaml", bytes: contents }], recordings);
    return { name, extension: "zip", contents: Readable.from(files) };
  }

  async run(id: string, format: "xlsx" | "csv" | "allure"): Promise<Download> {
    const { results, images } = this.parts;
    const verdicts = await results.verdicts(id);
    const { number, startedAt, createdAt } = await results.summary(id);
    // An ended run has a verdict for each of its rows, in this order.
    const rows = await this.db.runCase.findMany({
      where: { runId: id },
      orderBy: { index: "asc" },
      select: { module: true },
    });
    const run = {
      ...verdicts,
      cases: verdicts.cases.map((one, index) => ({ ...one, module: rows[index]?.module ?? undefined })),
    };
    const name = `tapproof-run-${number}`;
    if (format !== "allure")
      return {
        name,
        extension: format,
        contents: await this.workers.run("writeSheets", resultSheets(run), format),
      };
    const readFrame = (path: string): Promise<Uint8Array | undefined> =>
      images.get(path.split("/").at(-1) ?? "");
    const files = toAllure(run, { startedAt: Date.parse(startedAt ?? createdAt), readFrame });
    return { name: `${name}-allure-results`, extension: "zip", contents: Readable.from(zipped(files)) };
  }
}

type ZipEntry = { name: string; bytes: Uint8Array };

/** A file at a time and not compressed, since most of it is JPEG and there can be gigabytes. */
async function* zipped(...lists: (ZipEntry[] | AsyncIterable<ZipEntry>)[]): AsyncGenerator<Uint8Array> {
  const { Zip, ZipPassThrough } = await import("fflate");
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const files of lists)
    for await (const { name, bytes } of files) {
      const entry = new ZipPassThrough(name);
      zip.add(entry);
      entry.push(bytes, true);
      yield* chunks.splice(0);
    }
  zip.end();
  yield* chunks;
}
