import { readFileSync, statSync, writeFileSync } from "node:fs";
import { suiteFromJson } from "@tapproof/cases";
import type { CaseRecording, RecordingMode, Take } from "@tapproof/results";
import { scratchFolder } from "@tapproof/testkit/scratch";
import fc from "fast-check";
import { expect, test } from "vitest";
import { listRecordingFiles, mergeRecording, type PlannedCase, planRun } from "../src/index.ts";
import { RecordingFolder } from "../src/recordings/files.ts";

const text = "Raise it to ${n}";
const steps = [{ kind: "action", text }] as const;
const take = (n: string, key: "enter" | "back" = "enter"): Take => ({
  values: { n },
  actions: [{ do: "key", key }],
});
const recording = (...takes: Take[]): CaseRecording => ({
  ...{ formatVersion: 1, suite: "S", case: "A" },
  steps: [{ step: text, kind: "action", takes }],
});
const takesOf = (merged: unknown): Take[] => (merged as CaseRecording).steps[0]?.takes ?? [];

test("each take is the writer's if only the writer changed it, and otherwise the stored one", () => {
  const version = fc.dictionary(fc.constantFrom("1", "2", "3"), fc.constantFrom("enter", "back" as const));
  const of = (keys: Record<string, "enter" | "back">) =>
    recording(...Object.entries(keys).map(([n, key]) => take(n, key)));
  fc.assert(
    fc.property(version, version, version, (base, mine, stored) => {
      const merged = takesOf(mergeRecording({ steps, base: of(base), mine: of(mine), stored: of(stored) }));
      for (const n of "123") {
        const key = stored[n] === base[n] ? mine[n] : stored[n];
        expect(merged.filter(({ values }) => values?.n === n)).toEqual(key ? [take(n, key)] : []);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

function inFolder() {
  const folder = scratchFolder();
  const suite = suiteFromJson({ suite: "S", url: "https://a.test", cases: [{ name: "A", steps: [text] }] });
  const plan = planRun({ suites: [{ suite, file: "s.yaml" }], variables: { n: "1" } });
  const run = (mode: RecordingMode = "read-write") => {
    const recordings = new RecordingFolder({ folder, mode }, plan);
    return () => recordings.open(plan[0] as PlannedCase);
  };
  return {
    run,
    file: async () => (await listRecordingFiles(folder))[0] as string,
    takes: async () => takesOf(await run()().load()),
  };
}

test("data rows that save one file at once keep each other's takes, and recording one again leaves the rest", async () => {
  const { run, takes } = inFolder();
  const open = run();
  await Promise.all(["1", "2", "3"].map((n) => open().save(recording(take(n)))));
  expect(await takes()).toEqual([take("1"), take("2"), take("3")]);
  await run("again")().save(recording(take("2", "back")), (_, { values }) => values?.n !== "2");
  expect(await takes()).toEqual([take("1"), take("2", "back"), take("3")]);
  await run("again")().save(recording(take("4")));
  expect(await takes()).toEqual([take("4")]);
});

test("an unchanged file is not written, a damaged one is made anew, and a later version's is left alone", async () => {
  const { run, takes, file } = inFolder();
  const save = () => run("again")().save(recording(take("1")));
  await save();
  const path = await file();
  const { ino } = statSync(path);
  await save();
  expect(statSync(path).ino).toBe(ino);
  writeFileSync(path, "<<<<<<< HEAD\n");
  await save();
  expect(await takes()).toEqual([take("1")]);
  writeFileSync(path, "formatVersion: 2\n");
  await expect(save()).rejects.toThrow("later Tapproof");
  expect(readFileSync(path, "utf8")).toBe("formatVersion: 2\n");
});
