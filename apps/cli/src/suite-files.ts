import { type ColumnMapping, columnFieldSchema } from "@tapproof/api/import-formats";
import { describeRemark, InputError, type LoadedSuite, loadSuite } from "@tapproof/runner";
import type { ImportFlags } from "./commands/command.ts";
import { Terminal } from "./report/terminal.ts";
import { t } from "./strings.ts";

function readColumns(pairs: string[]): ColumnMapping {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, header, written = ""] = /^(.+)[=＝](.*)$/s.exec(pair) ?? [];
      const field = columnFieldSchema.safeParse(written.trim().toLowerCase()).data;
      if (header && field) return [header.trim(), field];
      throw new InputError(t.badColumn(pair, columnFieldSchema.options));
    }),
  );
}

/** Says on standard error what was left out of the file: all of it, or the first `most` pieces. */
export async function openSuite(file: string, flags: ImportFlags, most = Infinity): Promise<LoadedSuite> {
  const loaded = await loadSuite(file, {
    encoding: flags.encoding,
    columns: readColumns(flags.column ?? []),
  });
  const { leftOut = [], warnings = [] } = loaded;
  const lines = [
    ...leftOut.map((remark) => t.leftOut(file, describeRemark(remark))),
    ...warnings.map((remark) => t.remark(file, describeRemark(remark))),
  ];
  const terminal = new Terminal(process.stderr);
  for (const line of lines.slice(0, most)) terminal.line(line);
  if (lines.length > most) terminal.line(t.moreRemarks(lines.length - most));
  return loaded;
}

/** The suites, and the flows, rows and uploads that they name. A bad suite is for the run to report. */
export async function sourcesOf(files: string[], { encoding }: ImportFlags): Promise<string[]> {
  const sources = new Set(files);
  const onReferenced = (file: string): void => void sources.add(file);
  for (const file of files) await loadSuite(file, { encoding, onReferenced }).catch(() => undefined);
  return [...sources];
}
