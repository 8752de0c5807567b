import { randomInt } from "node:crypto";
import type { Setup } from "@tapproof/api/people";
import { message, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Tx } from "../database/connection.ts";
import type { User } from "../database/generated/client.ts";
import { hashToken } from "../tokens.ts";
import { days, fromNow, hours } from "./durations.ts";
import { hashPassword } from "./passwords.ts";
import { endSessions, hasAdmin, type People } from "./people.ts";
import type { Throttle } from "./throttle.ts";

const lifeMs = { "first-admin": 30 * days, recovery: hours };
type Purpose = keyof typeof lifeMs;

/** The alphabet of console codes, without characters that look alike. */
const letters = "23456789ABCDEFGHJKMNPQRSTVWXYZ";

function hashConsoleCode(typed: string): string {
  return hashToken(
    typed
      .normalize("NFKC")
      .toUpperCase()
      .replace(/[^A-Z\d]/g, ""),
  );
}

/** The ways in for someone with no password: a code from the console, or a link from an admin. */
export class OneTimeCodes {
  constructor(
    private readonly core: Core,
    private readonly people: People,
    private readonly throttle: Throttle,
  ) {}

  /** Each server prints its own code at each start. Any of them works on any server until there is an admin. */
  async forFirstAdmin(): Promise<string | undefined> {
    return (await hasAdmin(this.core.db)) ? undefined : this.issue("first-admin");
  }

  forRecovery(): Promise<string> {
    return this.issue("recovery");
  }

  /** Makes an admin, or gives someone who is there already that role and a new password. */
  async makeAdmin({ code, username, name, password }: Setup, ip: string): Promise<User> {
    const succeeded = await this.throttle.admit(ip);
    await this.checkConsoleCode(this.core.db, code);
    const access = { role: "admin", disabled: false, passwordHash: await hashPassword(password) };
    const user = await this.people.alter(async (tx) => {
      await this.checkConsoleCode(tx, code);
      await tx.oneTimeCode.deleteMany({ where: { userId: null } });
      const user = await tx.user.upsert({
        where: { username },
        create: { ...access, username, name: name ?? username },
        update: { ...access, name },
      });
      await endSessions(tx, user.id);
      return user;
    });
    await succeeded();
    await this.throttle.reset(username);
    return user;
  }

  /** A link's code is too long to guess, so tries are not counted. */
  async ownerOfLink(code: string, db: Tx = this.core.db): Promise<User> {
    const codes = { some: { hash: hashToken(code), expiresAt: { gt: new Date() } } };
    const user = await db.user.findFirst({ where: { codes, disabled: false } });
    if (user) return user;
    throw new Refusal("invalid", message("people.bad-link"), {
      code: "bad-link",
    });
  }

  async useLink(code: string, password: string): Promise<User> {
    await this.ownerOfLink(code);
    const passwordHash = await hashPassword(password);
    const user = await this.people.alter(async (tx) => {
      const { id } = await this.ownerOfLink(code, tx);
      await endSessions(tx, id);
      return tx.user.update({ where: { id }, data: { passwordHash } });
    });
    await this.throttle.reset(user.username);
    return user;
  }

  private async issue(purpose: Purpose): Promise<string> {
    const group = (): string => Array.from({ length: 4 }, () => letters[randomInt(letters.length)]).join("");
    const code = [group(), group(), group()].join("-");
    const data = { hash: hashConsoleCode(code), purpose, expiresAt: fromNow(lifeMs[purpose]) };
    await this.core.db.oneTimeCode.create({ data });
    return code;
  }

  private async checkConsoleCode(db: Tx, code: string): Promise<void> {
    const where = { hash: hashConsoleCode(code), expiresAt: { gt: new Date() } };
    const purpose = (await db.oneTimeCode.findFirst({ where }))?.purpose;
    if (purpose === "recovery" || (purpose === "first-admin" && !(await hasAdmin(db)))) return;
    throw new Refusal("invalid", message("people.bad-code"), {
      code: "bad-code",
    });
  }
}
