import {
  joinSchema,
  linkCodeSchema,
  type Me,
  meSchema,
  passwordChangeSchema,
  renameSchema,
  sessionSchema,
  setupSchema,
  signInSchema,
} from "@tapproof/api/people";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { AuditLog } from "../audit/audit-log.ts";
import type { User } from "../database/generated/client.ts";
import type { Api, Caller } from "../http/api.ts";
import { open, viewer } from "../http/route.ts";
import type { Accounts } from "./accounts.ts";
import { callerOf, sessionCookie } from "./identify.ts";
import { signedIn, wrongPassword } from "./sessions.ts";

function toMe({ userId, username, name, role }: Caller): Me {
  return { id: userId, username, name, role };
}

/** Signing in and out. These routes take only JSON, which a page on another site cannot send. */
export function sessionRoutes(
  app: Api,
  { callers, people, codes, sessions }: Accounts,
  audit: AuditLog,
): void {
  async function startSession(request: FastifyRequest, reply: FastifyReply, user: User): Promise<Me> {
    const { origin } = request.headers;
    const { secret, expiresAt } = await sessions.begin(user, origin === "null" ? undefined : origin);
    // Behind a proxy that ends TLS, only the browser may know of it.
    const secure = request.protocol === "https" || origin?.startsWith("https:");
    reply.setCookie(sessionCookie, secret, {
      path: "/",
      httpOnly: true,
      sameSite: "lax",
      secure,
      expires: expiresAt,
    });
    audit.record(request, callerOf(user));
    return toMe(callerOf(user));
  }

  app.get(
    "/api/session",
    open("Who is signed in, if anybody", { response: sessionSchema }),
    async (request, reply) => {
      const caller = await callers.identify(request);
      reply.header("Cache-Control", "no-store");
      return caller ? { me: toMe(caller), needsSetup: false } : { needsSetup: await people.needSetup() };
    },
  );
  app.post(
    "/api/session",
    open("Sign in", { body: signInSchema, response: meSchema }),
    async (request, reply) => {
      const outcome = await sessions.check(request.body, request.ip);
      if (outcome.kind === "right") return startSession(request, reply, outcome.user);
      audit.record(request, outcome.user && callerOf(outcome.user), { failed: true });
      throw wrongPassword();
    },
  );
  app.delete("/api/session", viewer("Sign out"), async (request, reply) => {
    await sessions.end(request.caller);
    return reply.clearCookie(sessionCookie).code(204).send();
  });
  app.post(
    "/api/setup",
    open("Become an admin with a code from the console", { body: setupSchema, response: meSchema }),
    async (request, reply) => startSession(request, reply, await codes.makeAdmin(request.body, request.ip)),
  );
  app.post(
    "/api/join/check",
    open("Whose password a link sets", { body: linkCodeSchema, response: meSchema }),
    async ({ body }) => toMe(callerOf(await codes.ownerOfLink(body.code))),
  );
  app.post(
    "/api/join",
    open("Set a password with a link", { body: joinSchema, response: meSchema }),
    async (request, reply) =>
      startSession(request, reply, await codes.useLink(request.body.code, request.body.password)),
  );
}

export function ownAccountRoutes(app: Api, { people, sessions }: Accounts): void {
  app.get("/api/me", viewer("Who you are", { response: meSchema }), ({ caller }) => toMe(caller));
  app.patch(
    "/api/me",
    viewer("Change own name", { body: renameSchema, response: meSchema }),
    ({ caller, body }) => people.change(signedIn(caller).userId, body),
  );
  app.put(
    "/api/me/password",
    viewer("Change own password", { body: passwordChangeSchema }),
    async ({ caller, body, ip }, reply) =>
      reply.code(204).send(await sessions.changePassword(caller, body.current, body.password, ip)),
  );
  app.delete("/api/me/sessions", viewer("Sign out everywhere else"), async ({ caller }, reply) =>
    reply.code(204).send(await sessions.endOthers(caller)),
  );
}
