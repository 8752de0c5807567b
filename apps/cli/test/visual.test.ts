import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkEncoder } from "@tapproof/runner";
import { useCommand } from "@tapproof/testkit/command";
import { expect, test } from "vitest";

const tapproof = useCommand();
const looks = `
  - name: Looks
    steps:
      - The screen matches the baseline "My counter"`;
const hasEncoder = await checkEncoder().then(
  () => true,
  () => Boolean(process.env.CI),
);

test("a run proposes a baseline and leaves a video, and the command approves only what waits", async () => {
  const first = await tapproof(["run", "suite.yaml", ...(hasEncoder ? ["--video", "out"] : [])], looks).ended;
  expect(first.code).toBe(2);
  expect(first.stdout).toContain("tapproof baselines suite.yaml --approve my-counter");
  if (hasEncoder)
    expect(readFileSync(join(first.cwd, "out/001-looks.mp4")).toString("latin1", 4, 8)).toBe("ftyp");

  const suite = join(first.cwd, "suite.yaml");
  const unknown = await tapproof(["baselines", suite, "--approve", "all", "--reject", "cart"]).ended;
  expect([unknown.code, unknown.stderr]).toEqual([2, expect.stringContaining('No picture named "cart"')]);
  const approved = await tapproof(["baselines", suite, "--approve", "My Counter", "--json"]).ended;
  expect(JSON.parse(approved.stdout)).toEqual({ waiting: [] });
  const profile = `browser-${process.platform}-412x915`;
  expect(existsSync(join(first.cwd, "suite.baselines", profile, "my-counter.png"))).toBe(true);
}, 90_000);

test("with no ffmpeg, --video is refused before the run, with the command that installs it", async () => {
  const env = { TAPPROOF_FFMPEG: "./no-ffmpeg" };
  const { code, stderr, cwd } = await tapproof(["run", "suite.yaml", "--video", "out"], looks, env).ended;
  expect([code, stderr]).toEqual([2, expect.stringContaining("apt install ffmpeg")]);
  expect(existsSync(join(cwd, ".tapproof"))).toBe(false);
});
