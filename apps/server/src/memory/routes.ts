import { pageOf, idParamsSchema as params } from "@tapproof/api/basics";
import {
  memoryEditSchema,
  memoryParamsSchema,
  memoryQuerySchema,
  storedMemorySchema,
} from "@tapproof/api/memory";
import { memoryEntrySchema } from "@tapproof/results";
import type { Api } from "../http/api.ts";
import { tester, viewer } from "../http/route.ts";
import type { MemoryStore } from "./memory.ts";

export function memoryRoutes(app: Api, memory: MemoryStore): void {
  const [all, one] = ["/api/projects/:id/memory", "/api/projects/:id/memory/:entryId"];
  const response = storedMemorySchema;

  app.get(
    all,
    viewer("List a project's notes and lessons, by app and Activity", {
      params,
      querystring: memoryQuerySchema,
      response: pageOf(storedMemorySchema),
    }),
    ({ params, query }) => memory.list(params.id, query),
  );

  app.post(
    all,
    tester("Add a note about an app", { params, body: memoryEntrySchema, response }),
    ({ params, body, caller }) => memory.add(params.id, body, caller.name),
  );

  app.put(
    one,
    tester("Change a note or a lesson", { params: memoryParamsSchema, body: memoryEditSchema, response }),
    ({ params, body, caller }) => memory.save(params.id, params.entryId, body, caller.name),
  );

  app.delete(
    one,
    tester("Delete a note or a lesson", { params: memoryParamsSchema }),
    async ({ params }, reply) => reply.code(204).send(await memory.remove(params.id, params.entryId)),
  );
}
