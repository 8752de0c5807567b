import { judging, scripted, useBrowser } from "@tapproof/testkit/verdicts";
import { expect, test } from "vitest";

const run = useBrowser();
const settings = { timeoutMs: 150, reactionWindowMs: 200 };

test("a part of a message goes to the verifier once, and is then replayed on that message alone", async () => {
  const kept = [];
  const recordings = {
    mode: "read-write",
    load: async () => kept.at(-1),
    save: async (saved) => void kept.push(JSON.parse(JSON.stringify(saved))),
  };
  const saying = (message, models = undefined) =>
    run(
      `<p>Saved searches</p><button onclick="say('${message}')">Save</button><p id="out"></p>`,
      ['Tap "Save"', '? "Saved" is shown'],
      {
        settings,
        recordings,
        models,
      },
    );
  const { models, requests } = await scripted({ verifier: judging("yes", ["Saved as order 1041"]) });
  const first = await saying("Saved as order 1041", models);
  expect(first.steps[1]).toMatchObject({
    status: "passed",
    via: "model",
    checks: ['Text matching "Saved as order <digits>" is shown'],
  });
  expect((await saying("Saved as order 2077", models)).steps[1]).toMatchObject({
    status: "passed",
    via: "replay",
  });
  expect(requests).toHaveLength(2);
  expect((await saying("Saved")).steps[1]).toMatchObject({ status: "passed", via: "literal" });
  expect((await saying("Something went wrong")).verdict).toMatch(
    /^error: "Saved" is only a part of "Saved searches"/,
  );
  const strict = await scripted({ verifier: judging("no") });
  expect((await saying("Something went wrong", strict.models)).status).toBe("failed");
});

test("a toast that has a negation in an element of its own does not say the rest", async () => {
  const page = `<button onclick="out.innerHTML = '<div>Not</div><div>approved</div>'; setTimeout(() => say(''), 200)">Ask</button>
    <div id="out" role="status"></div>`;
  const absent = ['? "Approved" is not shown', '? "Approved" never appeared in this case'];
  expect((await run(page, ['Tap "Ask"', '? "Not approved" is shown', ...absent], { settings })).verdict).toBe(
    "passed",
  );
});

test("a count in brackets belongs to its name, unless it is an aside", async () => {
  const page = `<style>div { display: flex; gap: 40px }</style>
    <p>Cart (3)</p><p>Points 120</p>
    <div><a href="#">Inbox (4)</a><a href="#">Sent (12)</a></div>
    <div><span>Total (2 items)</span><span>$45</span></div>
    <div><span>Balance</span><span>($9.50)</span></div><p>العدد: ٤٢</p>
    <div><span>Basket (2)</span><span>$45</span></div>`;
  const numbers = [
    '"Cart" is 3',
    '"Inbox" is 4',
    '"Total" is 45',
    '"Balance" is -9.5',
    '"العدد" is 42',
    '"Basket" is 2',
  ];
  const { verdict } = await run(
    page,
    numbers.map((rest) => `? The number next to ${rest}`),
    { settings },
  );
  expect(verdict).toMatch(/^error: More than one number is next to "Basket"/);
});

test("brackets in a column of their own are not taken for a count", async () => {
  const page = '<p style="display: flex; justify-content: space-between"><span>Fee</span><span>(45)</span>';
  expect((await run(page, ['? The number next to "Fee" is 45'], { settings })).status).toBe("error");
});

test("a line is read in the direction that the page gives it", async () => {
  const line = (dir, ...texts) =>
    `<p dir="${dir}" style="display: flex; gap: 20px"><b>${texts.join("</b><b>")}</b></p>`;
  const page = `<div dir="rtl">${line("", "A", "B")}${line("ltr", "C", "D")}</div>`;
  const steps = ['? "A" comes before "B"', '? "B" is to the left of "A"', '? "C" comes before "D"'];
  expect((await run(page, steps, { settings })).verdict).toBe("passed");
});

test("cells side by side make up no number", async () => {
  const rows = [
    ["1", "20"],
    ["3.", "50"],
    ["-", "75"],
  ];
  const page = `<table cellpadding="20">${rows.map((cells) => `<tr><td>${cells.join("<td>")}`).join("")}</table>`;
  const steps = rows.map((cells) => `? "${cells.join("")}" is not shown`);
  expect((await run(page, steps, { settings })).verdict).toBe("passed");
});

test("a choice is read back, and fails only if the control shows another option", async () => {
  const page = `<label>Colour <select onchange="this.value = 'Red'"><option>Red<option>Blue</select></label>
    <button role="combobox" aria-label="Size" id="size" onclick="list.hidden = false">Extra small</button>
    <div id="list" role="listbox" hidden onclick="list.hidden = true; size.textContent = event.target.dataset.shows">
      <p role="option" data-shows="Extra small">Small</p><p role="option" data-shows="Size: Extra small">Extra small</p>
      <p role="option" data-shows="L">Large</p></div>`;
  const sizes = ["Extra small", "Large", "Small"].map((size) => `Select "${size}" from "Size"`);
  expect((await run(page, sizes, { settings })).verdict).toBe(
    'failed: The "Size" select shows "Extra small" after "Small" was chosen.',
  );
  expect((await run(page, ['Select "Blue" from "Colour"'], { settings })).verdict).toMatch(
    /^failed: .* shows "Red"/,
  );
});

test("a nameless button is found across its card, and before the card that holds it", async () => {
  const icon = (says) =>
    `<button onclick="event.stopPropagation(); say('${says}')"><svg width="16" height="16"></svg></button>`;
  const stop = (
    name,
  ) => `<section style="position: relative; height: 150px"><b style="position: absolute; bottom: 0">${name}</b>
    <div style="text-align: right">${icon(`Removed ${name}`)}</div></section>`;
  const card = (name, icons) =>
    `<div role="button" onclick="say('Opened ${name}')">${icons}<h3>${name}</h3></div>`;
  const page = `<p id="out">Idle</p>${stop("1")}${stop("2")}${card("Soups", icon("Edited"))}${card("Teas", "")}`;
  const steps = Object.entries({ 2: "Removed 2", Soups: "Edited", Teas: "Opened Teas" }).flatMap(
    ([near, said]) => [`Tap the button next to "${near}"`, `? "${said}" is shown`],
  );
  expect((await run(page, steps, { settings })).verdict).toBe("passed");
});
