import { useBrowser } from "@tapproof/testkit/verdicts";
import { expect, test } from "vitest";

/* Ways of drawing that component libraries have, each on a page of a few lines. */

const run = useBrowser();
const quick = { settings: { timeoutMs: 300, reactionWindowMs: 300 } };

test("a field that is clear under its floating caption can be typed into, and a clear one with no caption cannot", async () => {
  const page = `<style>input:placeholder-shown:not(:focus) { opacity: 0 }</style>
    <label>Name <input placeholder=" "></label><p><input placeholder="Trap"></p>`;
  const { steps } = await run(
    page,
    ['Type "Ann" into "Name"', '? "Name" has the value "Ann"', 'Type "x" into "Trap"'],
    quick,
  );
  expect(steps.map(({ status }) => status)).toEqual(["passed", "passed", "failed"]);
});

test("signs that are drawn with bars name their buttons, and neither of a stepper's is guessed at", async () => {
  const page = `<style>
      button { position: relative; width: 36px; vertical-align: middle }
      button::before, .two::after { content: ""; position: absolute; left: 8px; top: 16px; width: 16px; height: 2px; background: #000 }
      .two::after { transform: rotate(90deg) }
    </style>
    <div>Tea <button onclick="n.value--"></button><input id="n" value="1" size="2"><button class="two" onclick="n.value++"></button></div>
    <p><button class="two" style="transform:rotate(45deg)" onclick="n.value *= 10"></button></p>`;
  const { steps } = await run(page, [
    ...['Tap "+"', 'Tap the second button next to "Tea"', 'Tap "-" next to "Tea"', 'Tap "×"'],
    ...['? "Tea" has the value "20"', 'Tap the button next to "Tea"'],
  ]);
  expect(steps.map(({ status }) => status).join()).toBe("passed,passed,passed,passed,passed,error");
});

test("text that flashes while a pinned app shell is built is no toast", async () => {
  const shell = `<body style="position:fixed;inset:0"><p id="out">Closed menu</p>
    <script>setTimeout(() => say("Inbox"), 400)</script>`;
  const steps = ['Tap "Go"', '? "Closed menu" appears', '? "Closed menu" is shown'];
  const result = await run({ "": '<a href="shell">Go</a>', shell }, steps, quick);
  expect(result.steps.map(({ status }) => status)).toEqual(["passed", "passed", "failed"]);
});
