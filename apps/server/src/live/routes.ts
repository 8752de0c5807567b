import { idParamsSchema as params } from "@tapproof/api/basics";
import {
  liveRunSchema,
  liveSessionSchema,
  liveViewQuerySchema,
  liveViewSchema,
  performSchema,
  recordedSchema,
  restartLiveSchema,
  startLiveSchema,
} from "@tapproof/api/live";
import { runRequestSchema } from "@tapproof/sessions";
import { z } from "zod";
import type { Api } from "../http/api.ts";
import { paged, tester } from "../http/route.ts";
import type { Live } from "./live.ts";

/** The audit log has who held a device and when, not each tap. */
const driving = { audit: false } as const;
const nothing = z.object({});
const done = (): Record<string, never> => ({});

export function liveRoutes(app: Api, live: Live): void {
  app.post(
    "/api/live",
    tester("Take a device, and open the app on it", { body: startLiveSchema, response: liveSessionSchema }),
    ({ body, caller }) => live.start(body, caller),
  );
  app.get(
    "/api/live",
    tester("List your live sessions, or as an admin all of them", { ...paged(liveSessionSchema) }),
    ({ query, caller }) => live.list(query, caller),
  );
  app.get(
    "/api/live/:id",
    tester("Get a live session", { params, response: liveSessionSchema }),
    ({ params, caller }) => live.get(params.id, caller),
  );
  app.delete(
    "/api/live/:id",
    tester("End a live session, and give its device back", { params, response: nothing }),
    ({ params, caller }) => live.end(params.id, caller).then(done),
  );
  app.get(
    "/api/live/:id/view",
    tester("Get the screen, or wait for it to change", {
      params,
      querystring: liveViewQuerySchema,
      response: liveViewSchema,
    }),
    ({ params, query, caller }, reply) => {
      reply.header("Cache-Control", "no-store");
      return live.view(params.id, query.after, caller);
    },
  );
  app.post(
    "/api/live/:id/gestures",
    tester("Make a gesture, and have it written as a step", {
      params,
      body: performSchema,
      response: recordedSchema,
      ...driving,
    }),
    ({ params, body, caller }) => live.commandsOf(params.id, caller)("perform", body),
  );
  app.post(
    "/api/live/:id/restart",
    tester("Start the app afresh", { params, body: restartLiveSchema, response: nothing, ...driving }),
    ({ params, body, caller }) => live.commandsOf(params.id, caller)("restart", body.target).then(done),
  );
  app.post(
    "/api/live/:id/run",
    tester("Run a draft case, or some of its steps", {
      params,
      body: runRequestSchema,
      response: liveRunSchema,
      ...driving,
    }),
    ({ params, body, caller }) => live.commandsOf(params.id, caller)("run", body),
  );
  app.delete(
    "/api/live/:id/run",
    tester("Stop the steps that are running", { params, response: nothing, ...driving }),
    ({ params, caller }) => live.commandsOf(params.id, caller)("cancel", undefined).then(done),
  );
}
