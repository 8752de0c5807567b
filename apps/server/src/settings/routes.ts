import { idParamsSchema, pageOf, pageQuerySchema, withProblem } from "@tapproof/api/basics";
import {
  environmentChangeSchema,
  environmentDraftSchema,
  environmentParamsSchema,
  environmentSchema,
} from "@tapproof/api/environments";
import {
  modelChoicesSchema,
  modelSettingsSchema,
  modelStatusSchema,
  modelTestSchema,
  modelTrialsSchema,
  priceSettingSchema,
  secretKeySchema,
} from "@tapproof/api/models";
import { message, Refusal } from "@tapproof/messages";
import type { Api } from "../http/api.ts";
import type { Environments } from "./environments.ts";
import type { ModelSettings } from "./model-settings.ts";
import { testModels } from "./model-test.ts";
import type { SecretCipher } from "./secret-cipher.ts";

const viewer = { role: "viewer" } as const;
const tester = { role: "tester" } as const;
const admin = { role: "admin" } as const;

function modelRoutes(app: Api, settings: ModelSettings): void {
  const path = "/api/settings/models";
  const response = { 200: modelSettingsSchema };
  app.get(
    path,
    { config: admin, schema: { summary: "The model settings, without their keys", response } },
    () => settings.view(),
  );
  app.put(
    path,
    { config: admin, schema: { summary: "Set the models", body: modelChoicesSchema, response } },
    async (request) => {
      const view = await settings.save(request.body);
      request.auditThing = view.status.model;
      return view;
    },
  );
  app.delete(path, { config: admin, schema: { summary: "Remove the saved models", response } }, () =>
    settings.save(undefined),
  );
  app.get(
    `${path}/status`,
    {
      config: viewer,
      schema: { summary: "Which models are in force", response: { 200: modelStatusSchema } },
    },
    () => settings.status(),
  );
  app.post(
    `${path}/test`,
    {
      config: admin,
      schema: { summary: "Test the models", body: modelTestSchema, response: { 200: modelTrialsSchema } },
    },
    async ({ body }, reply) => {
      const gone = new AbortController();
      reply.raw.once("close", () => gone.abort());
      const models = await settings.fresh(body.models);
      if (!models) throw new Refusal("invalid", message("model-settings.none"));
      return { trials: await testModels(models, gone.signal) };
    },
  );
}

function priceRoutes(app: Api, settings: ModelSettings): void {
  const path = "/api/settings/price";
  const response = { 200: priceSettingSchema };
  app.get(path, { config: viewer, schema: { summary: "The price of tokens", response } }, async () => ({
    price: await settings.price(),
  }));
  app.put(
    path,
    { config: admin, schema: { summary: "Set the price of tokens", body: priceSettingSchema, response } },
    async ({ body }) => {
      await settings.setPrice(body.price);
      return body;
    },
  );
}

function secretKeyRoutes(app: Api, cipher: SecretCipher): void {
  const path = "/api/settings/secret-key";
  const response = { 200: secretKeySchema };
  app.get(
    path,
    { config: viewer, schema: { summary: "Whether this server can read the secrets", response } },
    () => (cipher.problem ? withProblem(cipher.problem) : {}),
  );
  app.post(
    `${path}/adopt`,
    { config: admin, schema: { summary: "Seal secrets with this server's key from now on", response } },
    async () => {
      await cipher.adopt();
      return {};
    },
  );
}

function environmentRoutes(app: Api, environments: Environments): void {
  const path = "/api/projects/:id/environments";
  const response = { 200: environmentSchema };
  app.get(
    path,
    {
      config: { role: "viewer", holdsSecrets: true },
      schema: {
        summary: "List environments",
        params: idParamsSchema,
        querystring: pageQuerySchema,
        response: { 200: pageOf(environmentSchema) },
      },
    },
    ({ params, query }) => environments.list(params.id, query),
  );
  app.post(
    path,
    {
      config: { ...tester, namesHosts: true },
      schema: {
        summary: "Add an environment",
        params: idParamsSchema,
        body: environmentDraftSchema,
        response,
      },
    },
    ({ params, body }) => environments.add(params.id, body),
  );
  app.put(
    `${path}/:environmentId`,
    {
      config: { ...tester, namesHosts: true },
      schema: {
        summary: "Change an environment",
        params: environmentParamsSchema,
        body: environmentChangeSchema,
        response,
      },
    },
    ({ params, body }) => environments.change(params.id, params.environmentId, body),
  );
  app.delete(
    `${path}/:environmentId`,
    { config: tester, schema: { summary: "Delete an environment", params: environmentParamsSchema } },
    async ({ params }, reply) => {
      await environments.remove(params.id, params.environmentId);
      return reply.code(204).send();
    },
  );
}

export function settingsRoutes(
  app: Api,
  {
    modelSettings,
    cipher,
    environments,
  }: { modelSettings: ModelSettings; cipher: SecretCipher; environments: Environments },
): void {
  modelRoutes(app, modelSettings);
  priceRoutes(app, modelSettings);
  secretKeyRoutes(app, cipher);
  environmentRoutes(app, environments);
}
