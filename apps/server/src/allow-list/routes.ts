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
import { admin } from "../http/route.ts";
import type { AllowList } from "./allow-list.ts";
import { hostsIn } from "./hosts-in.ts";
import type { NamedHosts } from "./named-hosts.ts";
import { mostRules, readRules, writeRule } from "./rules.ts";

/** What an admin saves through a route with `namesHosts`, added from here on, opens the private hosts in it. */
export function nameHostsOnSaving(app: Api, named: NamedHosts): void {
  app.decorateRequest("suiteRead");
  app.addHook("preSerialization", async (request, reply) => {
    const by = request.routeOptions.config.namesHosts && reply.statusCode < 400 && adminOf(request.caller);
    if (by) await named.name(hostsIn(request.suiteRead ?? request.body), by);
  });
}

function privateHostRoutes(app: Api, named: NamedHosts): void {
  const path = "/api/allow-list/private-hosts";
  const response = privateHostsSchema;

  app.get(path, admin("The private hosts that are named, and those refused", { response }), () =>
    named.list(),
  );

  app.post(path, admin("Open a private host", { body: privateHostSchema, response }), async (request) => {
    const hosts = readRules(request.body.host).map(writeRule);
    request.auditThing = hosts.join(", ");
    if ((await named.name(hosts, request.caller.name)).length > 0)
      throw new Refusal("conflict", message("allow-list.too-many-hosts", { most: mostRules }));
    return named.list();
  });

  app.delete(
    path,
    admin("Close a private host", { querystring: privateHostSchema, response }),
    async (request) => {
      const hosts = readRules(request.query.host).map(writeRule);
      request.auditThing = hosts.join(", ");
      await named.forget(hosts);
      return named.list();
    },
  );
}

export function allowListRoutes(app: Api, allowList: AllowList): void {
  const response = savedAllowListSchema;
  privateHostRoutes(app, allowList.named);

  app.get("/api/allow-list", admin("The hosts that the server may reach", { response }), () =>
    allowList.read(),
  );

  app.put("/api/allow-list", admin("Change the allow-list", { body: allowListSchema, response }), (request) =>
    allowList.save(request.body.text),
  );

  app.post(
    "/api/allow-list/check",
    admin("Ask whether the allow-list lets a URL through", {
      body: hostQuestionSchema,
      response: hostAnswerSchema,
      audit: false,
    }),
    (request) => allowList.ask(request.body.url),
  );
}
