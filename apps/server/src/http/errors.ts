import type { ApiProblem } from "@tapproof/api/basics";
import { SuiteError } from "@tapproof/cases";
import { InputError } from "@tapproof/runner";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { isOutage } from "../database/outage.ts";
import { diskIsFull, isDiskFull } from "../disk.ts";
import { Refusal } from "../refusal.ts";

const mostFaults = 10;

/** PostgreSQL's words for a NUL or half a surrogate pair, and for a value beyond its column or index. */
const unstorable =
  /invalid byte sequence|invalid input syntax for type json|unsupported Unicode escape|surrogate|out of range|index row (size|requires)/i;

function describe(error: FastifyError, request: FastifyRequest): [number, ApiProblem] | undefined {
  const { message, statusCode, code, validation } = error;
  if (error instanceof Refusal) return [error.statusCode, { message, ...error.extra }];
  if (error instanceof SuiteError)
    return [400, { message, code: "invalid", details: error.problems.slice(0, 100) }];
  if (error instanceof InputError) return [400, { message, code: "invalid" }];
  if (validation) {
    const faults = validation.slice(0, mostFaults).map(({ instancePath, message }) => {
      const place = instancePath.slice(1).replaceAll("/", ".") || error.validationContext;
      return `${place}: ${message}`.slice(0, 1_000);
    });
    return [400, { message: faults.join("\n"), code: "invalid" }];
  }
  if (code === "FST_ERR_CTP_INVALID_MEDIA_TYPE") {
    const message =
      'This route does not take that type of body. For JSON, send "Content-Type: application/json".';
    return [415, { message, code: "invalid" }];
  }
  if (code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    const megabytes = Math.round(request.routeOptions.bodyLimit / 2 ** 20);
    return [
      413,
      {
        message: `The body is too large: this route takes ${megabytes} MB. Send less at once.`,
        code: "invalid",
      },
    ];
  }
  if (statusCode && statusCode < 500) return [statusCode, { message }];
  if (code === "P2025")
    return [404, { message: "This is no longer there. It may have been deleted.", code: "not-found" }];
  if (code === "P2002")
    return [409, { message: "That name is already in use. Choose another.", code: "taken" }];
  if (unstorable.test(message)) {
    return [
      400,
      {
        message: "The request holds a character or a number that cannot be stored. Remove it.",
        code: "invalid",
      },
    ];
  }
  return undefined;
}

/** What went wrong inside is logged, and never sent: it can quote a query or a secret. */
export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const refusal = describe(error, request);
  if (refusal) return reply.code(refusal[0]).send(refusal[1]);
  request.log.error({ err: error }, "A request failed");
  if (isDiskFull(error)) return reply.code(503).send({ message: diskIsFull, code: "unavailable" });
  return isOutage(error)
    ? reply
        .code(503)
        .send({ message: "The database cannot be reached. Try again shortly.", code: "unavailable" })
    : reply
        .code(500)
        .send({ message: `The server met a fault of its own. Its log has it under ${request.id}.` });
}
