import swagger from "@fastify/swagger";
import websocket from "@fastify/websocket";
import { message, Refusal } from "@tapproof/messages";
import { wireLimits } from "@tapproof/protocol";
import Fastify, { type FastifyRequest, LogController } from "fastify";
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from "fastify-type-provider-zod";
import { version } from "../../../../package.json";
import type { ServerOptions } from "../options.ts";
import type { Api } from "./api.ts";
import { answerError } from "./errors.ts";
import { acceptJson } from "./json-body.ts";

/** A route that takes a suite or a file sets its own. */
const bodyLimit = 1024 * 1024;

/** The HTTP server, with no routes yet. */
export async function createApp({ logTo, env }: ServerOptions): Promise<Api> {
  // A query string can hold what someone searched for.
  const req = ({ method, url, ip }: FastifyRequest) => ({ method, path: url.split("?", 1)[0], ip });
  const app = Fastify({
    logger: logTo ? { level: env.TAPPROOF_LOG_LEVEL || "info", stream: logTo, serializers: { req } } : false,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: env.TAPPROOF_TRUST_PROXY || false,
    forceCloseConnections: true,
    // Recovery after a crash holds up the whole process, for as long as it takes.
    pluginTimeout: 0,
    requestTimeout: 120_000,
    bodyLimit,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(answerError);
  acceptJson(app);
  app.setNotFoundHandler(() => {
    throw new Refusal("not-found", message("request.no-route"), { code: "not-found" });
  });
  app.addHook("onRequest", async (_, reply) => {
    reply.headers({ "X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin" });
  });
  app.addHook("onResponse", async (request, reply) => {
    const entry = { req: request, status: reply.statusCode, ms: Math.round(reply.elapsedTime) };
    request.log[request.method === "GET" ? "debug" : "info"](entry, "Answered");
  });
  await app.register(websocket, { options: { maxPayload: wireLimits.textBytes } });
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Tapproof", version },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      security: [{ token: [] }],
    },
    transform: jsonSchemaTransform,
  });
  return app;
}
