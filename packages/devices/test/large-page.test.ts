import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../src/browser/device.ts";

const { signal } = new AbortController();

/** Each changes rows that are far out of view, most of them with no mutation there. */
const changes = [
  "row(200).firstChild.firstChild.data = 'Renamed'",
  "list.prepend(row(250))",
  "row(201).querySelector('input').value = 'Filled'",
  "row(202).querySelector('[type=checkbox]').checked = true",
  "flag.className = 'on'",
  "pick.checked = true",
  "document.styleSheets[0].insertRule('#r205 b { text-transform: uppercase }')",
  "document.styleSheets[0].cssRules[2].style.opacity = 0",
  "caption.textContent = 'Other'",
  "row(208).firstChild.addEventListener('click', () => {})",
  "row(209).querySelector('span').attachShadow({ mode: 'closed' }).innerHTML = 'Shade'",
  "row(210).animate({ opacity: 0 }, { duration: 0, fill: 'forwards' })",
  "list.className = 'dense'",
  "scrollTo(0, 3000)",
  "row(220).firstChild.style = 'position: fixed; top: 300px'",
  "scrollTo(0, 5000)",
];

const rows = Array.from(
  { length: 300 },
  (_, n) =>
    `<div id="r${n}"><b>Item ${n}</b><span>$${n}</span><input size="4" ${n === 207 ? 'aria-labelledby="caption"' : ""}><input type="checkbox"></div>`,
);

const page = `<!doctype html><meta name="viewport" content="width=device-width">
  <style>
    #list > div { display: flex; justify-content: space-between; height: 30px }
    #r206 b { opacity: 1 }
    .on ~ div #r203 b::after { content: " sold" }
    body:has(#pick:checked) #r204 span { color: transparent }
    .dense span::before { content: "US" }
    button { position: fixed; top: 0; z-index: 1 }
  </style>
  <button onclick="changes.shift()()">Next</button>
  <button onclick="document.documentElement.toggleAttribute('data-anew')" style="right: 0">Anew</button>
  <p id="flag"><input type="checkbox" id="pick"><span id="caption">Name</span></p>
  <div id="list">${rows.join("")}</div>
  <script>
    const row = (n) => document.getElementById("r" + n);
    const changes = [${changes.map((change) => `() => { ${change} }`).join()}];
  </script>`;

test("after any change, a large page reads as it does when all of it is read anew", async () => {
  const file = join(scratchFolder(), "page.html");
  writeFileSync(file, page);
  const device = await openBrowser();
  onTestFinished(() => device.close());
  let { screen } = await device.reset(pathToFileURL(file).href, signal);
  const described = () =>
    screen.nodes.map(({ state: { focused, ...state }, ...node }) => JSON.stringify({ ...node, state }));
  const tap = async (name) => {
    const node = screen.nodes.find(({ text }) => text === name);
    screen = (await device.act({ kind: "tap", node }, { reactionWindowMs: 0 }, signal)).observation.screen;
    return described();
  };
  for (const change of changes) {
    const before = described();
    const changed = await tap("Next");
    expect(changed, change).not.toEqual(before);
    const anew = new Set(await tap("Anew"));
    expect([changed.length, ...changed.filter((node) => !anew.has(node))], change).toEqual([anew.size]);
  }
}, 60_000);
