import { idParamsSchema as params, withProblem } from "@tapproof/api/basics";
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
import { admin, paged, tester, viewer } from "../http/route.ts";
import type { Environments } from "./environments.ts";
import type { ModelSettings } from "./model-settings.ts";
import { testModels } from "./model-test.ts";
import type { SecretCipher } from "./secret-cipher.ts";

export function modelRoutes(app: Api, settings: ModelSettings): void {
  const path = "/api/settings/models";
  const response = modelSettingsSchema;
  app.get(path, admin("The model settings, without their keys", { response }), () => settings.view());
  app.put(path, admin("Set the models", { body: modelChoicesSchema, response }), async (request) => {
    const view = await settings.save(request.body);
    request.auditThing = view.status.model;
    return view;
  });
  app.delete(path, admin("Remove the saved models", { response }), () => settings.save(undefined));
  app.get(`${path}/status`, viewer("Which models are in force", { response: modelStatusSchema }), () =>
    settings.status(),
  );
  app.post(
    `${path}/test`,
    admin("Test the models", { body: modelTestSchema, response: modelTrialsSchema }),
    async ({ body }, reply) => {
      const gone = new AbortController();
      reply.raw.once("close", () => gone.abort());
      const models = await settings.fresh(body.models);
      if (!models) throw new Refusal("invalid", message("model-settings.none"));
      return { trials: await testModels(models, gone.signal) };
    },
  );
}

export function priceRoutes(app: Api, settings: ModelSettings): void {
  const path = "/api/settings/price";
  const response = priceSettingSchema;
  app.get(path, viewer("The price of tokens", { response }), async () => ({
    price: await settings.price(),
  }));
  app.put(
    path,
    admin("Set the price of tokens", { body: priceSettingSchema, response }),
    async ({ body }) => {
      await settings.setPrice(body.price);
      return body;
    },
  );
}

export function secretKeyRoutes(app: Api, cipher: SecretCipher): void {
  const path = "/api/settings/secret-key";
  const response = secretKeySchema;
  app.get(path, viewer("Whether this server can read the secrets", { response }), () =>
    cipher.problem ? withProblem(cipher.problem) : {},
  );
  app.post(
    `${path}/adopt`,
    admin("Seal secrets with this server's key from now on", { response }),
    async () => {
      await cipher.adopt();
      return {};
    },
  );
}

export function environmentRoutes(app: Api, environments: Environments): void {
  const path = "/api/projects/:id/environments";
  const response = environmentSchema;
  app.get(
    path,
    viewer("List environments", { params, ...paged(environmentSchema), holdsSecrets: true }),
    ({ params, query }) => environments.list(params.id, query),
  );
  app.post(
    path,
    tester("Add an environment", { params, body: environmentDraftSchema, response, namesHosts: true }),
    ({ params, body }) => environments.add(params.id, body),
  );
  app.put(
    `${path}/:environmentId`,
    tester("Change an environment", {
      params: environmentParamsSchema,
      body: environmentChangeSchema,
      response,
      namesHosts: true,
    }),
    ({ params, body }) => environments.change(params.id, params.environmentId, body),
  );
  app.delete(
    `${path}/:environmentId`,
    tester("Delete an environment", { params: environmentParamsSchema }),
    async ({ params }, reply) =>
      reply.code(204).send(await environments.remove(params.id, params.environmentId)),
  );
}
