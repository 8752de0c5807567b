import { idParamsSchema as params } from "@tapproof/api/basics";
import {
  addedPersonSchema,
  apiTokenSchema,
  issuedTokenSchema,
  newPersonSchema,
  newTokenSchema,
  type Person,
  passwordLinkSchema,
  personChangeSchema,
  personSchema,
} from "@tapproof/api/people";
import type { FastifyRequest } from "fastify";
import type { AuditLog } from "../audit/audit-log.ts";
import type { Api } from "../http/api.ts";
import { admin, paged, viewer } from "../http/route.ts";
import type { Accounts } from "./accounts.ts";
import { ownAccountRoutes, sessionRoutes } from "./session-routes.ts";

/** What an auditor wants to know of a change to a person is what they may do afterwards. */
function audited<Changed extends Person>(request: FastifyRequest, person: Changed): Changed {
  request.auditThing = `${person.username} (${person.state === "disabled" ? person.state : person.role})`;
  return person;
}

function userRoutes(app: Api, { people }: Accounts): void {
  app.get("/api/users", admin("List people", { ...paged(personSchema) }), ({ query }) => people.list(query));
  app.post(
    "/api/users",
    admin("Add a person", { body: newPersonSchema, response: addedPersonSchema }),
    async (request) => audited(request, await people.add(request.body)),
  );
  app.patch(
    "/api/users/:id",
    admin("Change a person", { params, body: personChangeSchema, response: personSchema }),
    async (request) => audited(request, await people.change(request.params.id, request.body)),
  );
  app.delete("/api/users/:id", admin("Remove a person", { params }), async (request, reply) => {
    audited(request, await people.remove(request.params.id));
    return reply.code(204).send();
  });
  app.post(
    "/api/users/:id/password-link",
    admin("Make a link that sets a password", { params, response: passwordLinkSchema }),
    ({ params }) => people.passwordLink(params.id),
  );
}

function tokenRoutes(app: Api, { tokens }: Accounts): void {
  app.get(
    "/api/tokens",
    viewer("List your API tokens, or everyone's if you are an admin", { ...paged(apiTokenSchema) }),
    ({ caller, query }) => tokens.list(caller, query),
  );
  app.post(
    "/api/tokens",
    viewer("Make an API token", { body: newTokenSchema, response: issuedTokenSchema }),
    ({ caller, body }) => tokens.issue(caller, body),
  );
  app.delete(
    "/api/tokens/:id",
    viewer("Revoke an API token", { params }),
    async ({ caller, params }, reply) => reply.code(204).send(await tokens.revoke(caller, params.id)),
  );
}

export function peopleRoutes(app: Api, accounts: Accounts, audit: AuditLog): void {
  sessionRoutes(app, accounts, audit);
  ownAccountRoutes(app, accounts);
  userRoutes(app, accounts);
  tokenRoutes(app, accounts);
}
