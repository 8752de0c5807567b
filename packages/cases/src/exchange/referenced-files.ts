import { message } from "@tapproof/messages";
import { largestUploadBytes } from "@tapproof/protocol";
import { flowKey } from "../file/case-key.ts";
import { parseFlows } from "../file/read.ts";
import { suiteLimits } from "../limits.ts";
import { needsOf } from "../script/needs.ts";
import { scriptOf } from "../script/script.ts";
import type { Case, Flow, Suite } from "../suite.ts";
import { variablesIn } from "../values/variables.ts";
import { ImportError, type ImportOptions } from "./collector.ts";
import { decode } from "./decode.ts";

type Read = NonNullable<ImportOptions["readReferenced"]>;

/** Resolves `path` against the folder of the file `from`. */
function resolvePath(from: string, path: string): string {
  const own = path.replaceAll("\\", "/");
  if (/^(?:\/|[a-z]:)/i.test(own)) return own;
  const parts: string[] = [];
  for (const part of [...from.split("/").slice(0, -1), ...own.split("/")]) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

async function readAs<T>(read: Read, path: string, use: (bytes: Uint8Array) => T | Promise<T>): Promise<T> {
  const bytes = await read(path).catch(() => {
    throw new ImportError(message("import.named-file-unreadable", { path }));
  });
  try {
    return await use(bytes);
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    throw new ImportError(message("import.in-file", { file: path, text: error.reason }), error.encoding);
  }
}

/** Each file is read once, so files may include each other. */
async function allFlows({ flows = [], include = [] }: Suite, read: Read): Promise<Flow[]> {
  const found = new Map(flows.map((flow) => [flowKey(flow.name), flow]));
  const paths = new Set(include.map((path) => resolvePath("", path)));
  for (const path of paths) {
    if (paths.size > suiteLimits.maxIncludedFiles)
      throw new ImportError(message("import.too-many-includes", { most: suiteLimits.maxIncludedFiles }));
    const other = await readAs(read, path, (bytes) => parseFlows(decode(bytes), path));
    for (const next of other.include ?? []) paths.add(resolvePath(path, next));
    // Their positions are in another file, so they are dropped.
    for (const { name, parameters, steps } of other.flows ?? [])
      if (!found.has(flowKey(name)))
        found.set(flowKey(name), {
          name,
          parameters,
          steps: steps.map(({ kind, text }) => ({ kind, text })),
        });
  }
  return [...found.values()];
}

async function withRows(
  suite: Suite,
  { dataFile, ...testCase }: Case,
  read: Read,
  encoding?: string,
): Promise<Case> {
  if (!dataFile) return testCase;
  const names = new Set([
    ...scriptOf(suite, testCase).flatMap((one) => needsOf(one).reads),
    ...variablesIn(`${suite.app} ${suite.url}`),
  ]);
  const { readDataRows } = await import("./sheets/data-rows.ts");
  const rows = await readAs(read, resolvePath("", dataFile), (bytes) =>
    readDataRows(bytes, dataFile, [...names], encoding),
  );
  return { ...testCase, data: [...testCase.data, ...rows] };
}

/** A suite from someone else must not be able to send any file of this computer to an app. */
async function upload(written: string, read: Read): Promise<{ base64: string }> {
  const path = resolvePath("", written);
  if (/^(?:\.\.\/|\/|[a-z]:)/i.test(path))
    throw new ImportError(message("import.upload-outside", { path: written }));
  return readAs(read, path, (bytes) => {
    if (bytes.length > largestUploadBytes)
      throw new ImportError(message("import.upload-too-large", { megabytes: largestUploadBytes / 2 ** 20 }));
    return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  });
}

/** The suite with the flows, rows and uploads that it names read in, so that it stands alone. */
export async function withReferencedFiles(
  given: Suite,
  { readReferenced: read, encoding }: ImportOptions,
): Promise<Suite> {
  if (!read) return given;
  const { include, ...rest } = given;
  const suite: Suite = { ...rest, cases: [], ...(include && { flows: await allFlows(given, read) }) };
  for (const testCase of given.cases) suite.cases.push(await withRows(suite, testCase, read, encoding));
  for (const [name, file] of Object.entries(given.files ?? {}))
    if (typeof file === "string") suite.files = { ...suite.files, [name]: await upload(file, read) };
  return suite;
}
