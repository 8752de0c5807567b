import { randomUUID } from "node:crypto";
import { hasRole } from "@tapproof/api/basics";
import type { Platform } from "@tapproof/mcp";
import { message, Refusal } from "@tapproof/messages";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import type { Topic } from "../database/bus.ts";
import type { Api } from "../http/api.ts";
import { viewer } from "../http/route.ts";
import type { Services } from "../services.ts";
import { hashToken } from "../tokens.ts";
import { hostedRuns, hostedSessions, hostedSuites } from "./hosted.ts";

/** A client of the 2025 protocol cancels in a request of its own, which may land on any server. */
const cancelled: Topic<{ client: string; requestId: unknown }> = "mcp-cancelled";

const querystring = z.strictObject({
  "read-only": z.string().optional().describe("Offer only the tools that read"),
});
const messageSchema = z.object({
  id: z.union([z.string(), z.number()]).optional(),
  method: z.string(),
  params: z.object({ requestId: z.union([z.string().max(200), z.number()]).optional() }).optional(),
});

/** No server keeps anything for a connection. Its id only tells apart the clients that share a token. */
function clientOf({ caller, headers }: FastifyRequest): string {
  return hashToken(`${caller.credential?.id}:${headers["mcp-session-id"]}`).slice(0, 10);
}

function platformFor(services: Services, request: FastifyRequest): Platform {
  const { caller } = request;
  return {
    sessions: hostedSessions(services, caller, clientOf(request)),
    suites: hostedSuites(services, caller),
    runs: hostedRuns(services, caller),
    audit: ({ tool, ...about }) =>
      services.audit.record(request, caller, { action: `MCP: ${tool}`, ...about }),
    log: (error) => request.log.error({ err: error }, "An MCP call failed"),
  };
}

/** Streamable HTTP. The SDK is loaded by the first request. Each tool's call is audited, rather than each request. */
export function mcpRoutes(app: Api, services: Services): void {
  const { bus } = services.core;

  /** Ends when the client hangs up, or cancels this request. */
  const signalOf = (request: FastifyRequest, reply: FastifyReply, id: unknown): AbortSignal => {
    const ending = new AbortController();
    const own = clientOf(request);
    const unsubscribe = bus.on(
      cancelled,
      ({ client, requestId }) => client === own && id !== undefined && requestId === id && ending.abort(),
    );
    reply.raw.once("close", () => {
      unsubscribe();
      ending.abort();
    });
    return ending.signal;
  };

  app.post(
    "/mcp",
    viewer("Speak the Model Context Protocol", { querystring, audit: false }),
    async (request, reply) => {
      const [sdk, { createMcpServer }] = await Promise.all([
        import("@modelcontextprotocol/server"),
        import("@tapproof/mcp/server"),
      ]);
      const { id, method, params } = messageSchema.safeParse(request.body).data ?? {};
      const headers = Object.entries(request.headers).map(([name, value]): [string, string] => [
        name,
        String(value),
      ]);
      const asked = new Request("http://localhost/mcp", {
        method: "POST",
        headers,
        signal: signalOf(request, reply, id),
      });
      const foreign = sdk.originValidationResponse(asked, sdk.localhostAllowedOrigins());
      if (foreign) return foreign;
      if (method === "notifications/cancelled")
        bus.publish(cancelled, { client: clientOf(request), requestId: params?.requestId });
      if (method === "initialize") reply.header("Mcp-Session-Id", randomUUID());
      const readOnly = request.query["read-only"] !== undefined || !hasRole(request.caller.role, "tester");
      const handler = sdk.createMcpHandler(() =>
        createMcpServer(platformFor(services, request), { readOnly }),
      );
      return handler.fetch(asked, { parsedBody: request.body ?? null });
    },
  );
  app.delete(
    "/mcp",
    viewer("End an MCP connection, and its last session", { audit: false }),
    async (request) => {
      await (await platformFor(services, request).sessions.find(undefined))?.end();
      return {};
    },
  );
  app.get("/mcp", { config: { role: "viewer", audit: false }, schema: { hide: true } }, (_, reply) => {
    reply.header("Allow", "POST, DELETE");
    throw new Refusal("wrong-method", message("live.mcp-post-only"));
  });
}
