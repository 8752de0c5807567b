import { message } from "@tapproof/messages";
import { unsupported } from "../polling/driver.ts";

/** A line for the phone's shell. Only `sh` makes one, so nothing gets into it unquoted. */
export interface Command {
  readonly line: string;
}

function quoted(word: string | number): string {
  const text = String(word);
  if (text.includes("\0")) throw unsupported(message("adb.nul"));
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** Each value becomes one word, whatever it holds. A list becomes a word for each of its items. */
export function sh(
  parts: TemplateStringsArray,
  ...values: (string | number | readonly (string | number)[])[]
): Command {
  const words = values.map((value) => [value].flat().map(quoted).join(" "));
  return { line: parts.map((part, index) => part + (words[index] ?? "")).join("") };
}

/** One after another, until one fails. */
export function inTurn(commands: Command[]): Command {
  return { line: commands.map(({ line }) => line).join(" && ") };
}
