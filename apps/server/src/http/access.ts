import cookie from "@fastify/cookie";
import { hasRole } from "@tapproof/api/basics";
import { message, Refusal } from "@tapproof/messages";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Api, Caller } from "./api.ts";

export interface Authenticator {
  identify(request: FastifyRequest): Promise<Caller | undefined>;
  /** Closes a streaming response when its caller's access ends. */
  watch(request: FastifyRequest, reply: FastifyReply): void;
}

/** The caller's name, if they are an admin. */
export function adminOf({ role, name }: Caller): string | undefined {
  return role === "admin" ? name : undefined;
}

export function isReading({ method }: FastifyRequest): boolean {
  return method === "GET" || method === "HEAD";
}

/**
 * A browser sends the cookie from any port of the same host, which is where apps under test often are, but it
 * names the page's origin on every change and every WebSocket. A proxy may rewrite `Host`, so the origin on which
 * the session began counts too.
 */
function isFromAnotherSite(request: FastifyRequest, { credential }: Caller): boolean {
  const { origin, upgrade } = request.headers;
  if (credential?.kind !== "session" || origin === undefined || (isReading(request) && !upgrade))
    return false;
  return origin !== credential.origin && URL.parse(origin)?.host !== request.host;
}

/** Restricts every route that is added after this call to the role that it names. */
export async function guardRoutes(app: Api, authenticator: Authenticator): Promise<void> {
  await app.register(cookie);
  app.decorateRequest("caller");
  app.addHook("onRoute", (route) => {
    const role = route.config?.role;
    if (!role) throw new Error(`${route.method} ${route.url} names no role.`);
    route.schema = { ...route.schema, ...{ "x-role": role }, ...(role === "open" && { security: [] }) };
  });
  app.addHook("onRequest", async (request, reply) => {
    const { role = "admin" } = request.routeOptions.config;
    if (role === "open" || request.is404) return;
    const caller = await authenticator.identify(request);
    if (!caller) {
      throw new Refusal("unauthenticated", message("access.signed-out"), {
        code: "signed-out",
      });
    }
    if (isFromAnotherSite(request, caller)) {
      throw new Refusal("forbidden", message("access.cross-site"), {
        code: "cross-site",
      });
    }
    request.caller = caller;
    if (!hasRole(caller.role, role)) {
      throw new Refusal("forbidden", message("access.needs-role", { needed: role, own: caller.role }), {
        code: "forbidden",
      });
    }
    if (isReading(request)) authenticator.watch(request, reply);
  });
}
