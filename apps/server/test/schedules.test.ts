import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { counterSuite, endOf, eventually, joinDevice } from "@tapproof/testkit/server/devices";
import { makeStorage, postgresUrl, startTestServer } from "@tapproof/testkit/server/harness";
import { listen } from "@tapproof/testkit/server/loopback";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { nextTimes, owed, readTiming } from "../src/schedules/timing.ts";

const read = (cron, timeZone = "UTC") => readTiming({ cron, timeZone }, new Date());

describe("timing", () => {
  test.each([
    ["　３０　２　＊　＊　１－５\n", "30 2 * * 1-5"],
    ["0  9， 18、21 ? * mon – fri", "0 9,18,21 * * MON-FRI"],
    ['"0/15 * * * *"', "0/15 * * * *"],
    ["@Daily", "0 0 * * *"],
  ])("%j is read as %s", (typed, cron) => {
    expect(read(typed, " america/new york")).toEqual({ cron, timeZone: "America/New_York" });
  });

  test.each([
    ["0 0 2 * * ?", "UTC", /6 fields.*leave out seconds/],
    ["2030-01-01T02:00:00", "UTC", /not 5 fields/],
    ["H 2 * * *", "UTC", /Jenkins/],
    ["0 24 * * *", "UTC", /cannot be read.*hour/],
    ["0 0 30 2 *", "UTC", /never comes/],
    ["0 2 * * *", "Beijing", /not a time zone.*Asia\/Shanghai/],
  ])("%j in %s is refused, with the cause", (cron, zone, cause) =>
    expect(() => read(cron, zone)).toThrow(cause),
  );

  test("a time that daylight saving leaves out runs at the change, and one that it repeats runs once", () => {
    const times = (cron, after) =>
      nextTimes(read(cron, "America/New_York"), new Date(after), 2).map((time) => time.slice(5, 16));
    expect(times("30 2 * * *", "2027-03-14T00:00Z")).toEqual(["03-14T07:00", "03-15T06:30"]);
    expect(times("30 1 * * *", "2027-11-07T00:00Z")).toEqual(["11-07T05:30", "11-08T06:30"]);
    expect(times("30 1 * * *", "2027-11-07T06:10Z")[0]).toBe("11-08T06:30");
    expect(times("0 * * * *", "2027-11-07T04:30Z")).toEqual(["11-07T05:00", "11-07T06:00"]);
  });

  test("times that passed with no server give one run at most, and the rest are counted", () => {
    const at = (time) => new Date(`2030-01-${time}Z`);
    const hourly = (now, catchUp) => owed(read("0 * * * *"), at("01T02:00"), at(now), catchUp);
    expect(hourly("01T02:04", false)).toEqual({ runFor: at("01T02:00"), missed: 0 });
    expect(hourly("01T04:30", false)).toEqual({ missed: 3 });
    expect(hourly("01T04:30", true)).toEqual({ runFor: at("01T04:00"), missed: 2 });
    expect(owed(read("* * * * *"), at("01T00:00"), at("30T00:00:10"), false).missed).toBe(1_000);
  });
});

// Its times are years away, so the tests' clock alone decides when it fires.
const timing = { cron: "0 2 29 2 *", timeZone: "UTC" };
const times = { beatMs: 100 };

async function addSchedule(server, device, more = {}) {
  const { id: suiteId } = await server.post("/api/suites", counterSuite(1));
  const input = { name: "Nightly", ...timing, request: { suiteId, device }, ...more };
  const schedule = await server.post("/api/projects/default/schedules", input);
  const path = `/api/schedules/${schedule.id}`;
  const firings = async () => (await server.get(`${path}/firings`)).items.reverse();
  return {
    ...schedule,
    input,
    path,
    firings,
    outcomes: async () => (await firings()).map(({ outcome }) => outcome),
  };
}

const fire = (server, time) => server.services.schedules.scheduler.fireDue(new Date(time));

describe("on a server", () => {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    server = await startTestServer({ times });
    await server.post("/api/devices", { name: "away" });
  });
  afterAll(() => server.stop());

  test("it fires once at its time, skips while its run is going, and says what it could not do", async () => {
    const receiver = await listen();
    await server.post("/api/projects/default/channels", {
      name: "Hook",
      kind: "webhook",
      url: receiver.url,
      secret: "s",
    });
    const { id, next, path, request, firings, outcomes } = await addSchedule(server, "away", {
      catchUp: false,
    });
    await fire(server, Date.parse(next[0]) - 1);
    expect(await outcomes()).toEqual([]);
    for (const time of [next[0], next[0], next[1], next[2]]) await fire(server, time);
    expect(await outcomes()).toEqual(["started", "skipped", "skipped"]);
    const runs = (await server.get(`/api/runs?scheduleId=${id}`)).items;
    expect(runs).toMatchObject([{ id: (await firings())[0].run.id, request: { name: "Nightly" } }]);

    await server.services.runs.cancel(runs[0].id, "admin");
    await fire(server, Date.parse(next[3]) + 3_600_000);
    await server.delete(`/api/suites/${request.suiteId}`);
    await fire(server, next[4]);
    expect((await firings()).slice(3)).toMatchObject([
      { outcome: "missed", times: 1, dueAt: next[3] },
      { outcome: "refused", reason: expect.stringContaining("no such suite") },
    ]);
    const told = () => receiver.requests.map(({ body }) => JSON.parse(body).outcome).sort();
    await eventually(() => expect(told()).toEqual(["missed", "refused", "skipped"]));
    await server.delete(path);
  });

  test("a paused one does not fire, but can be run by hand, and a stale edit is refused", async () => {
    const { next, path, input, version, firings } = await addSchedule(server, "away");
    expect(await server.post(`${path}/pause`)).toMatchObject({ paused: true, next: [] });
    const change = { ...input, cron: "0 3 29 2 *", version };
    expect((await server.put(path, change)).paused).toBe(true);
    await expect(server.put(path, change)).rejects.toThrow(/409.*Someone else/);
    await fire(server, next[1]);
    const run = await server.post(`${path}/run`);
    expect(await firings()).toMatchObject([{ by: run.startedBy, run: { id: run.id } }]);
    expect((await server.post(`${path}/resume`)).next[0]).toBe(next[0].replace("T02", "T03"));
    await expect(
      server.put(path, { ...input, request: { ...input.request, device: "none" } }),
    ).rejects.toThrow(/ 40\d /);
    await server.delete(path);
  });

  test("a firing that a dead server left, before or after starting its run, gives one run", async () => {
    const { id: scheduleId, request, outcomes } = await addSchedule(server, "away");
    const left = { scheduleId, dueAt: new Date(), outcome: "starting" };
    await server.services.runs.start(request, { by: "Nightly", scheduleId, onceKey: "firing:9000" });
    await server.db.firing.createMany({
      data: [
        { ...left, id: 9_000 },
        { ...left, id: 9_001 },
      ],
    });
    await eventually(async () => expect(await outcomes()).toEqual(["started", "started"]));
    expect(await server.db.run.count({ where: { scheduleId } })).toBe(2);
  });
});

test.skipIf(!postgresUrl)("two servers fire each time once, and tell of each run once", async () => {
  const storage = await makeStorage();
  const env = { TAPPROOF_SECRET_KEY: "one key for both of the servers here" };
  const servers = await Promise.all([1, 2].map(() => startTestServer({ storage, times, env })));
  const [first, second] = servers;
  const device = await joinDevice(second, "phone", { device: counterDevice() });
  onTestFinished(async () => {
    await device.leave();
    await Promise.all(servers.map((server) => server.stop()));
    await storage.remove();
  });
  const receiver = await listen();
  await first.post("/api/projects/default/channels", {
    name: "Hook",
    kind: "webhook",
    url: receiver.url,
    secret: "s",
    when: "always",
  });
  const { next, firings } = await addSchedule(first, "phone", { overlap: true });
  for (const time of next) await Promise.all([...servers, ...servers].map((server) => fire(server, time)));

  const ids = (await firings()).map(({ run }) => run.id);
  for (const id of ids) expect((await endOf(first, id)).status).toBe("passed");
  expect([ids.length, await first.db.run.count()]).toEqual([5, 5]);
  await eventually(async () => expect(await first.db.delivery.count({ where: { status: "sent" } })).toBe(5));
  expect(receiver.requests.map(({ body }) => JSON.parse(body).run.id).sort()).toEqual(ids.sort());
});
