import { afterEach, expect, test, vi } from "vitest";
import { inSandboxIfPossible, lackOf } from "../src/browser/sandbox.ts";

afterEach(() => vi.restoreAllMocks());

/** Starts a browser twice on a system whose sandbox fails with `failure`. */
async function startTwice(path, user, failure = undefined) {
  vi.spyOn(process, "geteuid").mockReturnValue(user);
  const tries = [];
  const start = () =>
    inSandboxIfPossible(path, async (sandbox) => {
      tries.push(sandbox);
      if (sandbox && failure) throw new Error(failure);
    }).catch(() => tries.push("failed"));
  await start();
  await start();
  return { tries, lack: await lackOf(path, async () => {}) };
}

test("the browser has its sandbox, and goes without only where the system allows none", async () => {
  expect(await startTwice("sound", 1000)).toEqual({ tries: [true, true] });
  expect(await startTwice("confined", 1000, "Browser logs:\nChromium sandboxing failed!")).toEqual({
    tries: [true, false, false],
    lack: "system",
  });
});

test("a start that fails for another reason does not cost the sandbox", async () => {
  const failure = "Timeout. <launching> chromium --disable-features=IsolateSandboxedIframes";
  expect(await startTwice("slow", 1000, failure)).toEqual({ tries: [true, "failed", true, "failed"] });
});

test.runIf(process.platform === "linux")("root loses no time trying", async () => {
  expect(await startTwice("root's", 0)).toEqual({ tries: [false, false], lack: "root" });
});
