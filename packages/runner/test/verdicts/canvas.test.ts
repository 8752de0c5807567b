import { FrameRedactor, literalStepsOf, Secrets } from "@tapproof/engine";
import { call, judging, overriding, scripted, useBrowser } from "@tapproof/testkit/verdicts";
import { expect, test } from "vitest";
import { imaging } from "../../src/index.ts";

const browse = useBrowser();
const run = (page, steps, options = {}) =>
  browse(page, steps, {
    ...options,
    settings: { timeoutMs: 200, reactionWindowMs: 400, ...options.settings },
  });

/** `draw` paints it, and `tapped(x, y)` answers a tap. */
const canvas = (script, height = 880) => `<canvas id="c" width="396" height="${height}"></canvas><script>
  const pen = $("c").getContext("2d");
  const write = (text, x, y) => { pen.font = "24px sans-serif"; pen.fillStyle = "#123"; pen.fillText(text, x, y) };
  const gem = (colour, x, y) => { pen.fillStyle = colour; pen.beginPath(); pen.moveTo(x - 14, y + 12); pen.lineTo(x, y - 14); pen.lineTo(x + 14, y + 12); pen.fill() };
  const redraw = () => { pen.fillStyle = "#def"; pen.fillRect(0, 0, 396, 880); draw() };
  $("c").onpointerup = (event) => { tapped(event.offsetX, event.offsetY); redraw() };
  ${script}; redraw()</script>`;

test("a canvas is tapped and read in both languages, and 26 is not 25", { timeout: 90_000 }, async () => {
  const page = canvas(`let score = 0;
    const draw = () => { write("Score", 30, 60); write(score ? String(score) : "None", 200, 60); write("开始游戏", 100, 400) };
    const tapped = (x, y) => { if (x > 100 && x < 200 && y > 375 && y < 405) score += 13 }`);
  const { steps, verdict } = await run(page, [
    '点击"开始游戏"',
    'Remember the number next to "Score" as n',
    'Tap "开始游戏"',
    '? The number next to "Score" is ${n} + 13',
    '? "None" is not shown',
    '? "25" is shown',
  ]);
  expect(verdict).toMatch(/^failed: .*"25" is not shown.*"26"/s);
  expect(steps.at(-1).status).toBe("failed");
});

test("a count that runs on is judged where it stops, not where it passes", { timeout: 90_000 }, async () => {
  // It moves on with each frame that is taken, so the machine's speed does not matter.
  let frames: number | undefined;
  const ocr = {
    ...imaging.ocr,
    differ: async () => frames !== undefined && frames < 4,
    read: async () => {
      const text = frames === undefined ? "Roll" : `Gold ${Math.min(++frames, 3) + 23}`;
      return [{ text, sure: true, box: { x: 100, y: 100, width: 80, height: 20 } }];
    },
  };
  const wrap = (device) =>
    overriding(device, {
      act: (...all) => {
        frames = 0;
        return device.act(...all);
      },
    });
  const { verdict } = await run(
    canvas("const draw = () => {}, tapped = () => {}"),
    ['Tap "Roll"', '? "Gold 25" is shown'],
    { imaging: { ...imaging, ocr }, wrap },
  );
  expect(verdict).not.toMatch(/^passed/);
  expect(verdict).toContain("came and went");
});

test("a message that no screenshot catches is an error, and is forgotten at the next action", {
  timeout: 90_000,
}, async () => {
  const script = `let note = ""; const draw = () => { write("Save", 30, 60); write("Back", 230, 60); if (note) write(note, 30, 110) };
    const tapped = (x) => { if (x < 200) { note = "Saved"; setTimeout(() => { note = ""; redraw() }) } }`;
  for (const [height, step] of [
    [880, '? "Saved" is shown'],
    [150, '? "Saved" is not shown'],
  ])
    expect((await run(canvas(script, height), ['Tap "Save"', step])).verdict).toMatch(
      /^error: .*It was drawn/s,
    );
  const later = ['Tap "Save"', '? "Failure" is not shown', 'Tap "Back"', '? "Saved" is not shown'];
  expect((await run(canvas(script), later)).verdict).toBe("passed");
});

test("text that cannot be made out is an error either way, and so is a missing screenshot", {
  timeout: 90_000,
}, async () => {
  const page = canvas(`const draw = () => { write("Level 3", 30, 60); write("Game over", 100, 400);
    for (let x = 96; x < 230; x += 5) pen.fillRect(x, 378, 2, 26) }, tapped = () => {}`);
  for (const step of ['? "Game over" is shown', '? "Game over" is not shown', 'Tap "Game over"'])
    expect((await run(page, [step])).verdict).toMatch(/^error: .*could not be read for sure/s);
  const blind =
    (answer) =>
    async (...all) => ({ ...(await answer(...all)), frames: {} });
  const wrap = (device) =>
    overriding(
      device,
      Object.fromEntries(
        ["reset", "observe", "waitForChange"].map((name) => [name, blind(device[name].bind(device))]),
      ),
    );
  expect((await run(page, ['? "Level 3" is not shown'], { wrap })).verdict).toMatch(
    /^error: .*no screenshot/s,
  );
});

test("a page with a decorative canvas is never read, until a step needs what is in it", {
  timeout: 90_000,
}, async () => {
  const page = `<button onclick="say('Saved')">Save</button><p id="out"></p>
    ${canvas('const draw = () => write("Sales 42", 30, 60), tapped = () => {}', 150)}`;
  let reads = 0;
  const read = (...all) => ++reads && imaging.ocr.read(...all);
  const options = { imaging: { ...imaging, ocr: { ...imaging.ocr, read } } };
  expect((await run(page, ['Tap "Save"', '? "Saved" is shown'], options)).verdict).toBe("passed");
  expect(reads).toBe(0);
  const { steps } = await run(
    page,
    ['Tap "Save"', '? "Sales 42" is shown', '? A new "Sales 42" appears'],
    options,
  );
  expect(steps.slice(1)).toMatchObject([{ status: "passed", heldBefore: true }, { status: "failed" }]);
  expect((await run(page, ['? "Sales 42" is not shown'], options)).status).toBe("failed");
});

test("a canvas that is out of view is searched, and one that may scroll by itself proves no row absent", async () => {
  const start = `const draw = () => write("Start", 30, 60), tapped = () => say("Begun")`;
  const far = `<p id="out" style="position: fixed">Ready</p><div style="height: 2000px"></div>${canvas(start, 200)}`;
  expect((await run(far, ['Tap "Start"', '? "Begun" is shown'])).verdict).toBe("passed");
  expect((await run(canvas(start), ['Scroll to "Row 50"'])).verdict).toMatch(
    /^error: .*Swipe up until "Row 50"/s,
  );
});

test("a secret in a canvas reaches no result and no frame, even misspelt", { timeout: 90_000 }, async () => {
  const page = canvas(
    'const draw = () => { write("Welcome", 30, 60); write("Key harvest42", 30, 200); write("harvost42", 30, 300) }, tapped = () => {}',
  );
  const variables = { password: "harvest42" };
  const live = new FrameRedactor(new Secrets(variables), imaging, () => 0);
  const watched = (device) =>
    overriding(device, {
      async reset(app, signal) {
        const first = await device.reset(app, signal);
        live.see(first, false);
        return first;
      },
    });
  const { traces, ...result } = await run(page, ['? "Harvester" is shown'], {
    variables,
    wrap: watched,
  });
  expect(JSON.stringify([result.verdict, result.steps, traces[0].screen, traces[0].transients])).not.toMatch(
    /harv.st4/,
  );
  for (const frame of [await traces[0].frames.b, await live.liveFrame()]) {
    const lines = await imaging.ocr.read(frame, { x: 0, y: 0, width: frame.width, height: frame.height });
    expect(lines.filter(({ sure }) => sure).map(({ text }) => text)).toEqual(["Welcome"]);
  }
});

test("an icon is found again by its pixels, and a missing or doubled one is a miss", {
  timeout: 90_000,
}, async () => {
  const game = (...gems) =>
    canvas(`let got = "Nothing"; const gems = ${JSON.stringify(gems)};
      const draw = () => { write(got + " taken", 30, 60); for (const one of gems) gem(...one) };
      const tapped = (x, y) => { got = gems.find((one) => Math.hypot(one[1] - x, one[2] - y) < 12)?.[0] ?? got }`);
  const kept = {};
  const recordings = {
    mode: "read-write",
    load: async () => kept.recording,
    save: async (saved) => void Object.assign(kept, { recording: JSON.parse(JSON.stringify(saved)) }),
  };
  const play = (page, models) =>
    run(page, ["Take the ruby", '? "Red taken" is shown'], { recordings, models });
  const pointing = ({ text }) => {
    const [, width, height] = /0,0 to (\d+),(\d+)/.exec(text);
    return call("tap_at", { x: Math.round((108 * width) / 412), y: Math.round((308 * height) / 915) });
  };
  const { models } = await scripted({
    moves: [pointing, call("done")],
    verifier: judging("yes", ["Red taken"]),
  });
  expect((await play(game(["Red", 100, 300], ["Green", 250, 300]), models)).verdict).toBe("passed");
  expect(literalStepsOf(kept.recording.steps[0]).kind).toBe("impossible");

  const moved = await play(game(["Green", 100, 300], ["Red", 211.5, 523.3]));
  expect(moved).toMatchObject({ verdict: "passed", modelCalls: 0, steps: [{ via: "replay" }, {}] });
  expect((await play(game(["Green", 100, 300]))).verdict).toMatch(/^error: The recorded icon was not found/);
  expect((await play(game(["Red", 100, 300], ["Red", 250, 500]))).verdict).toMatch(
    /^error: The recorded icon is in 2 places/,
  );
});
