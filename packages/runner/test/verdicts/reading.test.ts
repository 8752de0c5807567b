import { useBrowser } from "@tapproof/testkit/verdicts";
import { describe, expect, test } from "vitest";

const run = useBrowser();
const quick = { settings: { timeoutMs: 100 } };

describe("a text is shown", () => {
  test.each([
    ["in another case, width and closing punctuation", "<p>ＯＲＤＥＲ   sent！</p>", "Order sent"],
    ["across inline pieces", "<p>You have <b>3</b> <i>new</i> messages</p>", "You have 3 new messages"],
    ["as one line of several", "<p>Thank you<br>Order sent</p>", "Order sent"],
    ["as a row of boxes", '<div style="display:flex;gap:8px"><b>Total</b><b>$12</b></div>', "Total $12"],
    ["after a colon", "<p>Status: <b>Sent</b></p>", "Sent"],
    ["beside an icon", "<p><span>✓</span> Sent</p>", "Sent"],
    [
      "as the label of a picture button",
      '<button aria-label="Close"><svg width="20" height="20"></svg></button>',
      "Close",
    ],
    ["with a currency sign from the style sheet", '<style>b::before{content:"$"}</style><b>12</b>', "$12"],
    ["under a clear box", '<p>Sent</p><div style="position:fixed;inset:0"></div>', "Sent"],
    [
      "in white on a picture",
      '<div style="position:absolute;inset:0;background:#036"></div><p style="position:relative;color:#fff">Sent</p>',
      "Sent",
    ],
    [
      "in a shadow root",
      '<div><template shadowrootmode="open"><p>Not <slot></slot></p></template>sent</div>',
      "Not sent",
    ],
    ["in Chinese with other spacing", "<p>已获得 15 积分。</p>", "已获得15积分"],
  ])("%s", async (_, html, text) => {
    expect((await run(html, [`? "${text}" is shown`])).verdict).toBe("passed");
  });
});

describe('"Sent" is not taken as shown', () => {
  test.each([
    ["in a longer text", "<p>Not sent</p>"],
    ["in a piece of a longer text", "<p>Not <b>sent</b></p>"],
    ["after a negation in its own element", "<p><span>Not</span> <span>sent</span></p>"],
    ["in a field", '<input value="Sent">'],
    ["when it is not displayed", '<p style="display:none">Sent</p>'],
    ["when it is invisible", '<p style="visibility:hidden">Sent</p>'],
    ["when it is see-through", '<div style="opacity:0"><p>Sent</p></div>'],
    ["in clear ink", '<p style="color:transparent">Sent</p>'],
    ["in the colour of its background", '<div style="background:#fee"><p style="color:#fee">Sent</p></div>'],
    ["when it is clipped away", '<div style="height:0;overflow:hidden"><p>Sent</p></div>'],
    [
      "when it is for screen readers",
      '<p style="position:absolute;width:1px;height:1px;overflow:hidden">Sent</p>',
    ],
    ["when it is parked off the page", '<p style="position:absolute;left:-999px">Sent</p>'],
    ["in a closed details element", "<details><summary>More</summary>Sent</details>"],
    ["below the fold", '<p style="margin-top:2000px">Sent</p>'],
    ["under a dialog", '<p>Sent</p><div class="scrim"><div>Offer</div></div>'],
    [
      "under a sticky bar",
      '<p>Sent</p><div style="position:fixed;inset:0 0 auto;height:90px;background:#fff">Bar</div>',
    ],
    [
      "under a cover that lets taps through",
      '<p>Sent</p><div style="position:absolute;inset:0;background:#fff;pointer-events:none"></div>',
    ],
    [
      "under a pseudo-element",
      '<style>p{position:relative}p::after{content:"";position:absolute;inset:0;background:#fff}</style><p>Sent</p>',
    ],
  ])("%s", async (_, html) => {
    expect((await run(`${html}<h1>Mail</h1>`, ['? "Sent" is shown'], quick)).status).toBe("failed");
  });
});

test('"15" matches neither "150" nor its digits in separate elements', async () => {
  const result = await run("<p>150</p><p><b>15</b><b>0</b></p>", ['? "15" is shown'], quick);
  expect(result.verdict).toMatch(/^failed: "15" is not shown.\nNearest: "150"/);
});

test("a canvas in which no text can be read proves no absence", async () => {
  const page = '<canvas width="400" height="800"></canvas>';
  expect((await run(page, ['? "Score" is shown'], quick)).verdict).toMatch(/^error: .*canvas/s);
  expect((await run(page, ['? "Game over" is not shown'], quick)).status).toBe("error");
});

describe("absence", () => {
  test.each([
    ["a spinner", '<h1>Mail</h1><div role="progressbar" style="width:30px;height:30px"></div>'],
    ["a blank page", ""],
    ["a match that is scrolled out of view", '<h1>Mail</h1><p style="margin-top:2000px">Error</p>'],
    ["a dialog over the match", '<p>Error</p><div class="scrim"><div>Offer</div></div>'],
  ])("is not proved by %s", async (_, html) => {
    expect((await run(html, ['? "Error" is not shown'], quick)).status).toBe("failed");
  });

  test("is proved by a settled page without it", async () => {
    expect((await run("<h1>Mail</h1><p hidden>Error</p>", ['? "Error" is not shown'])).verdict).toBe(
      "passed",
    );
  });
});

test("a field's hint is not its value", async () => {
  const page = '<input placeholder="Name">';
  expect((await run(page, ['? "Name" has the value ""'])).verdict).toBe("passed");
  expect((await run(page, ['? "Name" has the value "Name"'], quick)).status).toBe("failed");
});

test("a number is read beside, above or within its name, and never from another row", async () => {
  const page = `<table><tr><td>Subtotal<td>$1,200.50<tr><td>Discount<td><tr><td>Total<td>$1,205.50</table>
    <div><div>120</div><div>Points</div></div><p>Orders: 7</p>`;
  const good = ['"Subtotal" is 1200.50', '"Total" is 1200.50 + 5', '"Points" is 120', '"Orders" is 7'];
  expect(
    (
      await run(
        page,
        good.map((rest) => `? The number next to ${rest}`),
      )
    ).verdict,
  ).toBe("passed");
  const result = await run(page, ['? The number next to "Discount" is 1205.50'], quick);
  expect(result.verdict).toBe('failed: There is no number next to "Discount".');
});
