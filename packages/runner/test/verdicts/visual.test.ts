import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { overriding, useBrowser } from "@tapproof/testkit/verdicts";
import sharp from "sharp";
import { expect, test } from "vitest";
import { BaselineFiles, bitmapCodec } from "../../src/index.ts";

const runOn = useBrowser();

function useSuite() {
  const file = join(scratchFolder(), "shop.yaml");
  const files = new BaselineFiles(file);
  return {
    files,
    run: (page, steps, options = {}) =>
      runOn(page, steps, { baselines: new BaselineFiles(file), settings: { timeoutMs: 1 }, ...options }),
    async approve() {
      for (const waiting of await files.waiting()) await files.decide(waiting, "approve");
    },
  };
}

const withFrames = (change) => (device) =>
  overriding(device, {
    async observe(signal) {
      const seen = await device.observe(signal);
      return { ...seen, frames: { b: seen.frames.b.then(change) } };
    },
  });

test("a missing baseline is an error; once approved, noise and masked text pass and one digit fails", async () => {
  const { files, run, approve } = useSuite();
  const receipt = (total, time, top = 0) =>
    `<p>Paid at ${time}</p><p style="font-size:13px">Total ${total}</p><button style="margin-top:${top}px">Pay</button>`;
  const screen = '? The screen matches the baseline "Receipt", ignoring text containing "Paid at"';
  const button = "? “Pay”按钮与基线“按钮/../${who}”一致";
  const variables = { who: "ada" };

  const first = await run(receipt(25, "9:01"), [screen, button], { variables });
  expect(first.verdict).toMatch(/^error: There is no approved baseline "receipt" for browser-\w+-412x915/);
  expect((await files.waiting()).map(({ name }) => name)).toEqual([
    "receipt",
    expect.stringMatching(/^按钮-ada-/),
  ]);
  await approve();

  const wrong = await run(receipt(26, "9:01"), [screen]);
  expect(wrong.verdict).toMatch(
    /^failed: The screen does not match .* pixels .* differ.*\n.*--approve receipt/,
  );
  const total = wrong.traces[0].screen.nodes.find(({ text }) => text === "Total 26").bounds;
  const [{ box }] = wrong.traces[0].highlights;
  expect(box.width < 16 && Math.abs(box.y - total.y) < 8).toBe(true);
  expect(await files.waiting()).toMatchObject([{ name: "receipt", diff: expect.any(String) }]);

  const coarser = withFrames(async (frame) => ({
    ...frame,
    image: await sharp(frame.image).jpeg({ quality: 50 }).toBuffer(),
  }));
  const noisy = await run(receipt(25, "11:47 on Friday"), [screen], { wrap: coarser });
  expect(noisy.steps[0]).toMatchObject({ status: "passed", modelCalls: 0, visual: { outcome: "same" } });
  expect(await files.waiting()).toEqual([]);

  const moved = await run(receipt(26, "9:01", 13), [button, `${screen}, with a tolerance of 2%`], {
    variables,
  });
  expect(moved.verdict).toBe("passed");
  const unmasked = await run(receipt(25, "9:01"), ['? The screen matches the baseline "receipt"']);
  expect(unmasked.status).toBe("failed");
}, 120_000);

test("a colour that comes late, with no change in the tree, is waited for", async () => {
  const { run, approve } = useSuite();
  const steps = ['? "Pay" matches the baseline "pay"'];
  await run('<button style="background:#1c7ed6">Pay</button>', steps);
  await approve();
  const late = `<style>@keyframes late { to { background: #1c7ed6 } }</style>
    <button style="background:red;animation:late 1ms 1.5s forwards">Pay</button>`;
  expect((await run(late, steps, { settings: { timeoutMs: 30_000 } })).verdict).toBe("passed");
}, 60_000);

test("no secret reaches a baseline, and a damaged one or a missing picture is an error", async () => {
  const { files, run, approve } = useSuite();
  const steps = ['? The screen matches the baseline "key"'];
  const page = "<h1>Keys</h1><p>open-sesame</p>";
  const { traces } = await run(page, steps, { variables: { token: "open-sesame" } });
  const [{ candidate }] = await files.waiting();
  const { data, width } = await bitmapCodec.decode(await readFile(candidate));
  const { y, height } = traces[0].screen.nodes.find(({ text }) => text === "${token}").bounds;
  const rows = data.subarray(4 * width * Math.floor(y), 4 * width * Math.ceil(y + height));
  expect(rows.filter((value) => value > 0 && value < 250)).toHaveLength(0);

  await approve();
  await writeFile(candidate.replace(".new", ""), "version https://git-lfs.github.com/spec/v1");
  expect((await run(page, steps)).verdict).toMatch(/^error: The baseline "key" cannot be read/);
  const blind = await run(page, steps, { wrap: withFrames(() => undefined) });
  expect(blind.verdict).toMatch(/^error: There is no picture to compare/);
}, 60_000);
