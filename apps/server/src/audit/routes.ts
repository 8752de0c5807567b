import { pageOf } from "@tapproof/api/basics";
import { auditEntrySchema, auditQuerySchema } from "@tapproof/api/people";
import type { FastifyRequest } from "fastify";
import { isReading } from "../http/access.ts";
import type { Api } from "../http/api.ts";
import { admin } from "../http/route.ts";
import type { AuditLog } from "./audit-log.ts";

/** A run goes by its suite's name. */
const nameKeys = ["name", "suite", "suiteName"];

function textAt(value: unknown, keys: string[]): string | undefined {
  return keys.map((key): unknown => Object(value)[key]).find((found) => typeof found === "string");
}

/** Records each change made through a route that is added from here on. Of a body, only a name is ever read. */
export function auditRoutes(app: Api, audit: AuditLog): void {
  const answers = new WeakMap<FastifyRequest, unknown>();
  app.decorateRequest("auditThing");
  app.addHook("preSerialization", (request, _, answer, done) => {
    if (!isReading(request)) answers.set(request, answer);
    done(null, answer);
  });
  // Unlike onResponse, this is reached even when the caller has hung up.
  app.addHook("onSend", (request, reply, payload, done) => {
    const changed = !isReading(request) && reply.statusCode < 400;
    if (changed && request.caller && request.routeOptions.config.audit !== false) {
      const answer = answers.get(request);
      const named = Object.values(Object(request.params)).at(-1);
      audit.record(request, request.caller, {
        thingId: textAt(answer, ["id"]) ?? named?.toString(),
        thing: request.auditThing ?? textAt(answer, nameKeys) ?? textAt(request.body, nameKeys),
      });
    }
    done(null, payload);
  });

  app.get(
    "/api/audit",
    admin("Who did what, newest first", {
      querystring: auditQuerySchema,
      response: pageOf(auditEntrySchema),
    }),
    ({ query }) => audit.list(query),
  );
}
