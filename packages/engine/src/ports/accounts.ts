/** For each account that a case needs, the keys of those that would do. A key is a digest, and no secret. */
export type AccountsWanted = readonly (readonly string[])[];

export interface HeldAccounts {
  /** One for each that was wanted, in their order. */
  keys: readonly string[];
  release(): Promise<void>;
}

/** Keeps cases that run at once from sharing an account. */
export interface Accounts {
  /** Waits until all can be had at once, and holds none meanwhile, so that two cases never wait for each other. */
  take(wanted: AccountsWanted, signal: AbortSignal): Promise<HeldAccounts>;
}

/** A different free account for each that is wanted, if there is any way to have them. Pools may overlap. */
export function chooseAccounts(wanted: AccountsWanted, held: ReadonlySet<string>): string[] | undefined {
  const chosen: string[] = [];
  const place = (index: number, tried: Set<string>): boolean => {
    const free = (wanted[index] ?? []).filter((key) => !held.has(key));
    const key =
      free.find((one) => !chosen.includes(one)) ??
      free.find((one) => !tried.has(one) && place(chosen.indexOf(one), tried.add(one)));
    if (key !== undefined) chosen[index] = key;
    return key !== undefined;
  };
  return wanted.every((_, index) => place(index, new Set())) ? chosen : undefined;
}
