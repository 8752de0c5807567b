import { pageOf, pageQuerySchema, idParamsSchema as params } from "@tapproof/api/basics";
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
import type { Live } from "./live.ts";

const tester = { role: "tester" } as const;
/** The audit log has who held a device and when, not each tap. */
const driving = { role: "tester", audit: false } as const;
const session = { 200: liveSessionSchema };
const nothing = { 200: z.object({}) };
const done = (): Record<string, never> => ({});

export function liveRoutes(app: Api, live: Live): void {
  app.post(
    "/api/live",
    {
      config: tester,
      schema: { summary: "Take a device, and open the app on it", body: startLiveSchema, response: session },
    },
    ({ body, caller }) => live.start(body, caller),
  );
  app.get(
    "/api/live",
    {
      config: tester,
      schema: {
        summary: "List your live sessions, or as an admin all of them",
        querystring: pageQuerySchema,
        response: { 200: pageOf(liveSessionSchema) },
      },
    },
    ({ query, caller }) => live.list(query, caller),
  );
  app.get(
    "/api/live/:id",
    { config: tester, schema: { summary: "Get a live session", params, response: session } },
    ({ params, caller }) => live.get(params.id, caller),
  );
  app.delete(
    "/api/live/:id",
    {
      config: tester,
      schema: { summary: "End a live session, and give its device back", params, response: nothing },
    },
    ({ params, caller }) => live.end(params.id, caller).then(done),
  );
  app.get(
    "/api/live/:id/view",
    {
      config: tester,
      schema: {
        summary: "Get the screen, or wait for it to change",
        params,
        querystring: liveViewQuerySchema,
        response: { 200: liveViewSchema },
      },
    },
    ({ params, query, caller }, reply) => {
      reply.header("Cache-Control", "no-store");
      return live.view(params.id, query.after, caller);
    },
  );
  app.post(
    "/api/live/:id/gestures",
    {
      config: driving,
      schema: {
        summary: "Make a gesture, and have it written as a step",
        params,
        body: performSchema,
        response: { 200: recordedSchema },
      },
    },
    ({ params, body, caller }) => live.commandsOf(params.id, caller)("perform", body),
  );
  app.post(
    "/api/live/:id/restart",
    {
      config: driving,
      schema: { summary: "Start the app afresh", params, body: restartLiveSchema, response: nothing },
    },
    ({ params, body, caller }) => live.commandsOf(params.id, caller)("restart", body.target).then(done),
  );
  app.post(
    "/api/live/:id/run",
    {
      config: driving,
      schema: {
        summary: "Run a draft case, or some of its steps",
        params,
        body: runRequestSchema,
        response: { 200: liveRunSchema },
      },
    },
    ({ params, body, caller }) => live.commandsOf(params.id, caller)("run", body),
  );
  app.delete(
    "/api/live/:id/run",
    { config: driving, schema: { summary: "Stop the steps that are running", params, response: nothing } },
    ({ params, caller }) => live.commandsOf(params.id, caller)("cancel", undefined).then(done),
  );
}
