import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { adds, processes, useCommand } from "@tapproof/testkit/command";
import { parseXml } from "@tapproof/testkit/xml";
import { expect, onTestFinished, test } from "vitest";

const tapproof = useCommand();
const patiently = { timeout: 60_000 };

const suite = `${adds}
  - name: Waits
    steps:
      - Tap "Add"
      - expect: '"Count 2" is shown'${adds.replace("Adds one", "Comes last")}`;

/** A run whose second case is waiting for a text that will never come. Its browser leads a process group. */
async function waitingRun() {
  const run = tapproof(["run", "suite.yaml", "--timeout", "600", "--json", "--junit", "junit.xml"], suite);
  await expect.poll(() => run.output.stderr, patiently).toMatch(/Waits\n.*passed +Tap/s);
  const browser = processes().find(({ parent }) => parent === run.child.pid).pid;
  const browserProcesses = () => processes().filter(({ group }) => group === browser);
  expect(browserProcesses()).not.toEqual([]);
  onTestFinished(() => void (browserProcesses().length > 0 && process.kill(-browser, "SIGKILL")));
  return { ...run, browser, browserProcesses };
}

test.each(["SIGINT", "SIGTERM"])(
  "%s keeps the results so far, writes every report and leaves no browser",
  async (signal) => {
    const { child, ended, browserProcesses } = await waitingRun();
    child.kill(signal);
    const { code, stdout, stderr, cwd } = await ended;

    expect(JSON.parse(stdout)).toMatchObject({
      status: "error",
      cases: [
        { status: "passed" },
        { status: "error" },
        { status: "error", reason: expect.stringMatching(/^Not run/) },
      ],
    });
    expect(stderr).toContain("1 passed, 0 failed, 2 errors");
    expect(parseXml(readFileSync(join(cwd, "junit.xml"), "utf8"))[0].attributes).toMatchObject({
      tests: "3",
      errors: "2",
    });
    expect(code).toBe(2);
    await expect.poll(browserProcesses, patiently).toEqual([]);
  },
);

test("a second Ctrl-C exits although the browser hangs, and leaves no browser", async () => {
  const { child, ended, browser, browserProcesses } = await waitingRun();
  process.kill(-browser, "SIGSTOP");
  const pressing = setInterval(() => child.kill("SIGINT"), 300);
  const { code, stdout, cwd } = await ended.finally(() => clearInterval(pressing));

  expect([code, stdout]).toEqual([2, ""]);
  await expect.poll(browserProcesses, patiently).toEqual([]);
  const runs = join(cwd, ".tapproof/runs");
  const saved = JSON.parse(readFileSync(join(runs, readdirSync(runs)[0], "result.json"), "utf8"));
  expect([saved.status, saved.cases[0].status]).toEqual(["error", "passed"]);
});
