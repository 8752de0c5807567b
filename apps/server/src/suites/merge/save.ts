import { isDeepStrictEqual } from "node:util";
import type { MergeConflict, SavedSuite, SaveMode } from "@tapproof/api/suites";
import { type Message, message, Refusal } from "@tapproof/messages";
import { storableJson } from "../../database/storable.ts";
import { lastEditors } from "../history.ts";
import type { CaseWrite, SuiteTransaction } from "../transaction.ts";
import type { Outcome } from "./cases.ts";
import { differingFields } from "./fields.ts";
import { mergeOrder } from "./order.ts";
import { describeConflicts, type Plan, type SuiteBase } from "./plan.ts";

const mostListed = 100;
const mostInMessage = 10;

function lineOf({ case: name, field, by, file }: MergeConflict): Message {
  if (name === undefined) return message("merge.settings-field", { field, by });
  if (field !== "case") return message("merge.case-field", { name, field, by });
  return message(file ? "merge.deleted-on-server" : "merge.deleted-in-file", { name, by });
}

export async function refuseOpenConflicts(
  { tx, suiteId }: SuiteTransaction,
  { conflicts }: Plan,
): Promise<void> {
  const open = conflicts.filter(({ chosen }) => !chosen);
  if (open.length === 0) return;
  const details = await describeConflicts(tx, suiteId, open.slice(0, mostListed));
  const listed = details.slice(0, mostInMessage).map(lineOf);
  const reason = message("merge.open-conflicts", { listed, more: open.length - listed.length });
  throw new Refusal("conflict", reason, { code: "conflict", details });
}

function writeOf({ old, next }: Outcome): CaseWrite | undefined {
  if (!old) return { ...next, change: "created" };
  if (next.deleted) return old.deleted ? undefined : { ...next, change: "deleted" };
  const isSame = !old.deleted && differingFields(old.body, next.body).length === 0;
  return isSame ? undefined : { ...next, change: "imported" };
}

/** Saves the plan's cases, and what the next import is to be compared with. */
export async function saveCases(
  edit: SuiteTransaction,
  plan: Plan,
  mode: SaveMode,
): Promise<Omit<SavedSuite, "state">> {
  const { given, others, stored, settings } = plan;
  const all = [...given, ...others];
  const writes = new Map(all.map((outcome) => [outcome, writeOf(outcome)]));
  await edit.write([...writes.values()].filter((write) => write !== undefined));
  await edit.setBases(
    all.flatMap((one) =>
      writes.get(one) || isDeepStrictEqual(one.old?.base, one.next.base) ? [] : one.next,
    ),
  );

  const caseIds = given.map(({ next }) => next.id);
  const isWhole = mode === "replace" || stored.length === 0;
  if (mode === "replace" && stored.length > 0) {
    const server = stored.flatMap(({ id, deleted }) => (deleted ? [] : id));
    await edit.order(mergeOrder({ base: plan.base.order ?? [], file: caseIds, server }));
  }
  const base: SuiteBase = {
    ...plan.base,
    heading: settings.base,
    order: isWhole ? caseIds : plan.base.order,
  };
  await edit.tx.suite.update({ where: { id: edit.suiteId }, data: { base: storableJson(base) } });

  const count = (change: Outcome["change"]): number => given.filter((one) => one.change === change).length;
  const undone: { caseId?: string; case?: string }[] = [
    ...(settings.overwrites ? [{}] : []),
    ...all.flatMap(({ overwrites, next }) => (overwrites ? { caseId: next.id, case: next.body.name } : [])),
  ].slice(0, mostListed);
  const editorOf = await lastEditors(edit.tx, edit.suiteId, undone);
  const removed = others.filter(({ next }) => next.deleted).length;
  const kept = [
    ...given.flatMap(({ change, next }) =>
      change === "deleted" ? { case: next.body.name, fields: ["case"] } : [],
    ),
    ...(settings.kept.length > 0 ? [{ fields: settings.kept }] : []),
    ...given.flatMap(({ kept: fields, next }) => (fields.length > 0 ? { case: next.body.name, fields } : [])),
  ];
  return {
    ...{ id: edit.suiteId, caseIds, removed, others: others.length - removed },
    ...{ added: count("added"), updated: count("updated"), unchanged: count("unchanged") },
    kept: { total: kept.length, items: kept.slice(0, mostListed) },
    overwritten: undone.map(({ caseId, ...what }) => ({ ...what, by: editorOf(caseId) })),
  };
}
