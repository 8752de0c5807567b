import type { ImportRemark } from "@tapproof/api/import-formats";
import { message, verbatim } from "@tapproof/messages";
import type { Case, Suite } from "../suite.ts";
import { ImportError, type ImportOptions, importRemark } from "./collector.ts";
import { type Imported, importSuite } from "./import-suite.ts";

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** Several files as one suite, such as a folder of Maestro flows. A flow that another runs is no case of its own. */
export async function importFiles(files: NamedFile[], options: ImportOptions): Promise<Imported> {
  const runByAnother = new Set<NamedFile>();
  const read: (Imported & { file: NamedFile })[] = [];
  const unread = new Map<NamedFile, unknown>();
  for (const file of files) {
    // A browser gives the names of dropped files, and not their folders.
    const readReferenced = async (path: string): Promise<Uint8Array> => {
      const [other, namesake] = files.filter(({ name }) => name === path.split("/").at(-1));
      if (!other || namesake) throw new Error("There is no such file.");
      if (other !== file) runByAnother.add(other);
      return other.bytes;
    };
    try {
      read.push({ ...(await importSuite(file.bytes, file.name, { ...options, readReferenced })), file });
    } catch (error) {
      const named =
        error instanceof ImportError &&
        new ImportError(message("import.at", { place: file.name, text: error.reason }), error.encoding);
      unread.set(file, named || error);
    }
  }
  // A file of flows, of rows or to upload is no suite by itself.
  for (const [file, error] of unread) if (!runByAnother.has(file)) throw error;
  const [first] = read;
  if (!first) throw new ImportError(message("import.no-file"));
  if (read.length === 1) return first;

  const own = read.filter(({ file }) => !runByAnother.has(file));
  const remarks = (key: "leftOut" | "warnings"): ImportRemark[] =>
    own.flatMap((one) =>
      one[key].map(({ place, placeMessage = verbatim(place), text, reason, cause = verbatim(reason) }) =>
        importRemark(message("place.in-file", { file: one.file.name, place: placeMessage }), text, cause),
      ),
    );
  const withoutCases = read.flatMap(({ file, suite }) => {
    const reason = runByAnother.has(file)
      ? message("remark.run-by-another")
      : !suite && message("remark.no-case");
    return reason ? [importRemark(verbatim(file.name), "", reason)] : [];
  });
  return {
    format: first.format,
    suite: combine(own.flatMap(({ suite }) => suite ?? [])),
    columns: [
      ...new Map(
        own.flatMap(({ columns }) => columns.map((column) => [column.header, column] as const)),
      ).values(),
    ],
    leftOut: [...withoutCases, ...remarks("leftOut")],
    warnings: remarks("warnings"),
  };
}

/** Merges suites. Each one's set-up, teardown and variables go into its own cases, so that they affect no others. */
function combine(suites: Suite[]): Suite | undefined {
  const [first] = suites;
  if (!first || suites.length === 1) return first;
  const start = (key: "app" | "url"): string | undefined => {
    const [value, other] = new Set(suites.flatMap((suite) => suite[key] ?? []));
    if (other) throw new ImportError(message("import.starts-differ", { first: value ?? "", second: other }));
    return value;
  };
  const shared = <T>(
    kind: "accounts" | "file" | "flow",
    named: (suite: Suite) => [string, T][],
  ): Map<string, T> => {
    const all = new Map<string, T>();
    const meaning = (value?: T) =>
      JSON.stringify(value, (key, inner) => (key === "position" ? undefined : inner));
    for (const [name, value] of suites.flatMap(named)) {
      if (all.has(name) && meaning(all.get(name)) !== meaning(value))
        throw new ImportError(message("import.files-differ", { kind, name }));
      all.set(name, value);
    }
    return all;
  };
  const variables = Object.fromEntries(
    suites.toReversed().flatMap((suite) => Object.entries(suite.variables)),
  );
  const cases = suites.flatMap((suite) => {
    const own = Object.entries(suite.variables).filter(([name, value]) => variables[name] !== value);
    return suite.cases.map(
      (one): Case => ({
        ...one,
        data:
          own.length === 0
            ? one.data
            : (one.data.length > 0 ? one.data : [{}]).map((row) => ({ ...Object.fromEntries(own), ...row })),
        setup: [...suite.setup, ...one.setup],
        teardown: [...one.teardown, ...suite.teardown],
      }),
    );
  });
  const interrupts = new Map(
    suites.flatMap((suite) => suite.interrupts.map((one) => [one.when.text, one] as const)),
  );
  return {
    name: first.name,
    app: start("app"),
    url: start("url"),
    variables,
    secrets: [...new Set(suites.flatMap((suite) => suite.secrets ?? []))],
    accounts: Object.fromEntries(shared("accounts", (suite) => Object.entries(suite.accounts ?? {}))),
    files: Object.fromEntries(shared("file", (suite) => Object.entries(suite.files ?? {}))),
    flows: [...shared("flow", (suite) => (suite.flows ?? []).map((flow) => [flow.name, flow])).values()],
    interrupts: [...interrupts.values()],
    setup: [],
    teardown: [],
    cases,
  };
}
