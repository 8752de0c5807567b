import { isMessage, type Message, message } from "@tapproof/messages";
import type { FastifySchemaValidationError } from "fastify";

const mostFaults = 10;
const longestLine = 1_000;

/** The English is zod's. Other languages are worded from the issue's kind and its bound, or from a refinement's `cause`. */
function describe(fault: FastifySchemaValidationError, part: string): Message {
  const { expected, minimum, maximum, values, keys, origin, inclusive, params } = fault.params;
  const place = (fault.instancePath.slice(1).replaceAll("/", ".") || part).slice(0, longestLine);
  const cause: unknown = Object(params).cause;
  return message("request.bad-field", {
    place,
    problem: isMessage(cause)
      ? cause
      : (fault.message ?? "").slice(0, Math.max(longestLine - place.length - 2, 0)),
    issue: fault.keyword,
    bound: String(expected ?? minimum ?? maximum ?? values ?? keys ?? "").slice(0, longestLine),
    of: String(origin ?? ""),
    inclusive: inclusive !== false,
  });
}

/** A line for each way in which a `part` of a request, such as its body, does not fit its schema. */
export function describeFaults(faults: FastifySchemaValidationError[], part = ""): Message {
  return message("lines", { parts: faults.slice(0, mostFaults).map((fault) => describe(fault, part)) });
}
