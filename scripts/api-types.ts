// Writes the types of the API client from the server's OpenAPI document. It opens no database and no port.
// Usage: node scripts/run-ts.mjs scripts/api-types.ts
import { mkdirSync, writeFileSync } from "node:fs";
import openapiTypes, { astToString, type OpenAPI3 } from "openapi-typescript";
import { createApp } from "../apps/server/src/http/app.ts";
import { addRoutes } from "../apps/server/src/routes.ts";
import type { Services } from "../apps/server/src/services.ts";

/** Stands in for every service, since no request is ever handled. Some routes exist only with a web folder. */
const standIn: unknown = new Proxy(() => standIn, {
  get: (_, key) => (key === "webFolder" ? process.cwd() : standIn),
});

/** openapi-typescript ignores `propertyNames`, so a record with known keys is given them as properties. */
function withKnownKeys(
  _: string,
  schema: { propertyNames?: { enum?: string[] }; additionalProperties?: unknown } | null,
): unknown {
  const keys = schema?.propertyNames?.enum;
  if (!keys) return schema;
  const { additionalProperties, ...rest } = schema;
  return { ...rest, properties: Object.fromEntries(keys.map((key) => [key, additionalProperties])) };
}

const app = await createApp({ host: "", port: 0, dataDir: "", env: {} });
await addRoutes(app, standIn as Services);
await app.ready();
const document: OpenAPI3 = JSON.parse(JSON.stringify(app.swagger()), withKnownKeys);
const types = await openapiTypes(document, { defaultNonNullable: false });
mkdirSync("packages/api/generated", { recursive: true });
writeFileSync("packages/api/generated/openapi.d.ts", astToString(types));
