import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { CaseChange } from "@tapproof/api/imports";
import type { SaveMode } from "@tapproof/api/suites";
import { type CaseJson, caseKey } from "@tapproof/cases";
import { type CaseState, tidyModule } from "../transaction.ts";
import {
  type Conflict,
  conflictOf,
  type Decisions,
  differingFields,
  type Fields,
  mergeFields,
} from "./fields.ts";
import { isNumber, match } from "./match.ts";

export interface MergeOptions extends Decisions {
  mode: SaveMode;
  /** The file's cases and settings take the place of the server's, whatever was done there. */
  overwrite?: boolean;
  /** Fields that the file has no place for, and so says nothing of. */
  absentFields?: string[];
  /** The file is an export of the suite, so its differences from the base are not changes to the suite's source file. */
  exported?: boolean;
  /** A file of this name has been imported into the suite before. */
  importedBefore?: boolean;
}

/** What becomes of one case. */
export interface Outcome {
  change: Exclude<CaseChange, "conflict">;
  old?: CaseState;
  next: CaseState;
  conflicts: Conflict[];
  /** Fields in which it goes on differing from the file. */
  kept: string[];
  /** Whether something that a person did is undone. */
  overwrites: boolean;
}

export interface MergedCases {
  /** One for each of the file's cases, in its order. */
  given: Outcome[];
  /** One for each undeleted case that the file lacks. */
  others: Outcome[];
}

const ownerOf = ({ id, body }: CaseState) => ({ caseId: id, case: body.name, module: body.module });
const quiet = { conflicts: [], kept: [], overwrites: false };

/** Whether anything has changed besides the case's place in the suite. */
function isRewritten(from: CaseJson, to: CaseJson): boolean {
  return differingFields(from, to).some((field) => field !== "id" && field !== "module");
}

/** The base, with only those of an export's fields that were changed in the export. */
function withNews({ base, body }: CaseState, file: CaseJson): CaseJson | null | undefined {
  const news = differingFields(body, file);
  if (news.length === 0) return base;
  const fields = Object.entries({
    ...(base ?? file),
    ...Object.fromEntries(news.map((key) => [key, (file as Fields)[key]])),
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as CaseJson;
}

function mergeLiving(old: CaseState, file: CaseJson, options: MergeOptions): Outcome {
  const server = old.body;
  const base: Fields = old.base ?? {};
  const { fields, conflicts } = options.overwrite
    ? { fields: file, conflicts: [] }
    : mergeFields({ base, file, server }, ownerOf(old), options);
  const body = { ...fields } as CaseJson;
  // Somebody may have put the old steps right and removed their mark, but not the new ones.
  if (file.unsupported && !isDeepStrictEqual(body.steps, server.steps)) body.unsupported = file.unsupported;
  const changed = differingFields(server, body);
  const lost = options.overwrite ? differingFields(base, server) : conflicts.map(({ field }) => field);
  return {
    change: changed.length > 0 ? "updated" : "unchanged",
    old,
    next: { ...old, body, base: options.exported ? withNews(old, file) : file },
    conflicts,
    kept: differingFields(file, body),
    overwrites: changed.some((field) => lost.includes(field)),
  };
}

/** An import that deletes a case forgets its base, so one that has a base was deleted by a person. */
function mergeDeleted(old: CaseState, file: CaseJson, options: MergeOptions): Outcome {
  const back = { change: "added", old, next: { ...old, body: file, base: file, deleted: false } } as const;
  if (!old.base || options.overwrite) return { ...quiet, ...back, overwrites: Boolean(old.base) };
  const stays = { ...quiet, change: "deleted", old, next: { ...old, base: file } } as const;
  if (!isRewritten(old.base, file)) return stays;
  const conflict = conflictOf({ ...ownerOf(old), field: "case", base: old.base, file }, options);
  if (conflict.chosen !== "file") return { ...stays, conflicts: [conflict] };
  const { next, kept } = mergeLiving(old, file, { mode: options.mode, prefer: "file" });
  return { ...back, next: { ...next, deleted: false }, conflicts: [conflict], kept, overwrites: true };
}

/** A case that was written in the browser was never the file's to delete. */
function mergeAbsent(old: CaseState, options: MergeOptions): Outcome {
  const { base, body } = old;
  const stays = { ...quiet, change: base ? "missing" : "unchanged", old, next: old } as const;
  if (options.mode === "merge" || !(base || options.overwrite)) return stays;
  const goes = { ...quiet, change: "missing", old, next: { ...old, base: null, deleted: true } } as const;
  if (base && !isRewritten(base, body)) return goes;
  if (options.overwrite) return { ...goes, overwrites: true };
  const conflict = conflictOf({ ...ownerOf(old), field: "case", base, server: body }, options);
  return conflict.chosen === "file"
    ? { ...goes, conflicts: [conflict], overwrites: true }
    : { ...stays, next: { ...old, base: null }, conflicts: [conflict] };
}

/** By the name that the file last gave it, each module whose cases have all been moved to another. */
function modulesRenamedByHand(stored: CaseState[]): Map<string, string | undefined> {
  const renamed = new Map<string, string | undefined>();
  for (const { base, body, deleted } of stored) {
    if (!base || deleted) continue;
    const [from, to] = [tidyModule(base.module), tidyModule(body.module)];
    renamed.set(
      from,
      from && from !== to && (!renamed.has(from) || renamed.get(from) === to) ? to : undefined,
    );
  }
  return renamed;
}

/** A case that stays behind gives up a row's number that the file now gives to another. */
function withoutTakenNumber(outcome: Outcome, taken: Set<string | undefined>): Outcome {
  const { next } = outcome;
  const { id, ...body } = next.body;
  if (next.deleted || !isNumber(id) || next.base?.id !== id || !taken.has(id)) return outcome;
  return { ...outcome, next: { ...next, body, base: next.base && { ...next.base, id: undefined } } };
}

/** What importing `cases` into `stored` comes to. What has not changed in the file stays as it is on the server. */
export function mergeCases(cases: CaseJson[], stored: CaseState[], options: MergeOptions): MergedCases {
  const matches = match(cases, stored, options.mode === "replace" || options.importedBefore);
  const renamed = modulesRenamedByHand(options.overwrite ? [] : stored);
  const names = new Set(stored.flatMap(({ body, deleted }) => (deleted ? [] : caseKey(body))));
  let end = (stored.at(-1)?.position ?? -1) + 1;
  const given = cases.map((one, index): Outcome => {
    const old = matches[index];
    if (!old) {
      const module = renamed.get(tidyModule(one.module));
      const body = module && !names.has(caseKey({ ...one, module })) ? { ...one, module } : one;
      const next = { id: randomUUID(), position: end++, body, base: one, quarantined: false, deleted: false };
      return { ...quiet, change: "added", next };
    }
    const carried = Object.entries(old.base ?? {}).filter(
      ([field]) => options.absentFields?.includes(field) && !(field in one),
    );
    return (old.deleted ? mergeDeleted : mergeLiving)(
      old,
      { ...one, ...Object.fromEntries(carried) },
      options,
    );
  });
  const [matched, ids] = [new Set(matches), new Set(given.map(({ next }) => next.body.id))];
  const others = stored
    .filter((old) => !old.deleted && !matched.has(old))
    .map((old) => withoutTakenNumber(mergeAbsent(old, options), ids));
  return { given, others };
}
