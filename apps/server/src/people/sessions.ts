import type { SignIn } from "@tapproof/api/people";
import { message, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { User } from "../database/generated/client.ts";
import type { Caller } from "../http/api.ts";
import { hashToken, newToken } from "../tokens.ts";
import { days, fromNow, hours } from "./durations.ts";
import { accessChanged } from "./identify.ts";
import { hashPassword, isPassword } from "./passwords.ts";
import { endSessions, type People } from "./people.ts";
import type { Throttle } from "./throttle.ts";

const sessionLifeMs = 90 * days;

export type SignInOutcome = { kind: "right"; user: User } | { kind: "wrong"; user?: User };

export function wrongPassword(): Refusal {
  return new Refusal("unauthenticated", message("people.wrong-password"), { code: "wrong-password" });
}

/** Requires a session. An API token that could make tokens or set passwords would outlive its own revocation. */
export function signedIn({ userId, username, credential }: Caller) {
  if (userId && username && credential?.kind === "session") return { userId, username, id: credential.id };
  throw new Refusal("invalid", message("token.needs-session"), {
    code: "needs-session",
  });
}

export class Sessions {
  constructor(
    private readonly core: Core,
    private readonly people: People,
    private readonly throttle: Throttle,
  ) {
    core.lifetime.every(hours, "Removing ended sessions", async () => {
      const past = { lt: new Date() };
      await core.db.credential.deleteMany({ where: { kind: "session", expiresAt: past } });
      await core.db.oneTimeCode.deleteMany({ where: { expiresAt: past } });
      await core.db.signInTally.deleteMany({ where: { resetsAt: past } });
    });
  }

  async check({ username, password }: SignIn, ip: string): Promise<SignInOutcome> {
    const succeeded = await this.throttle.admit(ip, username);
    const user = (await this.core.db.user.findUnique({ where: { username } })) ?? undefined;
    if (!(await isPassword(password, user?.passwordHash)) || !user || user.disabled)
      return { kind: "wrong", user };
    await succeeded();
    return { kind: "right", user };
  }

  async begin(
    { id, passwordHash }: User,
    origin: string | undefined,
  ): Promise<{ secret: string; expiresAt: Date }> {
    const secret = newToken("tps");
    const expiresAt = fromNow(sessionLifeMs);
    await this.people.alter(async (tx) => {
      // The password may have been changed while it was being checked.
      if (!(await tx.user.count({ where: { id, passwordHash, disabled: false } }))) throw wrongPassword();
      await tx.credential.create({
        data: { hash: hashToken(secret), kind: "session", userId: id, origin, expiresAt },
      });
    });
    return { secret, expiresAt };
  }

  async end(caller: Caller): Promise<void> {
    await this.core.db.credential.deleteMany({ where: { id: signedIn(caller).id } });
    this.core.bus.publish(accessChanged, null);
  }

  async endOthers(caller: Caller): Promise<void> {
    const { userId, id } = signedIn(caller);
    await this.people.alter((tx) => endSessions(tx, userId, id));
  }

  async changePassword(caller: Caller, current: string, password: string, ip: string): Promise<void> {
    const { userId, username, id } = signedIn(caller);
    if ((await this.check({ username, password: current }, ip)).kind === "wrong")
      throw new Refusal("invalid", message("people.wrong-current-password"), { code: "wrong-current" });
    const passwordHash = await hashPassword(password);
    await this.people.alter(async (tx) => {
      await tx.user.update({ where: { id: userId }, data: { passwordHash } });
      await endSessions(tx, userId, id);
    });
  }
}
