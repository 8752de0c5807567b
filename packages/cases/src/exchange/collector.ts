import type { ColumnMapping, ImportColumn, ImportRemark } from "@tapproof/api/import-formats";
import { type ImportLimit, type Message, MessageError, message, say } from "@tapproof/messages";
import { suiteLimits } from "../limits.ts";
import { excerpt } from "../problems.ts";

export interface ImportOptions {
  /** Of a text file. By default, UTF-8. */
  encoding?: string;
  columns?: ColumnMapping;
  /** Reads a file that the imported one names, by its path from the imported one's folder. */
  readReferenced?(path: string): Promise<Uint8Array>;
}

/** A file that cannot be read at all. The message says what is wrong, and then how to put it right. */
export class ImportError extends MessageError {
  override readonly name = "ImportError";

  constructor(
    reason: Message,
    /** Whether the file may be readable in another encoding. */
    readonly encoding = false,
  ) {
    super(reason);
  }
}

export interface FoundStep {
  text: string;
  /** Whether it is an expectation. If this is absent, its wording decides. */
  expect?: boolean;
  line: number;
}

/** A case as a reader finds it, before it is validated. */
export interface FoundCase {
  /** Such as `row 4 of "Login"`. */
  place: Message;
  line: number;
  name: string;
  setup?: FoundStep[];
  steps: FoundStep[];
  teardown?: FoundStep[];
  /** Any other keys of a case, as a suite file has them. */
  keys: Record<string, unknown>;
}

/** Collects the cases, columns and remarks that an importer finds in one file. */
export class ImportCollector {
  /** The suite's own keys, as a suite file has them. */
  readonly suite: Record<string, unknown> = {};
  readonly cases: FoundCase[] = [];
  readonly columns = new Map<string, ImportColumn>();
  readonly leftOut: ImportRemark[] = [];
  readonly warnings: ImportRemark[] = [];
  /** The last number of a column that counts rows, which the next sheet may go on from. */
  rowCount = 0;
  private characters = 0;

  /** A merged cell, a heading or an outline is written once and copied into many cases, so these are measured. */
  add(one: FoundCase): void {
    const { name, keys, setup = [], steps, teardown = [] } = one;
    const texts = [
      name,
      ...Object.values(keys).flat(),
      ...[...setup, ...steps, ...teardown].map(({ text }) => text),
    ];
    for (const text of texts) if (typeof text === "string") this.characters += text.length;
    refuseIfLong(this.characters);
    this.cases.push(one);
  }

  leaveOut(place: Message, text: string, cause: Message): void {
    this.leftOut.push(importRemark(place, summarize(text), cause));
  }

  warn(place: Message, text: string, cause: Message): void {
    this.warnings.push(importRemark(place, summarize(text), cause));
  }
}

const summarize = (text: string): string => excerpt(text.replace(/\s+/g, " ").trim());

export function importRemark(place: Message, text: string, cause: Message): ImportRemark {
  return { place: say(place, "en"), text, reason: say(cause, "en"), placeMessage: place, cause };
}

export function atLine(line: number): Message {
  return message("place.line", { line });
}

export function refuseIfLong(characters: number): void {
  const { maxExpandedSize } = suiteLimits;
  if (characters > maxExpandedSize) throw tooLarge("characters", maxExpandedSize);
}

export function tooLarge(limit: ImportLimit, most: number): ImportError {
  return new ImportError(message("import.too-large", { limit, most }));
}
