import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseKindOf, readStep, suiteToJson } from "@tapproof/cases";
import { caseTraceSchema, runResultSchema } from "@tapproof/results";
import { footageIn, loadSuite, MemoryFile } from "@tapproof/runner";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { version } from "../../package.json";
import { tapproof } from "../src/command.ts";
import { unpack } from "../src/pack.ts";
import { serveApp } from "../src/sample-app.ts";
import { releases, root } from "./releases.ts";

beforeAll(() => void execFileSync(process.execPath, [join(root, "scripts/set-up.mjs")], { stdio: "pipe" }));

test("the version in package.json has its folder", () => {
  expect(
    releases.map((release) => release.version),
    "Run: ./start.sh release",
  ).toContain(version);
});

describe.each(releases)("release $version", ({ path, read }) => {
  test.each(Object.entries(read("cases.json")))("its %s reads as it did", async (name, suite) => {
    expect(suiteToJson((await loadSuite(path("cases", name))).suite)).toMatchObject(suite);
  });

  test("each step of its manual is still literal", () => {
    for (const [text, kind] of Object.entries(read("steps.json")))
      expect.soft([readStep(text).kind, parseKindOf(readStep(text))], text).toEqual([kind, "literal"]);
  });

  test("its suite passes with no model, on its recording and baseline files", async () => {
    const [folder, app] = [scratchFolder(), await serveApp(path("project"))];
    onTestFinished(app.close);
    cpSync(path("project"), folder, { recursive: true });
    const flags = ["--url", app.url, "--secret", "pin", "--recordings", "recordings", "--json"];
    const { cases } = JSON.parse((await tapproof(root, folder, ["run", "till.yaml", ...flags])).stdout);
    expect(cases).toMatchObject([{ status: "passed", reason: "", modelCalls: 0 }]);
    expect(cases[0].steps.map(({ via }) => via)).toEqual(["literal", "literal", "replay", "replay"]);
  });

  test("the command backs its data folder up, before a server of this release has opened it", async () => {
    const folder = scratchFolder();
    await unpack(path("data.tar.br"), join(folder, ".tapproof"));
    const made = await tapproof(root, folder, ["backup"]);
    expect(made).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/Backed up \d+ tables and \d+ images/),
    });
  });

  test("its memory file keeps its notes and lessons", async () => {
    expect(await new MemoryFile(path("project/recordings/memory.yaml")).entries()).toEqual([
      { kind: "note", text: "The till asks for a PIN" },
      { kind: "lesson", app: "shop.example", activity: "/cart", text: "Pay is below the list" },
    ]);
  });

  test("its results and traces are read with nothing dropped, and their frames are there", async () => {
    const files = readdirSync(path("project"), { recursive: true }).map((name) => path("project", name));
    const only = (name) => files.find((file) => file.endsWith(name));
    const { formatVersion: _, ...result } = JSON.parse(readFileSync(only("result.json"), "utf8"));
    expect(runResultSchema.parse(result)).toMatchObject(result);

    const stored = readFileSync(only("trace.json"), "utf8");
    const footage = footageIn(dirname(only("trace.json")));
    expect(caseTraceSchema.parse(await footage.trace())).toMatchObject(JSON.parse(stored));
    const frames = stored.match(/[\w-]+\.(?:jpg|webp|png)(?=")/g);
    expect(frames.length).toBeGreaterThan(1);
    for (const frame of frames) expect((await footage.image(frame)).length).toBeGreaterThan(0);
  });
});
