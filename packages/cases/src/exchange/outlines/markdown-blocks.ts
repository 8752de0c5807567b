import { importLimits } from "@tapproof/api/import-formats";
import { message } from "@tapproof/messages";
import MarkdownIt from "markdown-it";
import { atLine, type ImportCollector } from "../collector.ts";
import type { Table } from "../sheets/table.ts";
import { outsideQuotes } from "../wording.ts";
import { checkDepth } from "./topic.ts";

export interface Line {
  text: string;
  line: number;
  /** How many lists it is in. */
  depth: number;
  /** A list item starts here, with its number or a bullet. */
  marker?: number | "bullet";
}

/** A heading, and what stands between it and the next. */
export interface Section {
  title: string;
  level: number;
  line: number;
  lines: Line[];
  tables: Table[];
}

// A list and its item are a level each, and the library drops what is nested past its own limit.
const markdown = new MarkdownIt("default", { maxNesting: 2 * importLimits.maxNesting + 10 });
// Quoted text is kept exactly, so `"p*ss*word"` must not be read as emphasis.
markdown.core.ruler.enableOnly(["normalize", "block"]);

function plain(written: string): string {
  const text = written.replace(/^\[[ xX]\] /, "").replace(/!?\[([^[\]]*)\]\([^()\s]*\)/g, "$1");
  const masked = outsideQuotes(text);
  return text
    .replace(/\*\*|(?<!\w)__|__(?!\w)/g, (mark, at: number) => (masked[at] === mark[0] ? "" : mark))
    .replace(/\\([\\`*_[\]#.|>-])/g, "$1")
    .trim();
}

export function readSections(source: string, found: ImportCollector): Section[] {
  const blank = (text: string): string => text.replace(/[^\n]/g, "");
  const text = source
    .replace(/^---\n[\s\S]{0,5000}?\n---(?=\n)/, (matter) => {
      found.leaveOut(atLine(1), matter, message("remark.front-matter"));
      return blank(matter);
    })
    .replace(/<!--[\s\S]*?(?:-->|$)/g, blank)
    .replace(/^(#{1,6})(?=\p{sc=Han})/gmu, "$1 ")
    .replace(/^[ \t\u3000\u00a0]+/gm, (indent) => indent.replace(/\u3000/g, "  ").replace(/\u00a0/g, " "));

  let section: Section = { title: "", level: 0, line: 1, lines: [], tables: [] };
  const sections = [section];
  const numbers: number[] = [];
  let marker: Line["marker"];
  let [inHeading, table]: [boolean, Table | undefined] = [false, undefined];
  for (const { type, tag, info, content, map } of markdown.parse(text, {})) {
    const line = (map?.[0] ?? 0) + 1;
    if (type === "heading_open") {
      section = { title: "", level: Number(tag.slice(1)), line, lines: [], tables: [] };
      sections.push(section);
      inHeading = true;
    } else if (type.endsWith("_list_open")) checkDepth(numbers.push(0));
    else if (type.endsWith("_list_close")) numbers.pop();
    else if (type === "list_item_open") {
      // "1. 1. 1." counts up, as it is shown; "2. 5." keeps its gaps.
      const last = numbers.pop() ?? 0;
      marker = info ? Math.max(Number(info), last + 1) : "bullet";
      numbers.push(info ? Number(marker) : 0);
    } else if (type === "table_open") {
      table = { rows: [], firstLine: line };
      section.tables.push(table);
    } else if (type === "table_close") table = undefined;
    else if (type === "tr_open" || type === "tbody_open") table?.rows.push([]);
    else if (type === "fence" || type === "code_block")
      found.leaveOut(atLine(line), content, message("remark.code-block"));
    else if (type !== "inline") continue;
    else if (table)
      table.rows.at(-1)?.push(
        content
          .split(/<br ?\/?>/i)
          .map(plain)
          .join("\n"),
      );
    else if (inHeading) [section.title, inHeading] = [plain(content), false];
    else {
      for (const [offset, written] of content.split("\n").entries()) {
        section.lines.push({ text: plain(written), line: line + offset, depth: numbers.length, marker });
        marker = undefined;
      }
    }
  }
  return sections;
}
