import { literalStepsOf } from "@tapproof/engine";
import { call, judging, numberOf, scripted, useBrowser } from "@tapproof/testkit/verdicts";
import { expect, test } from "vitest";

const run = useBrowser();
const quick = { settings: { timeoutMs: 300, reactionWindowMs: 300 } };
const out = '<p id="out">Ready</p>';
const keys = `${out}${["A", "B"].map((key) => `<button onclick="say(out.textContent + '${key}')">${key}</button>`).join(" ")}`;

test("taps on several targets come in their order, and are an error if they came late", async () => {
  expect((await run(keys, ['Tap "A", "B", "A" within 30 seconds', '? "ReadyABA" is shown'])).verdict).toBe(
    "passed",
  );
  const busy = `${keys}<script>onclick = () => { for (const end = Date.now() + 150; Date.now() < end; ); }</script>`;
  for (const step of ['Tap "A", "B", "A" within 20 ms', 'Tap "A" 3 times within 20 ms'])
    expect((await run(busy, [step])).verdict).toMatch(/^error: .*allows 20 ms/s);
});

test("a slider and the browser's own date field are set and read back", async () => {
  const page = `${out}<label>Volume <input type="range" max="60" value="5" style="width: 300px" onchange="say('Volume ' + value)"></label>
    <p><label>Day <input type="date"></label>`;
  const steps = [
    'Set "Volume" to 41',
    '? "Volume 41" is shown',
    'Set "Day" to "2024/6/5"',
    '? "Day" has the value "2024-06-05"',
  ];
  expect((await run(page, [...steps, 'Set "Volume" to 70'])).verdict).toMatch(
    /^failed: .*goes no higher than 60/s,
  );
  const undone =
    '<input type="range" aria-label="Bass" max="2" value="0" onchange="if (value == 2) setTimeout(() => (value = 0), 600)">';
  expect((await run(undone, ['Set "Bass" to 2'])).status).toBe("failed");
});

const column = (style) => `${out}<div style="height: 200px; margin-top: 200px; overflow: auto; ${style}"
    onscroll="say('Row ' + Math.round(scrollTop / 40))"><div style="padding: 80px 0">
  ${["Ant", "Bee", "Cat", "Dog", "Eel", "Fox"].map((name) => `<div style="line-height: 40px; scroll-snap-align: center">${name}</div>`).join("")}</div></div>`;

test("a wheel is turned to its row, and a list of the same shape is not taken for one", async () => {
  const steps = ['Turn the wheel to "Eel"', '? "Row 4" is shown'];
  const patient = { settings: { timeoutMs: 5_000 } };
  expect((await run(column("scroll-snap-type: y mandatory"), steps, patient)).verdict).toBe("passed");
  const already = await run(column(""), ['Turn the wheel to "Ant"'], quick);
  expect(already.verdict).toMatch(/^error: .*did not come to rest/s);
  const menu = `<button onclick="list.hidden = false">Pet</button>
    <div id="list" hidden onclick="say('Got ' + event.target.textContent)">${column("")}</div>`;
  expect((await run(menu, ['Select "Ant" from "Pet"', '? "Got Ant" is shown'], quick)).verdict).toBe(
    "passed",
  );
});

test("a list that snaps to its rows is tapped, and a wheel that opens halfway is still turned", async () => {
  const rows = [..."ABCDEFGHIJKL"].map(
    (name) => `<div style="line-height: 40px; scroll-snap-align: center">Size ${name}</div>`,
  );
  const picker = (
    padding,
    handler,
  ) => `${out}<button onclick="list.hidden = false; list.scrollTop = 160">Size</button>
    <div id="list" hidden ${handler} style="height: 200px; margin-top: 200px; overflow: auto; scroll-snap-type: y mandatory">
    <div style="padding: ${padding}px 0">${rows.join("")}</div></div>`;
  const list = picker(0, `onclick="say('Got ' + event.target.textContent)"`);
  const wheel = picker(
    80,
    `onscroll="say('Got ' + firstElementChild.children[Math.round(scrollTop / 40)].textContent)"`,
  );
  const steps = ['Select "Size H" from "Size"', '? "Got Size H" is shown'];
  const patient = { settings: { timeoutMs: 5_000 } };
  for (const page of [list, wheel]) expect((await run(page, steps, patient)).verdict).toBe("passed");
  expect((await run(list, ['Tap "Size"', 'Turn the wheel to "Size A"'], patient)).status).toBe("error");
});

test("a figure is set on a stepper, in a field or from a menu, and never by tapping the same figure elsewhere", async () => {
  const stepper = (
    name,
    figure,
    part,
  ) => `<p>${name} <button onclick="nextSibling.${part}--">-</button>${figure}<button
    onclick="previousSibling.${part} < 3 && previousSibling.${part}++">+</button></p>`;
  const page = `${stepper("Tea", "<b style='display: inline-block'>1</b>", "textContent")}${stepper("Milk", "<input readonly size=1 value=2>", "value")}
    <p><label>Boxes <input onchange="say(value + ' boxes')"></label></p>${out}<p><button>7</button></p>
    <p><input aria-label="Size" readonly onclick="sizes.hidden = false"></p><p id="sizes" hidden><button onclick="say('Size 7')">7</button></p>`;
  const steps = [
    ...['Set "Tea" to 3', '? The number next to "Tea" is 3', '将"Milk"设为 1', '? "Milk" has the value "1"'],
    ...[
      'Set "Boxes" to 4',
      '? "4 boxes" is shown',
      'Set "Size" to 7',
      '? "Size 7" is shown',
      'Set "Tea" to 4',
    ],
  ];
  expect((await run(page, steps, quick)).verdict).toMatch(/^failed: .*"Tea" goes no higher than 3/s);
  const plain = await run("<p>Quantity</p><h1>Aisle</h1><button>3</button>", ['Set "Quantity" to 3'], quick);
  expect(plain.verdict).toMatch(/^error: .*is no slider, field or stepper/s);
});

test("HTML's own drag and drop carries its data", async () => {
  const page = `${out}<p draggable="true" ondragstart="event.dataTransfer.setData('text', 'Card')">Card</p>
    <p style="margin-top: 200px" ondragover="event.preventDefault()" ondrop="say('Got ' + event.dataTransfer.getData('text'))">Bin</p>`;
  expect((await run(page, ['Drag "Card" to "Bin"', '? "Got Card" is shown'])).verdict).toBe("passed");
});

test("the agent's hold and drag is replayed on its targets, wherever they have gone", async () => {
  const board = (
    gap,
  ) => `${out}<p style="touch-action: none; user-select: none" onpointerdown="began = event.timeStamp"
      onpointermove="window.held ??= event.timeStamp - began > 800"
      onpointerup="if (held) say('In ' + document.elementFromPoint(event.x, event.y).textContent)">Card</p>
    <p style="margin-top: ${gap}px">Bin</p>`;
  const drag = (request) =>
    call("gesture", { kind: "hold_drag", nodes: ["Card", "Bin"].map((text) => numberOf(request, text)) });
  const { models } = await scripted({ moves: [drag, call("done")], verifier: judging("yes", ["In Bin"]) });
  let kept: string | undefined;
  const recordings = {
    mode: "read-write",
    load: async () => kept && JSON.parse(kept),
    save: async (recording) => {
      kept = JSON.stringify(recording);
    },
  };
  const steps = ["Throw the card away", '? "In Bin" is shown'];
  expect((await run(board(100), steps, { models, recordings })).verdict).toBe("passed");
  const again = await run(board(400), steps, { recordings });
  expect([again.verdict, again.steps[0].via]).toEqual(["passed", "replay"]);
  expect(literalStepsOf(JSON.parse(kept).steps[0]).steps[0].text).toBe('Hold "Card" and drag it to "Bin"');
});
