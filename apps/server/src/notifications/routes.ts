import { idParamsSchema as params } from "@tapproof/api/basics";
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
import { admin, paged } from "../http/route.ts";
import type { Notifications } from "./notifications.ts";
import { publicUrl, setPublicUrl } from "./public-url.ts";

export function notificationRoutes(app: Api, core: Core, notifications: Notifications): void {
  const saving = { params, body: channelInputSchema, response: channelSchema };

  app.get(
    "/api/projects/:id/channels",
    admin("Where a project's notifications go", { params, ...paged(channelSchema) }),
    ({ params, query }) => notifications.list(params.id, query),
  );

  app.post("/api/projects/:id/channels", admin("Add a channel", saving), ({ params, body }) =>
    notifications.create(params.id, body),
  );

  app.put("/api/channels/:id", admin("Change a channel", saving), ({ params, body }) =>
    notifications.change(params.id, body),
  );

  app.delete(
    "/api/channels/:id",
    admin("Delete a channel, and its log", { params }),
    async ({ params }, reply) => reply.code(204).send(await notifications.remove(params.id)),
  );

  app.post(
    "/api/channels/:id/test",
    admin("Send a test message", { params, response: deliverySchema }),
    ({ params }) => notifications.test(params.id),
  );

  app.get(
    "/api/projects/:id/deliveries",
    admin("The delivery log", { params, ...paged(deliverySchema) }),
    ({ params, query }) => notifications.deliveries.list(params.id, query),
  );

  app.post(
    "/api/deliveries/:id/resend",
    admin("Send a message again, now", {
      params: z.object({ id: z.coerce.number().pipe(z.int32()) }),
      response: deliverySchema,
    }),
    ({ params }) => notifications.deliveries.resend(params.id),
  );

  app.get(
    "/api/settings/public-url",
    admin("Where links in messages lead", { response: publicUrlSchema }),
    () => publicUrl(core),
  );

  app.put(
    "/api/settings/public-url",
    admin("Set where links in messages lead", { body: publicUrlInputSchema, response: publicUrlSchema }),
    ({ body }) => setPublicUrl(core, body.url),
  );
}
