import { useBrowser } from "@tapproof/testkit/verdicts";
import { describe, expect, test } from "vitest";
import { imaging } from "../../src/index.ts";

const run = useBrowser();
const quick = { settings: { timeoutMs: 300, reactionWindowMs: 300, watchTimersMs: 1_000 } };
const out = '<p id="out"></p>';

/** `localhost` is another site than the 127.0.0.1 that the case starts on. */
const foreign = (page: string, attributes = 'width="380" height="300"'): string =>
  `<iframe ${attributes}></iframe><script>
     document.currentScript.previousSibling.src = new URL("${page}", location).href
       .replace(location.hostname, location.hostname === "localhost" ? "127.0.0.1" : "localhost")</script>`;

async function passes(pages: string | Record<string, string>, steps: string[]): Promise<void> {
  expect((await run(pages, steps, { settings: { timeoutMs: 5_000 } })).verdict).toBe("passed");
}

describe("frames", () => {
  test("a form of another site is filled in, and its brief toast and late answer are seen", () =>
    passes(
      {
        "": `<h1>Pay</h1>${foreign("form", 'style="border:9px solid;padding:14px;margin:30px;width:300px;height:300px"')}
          ${out}<script>onmessage = ({ data }) => say(data)</script>`,
        form: `<input id="card" placeholder="Card"><select aria-label="Month"><option>May<option>June</select>
          <button onclick="toast('Checking', 40); fetch('/slow/150').then(() => parent.postMessage('Paid ' + card.value, '*'))">Send</button>`,
      },
      [
        ...['Type "4242" into "Card"', 'Select "June" from "Month"', '? "Month" has the value "June"'],
        ...['Tap "Send"', '? "Checking" is shown', '? "Paid 4242" is shown'],
      ],
    ));

  test("a button is reached through a scaled frame in a frame, each scrolled, and its link leads on", () =>
    passes(
      {
        "": `<div style="height:1500px"></div>${foreign("middle")}<div style="height:900px"></div>`,
        middle: `<div style="height:700px"></div>${foreign("inner", 'style="transform:scale(.6);width:340px;height:200px"')}`,
        inner: '<div style="height:900px"></div><a href="last">Onward</a>',
        last: "<h1>Arrived</h1>",
      },
      ['Tap "Onward"', '? "Arrived" is shown', "Go back", 'Scroll to "Onward"'],
    ));

  test("frames with no address, with no scripts and written by a script are read", () =>
    passes(
      {
        "": `<iframe srcdoc="Inline"></iframe><iframe sandbox src="plain"></iframe><iframe id="made"></iframe>
          <button onclick="const d = made.contentDocument; d.write('<input type=checkbox aria-label=Agree>'); d.close()">Write</button>`,
        plain: "Sandboxed",
      },
      [
        '? "Inline" is shown',
        '? "Sandboxed" is shown',
        'Tap "Write"',
        'Tick "Agree"',
        '? "Other" is not shown',
      ],
    ));

  test("an editor that is the whole of a frame is typed into, in a new tab too", () =>
    passes(
      {
        "": '<a href="mail" target="_blank">Write</a>',
        mail: foreign("editor", 'title="Message"'),
        editor: '<body contenteditable style="min-height:100px">',
      },
      ['Tap "Write"', 'Type "Hello" into "Message"', '? "Message" has the value "Hello"'],
    ));

  const inner = `<p>Top</p><button onclick="say('Saved'); setTimeout(() => say('Lost'), 700)">Save</button>${out}
    <p style="margin-top:600px">Bottom</p>`;
  test.each([
    ["under the page's dialog", '<div class="scrim"><div>Wait</div></div>', ['Tap "Save"'], /is covered/],
    [
      "under a small box of the page",
      '<div style="position:absolute;top:20px;left:0;width:400px;height:40px;background:#000"></div>',
      ['? "Save" is shown', '? "Top" is shown'],
      /"Top" is/,
    ],
    ["scrolled out of its frame", "", ['? "Bottom" is shown'], /Scroll to/],
    [
      "in a frame that is not drawn",
      "<style>iframe { opacity: 0 }</style>Shop",
      ['? "Top" is shown'],
      /not shown/,
    ],
    ["rolled back by the frame's timer", "", ['Tap "Save"', '? "Saved" is shown'], /"Saved"/],
  ])("what is %s does not pass", async (_, around, steps, reason) => {
    const { status, reason: given } = await run({ "": foreign("inner") + around, inner }, steps, quick);
    expect([status, given]).toEqual(["failed", expect.stringMatching(reason)]);
  });

  test("a frame that loads late does not prove a text absent", async () => {
    const page = `<h1>Pay</h1><button onclick="f.src = '/slow/400'">Go</button><iframe id="f"></iframe>`;
    expect((await run(page, ['Tap "Go"', '? "ok" is not shown'], quick)).status).toBe("failed");
  });

  test("a secret in a frame is in no event, and is painted over", async () => {
    const covered: unknown[] = [];
    const noted = <T>(boxes: T[]): T[] => {
      covered.push(...boxes);
      return boxes;
    };
    const { verdict, events } = await run(
      {
        "": `<div style="height:200px"></div>${foreign("form")}`,
        form: `<input type="password" placeholder="Password" oninput="say(value)">${out}`,
      },
      ['Type "tiger-lily" into "Password"', '? Text containing "tiger" is shown'],
      { imaging: { ...imaging, cover: (frame, boxes) => imaging.cover(frame, noted(boxes)) } },
    );
    expect(verdict).toBe("passed");
    expect(JSON.stringify(events)).not.toContain("tiger-lily");
    await expect.poll(() => covered[0]).toMatchObject({ y: expect.closeTo(270, -2) });
  });
});

describe("frames in other processes", () => {
  const away = `location.href = location.href.replace(/[^/]*$/, this.name)
    .replace(location.hostname, location.hostname === 'localhost' ? '127.0.0.1' : 'localhost')`;

  test("one goes to its page's site and back, is taken away, and is followed by another", () =>
    passes(
      {
        "": `<button onclick="document.querySelector('iframe').replaceWith(document.querySelector('iframe').cloneNode())">Again</button>${foreign("one")}`,
        one: `<button name="two" onclick="${away}">First</button>`,
        two: `<button name="three" onclick="${away}">Second</button>`,
        three: foreign("four", 'width="300" height="100"'),
        four: `<input placeholder="Code" oninput="say('Got ' + value)">${out}`,
      },
      [
        ...['Tap "First"', 'Tap "Second"', 'Type "77" into "Code"', '? "Got 77" is shown'],
        ...['Tap "Again"', '? "First" is shown', '? "Code" is not shown'],
      ],
    ));

  test("pages with no scripts are read in a process that a frame has left: in a frame, and in the tab", () =>
    passes(
      {
        "": `<button onclick="document.querySelector('iframe').remove()">Close</button>${foreign("advert")}${foreign("one")}`,
        advert: "Sale",
        one: '<a href="two">Next</a>',
        two: '<!doctype html><a href="three" target="_top">Pay</a>',
        three: "<!doctype html><h1>Bank</h1>",
      },
      ['Tap "Close"', 'Tap "Next"', 'Tap "Pay"', '? "Bank" is shown'],
    ));

  test("the request that one makes as it loads is waited for, and its outage is an error", async () => {
    const asking = (path: string): Record<string, string> => ({
      "": `<button onclick="f.src = 'http://localhost:' + location.port + location.pathname + 'inner'">Go</button><iframe id="f"></iframe>`,
      inner: `Pay${out}<script>fetch("${path}").then(() => say("Declined"))</script>`,
    });
    const late = await run(asking("/slow/600"), ['Tap "Go"', '? "Declined" is not shown'], quick);
    expect(late.status).toBe("failed");
    const lost = await run(asking("/drop"), ['Tap "Go"', '? "Declined" is shown'], quick);
    expect(lost.verdict).toMatch(/^error: .*drop got no answer/s);
  });

  test("one that hangs leaves its page in use, proves nothing absent and is painted over", async () => {
    const covered: unknown[] = [];
    const cover = (frame, boxes) => imaging.cover(frame, covered.push(...boxes) ? boxes : []);
    const { status, traces } = await run(
      {
        "": `<input type="password" placeholder="Password"><button onclick="frames[0].postMessage('', '*')">Hang</button>
          <button onclick="say('Alive')">Ping</button>${out}${foreign("inner", 'width="111" height="40"')}`,
        inner: "Fine<script>onmessage = () => { document.body.append('Declined'); for (;;); }</script>",
      },
      [
        ...['Type "tiger-lily" into "Password"', 'Tap "Hang"', 'Tap "Ping"', '? "Alive" is shown'],
        '? "Declined" is not shown',
      ],
      { ...quick, imaging: { ...imaging, cover } },
    );
    expect([status, traces.length]).toEqual(["error", 5]);
    await expect
      .poll(() => covered)
      .toContainEqual(expect.objectContaining({ width: expect.closeTo(123, -1) }));
  });
});

describe("shadow roots", () => {
  const closed = `<script>customElements.define("x-box", class extends HTMLElement {
      constructor() { super(); const root = this.attachShadow({ mode: "closed" });
        root.innerHTML = '<input placeholder="Name"><button><slot></slot></button><p></p>';
        root.querySelector("button").onclick = () => root.querySelector("p").append("Hi " + root.firstChild.value + " " + this.shadowRoot);
      } })</script><x-box><b>Greet</b></x-box>`;
  const greeting = ['Type "Ann" into "Name"', 'Tap "Greet"', '? "Hi Ann null" is shown'];

  test("a closed one is used, and stays closed to the page", () => passes(closed, greeting));

  test("so it is in a new tab, whose scripts ran before we came", () =>
    passes({ "": '<a href="box" target="_blank">Open</a>', box: closed }, ['Tap "Open"', ...greeting]));

  test("a closed one that HTML declares is read: in the page, in a frame, and when a script parses it", () => {
    const box = (html: string): string => `<div><template shadowrootmode=closed>${html}</template></div>`;
    const add = `<button onclick="this.nextSibling.setHTMLUnsafe('${box("Later")}')">Add</button><div></div>`;
    return passes({ "": box(box(add)) + foreign("inner"), inner: box("Framed") }, [
      ...['? "Framed" is shown', 'Tap "Add"', '? "Later" is shown'],
    ]);
  });

  test("a backdrop inside a clear host covers the page", async () => {
    const page = `<p>Behind</p><div style="position:fixed;inset:0"><template shadowrootmode="open">
      <div style="height:100%;background:#0008"></div></template></div>`;
    expect((await run(page, ['? "Behind" is shown'], quick)).status).toBe("failed");
  });
});

describe("new tabs", () => {
  test("a pop-up window fills the display, answers its opener and closes itself", () =>
    passes(
      {
        "": `<button onclick="say('Waiting'); open('login', '', 'width=150,height=150')">Sign in</button>${out}
          <script>onmessage = ({ data }) => say(data)</script>`,
        login: `<p style="margin-top:700px">Your account</p><button onclick="opener.postMessage('Welcome', '*'); window.close()">Allow</button>`,
      },
      ['Tap "Sign in"', '? "Your account" is shown', 'Tap "Allow"', '? "Welcome" is shown'],
    ));

  test("a blank one that a script writes into is read", () =>
    passes(`<button onclick="window.open().document.write('<h1>Receipt</h1>')">Print</button>`, [
      ...['Tap "Print"', '? "Receipt" is shown', "Go back", '? "Print" is shown'],
    ]));

  test("one that is slow to come is waited for, and one that cannot load is an error", async () => {
    const link = (path: string): string =>
      `<a href="${path}" target="_blank" onclick="say('Opening')">Go</a>${out}`;
    expect((await run(link("/slow/400"), ['Tap "Go"', '? "ok" is not shown'], quick)).status).toBe("failed");
    expect((await run(link("/drop"), ['Tap "Go"', '? "ok" is shown'], quick)).status).toBe("error");
  });
});
