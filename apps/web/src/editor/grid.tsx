import { Group, Pagination } from "@mantine/core";
import { X } from "lucide-react";
import { type ClipboardEvent, useState } from "react";
import { useCan } from "../people/me.ts";
import { AddRowButton } from "../ui/buttons.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import type { Cells } from "./cells.ts";
import classes from "./editor.module.css";
import { useEditorStrings } from "./strings.ts";

interface Props {
  label: string;
  /** Fixed headings. Without them, the first row names the columns, and columns can be added. */
  headings?: string[];
  cells: Cells;
  onChange(cells: Cells): void;
}

const rowsInPage = 20;

/** A small table of texts, which takes a block of cells pasted from a spreadsheet. */
export function Grid({ label, headings, cells, onChange }: Props) {
  const t = useEditorStrings();
  const mayEdit = useCan("tester");
  const [wanted, setPage] = useState(1);
  const first = headings ? 0 : 1;
  const columns = [...(headings ?? cells[0] ?? []).keys()];
  const pages = Math.max(1, Math.ceil((cells.length - first) / rowsInPage));
  const page = Math.min(wanted, pages);
  const shown = [...cells.keys()].slice(first + (page - 1) * rowsInPage, first + page * rowsInPage);

  function put(top: number, left: number, block: Cells): void {
    const width =
      headings?.length ?? block.reduce((most, row) => Math.max(most, left + row.length), columns.length);
    const rowAt = (row: number) =>
      Array.from({ length: width }, (_, at) => block[row - top]?.[at - left] ?? cells[row]?.[at] ?? null);
    onChange(Array.from({ length: Math.max(cells.length, top + block.length) }, (_, row) => rowAt(row)));
  }

  async function paste(event: ClipboardEvent, row: number, column: number): Promise<void> {
    const text = event.clipboardData.getData("text/plain");
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    const { parse } = await import("csv-parse/browser/esm/sync");
    try {
      put(row, column, parse(text, { delimiter: "\t", relax_quotes: true, relax_column_count: true }));
    } catch {
      // A quote that is never closed: this is plain text, which no spreadsheet wrote.
      const lines = text.trimEnd().split(/\r?\n/);
      const block = lines.map((line) => line.split("\t"));
      put(row, column, block);
    }
  }

  const input = (row: number, column: number) => (
    <textarea
      rows={1}
      wrap="off"
      spellCheck={false}
      readOnly={!mayEdit}
      value={cells[row]?.[column] ?? ""}
      aria-label={
        row < first
          ? t.columnName(column + 1)
          : t.cell((headings ?? cells[0])?.[column] ?? "", row + 1 - first)
      }
      placeholder={row < first ? t.variableName : undefined}
      onChange={(event) => put(row, column, [[event.target.value]])}
      onKeyDown={(event) =>
        event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing && event.preventDefault()
      }
      onPaste={(event) => mayEdit && paste(event, row, column)}
    />
  );
  const remove = (name: string, rest: () => Cells) =>
    mayEdit && <IconButton icon={X} size="sm" label={name} onClick={() => onChange(rest())} />;
  const add = (name: string, onClick: () => void) => <AddRowButton onClick={onClick}>{name}</AddRowButton>;

  return (
    <div>
      {cells.length > 0 && (
        <div className={classes.grid}>
          <table aria-label={label}>
            <thead>
              <tr>
                {columns.map((column) => (
                  <th key={column}>
                    {headings ? (
                      <span>{headings[column]}</span>
                    ) : (
                      <Group gap={0} wrap="nowrap" pr={4}>
                        {input(0, column)}
                        {remove(t.removeColumn(column + 1), () =>
                          columns.length > 1 ? cells.map((row) => row.toSpliced(column, 1)) : [],
                        )}
                      </Group>
                    )}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {shown.map((row) => (
                <tr key={row}>
                  {columns.map((column) => (
                    <td key={column}>{input(row, column)}</td>
                  ))}
                  <td>{remove(t.removeRow(row + 1 - first), () => cells.toSpliced(row, 1))}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <Group gap="xs" mt={6}>
        {mayEdit &&
          add(headings ? t.addVariable : t.addRow, () => {
            put(Math.max(cells.length, first), 0, [[null]]);
            setPage(Number.MAX_SAFE_INTEGER);
          })}
        {mayEdit && !headings && cells.length > 0 && add(t.addColumn, () => put(0, columns.length, [[""]]))}
        {pages > 1 && (
          <Pagination
            size="sm"
            ml="auto"
            total={pages}
            value={page}
            onChange={setPage}
            withControls={false}
          />
        )}
      </Group>
    </div>
  );
}

export function badColumn([columns = [], ...rows]: Cells): string | undefined {
  return badName(columns.map((column, at) => [column, rows.some((row) => row[at])]));
}

/** The first name that is given twice, or "" if some values have no name. Either would lose values. */
export function badName(named: [name: string | null | undefined, hasValue: boolean][]): string | undefined {
  const seen = new Set<string>();
  for (const [written, hasValue] of named) {
    const name = written?.trim() ?? "";
    if (name === "" ? hasValue : seen.has(name)) return name;
    seen.add(name);
  }
  return undefined;
}
