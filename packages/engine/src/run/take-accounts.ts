import { accountsOf, type Variables, variableBehind } from "@tapproof/cases";
import { phrasesOf } from "@tapproof/cases/vocabulary";
import { digest } from "../core/digest.ts";
import { soundsSecret } from "../core/secrets/secrets.ts";
import { Stop } from "../core/stop.ts";
import { chooseAccounts } from "../ports/accounts.ts";
import type { CasePlan, Services } from "../ports/services.ts";

export interface CaseAccounts {
  variables: Variables;
  release(): Promise<void>;
}

const names = [...phrasesOf("accountNames"), "name"];

/** An account's key comes from its name, so that an account that two suites or pools list is still one account. */
function keyOf(account: Variables, place: string, secret: readonly string[]): string {
  const open = Object.entries(account).filter(([field]) => !soundsSecret(field) && !secret.includes(field));
  const named = names.map((name) => open.find(([field]) => field.toLowerCase() === name)?.[1]).find(Boolean);
  return digest(named?.trim().toLowerCase() ?? (open.length > 0 ? JSON.stringify(open.sort()) : place));
}

/** Waits for the accounts that the case uses, and gives their values as its variables. */
export async function takeAccounts(plan: CasePlan, { accounts, signal }: Services): Promise<CaseAccounts> {
  const { suite, testCase, variables } = plan;
  const filled = (account: Variables): Variables =>
    Object.fromEntries(
      Object.entries(account).map(([field, value]) => {
        const name = variableBehind(value);
        return [field, name === undefined ? value : (variables[name] ?? "")];
      }),
    );
  const uses = accountsOf(suite, testCase).map((use) => {
    const keyed = (suite.accounts?.[use.pool] ?? [])
      .map(filled)
      .map((account, at) => [keyOf(account, `${use.pool} ${at}`, suite.secrets ?? []), account] as const)
      .filter(([, account]) => use.fields.every((field) => Object.hasOwn(account, field)));
    return { ...use, fitting: new Map(keyed) };
  });
  const wanted = uses.map(({ fitting }) => [...fitting.keys()]);
  const first = chooseAccounts(wanted, new Set());
  if (!first) {
    const list = uses.map(({ handle, fields }) => `${handle} (${fields.join(", ")})`).join(", ");
    throw Stop.error("case.too-few-accounts", { wanted: list });
  }
  const held = uses.length > 0 ? await accounts?.take(wanted, signal) : undefined;
  const values = uses.flatMap(({ handle, fitting }, at) =>
    Object.entries(fitting.get((held?.keys ?? first)[at] ?? "") ?? {}).map(([field, value]) => [
      `${handle}.${field}`,
      value,
    ]),
  );
  return { variables: Object.fromEntries(values), release: async () => held?.release() };
}
