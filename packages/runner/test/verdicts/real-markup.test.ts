import { useBrowser } from "@tapproof/testkit/verdicts";
import { describe, expect, test } from "vitest";

/* The ways in which apps and UI kits really build things, where a naive reading gives the wrong verdict. */

const run = useBrowser();
const flex = (inside, gap = 0) => `<div style="display:flex;gap:${gap}px">${inside}</div>`;
const row = (inside) => `<div style="display:flex;justify-content:space-between;padding:8px">${inside}</div>`;
const go = (script) => `<button onclick='${script}'>Go</button><p id="out">Idle</p>`;
const steps = (written) => written.split(" | ");

describe("passes", () => {
  test.each([
    [
      "a price in flex pieces",
      row(`<i>合计</i>${flex("<b>¥</b><b>19</b><b>.90</b>")}`),
      "? “合计”旁边的数字为 19.9",
    ],
    ["raised cents", row("<i>Price</i><b>$19<sup>99</sup></b>"), '? The number next to "Price" is 19.99'],
    [
      "a sign from the style sheet",
      `<style>b::before{content:"-"}</style>${row("<i>Balance</i><b>30</b>")}`,
      '? The number next to "Balance" is -30',
    ],
    [
      "a total whose name holds a count",
      row("<i>Total (3 items)</i><b>$45</b>"),
      '? The number next to "Total" is 45',
    ],
    [
      "absence beside words that only sound like loading",
      "<p>处理中</p><p>正在热映</p><p>Nothing here yet...</p>",
      '? "Error" is not shown',
    ],
    [
      "a word in a sentence with only a listener",
      `<p>New here? <span id="a">Register</span></p><script>$("a").addEventListener("click", () => toast("Hi", 300))</script>`,
      'Tap "Register" | ? "Hi" is shown',
    ],
    [
      "a slotted button below the fold",
      `<div style="margin-top:1500px" onclick="toast('Hi', 300)"><template shadowrootmode="open"><button><slot></slot></button></template>Add</div>`,
      'Tap "Add" | ? "Hi" is shown',
    ],
    [
      "a radio that is clipped away behind its label",
      '<input type="radio" id="r" style="position:absolute;clip:rect(0,0,0,0)"><label for="r">Large</label>',
      'Tap "Large" | ? "Large" is checked',
    ],
    [
      "a dialog with a light scrim",
      `<button>Delete</button><div class="scrim" style="background:#0003"><div><button onclick="toast('Gone', 300)">Delete</button></div></div>`,
      'Tap "Delete" | ? "Gone" is shown',
    ],
    [
      "a swipe on a name at the edge of its row",
      `<div ontouchstart="x = event.touches[0].clientX" ontouchend="x - event.changedTouches[0].clientX > 150 && toast('Gone', 300)">Tea</div>`,
      'Swipe left on "Tea" | ? "Gone" is shown',
    ],
    [
      "a long press that only a context menu hears",
      `<p oncontextmenu="toast('Copied', 900); return false">Message</p>`,
      'Long-press "Message" | ? "Copied" is shown',
    ],
    [
      "a code in one-character boxes",
      `<input aria-label="Code" maxlength="1" oninput="$('b').focus()"><input id="b" maxlength="1" oninput="toast('Full', 300)">`,
      'Type "12" into "Code" | ? "Full" is shown',
    ],
    ["a link that a style disables", '<a class="btn disabled" href="#">Pay</a>', '? "Pay" is disabled'],
    [
      "an option that was only offered is not shown",
      "<label>Size <select><option>S<option>M<option>L</select></label>",
      'Select "M" from "Size" | ? "L" is not shown',
    ],
  ])("%s", async (_, html, written) => {
    expect((await run(html, steps(written))).verdict).toBe("passed");
  });
});

describe("fails", () => {
  test.each([
    ["a negation in a flex piece", flex("<b>Not</b><b>paid</b>", 4), '? "Paid" is shown'],
    [
      "a number from the line below a value",
      `<div>${row("<i>Shipping</i><i>Free</i>")}<p>In 5 days</p></div>`,
      '? The number next to "Shipping" is 5',
    ],
    [
      "lines that are clamped away",
      `<p style="height:18px;overflow:hidden">${"Lovely soup. ".repeat(9)}Has nuts.</p>`,
      '? Text containing "Has nuts" is shown',
    ],
    [
      "the back of a card",
      '<p style="backface-visibility:hidden;transform:rotateY(180deg)">Answer</p>',
      '? "Answer" is shown',
    ],
    [
      "absence under a skeleton",
      '<style>@keyframes p{50%{opacity:.4}}</style><h1>Orders</h1><div style="height:40px;background:#ddd;animation:p 2s infinite"></div>',
      '? "Error" is not shown',
    ],
    [
      "an error toast that ends in dots",
      go('toast("Something went wrong...", 100)'),
      'Tap "Go" | ? "Something went wrong" is not shown',
    ],
    [
      "a number in the middle of its count-up",
      go(
        'let n = 0; const id = setInterval(() => { say("Points: " + ++n); n == 15 && clearInterval(id) }, 80)',
      ),
      'Tap "Go" | ? The number next to "Points" is at most 10',
    ],
    [
      "a badge in a bar that is rolled back",
      `${go('$("n").textContent = 1; setTimeout(() => $("n").textContent = "Empty", 200)')}<div class="toast"><p>Cart</p><p id="n"></p></div>`,
      'Tap "Go" | ? "1" is shown',
    ],
    [
      "a choice that the list refuses",
      '<label>Size <select onchange="this.selectedIndex = 0"><option>S<option>M</select></label>',
      'Select "M" from "Size"',
    ],
    [
      "a tick that does not take",
      '<label><input type="checkbox" onclick="return false"> Agree</label>',
      'Tick "Agree"',
    ],
    ["the caption of a disabled field", row("<span>Email</span><input disabled>"), '? "Email" is enabled'],
    [
      "a sold-out card beside a tagged one",
      '<div style="display:grid;grid-template-columns:1fr 1fr"><div><h3>Tea</h3><i>Sold out</i></div><div><small>New</small><h3>Soup</h3><button>Add</button></div></div>',
      'Tap "Add" next to "Tea"',
    ],
  ])("%s", async (_, html, written) => {
    const result = await run(html, steps(written), { settings: { timeoutMs: 300, reactionWindowMs: 300 } });
    expect(result.steps.map(({ status }) => status).join()).toMatch(/^(passed,)*failed$/);
  });
});

describe("cannot tell", () => {
  test.each([
    [
      "the end of a sentence in spans",
      "<p><span>0 of 3</span> <span>delivered</span></p>",
      '? "Delivered" is shown',
    ],
    [
      "absence under a splash screen",
      '<p>Error</p><div style="position:fixed;inset:0;background:#f80">Offer</div>',
      '? "Error" is not shown',
    ],
    [
      "what a frame that did not load would show",
      '<h1>Pay</h1><iframe src="/drop" width="380"></iframe>',
      '? "Declined" is not shown',
    ],
    [
      "which of two rows with one name is meant",
      row("<b>Tea</b><button>Add</button>") + row("<div><b>Tea</b><p>Large</p></div><button>Add</button>"),
      'Tap "Add" next to "Tea"',
    ],
    ["whether plain text is enabled", "<p>Pay</p>", '? "Pay" is enabled'],
  ])("%s", async (_, html, written) => {
    expect((await run(html, steps(written))).status).toBe("error");
  });
});
