import { type Message, message } from "@tapproof/messages";
import type { Position } from "../suite.ts";

/** The text as a YAML scalar that means exactly that. */
export function yamlQuoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function writeInstead(line: string): Message {
  return line.length > 400 ? message("yaml.quote-whole-text") : message("yaml.write-line-as", { line });
}

/** A suggestion to quote a line from a position, up to a column or to its end. */
export function quoteFrom(lines: string[], { line, column }: Position, endColumn?: number): Message {
  const text = lines[line - 1] ?? "";
  if (text.length > 400) return writeInstead(text);
  const end = endColumn === undefined ? text.length : endColumn - 1;
  return writeInstead(
    text.slice(0, column - 1) + yamlQuoted(text.slice(column - 1, end).trimEnd()) + text.slice(end),
  );
}
