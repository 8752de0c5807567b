import { idParamsSchema, pageOf, pageQuerySchema } from "@tapproof/api/basics";
import {
  channelInputSchema,
  channelSchema,
  deliverySchema,
  publicUrlInputSchema,
  publicUrlSchema,
} from "@tapproof/api/notifications";
import { z } from "zod";
import type { Core } from "../core.ts";
import type { Api } from "../http/api.ts";
import type { Notifications } from "./notifications.ts";
import { publicUrl, setPublicUrl } from "./public-url.ts";

export function notificationRoutes(app: Api, core: Core, notifications: Notifications): void {
  const config = { role: "admin" } as const;
  const params = idParamsSchema;
  const paged = { params, querystring: pageQuerySchema };
  const saving = { params, body: channelInputSchema, response: { 200: channelSchema } };
  const attempt = { response: { 200: deliverySchema } };
  const address = { response: { 200: publicUrlSchema } };

  app.get(
    "/api/projects/:id/channels",
    {
      config,
      schema: {
        summary: "Where a project's notifications go",
        ...paged,
        response: { 200: pageOf(channelSchema) },
      },
    },
    ({ params, query }) => notifications.list(params.id, query),
  );

  app.post(
    "/api/projects/:id/channels",
    { config, schema: { summary: "Add a channel", ...saving } },
    ({ params, body }) => notifications.create(params.id, body),
  );

  app.put(
    "/api/channels/:id",
    { config, schema: { summary: "Change a channel", ...saving } },
    ({ params, body }) => notifications.change(params.id, body),
  );

  app.delete(
    "/api/channels/:id",
    { config, schema: { summary: "Delete a channel, and its log", params } },
    async ({ params }, reply) => reply.code(204).send(await notifications.remove(params.id)),
  );

  app.post(
    "/api/channels/:id/test",
    { config, schema: { summary: "Send a test message", params, ...attempt } },
    ({ params }) => notifications.test(params.id),
  );

  app.get(
    "/api/projects/:id/deliveries",
    { config, schema: { summary: "The delivery log", ...paged, response: { 200: pageOf(deliverySchema) } } },
    ({ params, query }) => notifications.deliveries.list(params.id, query),
  );

  app.post(
    "/api/deliveries/:id/resend",
    {
      config,
      schema: {
        summary: "Send a message again, now",
        params: z.object({ id: z.coerce.number().pipe(z.int32()) }),
        ...attempt,
      },
    },
    ({ params }) => notifications.deliveries.resend(params.id),
  );

  app.get(
    "/api/settings/public-url",
    { config, schema: { summary: "Where links in messages lead", ...address } },
    () => publicUrl(core),
  );

  app.put(
    "/api/settings/public-url",
    {
      config,
      schema: { summary: "Set where links in messages lead", body: publicUrlInputSchema, ...address },
    },
    ({ body }) => setPublicUrl(core, body.url),
  );
}
