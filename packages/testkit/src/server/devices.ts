import { randomUUID } from "node:crypto";
import { hasEnded } from "@tapproof/api/runs";
import { joinServer, openCheckedBrowser } from "@tapproof/devices";
import { vi } from "vitest";

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** Joins `device` to a server under a token, over the real portal protocol. */
export function joinWith(url, token, device, options = {}) {
  const leaving = new AbortController();
  const ended = joinServer(device, {
    url: `${url.replace("http", "ws")}/portal`,
    token,
    signal: leaving.signal,
    backoff: { firstMs: 50, longestMs: 200 },
    ...options,
  }).catch((error) => error);
  const leave = async () => {
    leaving.abort();
    await ended;
    await device.close();
  };
  return { ended, leave };
}

/** Registers a device, joins it, and waits until it is ready. With no `device` it is a real browser. */
export async function joinDevice(server, name, { device = undefined, pools = [], ...options } = {}) {
  const { id, token } = await server.post("/api/devices", { name, pools });
  const joined = joinWith(server.url, token, device ?? (await openCheckedBrowser()), options);
  await eventually(async () => {
    const { state, trouble } = await server.get(`/api/devices/${id}`);
    if (state !== "ready" && state !== "busy") throw new Error(`${name} is ${state}: ${trouble}`);
  });
  return { id, token, ...joined };
}

/** Waits for a run to end, and gives it with its cases. */
export function endOf(server, runId) {
  return eventually(async () => {
    const run = await server.get(`/api/runs/${runId}`);
    if (!hasEnded(run.status)) throw new Error(`The run is ${run.status}: ${JSON.stringify(run.counts)}`);
    return run;
  });
}

/** Every live event of a run, from now until its end. */
export async function eventsOf(server, runId) {
  const text = await server.get(`/api/runs/${runId}/events`);
  return [...text.matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json));
}

/** Cases that pass on `counterDevice`. Only the first has a tag. */
export function counterSuite(count) {
  const cases = Array.from({ length: count }, (_, at) => ({
    name: `Case ${at + 1}`,
    tags: at === 0 ? ["first"] : [],
    steps: ['Tap "Add"', { expect: '"Count: 1" is shown' }],
  }));
  return { suite: `Counter ${randomUUID()}`, url: "http://counter.test/", cases };
}
