import { randomBytes } from "node:crypto";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { counterSuite, endOf, eventually, joinDevice } from "@tapproof/testkit/server/devices";
import { clientOf, startTestServer } from "@tapproof/testkit/server/harness";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { Images } from "../../src/images/images.ts";
import { openImageStore } from "../../src/images/store.ts";
import { addBaselines, picturesOf } from "../baselines.ts";
import { s3Env, setUps } from "./set-ups.ts";

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);

describe.each(setUps)("on $name", ({ make }) => {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  let phone: Awaited<ReturnType<typeof joinDevice>>;
  beforeAll(async () => {
    server = await startTestServer({ storage: await make() });
    phone = await joinDevice(server, "phone", { device: counterDevice() });
  });
  afterAll(async () => {
    await phone.leave();
    await server.stop();
    await server.storage.remove();
  });

  async function oldImage(days) {
    const name = await server.services.images.put(randomBytes(100));
    await server.db.image.update({ where: { name }, data: { usedAt: daysAgo(days) } });
    return name;
  }

  const isServed = async (name) => (await server.call("GET", `/api/images/${name}`)).status === 200;

  test("the database still answers after one of the job queue's own transactions has failed", async () => {
    await expect(server.services.core.database.sql("BEGIN; SELECT 1 / 0; COMMIT;")).rejects.toThrow(
      "division by zero",
    );
    expect(await server.db.device.count()).toBeGreaterThan(0);
  });

  async function cleanUp() {
    const before = (await server.get("/api/storage")).lastSweep;
    await server.post("/api/storage/clean-up");
    return eventually(async () => {
      const { lastSweep } = await server.get("/api/storage");
      expect(lastSweep).not.toEqual(before);
      return lastSweep;
    });
  }

  test("old runs, traces, images and audit entries go, but never a case's last pass or a baseline", async () => {
    const { db } = server;
    const { id: suiteId, caseIds } = await server.post("/api/suites", counterSuite(2));
    const shared = await oldImage(100);
    const runOf = async (days, cases, ...more) => {
      const { id } = await endOf(
        server,
        (await server.post("/api/runs", { suiteId, device: "phone", caseIds: cases })).id,
      );
      await db.run.update({ where: { id }, data: { finishedAt: daysAgo(days) } });
      const images = [];
      for (const index of cases.keys()) {
        images.push(await oldImage(100));
        await db.attempt.updateMany({
          where: { runCase: { runId: id, index } },
          data: { images: [images[index], ...more] },
        });
      }
      const trace = async (index) =>
        (await server.call("GET", `/api/runs/${id}/cases/${index}/attempts/1/trace`)).status;
      return { id, images, trace };
    };
    const expired = await runOf(100, caseIds, shared);
    const pictures = await addBaselines(server, suiteId, expired.id);
    await db.baseline.updateMany({ data: { approvedAt: daysAgo(400), proposedAt: daysAgo(100) } });
    const holdsLastPass = await runOf(99, caseIds);
    const middling = await runOf(20, [caseIds[0]]);
    const recent = await runOf(1, [caseIds[0]], shared);
    const fresh = await oldImage(0);
    await server.get("/api/audit");
    const { count: entries } = await db.auditEntry.updateMany({ data: { at: daysAgo(400) } });

    expect(
      (await server.call("PUT", "/api/settings/retention", { frameDays: 0, runDays: null, auditDays: null }))
        .status,
    ).toBe(400);
    await server.put("/api/settings/retention", { frameDays: 7, runDays: 90, auditDays: 365 });
    expect(await cleanUp()).toMatchObject({ runs: 1, traces: 2, images: 4, auditEntries: entries });

    expect((await server.get("/api/runs")).items.map(({ id }) => id)).toEqual([
      recent.id,
      middling.id,
      holdsLastPass.id,
    ]);
    expect(
      await Promise.all([holdsLastPass.trace(0), holdsLastPass.trace(1), middling.trace(0), recent.trace(0)]),
    ).toEqual([404, 200, 404, 200]);
    for (const name of [shared, fresh, holdsLastPass.images[1], ...recent.images])
      expect(await isServed(name)).toBe(true);
    for (const name of [...expired.images, holdsLastPass.images[0], ...middling.images])
      expect(await isServed(name)).toBe(false);
    expect(await db.auditEntry.count()).toBeGreaterThan(0);
    expect(await picturesOf(server)).toEqual(pictures);
  });

  test("an image stays while a case that may have used it is still running", async () => {
    const name = await oldImage(8);
    const { id } = await server.db.attempt.findFirstOrThrow();
    await server.db.attempt.update({ where: { id }, data: { status: "running", startedAt: daysAgo(9) } });
    await cleanUp();
    await server.db.attempt.update({ where: { id }, data: { status: "passed" } });
    expect(await isServed(name)).toBe(true);
  });

  test("an image that a case stores again just as it is being deleted is there afterwards", async () => {
    const { images, core } = server.services;
    const image = randomBytes(100);
    const name = await images.put(image);
    await server.db.image.update({ where: { name }, data: { usedAt: daysAgo(100) } });
    const remove = images.store.remove.bind(images.store);
    let stored: Promise<string>;
    vi.spyOn(images.store, "remove").mockImplementationOnce(async () => {
      stored = new Images(core, images.store).put(image);
      // Time for the other to finish, if nothing holds it back.
      await Promise.race([stored, new Promise((resolve) => setTimeout(resolve, 100))]);
      await remove(name);
    });
    expect(await images.removeUnusedSince(daysAgo(1), [name])).toBe(1);
    expect(await images.get(await stored)).toEqual(image);
    expect(await images.removeUnusedSince(daysAgo(1), [name])).toBe(0);
  });

  test("metrics count runs, devices and requests by route, and are closed to strangers", async () => {
    await server.call("GET", "/api/made-up-path");
    const text = await server.get("/api/metrics");
    for (const line of [
      'tapproof_runs_total{status="passed"} 4',
      'tapproof_cases_total{status="passed"} 6',
      'tapproof_model_tokens_total{kind="input"} 0',
      'tapproof_active_cases{status="queued"} 0',
      'tapproof_devices{state="online"} 1',
      "tapproof_servers 1",
      'tapproof_http_request_duration_seconds_count{method="POST",route="/api/runs",status="2xx"} 4',
    ]) {
      expect(text.split("\n")).toContain(line);
    }
    expect(text).toContain("process_resident_memory_bytes");
    expect(text).not.toMatch(/made-up|\.jpg/);
    expect((await clientOf(server.url, "").call("GET", "/api/metrics")).status).toBe(401);
  });
});

test.skipIf(!s3Env())("wrong S3 settings are named at start-up, without the key", async () => {
  const open = (change) =>
    openImageStore({ dataDir: "", env: { ...s3Env(), ...change } }).catch(({ message }) => message);
  expect(await open({ AWS_SECRET_ACCESS_KEY: "mistyped" })).toMatch(
    /^(?!.*mistyped).*403 SignatureDoesNotMatch/s,
  );
  expect(await open({ AWS_ACCESS_KEY_ID: "" })).toContain("Set AWS_ACCESS_KEY_ID");
  expect(await open({ TAPPROOF_S3_URL: "s3://bucket" })).toContain("https://BUCKET.s3.");
});
