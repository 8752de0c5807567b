import { isDeepStrictEqual } from "node:util";
import { type CaseJson, caseKey } from "@tapproof/cases";
import { groupBy } from "../../group-by.ts";
import { type CaseState, tidyModule } from "../transaction.ts";

type KeyOf = (body: CaseJson) => string | undefined;
type View = (row: CaseState) => CaseJson | undefined;

/** A case is looked for as its file last had it, so that renaming or moving it in the browser does not hide it. */
const asImported: View = ({ base }) => base ?? undefined;
const asItIs: View = ({ body }) => body;

export const isNumber = (id: string | undefined): boolean => /^\d+$/.test(id ?? "");

/** Without the number that tells cases of the same name apart, which shifts when one is inserted above. */
const stemOf = ({ name }: CaseJson): string => name.replace(/ \(\d+\)$/, "");

/** An outline's first step names its module, and so changes with it. */
function stepsOf({ module, steps }: CaseJson): string[] {
  return steps.map((step, at) => JSON.stringify(step).replace(at === 0 ? (module ?? "") : "", ""));
}

function shareHalfTheirSteps(one: CaseJson, other: CaseJson): boolean {
  const [steps, others] = [stepsOf(one), new Set(stepsOf(other))];
  return 2 * steps.filter((step) => others.has(step)).length >= Math.max(steps.length, others.size);
}

/** Ids that have moved from one case to another are only row numbers, and identify nothing. */
function isRenumbered(cases: CaseJson[], stored: CaseState[]): boolean {
  const numbered = cases.filter(({ id }) => isNumber(id));
  const byId = new Map(numbered.map((one) => [one.id, one]));
  const [names, keys] = [new Set(numbered.map(({ name }) => name)), new Set(numbered.map(caseKey))];
  return stored.some(({ base }) => {
    if (!base || !isNumber(base.id)) return false;
    const holder = byId.get(base.id);
    if (holder && caseKey(holder) === caseKey(base)) return false;
    return (
      keys.has(caseKey(base)) || (holder !== undefined && holder.name !== base.name && names.has(base.name))
    );
  });
}

/**
 * The stored case that each of a file's cases is, if any. The surest signs are tried first.
 * Unless the file is `familiar`, as the whole suite or one imported before, the cases that it lacks may be those of another file.
 */
export function match(cases: CaseJson[], stored: CaseState[], familiar = false): (CaseState | undefined)[] {
  const matches: (CaseState | undefined)[] = cases.map(() => undefined);
  const free = new Set(stored);
  const take = (index: number, row: CaseState): void => {
    matches[index] = row;
    free.delete(row);
  };
  /** Pairs the cases whose key is unique both in the file and in the store. */
  const pair = (
    keyOf: KeyOf,
    view: View,
    fits = (_given: CaseJson, _old: CaseJson): boolean => true,
  ): void => {
    const waiting = [...cases.entries()].filter(([index]) => !matches[index]);
    if (waiting.length === 0 || free.size === 0) return;
    const rows = groupBy([...free], (row) => {
      const body = view(row);
      return body && keyOf(body);
    });
    for (const [key, [first, second]] of groupBy(waiting, ([, one]) => keyOf(one))) {
      const [row, rival] = rows.get(key) ?? [];
      if (first && !second && row && !rival && fits(first[1], view(row) as CaseJson)) take(first[0], row);
    }
  };

  const renumbered = isRenumbered(cases, stored);
  const idOf: KeyOf = ({ id }) => (renumbered && isNumber(id) ? undefined : id);
  const mayBeOne = (given: CaseJson, old: CaseJson): boolean => !idOf(given) || !idOf(old);
  const contentOf: KeyOf = (one) => JSON.stringify([stemOf(one), stepsOf(one)]);

  const living =
    (view: View): View =>
    (row) =>
      row.deleted ? undefined : view(row);
  const placedContentOf: KeyOf = (one) => `${tidyModule(one.module)}\n${contentOf(one)}`;
  for (const view of [living(asImported), asImported, living(asItIs)]) pair(idOf, view);
  pair(placedContentOf, asImported, mayBeOne);
  for (const view of [living(asImported), asImported, living(asItIs)]) pair(caseKey, view);
  // One that an earlier import deleted comes back with its history.
  for (const keyOf of [idOf, caseKey]) pair(keyOf, asItIs);

  // An unpaired case may have changed its module, or only share its name with a case from another file.
  const isKnownFile = (): boolean => familiar || matches.some(Boolean);
  const known = isKnownFile();
  const names = new Set(cases.map(({ name }) => name));
  const modules = groupBy(
    stored.flatMap(({ base }) => base ?? []),
    ({ module }) => tidyModule(module),
  );
  const mostlyHere = new Set(
    [...modules].flatMap(([module, all]) =>
      2 * all.filter(({ name }) => names.has(name)).length >= all.length ? module : [],
    ),
  );
  pair(
    contentOf,
    asImported,
    (given, old) => mayBeOne(given, old) && (known || mostlyHere.has(tidyModule(old.module))),
  );
  if (!isKnownFile()) return matches;
  pair(
    ({ name }) => name,
    asImported,
    (given, old) => mayBeOne(given, old) && shareHalfTheirSteps(given, old),
  );

  // The rest of a renamed module goes with it, however much it has changed.
  const inFile = new Set(cases.map(({ module }) => tidyModule(module)));
  const renamed = new Map<string, string>();
  for (const [index, row] of matches.entries()) {
    const old = tidyModule(row?.base?.module);
    if (row?.base && !inFile.has(old)) renamed.set(old, tidyModule(cases[index]?.module));
  }
  const asRenamed: View = ({ base }) =>
    base ? { ...base, module: renamed.get(tidyModule(base.module)) ?? base.module } : undefined;
  pair(caseKey, asRenamed, mayBeOne);

  // A row that is in its old place, and differs in nothing but its title, has been given another.
  const imported = stored.filter(({ base }) => base);
  const after = new Map(imported.map((row, at) => [imported[at - 1], row]));
  const untitled = ({ name, id, module, ...rest }: CaseJson): object => [tidyModule(module), rest];
  for (const [index, one] of cases.entries()) {
    const row = index === 0 || matches[index - 1] ? after.get(matches[index - 1]) : undefined;
    const old = row && !matches[index] && free.has(row) && asRenamed(row);
    if (old && mayBeOne(one, old) && isDeepStrictEqual(untitled(one), untitled(old))) take(index, row);
  }
  return matches;
}
