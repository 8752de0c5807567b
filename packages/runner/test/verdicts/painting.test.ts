import type { Screen } from "@tapproof/protocol";
import { overriding, useBrowser } from "@tapproof/testkit/verdicts";
import { describe, expect, test } from "vitest";

/* What is painted, and what takes a touch. Many pieces of markup share a page, which is read once. */

const run = useBrowser();
const quick = { settings: { timeoutMs: 200, reactionWindowMs: 200 } };

/** The screen that the device reads from a page. */
async function screenOf(html) {
  let screen: Screen;
  const wrap = (device) =>
    overriding(device, {
      async reset(...args) {
        const observation = await device.reset(...args);
        screen = observation.screen;
        return observation;
      },
    });
  const page = `<style>body { font-size: 12px } p { margin: 1px }</style><h1>Page</h1>${html}`;
  expect((await run(page, ['? "Page" is shown'], { wrap })).verdict).toBe("passed");
  return screen;
}

const textsOn = ({ nodes }) =>
  nodes.flatMap(({ text, visibility }) => (visibility !== "covered" && text !== "Page" && text) || []);
const styled = (styles) => styles.map((style) => `<p style='${style}'>${style}</p>`).join("");
const belowTheFold = (html) => `<div style="margin-top:2000px">${html}</div>`;

describe("clips, masks and turns", () => {
  const hiding = [
    "clip-path:inset(0 0 100% 0)",
    "clip-path:inset(0 calc(100% - 1px) 0 0 round 4px)",
    "clip-path:inset(0 0 0 90%)",
    "clip-path:polygon(0 0,100% 0,100% 0,0 0)",
    "clip-path:circle(0 at 10% 10%)",
    "clip-path:ellipse(40% 0%)",
    "clip-path:xywh(0 0 0 100%)",
    "position:absolute;clip:rect(0,auto,0,auto)",
    "mask:linear-gradient(transparent,transparent)",
    "mask:linear-gradient(#000 0 0) 0 0/0 100% no-repeat",
    "mask:linear-gradient(to left,#000 5%,#0000 0)",
    "mask:linear-gradient(#000 0 0) no-repeat -900px 0/100% 100%",
    "backface-visibility:hidden;rotate:y 180deg",
    "backface-visibility:hidden;rotate:1 0 0 .5turn",
    "contain:paint;height:0",
    "scale:0",
  ];
  const showing = [
    "clip-path:inset(0 round 4px)",
    "clip-path:inset(-5px 10% 0 0)",
    "clip-path:polygon(0 0,100% 0,95% 100%,0 100%)",
    "clip-path:circle(150% at 0 0)",
    "mask:linear-gradient(to right,#000 80%,transparent)",
    "mask:linear-gradient(transparent,#000 20%)",
    "backface-visibility:hidden;rotate:y 180deg;transform:rotateY(180deg)",
    "backface-visibility:hidden;rotate:1deg",
    "contain:paint",
    "pointer-events:none",
  ];

  test.each([
    ["in view", (html) => html],
    ["out of view", belowTheFold],
  ])("hide only what they cut away, %s", async (_, place) => {
    expect(textsOn(await screenOf(place(styled([...hiding, ...showing]))))).toEqual(showing);
  });

  test("of any outline hide what is outside it", async () => {
    const screen = await screenOf(`
      <svg width="0" height="0"><clipPath id="c"><rect width="0" height="0"/></clipPath></svg>
      <p style="clip-path:url(#c)">Drawn</p><p style="clip-path:path('M0 0H1V1Z')">Path</p>
      <div style="transform:scale(1);height:20px;overflow:hidden"><p style="position:fixed;top:40px">Pinned</p></div>
      <p style="clip-path:path('M0 0H99V99H0Z')">Kept</p><div inert><p>Inert</p></div>`);
    expect(textsOn(screen)).toEqual(["Kept", "Inert"]);
  });
});

test("the back of a card that spins past is no toast", async () => {
  const html = `
    <style>
      #card { position: relative; width: 200px; height: 80px; transform-style: preserve-3d; transition: .4s linear }
      #card p { position: absolute; inset: 0; margin: 0; backface-visibility: hidden; background: #fdd }
    </style>
    <div id="card"><p>Front</p><p style="rotate:y 180deg">Prize</p></div>
    <button onclick="card.style.rotate = 'y 360deg'">Spin</button>`;
  const result = await run(html, ['Tap "Spin"', "Wait 0.6 seconds", '? "Prize" is shown'], quick);
  expect(result.steps.map(({ status }) => status)).toEqual(["passed", "passed", "failed"]);
});

test("letters that leave no ink, or lie under a shape, are not read", async () => {
  const over = (cover) => `<div style="position:relative"><p>Under</p>${cover}</div>`;
  const screen = await screenOf(`
    <style>.veil::before { content: ""; position: absolute; inset: 0; background: #fff }</style>
    <svg height="40"><text y="15" fill="none">Hollow</text><text y="35">Filled</text></svg>
    <style>.tinted { color: transparent; background: linear-gradient(var(--from), var(--from)) text }</style>
    <p class="tinted">Unset</p><p class="tinted" style="--from:#00f0">Clear</p><p class="tinted" style="--from:#00f">Tinted</p>
    <p style="color:transparent;text-shadow:0 0 8px #000">Spoiler</p><p style="-webkit-text-security:disc">1234</p>
    ${over('<svg style="position:absolute;top:0" width="200" height="16"><rect width="200" height="16"/></svg>')}
    ${over('<div class="veil" style="position:absolute;inset:0"></div>')}`);
  expect(textsOn(screen)).toEqual(["Filled", "Tinted", "••••"]);
});

test("a cover or a colour hides text only as far as it is painted", async () => {
  const over = (text, cover) => `<div style="position:relative"><p>${text}</p>${cover}</div>`;
  const clearGif = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
  const screen = await screenOf(`
    ${over("Bordered", '<div style="position:absolute;top:0;border:solid #fff;border-width:9px 90px"></div>')}
    ${over("Framed", `<img style="position:absolute;inset:0;width:100%;height:100%" src="${clearGif}">`)}
    <div style="display:grid;margin-top:9px"><p style="grid-area:1/1">Stacked</p><div style="grid-area:1/1;z-index:1;background:#fff;pointer-events:none"></div></div>
    <div style="background:#eee"><p style="position:relative;z-index:-1">Sunk</p></div>
    <p style="color:#fff;filter:invert(1)">Inverted</p><p>Half <span style="color:#fff">white</span></p>
    <p style="line-height:0;margin:20px">Tight</p><div title="Nothing" style="height:20px"></div>`);
  expect(textsOn(screen)).toEqual(["Framed", "Inverted", "Half", "Tight"]);
  expect(JSON.stringify(screen)).not.toContain("Nothing");
});

test("an ancestor or a neighbour hides nothing that is painted apart from it", async () => {
  const screen = await screenOf(`
    <div style="display:contents;opacity:0;clip-path:inset(50%)"><p>Boxless</p></div>
    <svg height="30"><rect width="99" height="30" fill="#cde"/><text y="20" pointer-events="none">Seat</text></svg>
    <div style="opacity:0;clip-path:inset(50%)"><p>Inside</p><div popover id="menu">On top</div></div>
    <script>menu.showPopover()</script>`);
  expect(textsOn(screen)).toEqual(["Boxless", "Seat", "On top"]);
});

test("text is read as it is drawn", async () => {
  const screen = await screenOf(`
    <style>
      .up { text-transform: uppercase }
      .stock { counter-reset: left 7 } .stock::after { content: counter(left) " left" }
      .steps { counter-reset: step } .steps > p::before { counter-increment: step; content: counters(step, ".", upper-roman) ". " }
      ol li::after { content: " of " counter(list-item, lower-alpha) }
      .marked li::marker { content: "Step " counter(list-item) }
      .error::before { content: "Error: " / "Ignored" }
      .new { position: relative } .new::after { content: "New"; position: absolute; right: 0 }
      .tip::after { content: "Tip"; display: inline-block; transform: scale(0) }
    </style>
    <button class="up">Schließen</button><p class="up" lang="tr">giriş</p><p class="stock"></p>
    <div class="steps"><p>Mix</p><p hidden>Rest</p><p>Bake</p><div class="steps"><p>Turn</p></div><p>Eat</p></div>
    <ol start="3"><li>Part</li></ol><p class="error"><b>No</b> <b>stock</b></p><p class="new">Soup</p><p class="tip">Tea</p>
    <ol class="marked"><li>Stir</li></ol><p><ruby>汉<rt>han</rt></ruby>字</p>`);
  expect(textsOn(screen).join("|")).toBe(
    "SCHLIESSEN|GİRİŞ|7 left|I.|Mix|II.|Bake|II.I.|Turn|III.|Eat|Part of c|Error:|No stock|Soup|New|Tea|Step 1|Stir of a|汉字|han",
  );
  expect(new Set(screen.nodes.map(({ ref }) => ref)).size).toBe(screen.nodes.length);
});

test("pieces are joined into no word or number that is not there", async () => {
  const read = {
    "Area 10<sup>2</sup>": "Area 10²",
    "2<sup>10</sup> bytes": "2¹⁰ bytes",
    "$19<sup>99</sup>": "$19.99",
    "101<sub>2</sub>": "101₂",
    "H<sub>2</sub>O": "H2O",
    "Un<b>available</b>": "Unavailable",
    "Not<br>approved": "Not approved",
    "<del>20</del><ins>15</ins>": "20 15",
    '<span>1</span><span style="margin-left:4px">20</span>': "1 20",
    '3<span style="visibility:hidden">0</span>5': "3 5",
    "<b>15</b><b>0</b>": "150",
    '<span style="display:flex"><b>Un</b><b>paid</b></span>': "Unpaid",
    '<span style="display:grid"><b>Not</b><b>sent</b></span>': "Not sent",
  };
  const screen = await screenOf(
    Object.keys(read)
      .map((html) => `<p style="margin:12px">${html}</p>`)
      .join(""),
  );
  expect(textsOn(screen)).toEqual(Object.values(read));
});

test("words that are not rendered are nowhere on the screen, and those for screen readers are labels", async () => {
  const icon = '<svg width="20" height="20"><style>.secret {}</style><circle r="8"/></svg>';
  const screen = await screenOf(`
    <button>${icon}<span hidden>secret</span></button>
    <button>${icon}<span style="visibility:hidden">secret</span></button>
    <button>${icon}<span style="opacity:0">secret</span></button>
    <button style="width:30px"><span style="position:absolute;clip-path:inset(50%)">Close</span><i hidden>secret</i></button>
    <label>Email <span hidden>secret</span><input></label>
    <span id="name" hidden>Search</span><input aria-labelledby="name">
    <canvas width="60" height="60">secret</canvas>`);
  expect(JSON.stringify(screen)).not.toContain("secret");
  expect(screen.nodes.flatMap(({ label }) => label ?? [])).toEqual(["Close", "Email", "Search"]);
});

test("an editor's hint names it, however it is drawn", async () => {
  const screen = await screenOf(`
    <style>[contenteditable] { min-height: 30px } [data-hint]::before { content: attr(data-hint); float: left }</style>
    <div contenteditable><p data-hint="Write"><br></p></div><div contenteditable data-hint="Reply"></div>
    <div contenteditable><p><span contenteditable="false" style="pointer-events:none;position:absolute">Note</span><br></p></div>`);
  const editors = screen.nodes.filter(({ role }) => role === "textbox");
  expect(editors.map(({ hint, value }) => `${hint}=${value}`)).toEqual(["Write=", "Reply=", "Note="]);
});

test("no name that a page gives to a field, an element or a global breaks the reading", async () => {
  const page = `<p id="tapproof">Tickets</p><img name="body"><img name="documentElement">
    <form id="form" style="position:relative;overflow:auto;height:200px" role="dialog" onsubmit="say('Sent'); return false">
      Find <button>Send</button><p style="margin-top:300px">End</p></form><p id="out"></p><div id="host"></div>
    <script>
      const names = ["labels"];
      for (const name in form) names.push(name);
      form.insertAdjacentHTML("beforeend", names.map((name) => '<input type="hidden" name="' + name + '">').join(""));
    </script>
    <script>
      class Comment {} const Map = 1, Reflect = 2, CustomEvent = 3; var performance = 4, HTMLElement = 5;
      host.attachShadow({ mode: "closed" }).innerHTML = "<b>Inside</b>";
      host.addEventListener("click", () => setTimeout(() => say("Tapped"), 50));
    </script>`;
  const steps = [
    '? "Tickets" is shown',
    'Tap "Send"',
    '? "Sent" is shown',
    'Scroll to "End"',
    'Tap "Inside"',
    '? "Tapped" is shown',
  ];
  expect((await run(page, steps)).verdict).toBe("passed");
});

describe("a state is as it looks", () => {
  const page = `<div role="menuitem" disabled style="pointer-events:none">Archive</div><div inert><button>Pay</button></div>
    <label><input type="checkbox" id="all" checked> All</label><script>all.indeterminate = true</script>
    <p><img src="/missing/receipt.png" alt="Receipt" width="120" height="60"></p>
    <img alt="Logo" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>" width="60">`;

  test("where it holds", async () => {
    const steps = [
      '? "Archive" is disabled',
      '? "Pay" is disabled',
      '? The "Logo" image is shown',
      'Untick "All"',
      '? "All" is unchecked',
    ];
    expect((await run(page, steps)).verdict).toBe("passed");
  });

  test.each([
    ['"All" is checked', /^failed: "All" is partly checked/],
    ['"All" is unchecked', /^failed: "All" is partly checked/],
    ['The "Receipt" image is shown', /^failed: The "Receipt" image is broken/],
  ])("%s fails", async (check, verdict) => {
    expect((await run(page, [`? ${check}`], quick)).verdict).toMatch(verdict);
  });
});

test("the browser's own bubble is read for as long as it is up", async () => {
  const page = `<form onsubmit="return false"><input id="mail" required aria-label="Email"><button>Join</button></form>
    <button onclick="mail.focus(); say(mail.checkValidity())">Check</button><p id="out"></p>
    <form><input required oninvalid="say('Own words'); return false"><button>Other</button></form>`;
  const bubble = '"Please fill out this field"';
  const steps = [
    'Tap "Check"',
    `? ${bubble} is not shown`,
    'Tap "Other"',
    `? ${bubble} is not shown`,
    'Tap "Join"',
    `? ${bubble} is shown`,
  ];
  expect((await run(page, [...steps, 'Type "a" into "Email"', `? ${bubble} is not shown`])).verdict).toBe(
    "passed",
  );
});

describe("a touch", () => {
  const clear = "position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0";
  const card = (inside) =>
    `<div style="position:relative;padding:8px" onclick="say('Card')">${inside}</div><p id="out"></p>`;

  test.each([
    ["a clear layer", card(`<button>Edit</button><div style="${clear}"></div>`)],
    [
      "the card around a button that takes none",
      card('<button style="pointer-events:none">Edit</button> Soup'),
    ],
    ["a backdrop that was left behind", '<p>Edit</p><div style="position:fixed;inset:0"></div>'],
  ])("is refused if it would go to %s", async (_, html) => {
    expect((await run(html, ['Tap "Edit"'], quick)).verdict).toMatch(/^failed: "Edit" is covered/);
  });

  test("goes to what stands for its target, once a passing layer has gone", async () => {
    const page = `
      <div style="position:relative"><h3>Soup</h3><a href="#soup" onclick="say('Soup page')" style="${clear}"></a></div>
      <div style="position:relative"><button>Agree</button><input type="checkbox" onclick="say('Agreed')" style="${clear}"></div>
      <button style="position:relative" onclick="say('Saved')"><b>Save</b><span style="${clear}"></span></button>
      <p onclick="say('Row')"><input type="checkbox" aria-label="Pick" style="pointer-events:none"> Tea</p><p id="out"></p>
      <style>@keyframes go { to { visibility: hidden } }</style><div style="position:fixed;inset:0;animation:go 1ms 1.2s forwards"></div>`;
    const taps = { Soup: "Soup page", Agree: "Agreed", Save: "Saved", Pick: "Row" };
    const steps = Object.entries(taps).flatMap(([name, answer]) => [
      `Tap "${name}"`,
      `? "${answer}" is shown`,
    ]);
    expect((await run(page, steps, { settings: { timeoutMs: 4_000 } })).verdict).toBe("passed");
  });
});

test("what only hovering showed is no change when it goes", async () => {
  const page = `<style>.row button { visibility: hidden } .row:hover button { visibility: visible }</style>
    <div class="row" onclick="this.title = 'Seen'">Soups <button>Edit</button></div><p><button>Dead</button></p>`;
  const result = await run(
    page,
    ['Tap "Soups"', '? "Edit" is shown', 'Tap "Dead"', "? The screen changes"],
    quick,
  );
  expect(result.steps.map(({ status }) => status).join()).toBe("passed,passed,passed,failed");
});
