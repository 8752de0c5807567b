import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { endOf, joinDevice } from "./devices.ts";

export const tap = 'Tap "Add"';
export const counts = (count) => ({ expect: `"Count: ${count}" is shown` });

/** A device whose app can be broken and mended between runs. `strides` are used up first, one a tap. */
export async function joinTill(server, name, options = {}) {
  const app = { stride: 1, strides: [] };
  const device = counterDevice({ stride: () => app.strides.shift() ?? app.stride, ...options });
  return Object.assign(app, await joinDevice(server, name, { device, pools: ["tills"] }));
}

/** A suite in a project of its own. `run` waits for the end. */
export async function makeSuite(server, name, cases, defaults = {}) {
  const { id: projectId } = await server.post("/api/projects", { name });
  const { id } = await server.post(`/api/suites?projectId=${projectId}`, {
    suite: name,
    url: "http://counter.test/",
    cases,
  });
  const { items } = await server.get(`/api/suites/${id}/cases`);
  const start = (request = {}) =>
    server.post("/api/runs", { suiteId: id, timeoutSeconds: 0.02, ...defaults, ...request });
  const run = async (request = {}) => endOf(server, (await start(request)).id);
  return { id, projectId, caseIds: items.map((one) => one.id), start, run };
}
