import type { Api } from "../http/api.ts";
import { viewer } from "../http/route.ts";
import type { Metrics } from "./metrics.ts";

export function metricsRoutes(app: Api, metrics: Metrics): void {
  app.addHook("onResponse", async (request, reply) => metrics.noteRequest(request, reply));
  app.get("/api/metrics", viewer("Metrics, in Prometheus's text format"), async (_, reply) => {
    const { type, body } = await metrics.text();
    return reply.type(type).send(body);
  });
}
