import { type Page, type PageQuery, roleSchema } from "@tapproof/api/basics";
import type { AddedPerson, NewPerson, PasswordLink, Person, PersonChange } from "@tapproof/api/people";
import { message, notFound, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Tx } from "../database/connection.ts";
import type { User } from "../database/generated/client.ts";
import { toPage } from "../paging.ts";
import { hashToken, newToken } from "../tokens.ts";
import { days, fromNow } from "./durations.ts";
import { accessChanged } from "./identify.ts";
import { hashPassword } from "./passwords.ts";

const linkLifeMs = 7 * days;

/** Whether there is an admin who can sign in. */
export async function hasAdmin(db: Tx): Promise<boolean> {
  return (
    (await db.user.count({ where: { role: "admin", disabled: false, passwordHash: { not: null } } })) > 0
  );
}

function toPerson({ id, username, name, role, disabled, passwordHash, lastSeenAt }: User): Person {
  const state = disabled ? "disabled" : passwordHash ? "active" : "invited";
  return { id, username, name, role: roleSchema.parse(role), state, lastSeenAt: lastSeenAt?.toISOString() };
}

/** Ends a person's sessions and unused links. */
export async function endSessions(tx: Tx, userId: string, keptSession = ""): Promise<void> {
  await tx.credential.deleteMany({ where: { userId, kind: "session", id: { not: keptSession } } });
  await tx.oneTimeCode.deleteMany({ where: { userId } });
}

export class People {
  constructor(private readonly core: Core) {}

  async needSetup(): Promise<boolean> {
    return !(await hasAdmin(this.core.db));
  }

  async list({ limit, cursor }: PageQuery): Promise<Page<Person>> {
    const rows = await this.core.db.user.findMany({
      where: { username: { gt: cursor } },
      orderBy: { username: "asc" },
      take: limit + 1,
    });
    return toPage(rows, limit, "username", toPerson);
  }

  async add({ username, name = username, role, password }: NewPerson): Promise<AddedPerson> {
    const passwordHash = password && (await hashPassword(password));
    const user = await this.core.db.user.create({ data: { username, name, role, passwordHash } });
    return { ...toPerson(user), link: password ? undefined : await this.passwordLink(user.id) };
  }

  change(id: string, data: PersonChange): Promise<Person> {
    return this.alter(async (tx) => {
      if (data.disabled) await endSessions(tx, id);
      return toPerson(await tx.user.update({ where: { id }, data }));
    });
  }

  remove(id: string): Promise<Person> {
    return this.alter(async (tx) => toPerson(await tx.user.delete({ where: { id } })));
  }

  /** The new link replaces any earlier one. The old password works until the link is used. */
  passwordLink(userId: string): Promise<PasswordLink> {
    return this.alter(async (tx) => {
      const user = (await tx.user.findUnique({ where: { id: userId } })) ?? notFound("person");
      if (user.disabled) throw new Refusal("conflict", message("people.disabled"));
      const code = newToken("tpl");
      const expiresAt = fromNow(linkLifeMs);
      await tx.oneTimeCode.deleteMany({ where: { userId } });
      await tx.oneTimeCode.create({
        data: { hash: hashToken(code), purpose: "password", userId, expiresAt },
      });
      // What follows # is sent to no server, so it is in no proxy's log.
      return { path: `/join#${code}`, expiresAt: expiresAt.toISOString() };
    });
  }

  /** Changes to people take turns across servers, so two admins cannot each remove the other. */
  async alter<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    const result = await this.core.db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('tapproof people'))`;
      const hadAdmin = await hasAdmin(tx);
      const result = await work(tx);
      if (!hadAdmin || (await hasAdmin(tx))) return result;
      throw new Refusal("conflict", message("people.last-admin"), {
        code: "last-admin",
      });
    });
    this.core.bus.publish(accessChanged, null);
    return result;
  }
}
