import { message } from "@tapproof/messages";
import { atLine, type ImportCollector, type ImportOptions } from "../collector.ts";
import { addCases } from "../sheets/cases.ts";
import { readRows } from "../sheets/table.ts";
import { addLeafCases } from "./leaf-cases.ts";
import { type Line, readSections, type Section } from "./markdown-blocks.ts";
import { isWrittenCase, partNamed, writtenCase } from "./markdown-case.ts";
import type { Topic } from "./topic.ts";

/** A heading such as "Steps" opens a part of the case above it. */
function joinParts(sections: Section[]): Section[] {
  const joined: Section[] = [];
  for (const section of sections) {
    const above = joined.at(-1);
    if (above?.title && section.level > above.level && partNamed(section.title.replace(/[:：]$/, ""))) {
      const label = { text: `${section.title.replace(/[:：]$/, "")}:`, line: section.line, depth: 0 };
      for (const line of [label, ...section.lines]) above.lines.push(line);
      above.tables.push(...section.tables);
    } else joined.push(section);
  }
  return joined;
}

function outlineOf(lines: Line[], found: ImportCollector): Topic[] {
  const top: Topic[] = [];
  const open: Topic[] = [];
  for (const { text, line, depth, marker } of lines) {
    const item = open[depth - 1];
    if (marker !== undefined) {
      open.length = depth - 1;
      const topic = { title: text, line, children: [], isNumbered: marker !== "bullet" };
      (open.at(-1)?.children ?? top).push(topic);
      open.push(topic);
    } else if (item) item.title += ` ${text}`;
    else found.leaveOut(atLine(line), text, message("remark.prose"));
  }
  return top;
}

export function readMarkdown(text: string, found: ImportCollector, options: ImportOptions): void {
  const sections = joinParts(readSections(text, found));
  const [, first, ...others] = sections;
  const root = first && others.every(({ level }) => level > first.level) ? first : undefined;
  if (root) found.suite.suite = root.title;

  let path: Section[] = [];
  for (const [index, section] of sections.entries()) {
    const { title, level, line, lines, tables } = section;
    const above = path.filter((open) => open.level < level);
    path = section === root || level === 0 ? [] : [...above, section];
    const moduleOf = (headings: Section[]): string => headings.map((heading) => heading.title).join(" / ");
    const before = found.cases.length;

    const written = isWrittenCase(lines) ? writtenCase(section, moduleOf(above), found) : undefined;
    for (const table of tables) {
      const rows = readRows(table, found, options) ?? [];
      const isOneCase = rows.every(({ cells }) => !cells.name && !cells.id) && title !== "";
      // What is written around a table of steps belongs to its case.
      const [head] = rows;
      if (isOneCase && head && written?.steps.length === 0) head.cells = { ...written.cells, ...head.cells };
      addCases(
        rows,
        found,
        isOneCase ? { name: title, module: moduleOf(above) } : { module: moduleOf(path) },
      );
    }
    if (written?.steps.length) found.add(written.toCase());
    else if (written && found.cases.length === before) {
      for (const one of lines)
        found.leaveOut(atLine(one.line), one.text, message("remark.heading-without-steps"));
    } else if (!written) {
      const headings = path.map(
        (heading): Topic => ({ title: heading.title, line: heading.line, children: [], isSection: true }),
      );
      addLeafCases(
        outlineOf(lines, found),
        { found, modules: [], placeOf: (topic) => atLine(topic.line) },
        headings,
      );
    }
    const isEmpty = lines.length + tables.length === 0 && (sections[index + 1]?.level ?? 0) <= level;
    if (isEmpty && title) found.leaveOut(atLine(line), title, message("remark.empty-heading"));
  }
}
