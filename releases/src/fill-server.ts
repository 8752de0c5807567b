import { join } from "node:path";
import type { Baseline } from "@tapproof/api/baselines";
import type { Page } from "@tapproof/api/basics";
import { suiteToJson } from "@tapproof/cases";
import type { RunResult } from "@tapproof/results";
import { loadSuite } from "@tapproof/runner";
import type { StandIn } from "@tapproof/testkit/models/index";
import type { Api } from "./api.ts";
import { password, pin, type SampleApp } from "./sample-app.ts";

/** What a later release needs in order to use the stored server. */
export interface Keys {
  username: string;
  apiToken: string;
  deviceToken: string;
  run: { suiteId: string; environmentId: string; tags: string[] };
}

const project = "/api/projects/default";

async function addSettings(api: Api, model: StandIn): Promise<string[]> {
  const agent = {
    provider: "anthropic",
    model: "scripted",
    url: model.url,
    key: model.env.ANTHROPIC_API_KEY,
  };
  const flows = [{ name: "Leave", steps: ["Go back"] }];
  const settings: [method: string, path: string, body: unknown][] = [
    // Otherwise a later release would be right to delete the frames.
    ["PUT", "/api/settings/retention", { frameDays: null, runDays: null, auditDays: null }],
    ["PUT", "/api/settings/models", { agent }],
    ["PUT", "/api/settings/price", { price: { currency: "USD", input: 3, output: 15 } }],
    ["PUT", "/api/settings/public-url", { url: "https://tapproof.example" }],
    ["PUT", "/api/allow-list", { text: "127.0.0.1\n*.shop.example" }],
    ["PUT", `${project}/flows`, { flows, version: 0 }],
    ["POST", "/api/projects", { name: "第二个项目" }],
    ["POST", `${project}/account-pools`, { name: "buyer", accounts: [{ user: "ada", password }] }],
    ["POST", `${project}/memory`, { kind: "note", text: "The till asks for a PIN" }],
    [
      "POST",
      `${project}/channels`,
      { name: "Hook", kind: "webhook", url: model.url, secret: pin, enabled: false },
    ],
  ];
  for (const [method, path, body] of settings) await api.call(method, path, body);
  return settings.map(([, path]) => path);
}

/** A first run that proposes a baseline, a second that records, and a third with a heal and a failure. */
async function addRuns(api: Api, request: Keys["run"], app: SampleApp): Promise<string[]> {
  const run = async (wanted: string, more = {}): Promise<string> => {
    const path = `/api/runs/${(await api.call("POST", "/api/runs", { ...request, ...more })).id}`;
    const result = await api.ended<RunResult>(path);
    if (result.status !== wanted)
      throw new Error(
        `A run was to be ${wanted}, and is ${result.status}: ${result.cases.map(({ reason }) => reason)}`,
      );
    return path;
  };
  const proposing = await run("error");
  for (const { id, waiting } of (await api.call<Page<Baseline>>("GET", `${project}/baselines`)).items)
    await api.call("POST", `/api/baselines/${id}/approve`, { digest: waiting?.digest });
  const recording = await run("passed");
  app.reworded = true;
  const failing = await run("failed", { tags: undefined, timeoutSeconds: 3 });

  const [first] = (await api.call<Page<{ fingerprint: string }>>("GET", `${failing}/causes`)).items;
  const cause = `${failing}/causes/${first?.fingerprint}`;
  await api.call("PATCH", cause, { label: "app-bug", ticket: "https://tracker.example/1" });
  await api.call("POST", `${cause}/comments`, { text: "No receipt 没有收据" });
  const cases = [`${proposing}/cases/0`, `${recording}/cases/0`, `${failing}/cases/0`, `${failing}/cases/1`];
  return [
    ...[proposing, recording, failing].flatMap((path) => [path, `${path}/summary`, `${path}/cases`]),
    ...cases.flatMap((path) => [path, `${path}/attempts/1/trace`]),
    `${failing}/causes`,
    `${cause}/comments`,
  ];
}

/** Uses a new server as a team would. `paths` are where all that it stored can be read. */
export async function fillServer(
  api: Api,
  { folder, app, model }: { folder: string; app: SampleApp; model: StandIn },
): Promise<{ keys: Keys; paths: string[] }> {
  const username = "admin";
  await api.call("POST", "/api/users", { username, name: "管理员", role: "admin", password });
  await api.call("POST", "/api/users", { username: "viewer", role: "viewer", password });
  const session = await api.signIn(username, password);
  const { token: apiToken } = await session.call<{ token: string }>("POST", "/api/tokens", { name: "CI" });
  const device = await api.call<{ id: string; token: string }>("POST", "/api/devices", {
    name: "Phone",
    pools: ["lab"],
  });
  const settings = await addSettings(api, model);
  const environment = { name: "Staging", url: app.url, variables: { user: "ada" }, secrets: { pin } };
  const { id: environmentId } = await api.call("POST", `${project}/environments`, environment);

  const till = suiteToJson((await loadSuite(join(folder, "till.yaml"))).suite);
  const { id: suiteId } = await session.call("POST", "/api/suites", till);
  const suite = `/api/suites/${suiteId}`;
  const cases = [
    ...till.cases.map((one) => ({ ...one, priority: "P0" })),
    { name: "Receipt", steps: [{ expect: '"Receipt" is shown' }] },
    { name: "By card", manual: "It needs a real card", steps: ["Pay by card"] },
  ];
  await session.call("PUT", suite, { ...till, variables: { price: "1.50" }, cases });
  const { items } = await api.call<Page<{ id: string }>>("GET", `${suite}/cases`);

  const run = { suiteId, environmentId, tags: ["green"] };
  const runs = await addRuns(session, run, app);
  const nightly = { name: "Nightly", cron: "30 2 * * 1-5", timeZone: "Asia/Shanghai", request: run };
  const schedule = `/api/schedules/${(await api.call("POST", `${project}/schedules`, nightly)).id}`;
  await api.call("POST", `${schedule}/pause`);
  const { id } = await api.call("POST", `${project}/explorations`, { url: app.url, seconds: 20 });
  await api.ended(`/api/explorations/${id}`);

  const paths = [
    ...[
      "/api/users",
      "/api/tokens",
      `/api/devices/${device.id}`,
      "/api/audit?limit=500",
      "/api/runs",
      schedule,
    ],
    ...["suites", "environments", "baselines", "reviews", "explorations"].map((list) => `${project}/${list}`),
    ...["", "/cases", "/settings", "/settings/history"].map((part) => suite + part),
    ...items.flatMap(({ id }) => ["", "/history", "/recordings"].map((part) => `/api/cases/${id}${part}`)),
    ...settings,
    ...runs,
    `/api/explorations/${id}`,
  ];
  return { keys: { username, apiToken, deviceToken: device.token, run }, paths };
}
