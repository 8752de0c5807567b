import type { ApiProblem } from "@tapproof/api/basics";
import { SuiteError } from "@tapproof/cases";
import { type Message, message, Refusal, type RefusalKind, reasonOf } from "@tapproof/messages";
import { InputError } from "@tapproof/runner";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { isOutage } from "../database/outage.ts";
import { isDiskFull } from "../disk.ts";
import { describeFaults } from "./validation.ts";

const statuses: Record<RefusalKind, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  "not-found": 404,
  "wrong-method": 405,
  conflict: 409,
  gone: 410,
  "too-large": 413,
  "wrong-media-type": 415,
  "upgrade-required": 426,
  "too-many": 429,
  internal: 500,
  unsupported: 501,
  unavailable: 503,
};

export const statusOf = ({ kind }: Refusal): number => statuses[kind];

export const bodyOf = ({ message, reason, extra }: Refusal): ApiProblem => ({
  message,
  cause: reason,
  ...extra,
});

/** PostgreSQL's words for a NUL or half a surrogate pair, and for a value beyond its column or index. */
const unstorable =
  /invalid byte sequence|invalid input syntax for type json|unsupported Unicode escape|surrogate|out of range|index row (size|requires)/i;

function invalid(reason: Message, details?: unknown): Refusal {
  return new Refusal("invalid", reason, { code: "invalid", details });
}

/** The refusal that an error amounts to, if the request was at fault. */
function refusalOf(error: FastifyError, request: FastifyRequest): Refusal | undefined {
  const { code, validation } = error;
  if (error instanceof Refusal) return error;
  if (error instanceof SuiteError) return invalid(reasonOf(error), error.problems.slice(0, 100));
  if (error instanceof InputError) return invalid(reasonOf(error));
  if (validation) return invalid(describeFaults(validation, error.validationContext));
  if (code === "FST_ERR_CTP_INVALID_MEDIA_TYPE")
    return new Refusal("wrong-media-type", message("request.media-type"), { code: "invalid" });
  if (code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    const megabytes = Math.round(request.routeOptions.bodyLimit / 2 ** 20);
    return new Refusal("too-large", message("request.too-large", { megabytes }), { code: "invalid" });
  }
  if (code === "P2025") return new Refusal("not-found", message("request.gone"), { code: "not-found" });
  if (code === "P2002") return new Refusal("conflict", message("request.name-taken"), { code: "taken" });
  if (!error.statusCode && unstorable.test(error.message)) return invalid(message("request.unstorable"));
  return undefined;
}

/** What went wrong inside is logged, and never sent: it can quote a query or a secret. */
function faultOf(error: FastifyError, request: FastifyRequest): Refusal {
  request.log.error({ err: error }, "A request failed");
  if (isDiskFull(error))
    return new Refusal("unavailable", message("server.disk-full"), { code: "unavailable" });
  return isOutage(error)
    ? new Refusal("unavailable", message("server.database-down"), { code: "unavailable" })
    : new Refusal("internal", message("server.fault", { id: request.id }));
}

export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const known = refusalOf(error, request);
  // Fastify and its plugins give their own errors a status.
  if (!known && error.statusCode && error.statusCode < 500)
    return reply.code(error.statusCode).send({ message: error.message });
  const refusal = known ?? faultOf(error, request);
  return reply.code(statusOf(refusal)).send(bodyOf(refusal));
}
