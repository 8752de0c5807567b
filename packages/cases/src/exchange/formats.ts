import type { ImportFormat } from "@tapproof/api/import-formats";
import { message } from "@tapproof/messages";
import { ImportError } from "./collector.ts";

const byExtension: [RegExp, ImportFormat][] = [
  [/\.(?:ya?ml|json)$/i, "yaml"],
  [/\.xls[xm]$/i, "xlsx"],
  [/\.(?:csv|tsv|tab)$/i, "csv"],
  [/\.xmind$/i, "xmind"],
  [/\.(?:md|markdown)$/i, "markdown"],
  [/\.feature$/i, "gherkin"],
];

export function formatOfName(file: string): ImportFormat | undefined {
  const unread = /\.(xls|xlsb|ods|et|numbers|docx?|pdf|mm)$/i.exec(file)?.[0];
  if (unread) {
    throw new ImportError(message("import.unknown-format", { extension: unread }));
  }
  return byExtension.find(([pattern]) => pattern.test(file))?.[1];
}

type TextFormat = Exclude<ImportFormat, "xlsx" | "xmind">;

/** For pasted text, a pipe or a .txt file; and for YAML, which may be ours or Maestro's. */
export function formatOfText(text: string, named: "yaml" | undefined): TextFormat {
  if (/^["']?(?:cases|tests|test[ _]?cases|(?:测试)?用例)["']? *[:：]/im.test(text)) return "yaml";
  const divider = [...text.matchAll(/^---[ \t]*(?:#.*)?$/gm)].at(-1)?.index;
  if (divider !== undefined && /^(?:appId|url) *:/m.test(text.slice(0, divider))) return "maestro";
  if (named || /^\s*(?:\{|\[\s*\{)|^(?:- | {2})(?:name|名称) *[:：]/m.test(text.slice(0, 2000)))
    return "yaml";
  if (/^[ \t]*(?:Feature|功能) *[:：]|^# *language *:/m.test(text)) return "gherkin";
  const [first = ""] = text.trimStart().split("\n", 1);
  if (/^(?:#{1,6} |[-*+] |\|)/.test(first)) return "markdown";
  if (/^[^\t\n]+\t/m.test(text)) return "csv";
  if (/^#{1,6} /m.test(text)) return "markdown";
  return /^[^,;\n]+[,;]/m.test(text) && !/^[\w\p{sc=Han}]+[:：]/u.test(first) ? "csv" : "yaml";
}
