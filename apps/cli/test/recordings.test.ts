import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { adds, useCommand } from "@tapproof/testkit/command";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, test, vi } from "vitest";

const tapproof = useCommand();

test("a watch goes on from a step in its warm browser, and what it recorded can be edited and reviewed", async () => {
  const folder = scratchFolder();
  const watch = tapproof(["run", "suite.yaml", "--watch", "--from-step", "2", "--recordings", folder], adds);
  const ran = (times: number) =>
    vi.waitFor(
      () => expect(watch.output.stderr.split("Waiting for the suite").length).toBe(times + 1),
      40_000,
    );
  await ran(1);
  const suite = join(watch.cwd, "suite.yaml");
  writeFileSync(
    suite,
    `${readFileSync(suite, "utf8")}\n      - expect: '"Counter" is shown'\ninclude: [flows.yaml]`,
  );
  await ran(2);
  writeFileSync(join(watch.cwd, "flows.yaml"), "flows:\n  - { name: Back, steps: [Go back] }");
  await ran(3);
  watch.child.kill("SIGINT");
  const { code, stdout, stderr } = await watch.ended;
  expect([code, stdout.match(/1 passed/g)?.length, stderr.match(/passed +Tap "Add"/g)?.length]).toEqual([
    0, 2, 1,
  ]);

  const file = join(folder, "counter", readdirSync(join(folder, "counter"))[0]);
  const recorded = readFileSync(file, "utf8");
  expect(recorded).toContain('  - step: Tap "Add"\n    kind: action\n    effect:');
  writeFileSync(
    file,
    `${recorded}  - { step: It counts, kind: expectation, takes: [{ checks: ['"Count 1" is shown'] }] }\n`,
  );
  const review = async (...flags: string[]) => tapproof(["review", "--recordings", folder, ...flags]).ended;
  const { reviews } = JSON.parse((await review("--json")).stdout);
  expect(reviews).toMatchObject([{ kind: "checks", step: "It counts", file }]);
  expect((await review("--accept", reviews[0].id)).stdout).toContain("Nothing waits for review");
}, 90_000);
