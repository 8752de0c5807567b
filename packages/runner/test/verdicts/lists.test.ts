import { overriding, useBrowser } from "@tapproof/testkit/verdicts";
import { expect, test } from "vitest";

const run = useBrowser();
const shown = (text: string): string => `? "${text}" is shown`;

/** Only the rows in view exist. `later` puts off drawing them, as a throttled list does. */
const recycler = `<script>
  function recycle(id, name, count, { sideways = false, later = (draw) => draw() } = {}) {
    const [list, size] = [$(id), sideways ? 120 : 50];
    list.style.cssText += "; position: relative; overflow: auto";
    const draw = () => {
      const [from, extent] = sideways ? [list.scrollLeft, list.clientWidth] : [list.scrollTop, list.clientHeight];
      let rows = '<div style="height: 1px; width: 1px; ' + (sideways ? "width: " : "height: ") + count * size + 'px"></div>';
      for (let at = Math.floor(from / size); at < count && at * size < from + extent; at++)
        rows += '<div style="position: absolute; white-space: nowrap; top: 0; ' + (sideways ? "left: " : "top: ") + at * size + 'px">' + name + " " + (at + 1) + "</div>";
      list.innerHTML = rows;
    };
    draw();
    list.onscroll = () => later(draw);
  }
</script>`;
const rows = (count: number, options = ""): string =>
  `${recycler}<div id="list" style="height: 800px"></div><script>recycle("list", "Row", ${count}, {${options}})</script>`;

/** Adds 20 rows whenever its end comes near, by way of `load(add)`. */
const feed = (
  load: string,
  pages: number,
): string => `<div id="rows"></div><p id="foot" style="height: 20px"></p>
  <script>
    let [count, busy] = [0, false];
    const add = () => {
      for (let i = 0; i < 20; i++) $("rows").insertAdjacentHTML("beforeend", '<p style="height: 40px">Row ' + ++count);
      [busy, $("foot").textContent] = [false, ""];
    };
    add();
    new IntersectionObserver((entries) => {
      if (!entries.at(-1).isIntersecting || busy || count >= 20 * ${pages}) return;
      busy = true;
      ${load};
    }).observe($("foot"));
  </script>`;

function counting(without = "") {
  const kinds: string[] = [];
  const wrap = (device) =>
    overriding(device, {
      capabilities: {
        name: "older",
        actions: device.capabilities.actions.filter((kind) => kind !== without),
      },
      act(action, ...rest) {
        kinds.push(action.kind);
        return device.act(action, ...rest);
      },
    });
  return { kinds, wrap };
}

test("a recycled row is reached in one action, down or up, and the rows are not taken for clocks", async () => {
  const { kinds, wrap } = counting();
  const steps = ['Scroll to "Row 120"', shown("Row 120"), 'Scroll up to "Row 12"', shown("Row 12")];
  const { verdict, traces } = await run(rows(150), steps, { wrap });
  expect([verdict, kinds.filter((kind) => kind !== "reveal")]).toEqual(["passed", ["sweep", "sweep"]]);
  expect(traces[0].transients).toEqual([]);
});

test("no row is skipped in a list that draws late", async () => {
  const late = "later: (draw) => { clearTimeout(window.due); window.due = setTimeout(draw, 80) }";
  const { verdict } = await run(rows(80, late), [
    'Scroll to "Row 29"',
    'Scroll to "Row 58"',
    shown("Row 58"),
  ]);
  expect(verdict).toBe("passed");
});

test("the target is found in a side list or on a shelf, and a named list is the only one searched", async () => {
  const page = `${recycler}<h2>Picks</h2><div id="shelf" style="height: 60px"></div>
    <div style="display: flex; height: 700px"><div id="side" style="width: 90px"></div><div id="main" style="flex: 1"></div></div>
    <script>recycle("shelf", "Card", 12, { sideways: true }); recycle("side", "Kind", 30); recycle("main", "Row", 30)</script>`;
  const steps = [
    'Scroll to "Kind 28"',
    '滚动到"Card 11"',
    'Scroll left to "Card 2" in "Picks"',
    shown("Card 2"),
  ];
  const result = await run(page, [...steps, 'Scroll to "Row 29" in "Kind 28" within 0.2 seconds']);
  expect(
    result.steps.map(({ status }) => status),
    result.reason,
  ).toEqual([...steps.map(() => "passed"), "failed"]);
});

test.for([
  ["a request", 'fetch("/slow/60?" + count).then(add)'],
  ["a timer, with no sign of it", "setTimeout(add, 150)"],
])("a list that loads more by %s is followed to its true end", async ([, load]) => {
  const { verdict } = await run(feed(load, 5), ['Scroll to "Row 100"', shown("Row 100")]);
  expect(verdict).toBe("passed");
});

test("a row that is not in the list fails, and so does a list that never finishes loading", async () => {
  const settings = { timeoutMs: 300 };
  const absent = await run(rows(40), ['Scroll to "Row 41"'], { settings });
  expect([absent.status, absent.steps[0].notes]).toEqual([
    "failed",
    expect.arrayContaining(["Scrolled each list to both its ends."]),
  ]);
  const stuck = await run(feed('$("foot").textContent = "Loading…"', 2), ['Scroll to "Row 30"'], {
    settings,
  });
  expect(stuck.verdict).toBe('failed: "Row 30" did not come: the list is still loading.');
});

test("an endless feed is an error, and does not hide a row that is above", async () => {
  const settings = { scrollScreens: 6 };
  const endless = await run(feed("add()", 1e6), ['Scroll to "Nothing"'], { settings });
  expect(endless.verdict).toMatch(/^error: "Nothing" was not found in 6 screens, and the list goes on/);
  const above = await run(rows(1e4), ['Scroll to "Row 40"', 'Scroll to "Row 1"'], { settings });
  expect(above.status).toBe("passed");
});

test("a dialog that comes up on the way is dealt with, and the search goes on", async () => {
  const page = `${rows(100)}<div id="ad" class="scrim" hidden><div><p>Offer</p><button onclick="$('ad').hidden = true">Close</button></div></div>
    <script>$("list").addEventListener("scroll", () => { $("ad").hidden = false }, { once: true })</script>`;
  const suite = { interrupts: [{ when: '"Offer" is shown', do: ['Tap "Close"'] }] };
  expect((await run(page, ['Scroll to "Row 70"', shown("Row 70")], { suite })).verdict).toBe("passed");
});

test("a device that cannot sweep is scrolled a screen at a time", async () => {
  const { kinds, wrap } = counting("sweep");
  const { verdict } = await run(rows(50), ['Scroll to "Row 40"', 'Scroll to "Row 2"', shown("Row 2")], {
    wrap,
  });
  expect([verdict, kinds.includes("sweep")]).toEqual(["passed", false]);
});

test("a list that a script moves is dragged, even in a frame", async () => {
  const page = `<div id="box" style="height: 800px; overflow: hidden; touch-action: none"><div id="all" style="transform: translateY(0)">
    ${Array.from({ length: 30 }, (_, at) => `<div style="height: 50px">Row ${at + 1}</div>`).join("")}</div></div>
    <script>
      let [y, last] = [0, 0];
      $("box").ontouchstart = ({ touches }) => { last = touches[0].clientY };
      $("box").ontouchmove = ({ touches: [{ clientY }] }) => {
        [y, last] = [Math.max(-700, Math.min(0, y + clientY - last)), clientY];
        $("all").style.transform = "translateY(" + y + "px)";
      };
    </script>`;
  const pages = { "": '<iframe src="list" width="390" height="820"></iframe>', list: page };
  expect((await run(pages, ['Scroll to "Row 24"', 'Scroll to "Row 1"', shown("Row 1")])).verdict).toBe(
    "passed",
  );
});

/** A box whose rows a script moves by `place`. It hears the finger on `ears`, which is the box unless given. */
const dragged = (name, { place, axis = "Y", ears = "box", style = "" }) => `
  <div style="height: ${axis === "X" ? 40 : 160}px; overflow: hidden; ${style}"><div id="${name}" style="position: relative; display: ${axis === "X" ? "flex" : "block"}">
  ${Array.from({ length: 12 }, (_, at) => `<div style="flex: 0 0 100px; height: 40px" onclick="say('Got ' + textContent)">${name} ${at + 1}</div>`).join("")}</div></div>
  <script>{
    const [track, box] = [$("${name}"), $("${name}").parentNode];
    let [at, last] = [0];
    ${ears}.addEventListener("touchstart", ({ target, touches }) => { last = box.contains(target) ? touches[0].client${axis} : undefined });
    ${ears}.addEventListener("touchmove", ({ touches: [{ client${axis}: now }] }) => {
      if (last === undefined) return;
      [at, last] = [Math.max(${axis === "X" ? -804 : -320}, Math.min(0, at + now - last)), now];
      track.style.${place};
    });
  }</script>`;

test("a small list that a script moves has its rows scrolled to, and a box that is only cut off is no list", async () => {
  const page = `<p id="out">Ready</p>${dragged("City", { place: 'transform = "translateY(" + at + "px)"' })}
    ${dragged("Town", { place: 'top = at + "px"', ears: "document", style: "touch-action: none" })}
    ${dragged("Tag", { place: 'marginLeft = at + "px"', axis: "X" })}
    <div style="height: 20px; overflow: hidden"><div>Teaser</div><div>Middle</div><div>Small print</div></div>
    <div style="overflow: hidden" ontouchmove=""><div style="display: flex; height: 30px"><div style="flex: 0 0 100%">Mail</div><div>Delete</div></div></div>`;
  const { steps, verdict } = await run(page, [
    ...['Scroll to "City 12"', shown("City 12"), 'Tap "City 1"', shown("Got City 1")],
    ...['Scroll down on "City 2"', shown("City 6")],
    ...['Tap "Town 9"', shown("Got Town 9"), 'Tap "Tag 8"', shown("Got Tag 8")],
    ...['? "Small print" is not shown', '? "Delete" is not shown', '? "City 11" is not shown'],
  ]);
  expect(verdict).toMatch(/^failed: .*"City 11" is on the page, only scrolled out of view/s);
  expect(steps.at(-1).status).toBe("failed");
});

test("a box that is cut off is no list for being placed, or for hearing a touch land", async () => {
  const page = `<div style="height: 20px; overflow: hidden" ontouchstart="">
    <div style="margin-top: 0"><div>Teaser</div><div>Middle</div><div>Small print</div></div></div>`;
  const placedOnly = page.replace(' ontouchstart=""', "");
  const heardOnly = page.replace(' style="margin-top: 0"', "");
  for (const one of [placedOnly, heardOnly])
    expect((await run(one, ['? "Small print" is not shown'])).verdict).toBe("passed");
});

test("a loop of timers is not waited for, while a timer of the same length still undoes a pass", async () => {
  const page = `<button onclick="say('Liked')">Like</button> <button onclick="say('Saved'); pause().then(() => say('Lost'))">Save</button>
    <p id="out"></p><script>const pause = () => new Promise((resolve) => setTimeout(resolve, 600)); (async () => { for (;;) await pause() })()</script>`;
  const steps = ['Tap "Like"', shown("Liked"), 'Tap "Save"', shown("Saved")];
  const result = await run(page, steps, { settings: { watchTimersMs: 1_000 } });
  expect(result.steps.map(({ status }) => status)).toEqual(["passed", "passed", "passed", "failed"]);
  expect(result.steps[1].notes).toEqual([]);
});

test("a feed inside a frame is followed, and so is a frame that recycles its rows", async () => {
  const recycled = `<div style="height: 3000px"></div><p id="out" style="position: fixed; top: 0"></p>
    <script>(onscroll = () => say("Page " + Math.floor(scrollY / 300)))()</script>`;
  const frames =
    '<iframe src="feed" width="390" height="560"></iframe><iframe src="recycled" width="390" height="300"></iframe>';
  const pages = { "": frames, feed: feed("add()", 2), recycled };
  expect((await run(pages, ['Scroll to "Row 35"', 'Scroll to "Page 3"', shown("Page 3")])).verdict).toBe(
    "passed",
  );
});
