import { useBrowser } from "@tapproof/testkit/verdicts";
import { expect, test } from "vitest";

/* Controls as the usual component libraries build them. */

const run = useBrowser();

test("a tap is not taken for a screen reader's, which lands on the very middle", async () => {
  const page = `<input id="room" aria-label="Room" style="box-sizing: border-box; width: 200px; height: 40px"><p id="out"></p>
    <script>$("room").ontouchend = ({ changedTouches: [touch] }) =>
      say(touch.clientX === 108 && touch.clientY === 28 ? "A screen reader" : "A finger")</script>`;
  expect((await run(page, ['Tap "Room"', '? "A finger" is shown'])).verdict).toBe("passed");
});

test("a toast that repeats a new row's words has no place in an order", async () => {
  const page = `<button onclick="say('Lunch'); toast('Lunch', 7000)">Fetch</button><p id="out"></p><p>Recipes</p>`;
  const steps = ['Tap "Fetch"', '? "Lunch" is above "Recipes"', '? "Recipes" is above "Lunch"'];
  const { steps: results } = await run(page, steps, { settings: { timeoutMs: 300 } });
  expect(results.map(({ status }) => status)).toEqual(["passed", "passed", "failed"]);
});

test("a label and its box are one control, whether the box is clipped away, clear or beside it", async () => {
  const page = `<style>label { cursor: pointer; display: inline-flex } i { position: relative; width: 20px; border: 1px solid }</style>
    <p><label><span style="position: absolute; clip-path: inset(50%)"><input type="checkbox"></span><i></i>Cake</label>
    <p><label><i><input type="radio" style="position: absolute; margin: 0; opacity: 0"></i><span>Express</span></label>
    <p><input type="checkbox" id="news"><label for="news">Newsletter</label>`;
  const steps = ["Cake", "Express", "Newsletter"].flatMap((name) => [
    `Tap "${name}"`,
    `? "${name}" is checked`,
  ]);
  const { verdict } = await run(page, [...steps, 'Untick "Cake"', '? "Cake" is not checked']);
  expect(verdict).toBe("passed");
});

test("the page that is locked under a dialog is not dragged to reach the dialog's button", async () => {
  const page = `<style>body { height: 900px; overflow: hidden }</style>
    <div id="app"><p style="height: 3000px">Studies</p></div>
    <div style="position: fixed; inset: 0; overflow: auto; background: #8888">
      <button style="margin-top: 1500px" onclick="this.textContent = drags + ' drags'">Yes</button>
    </div>
    <script>
      let drags = 0;
      app.addEventListener("touchmove", () => {});
      addEventListener("touchmove", () => drags++);
    </script>`;
  expect((await run(page, ['Tap "Yes"', '? "0 drags" is shown'])).verdict).toBe("passed");
});
