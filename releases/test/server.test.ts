import { readdir, rm } from "node:fs/promises";
import { join, parse } from "node:path";
import { restore } from "@tapproof/server";
import { migrations } from "@tapproof/server/database";
import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { eventually, joinWith } from "@tapproof/testkit/server/devices";
import { makeStorage, startTestServer } from "@tapproof/testkit/server/harness";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Api, sha256 } from "../src/api.ts";
import { breakingChanges } from "../src/compare.ts";
import { readInterfaces } from "../src/interfaces.ts";
import { unpack } from "../src/pack.ts";
import { password, serveApp } from "../src/sample-app.ts";
import { releases } from "./releases.ts";

describe.each(releases)("release $version", ({ path, read }) => {
  const keys = read("keys.json");

  /** A server on a data folder that `fill` has made. */
  async function serve(embedded, fill) {
    const storage = await makeStorage({ embedded });
    await rm(join(storage.dataDir, "database"), { recursive: true, force: true });
    await fill(storage);
    const server = await startTestServer({ storage });
    const api = new Api(server.url, { token: storage.env.TAPPROOF_TOKEN });
    return { ...server, api, stop: () => server.stop().finally(storage.remove) };
  }

  /** It gives every answer that the release gave, picture for picture. It may say more. */
  async function expectWhole({ api }) {
    for (const [route, answer] of Object.entries(read("answers.json")))
      expect.soft({ answer: await api.call("GET", route) }, route).toMatchObject({ answer });
  }

  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve(true, ({ dataDir }) => unpack(path("data.tar.br"), dataDir));
  });
  afterAll(() => server?.stop());

  test("its data folder opens whole", () => expectWhole(server));

  test("its passwords and tokens still let people, scripts and devices in", async () => {
    const me = { username: keys.username, role: "admin" };
    expect(await (await server.api.signIn(keys.username, password)).call("GET", "/api/me")).toMatchObject(me);
    expect(await new Api(server.url, { token: keys.apiToken }).call("GET", "/api/me")).toMatchObject(me);
    onTestFinished(joinWith(server.url, keys.deviceToken, counterDevice()).leave);
    await eventually(async () =>
      expect((await server.get("/api/devices")).items).toContainEqual(
        expect.objectContaining({ name: "Phone", state: "ready" }),
      ),
    );
  });

  test("its case passes with no model, on the stored secret, recording and baseline", async () => {
    const app = await serveApp(path("project"));
    onTestFinished(app.close);
    app.reworded = true;
    await server.delete("/api/settings/models");
    const { id } = await server.post("/api/runs", { ...keys.run, url: app.url });
    const { cases } = await server.api.ended(`/api/runs/${id}`);
    expect(cases).toMatchObject([{ status: "passed", reason: "", modelCalls: 0 }]);
    // The stored heal still waits for review.
    expect(cases[0].steps.map(({ via }) => via)).toEqual(["literal", "literal", "healed", "replay"]);
  });

  test("its label, ticket and comment cover the same failure when that comes again", async () => {
    const app = await serveApp(path("project"));
    onTestFinished(app.close);
    app.reworded = true;
    const answers = read("answers.json");
    const route = Object.keys(answers).find((one) => one.endsWith("/causes")) ?? "";
    const [{ fingerprint, example, finding }] = answers[route].items;
    const { label, ticket, comments, firstRun } = finding;
    const request = { ...keys.run, tags: undefined, caseIds: [example.caseId], timeoutSeconds: 1 };
    const { id } = await server.post("/api/runs", { ...request, url: app.url });
    await server.api.ended(`/api/runs/${id}`);
    const causesAt = async (address) => (await server.get(address)).items;
    const known = { finding: { label, ticket, comments, firstRun } };
    await eventually(async () => expect((await causesAt(route))[0].finding.lastRun.id).toBe(id));
    expect(await causesAt(route)).toMatchObject([{ ...known, fingerprint }]);

    // From here on it goes by the code alone.
    await server.db.runCase.updateMany({ where: { runId: id }, data: { reason: "Other words." } });
    expect(await causesAt(`/api/runs/${id}/causes`)).toMatchObject([known]);
  });

  test("its routes, flags, MCP tools, portal protocol and documents have only been added to", async () => {
    const today = await readInterfaces(server.api);
    for (const file of await readdir(path("interfaces")))
      expect.soft(breakingChanges(read(`interfaces/${file}`), today[parse(file).name]), file).toEqual([]);
  });

  test("its backup restores whole", async () => {
    const restored = await serve(undefined, (storage) => restore(path("backup.tar.gz"), storage));
    onTestFinished(restored.stop);
    await expectWhole(restored);
  });

  test("its migrations are unchanged, and later ones come after them", () => {
    const released = Object.entries(read("migrations.json"));
    expect(migrations.slice(0, released.length).map(({ name, sql }) => [name, sha256(sql)])).toEqual(
      released,
    );
  });
});
