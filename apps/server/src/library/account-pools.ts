import type { Page, PageQuery } from "@tapproof/api/basics";
import { withProblem } from "@tapproof/api/basics";
import type { AccountPool, AccountPoolDraft } from "@tapproof/api/library";
import type { Variables } from "@tapproof/cases";
import { soundsSecret } from "@tapproof/engine";
import { message, notFound, reasonOf, refuseInvalid } from "@tapproof/messages";
import type { Db } from "../database/connection.ts";
import type * as Row from "../database/generated/client.ts";
import { requireProject } from "../database/lookups.ts";
import { pageFrom } from "../paging.ts";
import type { SecretCipher } from "../settings/secret-cipher.ts";
import type { Workers } from "../workers/workers.ts";

type Shown = AccountPool["accounts"][number];

const shown = (account: Variables): Shown =>
  Object.fromEntries(
    Object.entries(account).map(([field, value]) => [field, soundsSecret(field) ? null : value]),
  );

/** An account is identified by its first non-secret field, so that a saved password follows it when rows move. */
const nameOf = (account: Shown): string | null | undefined =>
  Object.entries(account).find(([field]) => !soundsSecret(field))?.[1];

/** A project's test accounts. They are stored encrypted, and their secret fields are never sent back. */
export class AccountPools {
  constructor(
    private readonly db: Db,
    private readonly cipher: SecretCipher,
    private readonly workers: Workers,
  ) {}

  /** By name. An environment's own pool takes the place of the one for all. */
  async resolve(projectId: string, environmentId = ""): Promise<Record<string, Variables[]>> {
    const rows = await this.db.accountPool.findMany({
      where: { projectId, environmentId: { in: ["", environmentId] } },
      orderBy: { environmentId: "asc" },
    });
    return Object.fromEntries(rows.map((row) => [row.name, this.open(row)]));
  }

  async list(projectId: string, page: PageQuery): Promise<Page<AccountPool>> {
    const orderBy = [{ name: "asc" as const }, { environmentId: "asc" as const }];
    const { items, next } = pageFrom(
      await this.db.accountPool.findMany({ where: { projectId }, orderBy }),
      page,
    );
    return { items: items.map((row) => this.describe(row)), next };
  }

  /** With no `id`, adds a pool. */
  async save(
    projectId: string,
    id: string | undefined,
    draft: AccountPoolDraft,
    updatedBy: string,
  ): Promise<AccountPool> {
    const { db } = this;
    const { name } = draft;
    const environmentId = draft.environmentId ?? "";
    await requireProject(db, projectId);
    if (environmentId && !(await db.environment.count({ where: { id: environmentId, projectId } })))
      notFound("environment");
    const old = id
      ? ((await db.accountPool.findUnique({ where: { id, projectId } })) ?? notFound("pool"))
      : undefined;
    const filled = this.filled(draft.accounts, old);
    const read = await this.workers.readPart("readSettings", { accounts: { [name]: filled } });
    const [accounts] = Object.values(read.accounts ?? {});
    const data = {
      projectId,
      environmentId,
      name,
      accounts: this.cipher.encrypt(JSON.stringify(accounts ?? [])),
      updatedBy,
    };
    return this.describe(
      await (old ? db.accountPool.update({ where: { id }, data }) : db.accountPool.create({ data })),
    );
  }

  async remove(projectId: string, id: string): Promise<AccountPool> {
    return this.describe(await this.db.accountPool.delete({ where: { id, projectId } }));
  }

  private filled(accounts: Shown[], old: Row.AccountPool | undefined): Variables[] {
    const keeps = old && accounts.some((account) => Object.values(account).includes(null));
    const saved = new Map((keeps ? this.open(old) : []).map((account) => [nameOf(account), account]));
    return accounts.map((account, at) => {
      const before = nameOf(account) === undefined ? undefined : saved.get(nameOf(account));
      const fields = Object.entries(account).map(([field, value]) => {
        const kept =
          before && soundsSecret(field) && Object.hasOwn(before, field) ? before[field] : undefined;
        if (value !== null || kept !== undefined) return [field, value ?? kept];
        return refuseInvalid(message("account-pool.no-saved-field", { number: at + 1, field }));
      });
      return Object.fromEntries(fields);
    });
  }

  private open({ accounts, name }: Row.AccountPool): Variables[] {
    return JSON.parse(this.cipher.decrypt(accounts, message("secret.account-pool", { name })));
  }

  private describe(row: Row.AccountPool): AccountPool {
    const facts = {
      id: row.id,
      name: row.name,
      environmentId: row.environmentId || null,
      updatedBy: row.updatedBy,
    };
    try {
      return { ...facts, accounts: this.open(row).map(shown) };
    } catch (error) {
      return { ...facts, accounts: [], ...withProblem(reasonOf(error)) };
    }
  }
}
