import type { Role } from "@tapproof/api/basics";
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** Who a request is from. */
export interface Caller {
  /** A person's id. The token from the environment has none. */
  userId?: string;
  username?: string;
  name: string;
  role: Role;
  /** The session or API token that the request came with. */
  credential?: { id: string; kind: "session" | "token"; name: string; origin?: string };
}

declare module "fastify" {
  interface FastifyContextConfig {
    /** The least role that may call the route. An `open` one checks for itself whatever it needs. */
    role?: Role | "open";
    /** False keeps a route out of the audit log: one that is chatty, or changes nothing. */
    audit?: false;
    /** When an admin calls the route, the private hosts in its body become open to every tester. */
    namesHosts?: true;
    /** The response may hold secrets as people wrote them, which are masked for a viewer. */
    holdsSecrets?: true;
  }
  interface FastifyRequest {
    /** Set on every route that is not `open`. */
    caller: Caller;
    /** What the audit log calls the thing that was changed, where its name would say too little. */
    auditThing?: string;
    /** The suite that was read from a body that is a file. */
    suiteRead?: unknown;
  }
}
