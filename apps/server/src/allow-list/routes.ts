import {
  allowListSchema,
  hostAnswerSchema,
  hostQuestionSchema,
  privateHostSchema,
  privateHostsSchema,
  savedAllowListSchema,
} from "@tapproof/api/allow-list";
import { message, Refusal } from "@tapproof/messages";
import { adminOf } from "../http/access.ts";
import type { Api } from "../http/api.ts";
import type { AllowList } from "./allow-list.ts";
import { hostsIn } from "./hosts-in.ts";
import type { NamedHosts } from "./named-hosts.ts";
import { mostRules, readRules, writeRule } from "./rules.ts";

/** What an admin saves through a route with `namesHosts`, added from here on, opens the private hosts in it. */
export function nameHostsOnSaving(app: Api, named: NamedHosts): void {
  app.decorateRequest("suiteRead");
  app.addHook("preSerialization", async (request, reply) => {
    const admin = request.routeOptions.config.namesHosts && reply.statusCode < 400 && adminOf(request.caller);
    if (admin) await named.name(hostsIn(request.suiteRead ?? request.body), admin);
  });
}

function privateHostRoutes(app: Api, named: NamedHosts): void {
  const path = "/api/allow-list/private-hosts";
  const config = { role: "admin" } as const;
  const response = { 200: privateHostsSchema };

  app.get(
    path,
    { config, schema: { summary: "The private hosts that are named, and those refused", response } },
    () => named.list(),
  );

  app.post(
    path,
    { config, schema: { summary: "Open a private host", body: privateHostSchema, response } },
    async (request) => {
      const hosts = readRules(request.body.host).map(writeRule);
      request.auditThing = hosts.join(", ");
      if ((await named.name(hosts, request.caller.name)).length > 0)
        throw new Refusal("conflict", message("allow-list.too-many-hosts", { most: mostRules }));
      return named.list();
    },
  );

  app.delete(
    path,
    { config, schema: { summary: "Close a private host", querystring: privateHostSchema, response } },
    async (request) => {
      const hosts = readRules(request.query.host).map(writeRule);
      request.auditThing = hosts.join(", ");
      await named.forget(hosts);
      return named.list();
    },
  );
}

export function allowListRoutes(app: Api, allowList: AllowList): void {
  const config = { role: "admin" } as const;
  const response = { 200: savedAllowListSchema };
  privateHostRoutes(app, allowList.named);

  app.get(
    "/api/allow-list",
    { config, schema: { summary: "The hosts that the server may reach", response } },
    () => allowList.read(),
  );

  app.put(
    "/api/allow-list",
    { config, schema: { summary: "Change the allow-list", body: allowListSchema, response } },
    (request) => allowList.save(request.body.text),
  );

  app.post(
    "/api/allow-list/check",
    {
      config: { ...config, audit: false },
      schema: {
        summary: "Ask whether the allow-list lets a URL through",
        body: hostQuestionSchema,
        response: { 200: hostAnswerSchema },
      },
    },
    (request) => allowList.ask(request.body.url),
  );
}
