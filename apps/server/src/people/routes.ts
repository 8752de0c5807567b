import { idParamsSchema, pageOf, pageQuerySchema } from "@tapproof/api/basics";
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
import type { Accounts } from "./accounts.ts";
import { ownAccountRoutes, sessionRoutes } from "./session-routes.ts";

/** What an auditor wants to know of a change to a person is what they may do afterwards. */
function audited<Changed extends Person>(request: FastifyRequest, person: Changed): Changed {
  request.auditThing = `${person.username} (${person.state === "disabled" ? person.state : person.role})`;
  return person;
}

function userRoutes(app: Api, { people }: Accounts): void {
  const config = { role: "admin" } as const;
  const params = idParamsSchema;
  app.get(
    "/api/users",
    {
      config,
      schema: {
        summary: "List people",
        querystring: pageQuerySchema,
        response: { 200: pageOf(personSchema) },
      },
    },
    ({ query }) => people.list(query),
  );
  app.post(
    "/api/users",
    {
      config,
      schema: { summary: "Add a person", body: newPersonSchema, response: { 200: addedPersonSchema } },
    },
    async (request) => audited(request, await people.add(request.body)),
  );
  app.patch(
    "/api/users/:id",
    {
      config,
      schema: {
        summary: "Change a person",
        params,
        body: personChangeSchema,
        response: { 200: personSchema },
      },
    },
    async (request) => audited(request, await people.change(request.params.id, request.body)),
  );
  app.delete(
    "/api/users/:id",
    { config, schema: { summary: "Remove a person", params } },
    async (request, reply) => {
      audited(request, await people.remove(request.params.id));
      return reply.code(204).send();
    },
  );
  app.post(
    "/api/users/:id/password-link",
    {
      config,
      schema: { summary: "Make a link that sets a password", params, response: { 200: passwordLinkSchema } },
    },
    ({ params }) => people.passwordLink(params.id),
  );
}

function tokenRoutes(app: Api, { tokens }: Accounts): void {
  const config = { role: "viewer" } as const;
  app.get(
    "/api/tokens",
    {
      config,
      schema: {
        summary: "List your API tokens, or everyone's if you are an admin",
        querystring: pageQuerySchema,
        response: { 200: pageOf(apiTokenSchema) },
      },
    },
    ({ caller, query }) => tokens.list(caller, query),
  );
  app.post(
    "/api/tokens",
    {
      config,
      schema: { summary: "Make an API token", body: newTokenSchema, response: { 200: issuedTokenSchema } },
    },
    ({ caller, body }) => tokens.issue(caller, body),
  );
  app.delete(
    "/api/tokens/:id",
    { config, schema: { summary: "Revoke an API token", params: idParamsSchema } },
    async ({ caller, params }, reply) => {
      await tokens.revoke(caller, params.id);
      return reply.code(204).send();
    },
  );
}

export function peopleRoutes(app: Api, accounts: Accounts, audit: AuditLog): void {
  sessionRoutes(app, accounts, audit);
  ownAccountRoutes(app, accounts);
  userRoutes(app, accounts);
  tokenRoutes(app, accounts);
}
