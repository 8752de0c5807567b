import { type ColumnMapping, columnFieldSchema } from "@tapproof/api/import-formats";
import { InputError, type LoadedSuite, loadSuite, remarkLine } from "@tapproof/runner";
import type { ImportFlags } from "./commands/command.ts";
import { Terminal } from "./report/terminal.ts";

function readColumns(pairs: string[]): ColumnMapping {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, header, written = ""] = /^(.+)[=＝](.*)$/s.exec(pair) ?? [];
      const field = columnFieldSchema.safeParse(written.trim().toLowerCase()).data;
      if (header && field) return [header.trim(), field];
      throw new InputError(
        `--column "${pair}" is not HEADER=FIELD.\n  The fields are ${columnFieldSchema.options.join(", ")}.`,
      );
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
    ...leftOut.map((remark) => `${file}: left out ${remarkLine(remark)}`),
    ...warnings.map((remark) => `${file}: ${remarkLine(remark)}`),
  ];
  const terminal = new Terminal(process.stderr);
  for (const line of lines.slice(0, most)) terminal.line(line);
  if (lines.length > most)
    terminal.line(`…and ${lines.length - most} more. "tapproof check" lists them all.`);
  return loaded;
}

/** The suites, and the flows, rows and uploads that they name. A bad suite is for the run to report. */
export async function sourcesOf(files: string[], { encoding }: ImportFlags): Promise<string[]> {
  const sources = new Set(files);
  const onBeside = (file: string): void => void sources.add(file);
  for (const file of files) await loadSuite(file, { encoding, onBeside }).catch(() => undefined);
  return [...sources];
}
