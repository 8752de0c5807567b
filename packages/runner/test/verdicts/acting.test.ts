import { overriding, useBrowser } from "@tapproof/testkit/verdicts";
import { expect, test } from "vitest";

const run = useBrowser();
const out = '<p id="out">Idle</p>';
const passes = async (pages, steps, options) =>
  expect((await run(pages, steps, options)).verdict).toBe("passed");

test("a tap is a real touch", () =>
  passes(
    `<button ontouchstart="window.touched = event.isTrusted" onclick="say('Touched ' + touched)">Go</button>${out}`,
    ['Tap "Go"', '? "Touched true" is shown'],
  ));

test("a button at the very bottom of the display can be tapped", () =>
  passes(
    `${out}<button style="position:fixed;bottom:0;height:20px;min-height:0" onclick="say('Hit')">Go</button>`,
    ['Tap "Go"', '? "Hit" is shown'],
  ));

test("an action scrolls its target out from under a bar", () =>
  passes(
    `<button style="margin:860px 0 900px" onclick="toast('Hit', 500)">Go</button>
     <div style="position:fixed;inset:auto 0 0;height:120px;background:#fff">Bar</div>`,
    ['Tap "Go"', '? "Hit" is shown'],
  ));

test("a page that is not made for phones is tapped in the right place", () =>
  passes(
    `<!doctype html><button style="margin:900px 0 0 800px" onclick="this.textContent = 'Hit'">Go</button>`,
    ['Tap "Go"', '? "Hit" is shown'],
  ));

test("long presses, double taps, swipes and quick taps reach the page", () =>
  passes(
    `<p ontouchstart="window.hold = setTimeout(() => say('Held'), 500)" ontouchend="clearTimeout(hold)">Hold</p>
     <p ondblclick="say('Twice')">Double</p>
     <div style="touch-action:none" onpointerdown="window.x = event.x" onpointerup="say(event.x < x - 100 ? 'Left' : 'Other')"><p>Card</p></div>
     <button onclick="say('Taps ' + (window.n = (window.n ?? 0) + 1))">Count</button>${out}`,
    [
      ...['Long-press "Hold"', '? "Held" is shown', 'Double-tap "Double"', '? "Twice" is shown'],
      ...[
        'Swipe left on "Card"',
        '? "Left" is shown',
        'Tap "Count" 3 times within 2 seconds',
        '? "Taps 3" is shown',
      ],
    ],
  ));

test("an absent target fails with the nearest texts, and is never healed to a look-alike", async () => {
  const result = await run(`<button onclick="say('Hit')">Pay later</button>${out}`, [
    'Tap "Pay"',
    '? "Hit" is shown',
  ]);
  expect(result.verdict).toBe('failed: "Pay" was not found.\nNearest: "Pay later".');
  expect(result.steps.map(({ status }) => status)).toEqual(["failed", "skipped"]);
});

const row = (name, control = `<button onclick="say('${name} added')">Add</button>`) =>
  `<div style="display:flex;justify-content:space-between"><span>${name}</span>${control}</div>`;

test("several matches are an error that says how to choose", async () => {
  const page = row("Soup") + row("Salad") + out;
  expect((await run(page, ['Tap "Add"'])).verdict).toBe(
    'error: 2 elements match "Add".\nSay which one: "Add" next to "Soup", or the first "Add".',
  );
  await passes(page, [
    'Tap "Add" next to "Salad"',
    '? "Salad added" is shown',
    'Tap the first "Add"',
    '? "Soup added" is shown',
  ]);
});

test("a row without the button never borrows its neighbour's", async () => {
  const page = `<div>${row("Soup", "<i>Sold out</i>")}${row("Salad")}</div>${out}`;
  expect((await run(page, ['Tap "Add" next to "Soup"'])).status).toBe("failed");
});

test("a target that is redrawn or moved before the tap is found again", async () => {
  const page = `<div id="box"><button onclick="say('Hit')">Go</button></div>${out}`;
  const outcomes = [];
  const wrap = (device) =>
    overriding(device, {
      async act(action, ...rest) {
        const stale = {
          ...action,
          node: { ...action.node, bounds: { x: 0, y: 700, width: 40, height: 40 } },
        };
        const outcome = await device.act(outcomes.length === 0 ? stale : action, ...rest);
        outcomes.push(outcome.reason ?? outcome.kind);
        return outcome;
      },
    });
  await passes(page, ['Tap "Go"', '? "Hit" is shown'], { wrap });
  expect(outcomes).toEqual(["moved", "done"]);
});

test("a control's state is read afresh, and a disabled one is not tapped", async () => {
  const page = `<button onclick="$('pay').disabled = true">Lock</button><button id="pay"><b>Pay</b> now</button>`;
  const result = await run(page, [
    '? "Pay now" is enabled',
    'Tap "Lock"',
    '? "Pay now" is disabled',
    'Tap "Pay now"',
  ]);
  expect(result.verdict).toBe('failed: "Pay now" is disabled.');
});

test("text in any script is typed whole, and replaces what was there", () =>
  passes('<label>Name <input value="old"></label><p>Note</p><textarea></textarea>', [
    ...['Type "Zoë 你好 🍓" into "Name"', '? "Name" has the value "Zoë 你好 🍓"'],
    ...["在“Note”输入“第一行”", "? “Note”的值为“第一行”", 'Clear "Name"', '? "Name" has the value ""'],
  ]));

test("a field that drops what is typed fails the step, and one that only formats it does not", async () => {
  const field = (script) => `<input aria-label="Card" oninput="this.value = ${script}">`;
  const dropped = await run(field("this.value.slice(0, -1)"), ['Type "12345678" into "Card"']);
  expect(dropped.verdict).toMatch(/^failed: The "Card" field holds "1234567" after typing/);
  await passes(field("this.value.replace(/(\\d{4})/, '$1 ')"), [
    'Type "12345678" into "Card"',
    '? "Card" has the value "1234 5678"',
  ]);
});

test("a drawn checkbox, a drop-down list and a date field can be set", () =>
  passes(
    `<label><input type="checkbox" hidden><span>Agree</span></label>
     <label>Size <select onchange="say(this.value)"><option>Small<option>Large</select></label>
     <label>Day <input type="date"></label>${out}`,
    [
      ...['? "Agree" is not checked', 'Tap "Agree"', '? "Agree" is checked'],
      ...[
        'Select "Large" from "Size"',
        '? "Large" is shown',
        'Type "2030-01-31" into "Day"',
        '? "Day" has the value "2030-01-31"',
      ],
    ],
  ));

test("native alerts, confirms and prompts are a part of the Screen", async () => {
  const page = `<button onclick="alert('Hello'); say(confirm('Sure?') + ' ' + prompt('Name'))">Go</button>${out}`;
  await passes(page, [
    ...['Tap "Go"', '? "Hello" is shown', 'Tap "OK"', '? "Sure?" is shown', "点击“取消”"],
    ...['Type "demo" into "Name"', 'Tap "OK"', '? "false demo" is shown'],
  ]);
  expect((await run(page, ['Tap "Go"', 'Tap "Go"'])).verdict).toBe(
    'failed: "Go" is covered by the dialog "Hello".',
  );
});

test("links, new tabs and Back move between pages", () =>
  passes(
    {
      "": '<a href="two">Next</a>',
      two: '<a href="three" target="_blank">More</a>',
      three: "<h1>Third</h1>",
    },
    [
      ...['Tap "Next"', 'Tap "More"', '? "Third" is shown'],
      ...["Go back", '? "More" is shown', "Go back", '? "Next" is shown'],
    ],
  ));

test("Scroll to finds a row that is drawn only once the list has been scrolled", () =>
  passes(
    `<script>let n = 0; const more = () => { for (let i = 0; i < 40; i++) document.body.insertAdjacentHTML("beforeend", "<p>Row " + ++n) };
     onload = more; onscroll = () => scrollY + 1200 > document.body.offsetHeight && more()</script>`,
    ['Scroll to "Row 130"', '? "Row 130" is shown'],
  ));

test("words without quotes are literal only where they name one thing", async () => {
  const page = `<button onclick="say('Hit')">Sign in</button>${out}`;
  const result = await run(page, ["Tap Sign in", "? Hit is shown", "? The error is not shown"]);
  expect(result.steps.map(({ status }) => status)).toEqual(["passed", "passed", "error"]);
  expect(result.reason).toContain("TAPPROOF_MODEL");
});

test("an interrupt is dealt with and logged, and the toast from before it still counts", async () => {
  const page = `<button onclick="toast('Saved', 50); $('ad').hidden = false">Go</button>
    <div id="ad" class="scrim" hidden><div><p>Offer</p><button onclick="$('ad').hidden = true">Close</button></div></div>`;
  const suite = { interrupts: [{ when: '"Offer" is shown', do: ['Tap "Close"'] }] };
  const result = await run(page, ['Tap "Go"', '? "Saved" is shown'], { suite });
  expect([result.verdict, result.steps[1].notes]).toEqual([
    "passed",
    ['Dealt with an interrupt: "Offer" is shown'],
  ]);
});

test("If acts only when its condition holds, and Remember feeds a later sum", () =>
  passes(`<p>Coins: <b id="out">40</b></p><button onclick="say(10)">Buy</button>`, [
    ...['Remember the number next to "Coins" as n', 'If "Sold out" is shown, tap "Missing"'],
    ...['If "Buy" is shown, tap "Buy"', '? The number next to "Coins" is ${n} - 30'],
  ]));
