import { hasRole, type Page, type PageQuery } from "@tapproof/api/basics";
import type { ApiToken, IssuedToken, NewToken } from "@tapproof/api/people";
import { message, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Credential, User } from "../database/generated/client.ts";
import type { Caller } from "../http/api.ts";
import { toPage } from "../paging.ts";
import { hashToken, newToken } from "../tokens.ts";
import { days, fromNow } from "./durations.ts";
import { accessChanged, roleOf } from "./identify.ts";
import { signedIn } from "./sessions.ts";

const mostEach = 200;
const include = { user: true } as const;

function toToken(row: Credential & { user: User }): ApiToken {
  return {
    id: row.id,
    name: row.name,
    owner: row.user.username,
    role: roleOf(row),
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt?.toISOString(),
    lastUsedAt: row.lastUsedAt?.toISOString(),
  };
}

/** The tokens that a caller may list and revoke: their own, or everyone's for an admin. */
function within({ role, userId = "" }: Caller): { kind: string; userId?: string } {
  return { kind: "token", ...(role !== "admin" && { userId }) };
}

export class ApiTokens {
  constructor(private readonly core: Core) {}

  async list(caller: Caller, { limit, cursor }: PageQuery): Promise<Page<ApiToken>> {
    const where = { ...within(caller), id: { lt: cursor } };
    const rows = await this.core.db.credential.findMany({
      where,
      include,
      orderBy: { id: "desc" },
      take: limit + 1,
    });
    return toPage(rows, limit, "id", toToken);
  }

  async issue(caller: Caller, { name, role = caller.role, days: life }: NewToken): Promise<IssuedToken> {
    const { credential } = this.core.db;
    const owned = { kind: "token", userId: signedIn(caller).userId };
    if (!hasRole(caller.role, role))
      throw new Refusal("invalid", message("token.role-too-high", { own: caller.role }));
    if ((await credential.count({ where: owned })) >= mostEach)
      throw new Refusal("conflict", message("token.too-many", { most: mostEach }));
    const token = newToken("tpa");
    const data = {
      ...owned,
      name,
      role,
      hash: hashToken(token),
      expiresAt: life ? fromNow(life * days) : null,
    };
    return { ...toToken(await credential.create({ data, include })), token };
  }

  async revoke(caller: Caller, id: string): Promise<void> {
    await this.core.db.credential.delete({ where: { ...within(caller), id } });
    this.core.bus.publish(accessChanged, null);
  }
}
