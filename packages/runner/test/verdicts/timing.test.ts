import { overriding, useBrowser } from "@tapproof/testkit/verdicts";
import { expect, test } from "vitest";

const run = useBrowser();
const button = (script, rest = "") => `<button onclick='${script}'>Go</button><p id="out">Idle</p>${rest}`;
const after = (page, ...steps) => run(page, ['Tap "Go"', ...steps]);

test("a toast counts however brief, and frame A is taken with frame B", async () => {
  const result = await after(button('toast("Saved", 1)'), '? "Saved" is shown');
  expect(result.verdict).toBe("passed");
  const { frames, transients } = result.traces[0];
  expect(transients).toMatchObject([{ change: "came", text: "Saved", notice: true }, { change: "went" }]);
  expect([await frames.a, await frames.b]).toMatchObject([{ width: 412, height: 915 }, { rotation: 0 }]);
});

test("each of several toasts with the same words is found, and belongs to its own step", async () => {
  const steps = [
    '? "Saved" is shown',
    'Tap "Go"',
    '? "Saved" is shown',
    'Tap "Go"',
    '? A new "Saved" appears',
  ];
  expect((await after(button('toast("Saved", 3000)'), ...steps)).verdict).toBe("passed");
});

test("a toast that was already showing is not evidence", async () => {
  const page = button('window.n ? say("Again") : toast("Saved", 2500); window.n = 1');
  const result = await after(page, '? "Saved" is shown', 'Tap "Go"', '? "Saved" is shown');
  expect(result.steps.map(({ status }) => status)).toEqual(["passed", "passed", "passed", "failed"]);
});

test("an update that the server takes back is not a pass", async () => {
  const page = button('say("Liked"); fetch("/slow/3500").then(() => say("Idle"))');
  expect((await after(page, '? "Liked" is shown')).status).toBe("failed");
});

test("a value that flickers in a bar which is always there is not a toast", async () => {
  const bar = '<div class="toast" id="bar">Total 5</div>';
  const page = button(
    '$("bar").textContent = "Total 6"; setTimeout(() => $("bar").textContent = "Total 5", 200)',
    bar,
  );
  expect((await after(page, '? "Total 6" is shown')).status).toBe("failed");
});

test("text that was there before the action and has gone never counts", async () => {
  expect((await after(button('say("Busy")'), '? "Idle" appears')).status).toBe("failed");
});

test("an expectation that held before waits for the app's reaction, and says that it held", async () => {
  const late = button('const id = setInterval(() => { clearInterval(id); say("Error") }, 900)');
  expect((await after(late, '? "Error" is not shown')).status).toBe("failed");
  const dead = await after(button(""), '? "Idle" is shown');
  expect(dead.steps[1]).toMatchObject({ status: "passed", heldBefore: true });
});

test("a ticking clock is no reaction", async () => {
  const clock =
    '<p id="clock">0</p><script>let t = 0; setInterval(() => $("clock").textContent = ++t, 100)</script>';
  const late = button('const id = setInterval(() => { clearInterval(id); say("Error") }, 900)', clock);
  expect((await after(late, '? "Error" is not shown')).status).toBe("failed");
});

test("a carousel that slides by itself is no reaction, and one that a tap slides is", async () => {
  const slides = (
    id,
  ) => `<div style="overflow: hidden"><div id="${id}" style="display: flex; transition: transform 100ms">
    ${[1, 2].map((n) => `<p style="flex: 0 0 100%">${id} ${n}</p>`).join("")}</div></div>`;
  const page = `${slides("ads")}${slides("tour")}<button>Dead</button><button onclick="slide(tour)">Next</button><script>
    const slide = ({ style }) => { style.transform = style.transform ? "" : "translateX(-100%)" };
    setInterval(() => slide(ads), 600)</script>`;
  const reactions = [];
  const wrap = (device) =>
    overriding(device, {
      async act(...all) {
        const outcome = await device.act(...all);
        if (outcome.kind === "done") reactions.push(outcome.observation.reacted);
        return outcome;
      },
    });
  await run(page, ['Tap "Dead"', 'Tap "Next"'], { wrap, settings: { reactionWindowMs: 1_500 } });
  expect(reactions).toEqual([false, true]);
});

test("an error toast that has gone again still fails is not shown", async () => {
  const result = await after(
    button('say("Saved"); toast("Error", 100)'),
    '? "Saved" is shown',
    '? "Error" is not shown',
  );
  expect(result.verdict).toMatch(/^failed: "Error" was shown/);
});

test("a toast can be checked to come and then to go", async () => {
  const result = await after(button('toast("Saved", 600)'), '? "Saved" is shown', '? "Saved" is not shown');
  expect(result.verdict).toBe("passed");
});

test("never appears fails on a flicker that is not shown lets by", async () => {
  const page = button('say("Error"); setTimeout(() => say("Fine"), 100)');
  expect((await after(page, '? "Error" never appears')).status).toBe("failed");
  expect((await after(page, '? "Error" is not shown')).verdict).toBe("passed");
});

test("a new row is told from a list that is only drawn again", async () => {
  const list = '<ul id="list"><li>Hi</li></ul>';
  const redrawn = button('$("list").innerHTML = "<li>Hi</li>"; say("Sent")', list);
  expect((await after(redrawn, '? A new "Hi" appears')).status).toBe("failed");
  expect(
    (await after(button('$("list").innerHTML += "<li>Hi</li>"', list), '? A new "Hi" appears')).verdict,
  ).toBe("passed");
});

test("the screen that is being left is not judged during a transition", async () => {
  const style = "<style>.leaving { transition: opacity .6s; opacity: 0 }</style>";
  const page = button(
    '$("out").className = "leaving"; $("next").hidden = false',
    `${style}<p id="next" hidden>Next</p>`,
  );
  expect((await after(page, '? "Idle" is shown')).status).toBe("failed");
});

test("scrolling logs nothing", async () => {
  const rows = Array.from({ length: 80 }, (_, row) => `<p>Row ${row}</p>`).join("");
  const result = await run(rows, ['Scroll to "Row 70"', '? "Row 70" is shown']);
  expect([result.verdict, result.traces[0].transients]).toEqual(["passed", []]);
});

test("a request that stays open by design does not keep a step from passing", async () => {
  const poll = '<script>(async () => { for (;;) await fetch("/slow/300") })()</script>';
  const result = await after(button('say("Done")', poll), '? "Done" is shown');
  expect([result.verdict, result.steps[1].notes]).toEqual(["passed", []]);
});

test("the Activity trail holds the last five URLs", async () => {
  const page = button('history.pushState(null, "", `p${window.n = (window.n ?? 0) + 1}`)');
  const { traces } = await run(page, Array(6).fill('Tap "Go"'));
  expect(traces.at(-1).screen.trail.map((url) => url.split("/").at(-1))).toEqual([
    "p2",
    "p3",
    "p4",
    "p5",
    "p6",
  ]);
});

test("a counter that is tapped several times at once is not taken for a clock", async () => {
  const page = button("say(window.n = (window.n ?? 0) + 1)", '<script>say("0")</script>');
  const { traces } = await run(page, ['Tap "Go" 4 times within 1 second', "Wait 2.3 seconds", 'Tap "Go"']);
  expect(traces[2].screen.nodes.find(({ text }) => text === "5").state.ticking).toBeUndefined();
});

test("a text that flashes between two steps is held against the span, and rows are counted as drawn", async () => {
  const flash = 'say("Error 5"); setTimeout(() => say("Sent"), 30)';
  const rows = ["Tea", "Soup"].map(
    (name) => `<p><b>${name}</b> <button onclick='say("Added")'>Add</button></p>`,
  );
  const { steps } = await after(
    button(flash, rows.join("")),
    'Repeat once: tap "Add" next to "Tea"',
    'There are 2 "Add" buttons',
    '"Tea" is above "Soup"',
    'Text matching "Error <digits>" never appeared in the last 3 steps',
    'Text matching "Error <digits>" never appeared in this case',
  );
  expect(steps.map(({ status }) => status)).toEqual([...Array(5).fill("passed"), "failed"]);
});
