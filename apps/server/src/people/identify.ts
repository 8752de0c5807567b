import { hasRole, type Role, roleSchema } from "@tapproof/api/basics";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Core } from "../core.ts";
import { gap, type Topic } from "../database/bus.ts";
import type { Credential, User } from "../database/generated/client.ts";
import type { Authenticator } from "../http/access.ts";
import type { Caller } from "../http/api.ts";
import { bearerToken, hashToken } from "../tokens.ts";
import { days, minutes } from "./durations.ts";

export const sessionCookie = "tapproof_session";
const sessionIdleMs = 14 * days;

/** Published when someone's role, session or token has changed. */
export const accessChanged: Topic<null> = "access-changed";

export function callerOf({ id, username, name, role }: User): Caller {
  return { userId: id, username, name, role: roleSchema.parse(role) };
}

/** A token's role is never higher than its owner's current one. */
export function roleOf({ role, user }: Credential & { user: User }): Role {
  const owners = roleSchema.parse(user.role);
  const own = roleSchema.parse(role ?? owners);
  return hasRole(owners, own) ? own : owners;
}

function hasLapsed({ kind, expiresAt, lastUsedAt, createdAt }: Credential): boolean {
  if (expiresAt && expiresAt.getTime() <= Date.now()) return true;
  return kind === "session" && Date.now() - (lastUsedAt ?? createdAt).getTime() > sessionIdleMs;
}

/** Says who a request is from. Answers are remembered for one heartbeat, or until anyone's access changes. */
export class Callers implements Authenticator {
  private readonly known = new Map<string, Promise<Caller | undefined>>();
  private readonly openResponses = new Map<FastifyRequest, FastifyReply>();
  private readonly ownHash: string | undefined;

  constructor(private readonly core: Core) {
    const own = core.options.env.TAPPROOF_TOKEN?.trim();
    this.ownHash = own ? hashToken(own) : undefined;
    const review = core.lifetime.every(core.times.beatMs, "Checking who is still let in", () =>
      this.review(),
    );
    for (const topic of [accessChanged, gap]) {
      core.bus.on(topic, () => {
        this.known.clear();
        review();
      });
    }
  }

  async identify(request: FastifyRequest): Promise<Caller | undefined> {
    const bearer = bearerToken(request);
    const secret = bearer ?? request.cookies[sessionCookie];
    if (!secret) return undefined;
    const hash = hashToken(secret);
    if (bearer && hash === this.ownHash) return { name: "TAPPROOF_TOKEN", role: "admin" };
    const caller = await this.lookUpCached(hash);
    return caller?.credential?.kind === (bearer ? "token" : "session") ? caller : undefined;
  }

  watch(request: FastifyRequest, reply: FastifyReply): void {
    if (!request.caller.credential || request.socket.destroyed) return;
    this.openResponses.set(request, reply);
    reply.raw.once("close", () => this.openResponses.delete(request));
  }

  private lookUpCached(hash: string): Promise<Caller | undefined> {
    const known = this.known.get(hash);
    if (known) return known;
    const found = this.lookUp(hash);
    this.known.set(hash, found);
    // Wrong guesses must not fill the memory, and a failure is worth another try.
    const forget = (): boolean => this.known.delete(hash);
    found.then((caller) => caller ?? forget(), forget);
    return found;
  }

  private async lookUp(hash: string): Promise<Caller | undefined> {
    const { db } = this.core;
    const row = await db.credential.findUnique({ where: { hash }, include: { user: true } });
    if (!row || row.user.disabled || hasLapsed(row)) return undefined;
    const { id, name, user, lastUsedAt } = row;
    const now = new Date();
    if (now.getTime() - (lastUsedAt?.getTime() ?? 0) > minutes) {
      await db.credential.updateMany({ where: { id }, data: { lastUsedAt: now } });
      await db.user.updateMany({ where: { id: user.id }, data: { lastSeenAt: now } });
    }
    const kind = row.kind === "session" ? "session" : "token";
    const credential = { id, kind, name, origin: row.origin ?? undefined } as const;
    return { ...callerOf(user), role: roleOf(row), credential };
  }

  /** Closes streams whose callers have lost access. A response that has not begun is left to the next pass. */
  private async review(): Promise<void> {
    this.known.clear();
    for (const [request, reply] of [...this.openResponses]) {
      if (!request.ws && !reply.raw.headersSent) continue;
      const caller = await this.identify(request);
      const stillAllowed = caller && hasRole(caller.role, request.caller.role);
      if (!stillAllowed && this.openResponses.delete(request)) request.socket.destroy();
    }
  }
}
