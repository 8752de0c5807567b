import { idParamsSchema, pageOf } from "@tapproof/api/basics";
import {
  memoryEditSchema,
  memoryParamsSchema,
  memoryQuerySchema,
  storedMemorySchema,
} from "@tapproof/api/memory";
import { memoryEntrySchema } from "@tapproof/results";
import type { Api } from "../http/api.ts";
import type { MemoryStore } from "./memory.ts";

export function memoryRoutes(app: Api, memory: MemoryStore): void {
  const [all, one] = ["/api/projects/:id/memory", "/api/projects/:id/memory/:entryId"];
  const config = { role: "tester" } as const;
  const response = { 200: storedMemorySchema };

  app.get(
    all,
    {
      config: { role: "viewer" },
      schema: {
        summary: "List a project's notes and lessons, by app and Activity",
        params: idParamsSchema,
        querystring: memoryQuerySchema,
        response: { 200: pageOf(storedMemorySchema) },
      },
    },
    ({ params, query }) => memory.list(params.id, query),
  );

  app.post(
    all,
    {
      config,
      schema: {
        summary: "Add a note about an app",
        params: idParamsSchema,
        body: memoryEntrySchema,
        response,
      },
    },
    ({ params, body, caller }) => memory.add(params.id, body, caller.name),
  );

  app.put(
    one,
    {
      config,
      schema: {
        summary: "Change a note or a lesson",
        params: memoryParamsSchema,
        body: memoryEditSchema,
        response,
      },
    },
    ({ params, body, caller }) => memory.save(params.id, params.entryId, body, caller.name),
  );

  app.delete(
    one,
    { config, schema: { summary: "Delete a note or a lesson", params: memoryParamsSchema } },
    async ({ params }, reply) => reply.code(204).send(await memory.remove(params.id, params.entryId)),
  );
}
