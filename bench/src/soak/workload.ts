import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { RunRequest } from "@tapproof/api/runs";
import type { SuiteJson } from "@tapproof/cases";
import { countingSuite } from "../server/counters.ts";
import type { ServerProcess } from "../server/process.ts";
import { joinUnsteady } from "./troubles.ts";

/** The one schedule whose app is broken. Nothing of it may pass, and nothing of the others may fail. */
export const brokenApp = "Broken app";

const page = `<!doctype html><meta name="viewport" content="width=device-width">
  <p id="out">Count: 0</p><button onclick="out.textContent = 'Count: ' + ++count">Add</button>
  <script>var count = 0</script>`;

function freeForm(cases: number): SuiteJson {
  const steps = ["Count up to two", { expect: "The counter stands at two" }];
  return {
    ...countingSuite(0),
    cases: Array.from({ length: cases }, (_, at) => ({ name: `Free ${at + 1}`, steps })),
  };
}

/** Joins the devices and makes the schedules, with a notification for each run. Answers with their ids. */
export async function startWorkload(server: ServerProcess, signal: AbortSignal): Promise<string[]> {
  // It is the browser's app, and takes the notifications too.
  const site = createServer((_, response) => response.setHeader("content-type", "text/html").end(page));
  await once(site.listen({ port: 0, host: "127.0.0.1", signal }), "listening");
  const url = `http://127.0.0.1:${(site.address() as AddressInfo).port}/`;
  for (const name of ["a", "b", "c"]) await joinUnsteady(server, { name, pool: "sound", stride: 1 }, signal);
  await joinUnsteady(server, { name: "d", pool: "broken", stride: 3 }, signal);

  const { id: projectId } = await server.call<{ id: string }>("/api/projects", { name: "Soak" });
  const project = `/api/projects/${projectId}`;
  await server.call(`${project}/channels`, {
    name: "Hook",
    kind: "webhook",
    when: "always",
    url,
    secret: "for-signing-the-soak",
  });
  const schedule = async (
    name: string,
    suite: SuiteJson,
    how: Omit<RunRequest, "suiteId">,
    cron = "* * * * *",
  ): Promise<string> => {
    const { id: suiteId } = await server.call<{ id: string }>(`/api/suites?projectId=${projectId}`, {
      ...suite,
      suite: name,
    });
    const body = { name, cron, timeZone: "UTC", request: { suiteId, ...how } };
    return (await server.call<{ id: string }>(`${project}/schedules`, body)).id;
  };
  const broken = { ...freeForm(1), cases: [...freeForm(1).cases, ...countingSuite(1).cases] };
  return [
    await schedule("Literal", countingSuite(8), { pool: "sound", retries: 1 }),
    await schedule("Model", freeForm(3), { pool: "sound", record: "off" }),
    await schedule("Replayed", freeForm(4), { pool: "sound" }),
    await schedule(brokenApp, broken, { pool: "broken", timeoutSeconds: 1 }),
    await schedule("Browser", countingSuite(1), { url }, "*/3 * * * *"),
  ];
}
