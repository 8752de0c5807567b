import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type BulkAction, type BulkRequest, type ModuleRename, modulePath } from "@tapproof/api/suites";
import { type CaseJson, caseKey } from "@tapproof/cases";
import { message, notFound, Refusal } from "@tapproof/messages";
import { type CaseState, type CaseWrite, type SuiteTransaction, tidyModule } from "./transaction.ts";

/** Each action changes one field of the latest version, so it undoes nobody's edit. */
export async function actOnCases(
  edit: SuiteTransaction,
  { caseIds, action }: BulkRequest,
): Promise<string[]> {
  const found = await edit.load(caseIds);
  if (found.length < new Set(caseIds).size) notFound("case-in-suite");
  const rows = found.filter(({ deleted }) => deleted === (action.kind === "restore"));
  switch (action.kind) {
    case "move":
      return move(edit, rows, action);
    case "tag":
      return setField(edit, rows, "tags", ({ tags = [] }) =>
        [...new Set([...tags, ...action.add])].filter((tag) => !action.remove.includes(tag)),
      );
    case "priority":
      return setField(edit, rows, "priority", () => action.priority ?? "");
    case "quarantine": {
      const { quarantined } = action;
      const change = quarantined ? "quarantined" : "released";
      const others = rows.filter((row) => row.quarantined !== quarantined);
      return edit.write(others.map((row) => ({ ...row, quarantined, change })));
    }
    case "duplicate":
      return duplicate(edit, rows);
    case "delete":
      return edit.write(rows.map((row) => ({ ...row, change: "deleted" })));
    case "restore": {
      const freeName = await freeNames(edit);
      return edit.write(
        rows.map((row) => ({ ...row, body: { ...row.body, name: freeName(row.body) }, change: "restored" })),
      );
    }
  }
}

export async function renameModule(edit: SuiteTransaction, { from, to }: ModuleRename): Promise<string[]> {
  const old = tidyModule(from);
  const within = (await edit.outline()).filter(({ module }) => old && `${module}/`.startsWith(`${old}/`));
  if (within.length === 0) notFound("module");
  const rows = await edit.load(within.map(({ id }) => id));
  const depth = modulePath(from).length;
  return setField(edit, rows, "module", ({ module }) =>
    [...modulePath(to), ...modulePath(module).slice(depth)].join("/"),
  );
}

/** An empty value takes the key away, as a file would leave it out. */
function setField(
  edit: SuiteTransaction,
  rows: CaseState[],
  key: "module" | "priority" | "tags",
  valueFor: (body: CaseJson) => string | string[],
): Promise<string[]> {
  const writes = rows.flatMap((row): CaseWrite[] => {
    const given = valueFor(row.body);
    const value = given.length > 0 ? given : undefined;
    return isDeepStrictEqual(value, row.body[key])
      ? []
      : [{ ...row, body: { ...row.body, [key]: value }, change: "edited" }];
  });
  return edit.write(writes);
}

async function move(
  edit: SuiteTransaction,
  rows: CaseState[],
  { module, before, after }: Extract<BulkAction, { kind: "move" }>,
): Promise<string[]> {
  if (module !== undefined) {
    const elsewhere = rows.filter(({ body }) => tidyModule(body.module) !== tidyModule(module));
    await setField(edit, elsewhere, "module", () => tidyModule(module));
  }
  const moved = new Set(rows.map(({ id }) => id));
  const others = (await edit.outline()).filter(({ id }) => !moved.has(id));
  const anchor = before ?? after;
  // With no place given, they follow the last case of their new module.
  const index = anchor
    ? others.findIndex(({ id }) => id === anchor)
    : others.findLastIndex((other) => module !== undefined && other.module === tidyModule(module));
  if (anchor && index < 0) throw new Refusal("invalid", message("suite.bad-anchor"));
  const at = index < 0 ? others.length : index + (before ? 0 : 1);
  const ids = others.map(({ id }) => id);
  await edit.order([...ids.slice(0, at), ...moved, ...ids.slice(at)]);
  return [...moved];
}

async function duplicate(edit: SuiteTransaction, rows: CaseState[]): Promise<string[]> {
  const [outline, freeName] = [await edit.outline(), await freeNames(edit)];
  const copies = new Map(
    rows.map((row): [string, CaseWrite] => {
      const body = { ...row.body, id: undefined, name: freeName(row.body) };
      return [
        row.id,
        { id: randomUUID(), position: row.position, body, quarantined: false, change: "created" },
      ];
    }),
  );
  const ids = await edit.write([...copies.values()]);
  await edit.order(outline.flatMap(({ id }) => [id, copies.get(id)?.id ?? []].flat()));
  return ids;
}

/** Gives a case its own name, or that with a number if another in its module has it. */
async function freeNames(edit: SuiteTransaction): Promise<(body: CaseJson) => string> {
  const taken = new Set((await edit.outline()).map(caseKey));
  const lastNumbers = new Map<string, number>();
  return ({ module, name: wanted }) => {
    const stem = wanted.replace(/ \(\d+\)$/, "");
    const series = caseKey({ module, name: stem });
    let name = wanted;
    while (taken.has(caseKey({ module, name }))) {
      const number = (lastNumbers.get(series) ?? 1) + 1;
      lastNumbers.set(series, number);
      name = `${stem} (${number})`;
    }
    taken.add(caseKey({ module, name }));
    return name;
  };
}
