import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { MergeConflict, Side } from "@tapproof/api/suites";

export type Fields = Record<string, unknown>;

/** A case, or a suite's settings, three ways. `base` is what the file said when it was last imported. */
export interface Versions {
  base: Fields;
  file: Fields;
  server: Fields;
}

/** What the importer has said of conflicts: of some by their keys, and of all the others. */
export interface Decisions {
  choices?: Record<string, Side>;
  prefer?: Side;
}

export interface Conflict extends Omit<MergeConflict, "by"> {
  /** Absent for the suite's settings. */
  caseId?: string;
  chosen?: Side;
}

export interface MergedFields {
  fields: Fields;
  conflicts: Conflict[];
}

/** Lists that are merged as sets, so that changes on both sides never conflict. */
const sets = new Set(["tags", "secrets"]);

export function differingFields(one: Fields, other: Fields): string[] {
  return Object.keys({ ...one, ...other }).filter((key) => !isDeepStrictEqual(one[key], other[key]));
}

/** A conflict's key covers both values, so a choice never applies to an edit that the chooser has not seen. */
export function conflictOf(
  facts: Omit<Conflict, "key" | "chosen">,
  { choices, prefer }: Decisions,
): Conflict {
  const { caseId, field, file, server } = facts;
  const hash = createHash("sha256").update(JSON.stringify([caseId, field, file, server]));
  const key = hash.digest("hex").slice(0, 20);
  return { ...facts, key, chosen: choices?.[key] ?? prefer };
}

function mergeSet(base: string[] = [], file: string[] = [], server: string[] = []): string[] | undefined {
  const [was, inFile, onServer] = [new Set(base), new Set(file), new Set(server)];
  const merged = [...new Set([...server, ...file])].filter(
    (item) => !was.has(item) || (inFile.has(item) && onServer.has(item)),
  );
  return merged.length > 0 ? merged : undefined;
}

/** Each field comes from the side that changed it. Where both did and nobody has chosen, the server's stands. */
export function mergeFields(
  { base, file, server }: Versions,
  owner: Pick<Conflict, "caseId" | "case" | "module">,
  decisions: Decisions,
): MergedFields {
  const conflicts: Conflict[] = [];
  const mergeField = (field: string): unknown => {
    const [was, inFile, onServer] = [base[field], file[field], server[field]];
    if (isDeepStrictEqual(inFile, was) || isDeepStrictEqual(inFile, onServer)) return onServer;
    if (isDeepStrictEqual(onServer, was)) return inFile;
    if (sets.has(field)) return mergeSet(was as string[], inFile as string[], onServer as string[]);
    const conflict = conflictOf({ ...owner, field, base: was, file: inFile, server: onServer }, decisions);
    conflicts.push(conflict);
    return conflict.chosen === "file" ? inFile : onServer;
  };
  const entries = Object.keys({ ...file, ...server }).map((field) => [field, mergeField(field)]);
  return { fields: Object.fromEntries(entries.filter(([, value]) => value !== undefined)), conflicts };
}
