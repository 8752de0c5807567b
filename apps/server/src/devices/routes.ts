import { pageOf, idParamsSchema as params } from "@tapproof/api/basics";
import {
  addAppiumDeviceSchema,
  addDeviceSchema,
  appiumConnectionSchema,
  browserSandboxSchema,
  changeDeviceSchema,
  deviceInfoSchema,
  devicesQuerySchema,
  deviceTokenSchema,
  poolSchema,
} from "@tapproof/api/devices";
import { sandboxLack } from "@tapproof/devices";
import { message, Refusal } from "@tapproof/messages";
import { portalPath } from "@tapproof/protocol";
import type { FastifyRequest } from "fastify";
import type { Api } from "../http/api.ts";
import { admin, tester, viewer } from "../http/route.ts";
import { bearerToken } from "../tokens.ts";
import type { AppiumDevices } from "./appium.ts";
import type { Registration } from "./connection.ts";
import type { Gateway } from "./gateway.ts";
import type { DeviceRegistry } from "./registry.ts";

export function deviceRoutes(app: Api, devices: DeviceRegistry): void {
  app.get(
    "/api/devices",
    viewer("List devices", { querystring: devicesQuerySchema, response: pageOf(deviceInfoSchema) }),
    ({ query }) => devices.list(query),
  );
  app.get(
    "/api/browser-sandbox",
    viewer("Whether this server's own browser has its sandbox", { response: browserSandboxSchema }),
    async () => ({ lack: await sandboxLack() }),
  );
  app.post(
    "/api/devices",
    tester("Add a device", { body: addDeviceSchema, response: deviceTokenSchema }),
    ({ body }) => devices.add(body),
  );
  app.get("/api/devices/:id", viewer("Get a device", { params, response: deviceInfoSchema }), (request) =>
    devices.get(request.params.id),
  );
  app.patch(
    "/api/devices/:id",
    tester("Rename a device, or set its pools", {
      params,
      body: changeDeviceSchema,
      response: deviceInfoSchema,
    }),
    (request) => devices.change(request.params.id, request.body),
  );
  app.delete(
    "/api/devices/:id",
    admin("Remove a device", { params, response: deviceInfoSchema }),
    (request) => devices.remove(request.params.id),
  );
  app.post(
    "/api/devices/:id/token",
    tester("Replace a device's token", { params, response: deviceTokenSchema }),
    (request) => devices.renewToken(request.params.id),
  );
  app.delete(
    "/api/devices/:id/token",
    tester("Revoke a device's token", { params, response: deviceInfoSchema }),
    (request) => devices.revoke(request.params.id),
  );
  app.get("/api/pools", viewer("List pools", { response: pageOf(poolSchema) }), () => devices.pools());
}

/** Capabilities can name files and programs on Appium's computer, so they are an admin's to give. */
export function appiumRoutes(app: Api, appium: AppiumDevices): void {
  app.post(
    "/api/devices/appium",
    admin("Add a device that the server drives through Appium", {
      body: addAppiumDeviceSchema,
      response: deviceInfoSchema,
    }),
    ({ body }) => appium.add(body),
  );
  app.put(
    "/api/devices/:id/appium",
    admin("Replace an Appium device's address and capabilities", {
      params,
      body: appiumConnectionSchema,
      response: deviceInfoSchema,
    }),
    (request) => appium.replace(request.params.id, request.body),
  );
}

export function portalRoute(app: Api, gateway: Gateway): void {
  const admitted = new WeakMap<FastifyRequest, Registration>();
  const preValidation = async (request: FastifyRequest): Promise<void> => {
    const device = await gateway.admit(bearerToken(request));
    if (!device) throw new Refusal("unauthenticated", message("fleet.bad-token"));
    if (!request.ws) throw new Refusal("upgrade-required", message("fleet.needs-upgrade"));
    admitted.set(request, device);
  };
  app.get(
    portalPath,
    { config: { role: "open" }, schema: { hide: true }, websocket: true, preValidation },
    (socket, request) => {
      const device = admitted.get(request);
      if (device) gateway.accept(device, socket);
    },
  );
}
