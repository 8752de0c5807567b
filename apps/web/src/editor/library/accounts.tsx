import { suiteLimits } from "@tapproof/cases";
import { type Cells, cellsOf, rowsOf } from "../cells.ts";
import type { Settings } from "../context.ts";
import { Grid } from "../grid.tsx";
import { Cards } from "./cards.tsx";
import { useLibraryStrings } from "./strings.ts";

export type PoolForm = { name: string; cells: Cells };

export const blankAccounts: Cells = [
  ["user", "password"],
  [null, null],
];

/** `buyer.user`, `buyer2.user` and so on, for as many as one case could take. */
export function accountVariables(pool: string, accounts: object[]): string[] {
  const fields = [...new Set(accounts.flatMap((account) => Object.keys(account)))];
  return accounts
    .slice(0, suiteLimits.maxDevices)
    .flatMap((_, at) => fields.map((field) => `${pool}${at > 0 ? at + 1 : ""}.${field}`));
}

export const poolsToForm = (pools: Settings["accounts"] = {}): PoolForm[] =>
  Object.entries(pools).map(([name, rows]) => ({ name, cells: cellsOf(rows) }));

const isBegun = ({ name, cells }: PoolForm): boolean => name.trim() !== "" || rowsOf(cells).length > 0;

export const formToPools = (pools: PoolForm[]): Settings["accounts"] =>
  Object.fromEntries(pools.filter(isBegun).map(({ name, cells }) => [name.trim(), rowsOf(cells)]));

export function hasHalfPool(pools: PoolForm[]): boolean {
  const begun = pools.filter(isBegun);
  return (
    new Set(begun.map(({ name }) => name.trim())).size < begun.length ||
    begun.some(({ name, cells }) => !name.trim() || rowsOf(cells).length === 0)
  );
}

export function PoolCards({ pools, onChange }: { pools: PoolForm[]; onChange(pools: PoolForm[]): void }) {
  const t = useLibraryStrings();
  return (
    <Cards
      items={pools}
      onChange={onChange}
      blank={{ name: "", cells: blankAccounts }}
      addLabel={t.addPool}
      removeLabel={t.removePool}
      heading={{ key: "name", label: t.poolName }}
    >
      {({ name, cells }, change) => (
        <Grid label={name || t.poolName} cells={cells} onChange={(cells) => change({ cells })} />
      )}
    </Cards>
  );
}
