import { readings } from "@tapproof/cases/vocabulary";
import { say } from "@tapproof/messages";
import { capabilitiesSchema, DeviceError, deviceCause, holdsPoint, screenSchema } from "@tapproof/protocol";
import {
  button,
  display,
  element,
  hierarchy,
  iosPage,
  label,
  page,
  view,
} from "@tapproof/testkit/devices/page-sources";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pointerActions } from "../src/appium/pointer-actions.ts";
import { SourceReader } from "../src/page-source/reader.ts";
import { aimAt, findAgain } from "../src/polling/aim.ts";
import { faultsIn } from "../src/polling/logcat.ts";
import { permissionButton } from "../src/polling/permission.ts";
import { taps } from "../src/polling/strokes.ts";

const read = (source, around = {}) => new SourceReader().read(source, around);
const seen = ({ screen }) =>
  Object.fromEntries(
    readings(screen)
      .filter(({ parts }) => parts.length === 1)
      .map(({ text, visibility }) => [text, visibility]),
  );
const named = ({ screen }, name) =>
  screen.nodes.find(({ text, label, hint }) => (text ?? label ?? hint) === name);
const plain = "android.view.View";

test("what the tools write around a dump, and their emoji, do not keep it from being read", () => {
  const source = page(label("好 EMOJI\u0001", 0)).replace("EMOJI", "&#55357;&#56832;");
  expect(seen(read(`\ufeff${source}UI hierchary dumped to: /dev/tty\r\n${page(label("Other", 0))}`))).toEqual(
    { "好 😀\ufffd": "visible" },
  );
});

test.each([
  ["<html><body>secret</body></html>", "neither UiAutomator's nor XCUITest's"],
  [page(label("secret", 0)).slice(0, -25), "cut short"],
  [`<!DOCTYPE a [<!ENTITY b "secret">]><hierarchy><node text="&b;"/></hierarchy>`, "broken"],
  [hierarchy("<node>".repeat(500)), "400 levels"],
  [hierarchy("<node/>".repeat(20_001)), "20000 elements"],
])("a source that cannot be read is trouble of ours (%#)", (source, why) => {
  expect(() => read(source)).toThrow(
    expect.objectContaining({ code: "unreadable", message: expect.stringContaining(why) }),
  );
});

test("Compose's roles and Flutter's words are found where each puts them", () => {
  const compose = read(
    page(
      view(
        "androidx.compose.ui.platform.ComposeView",
        display,
        {},
        view(plain, [0, 0, 400, 80], { clickable: true }, label("Pay", 10), view("Button", [0, 0, 400, 80])),
      ),
    ),
  );
  expect(compose.screen.nodes).toMatchObject([
    { role: "button", state: { clickable: true } },
    { text: "Pay" },
  ]);
  const flutter = read(
    page(
      view(
        plain,
        display,
        {},
        view(plain, [0, 0, 400, 40], { "content-desc": "总计" }),
        view("ImageView", [0, 50, 40, 90], { "content-desc": "Logo" }),
      ),
    ),
  );
  expect(flutter.screen.nodes.slice(1)).toMatchObject([
    { role: "text", text: "总计" },
    { role: "image", label: "Logo" },
  ]);
});

test("hidden, scrolled and painted-over text is not shown, and the system's bars are not listed", () => {
  const list = view(
    "ScrollView",
    [0, 100, 400, 500],
    { scrollable: true, "drawing-order": 1 },
    label("In view", 100),
    label("Under the bar", 455),
    label("Below", 520),
    label("Invisible", 300, { displayed: false }),
  );
  const bar = view(
    "LinearLayout",
    [0, 450, 400, 500],
    { clickable: true, "drawing-order": 2 },
    label("Bar", 450),
  );
  const status = view("FrameLayout", [0, 0, 400, 30], { package: "com.android.systemui" }, label("12:00", 0));
  expect(seen(read(hierarchy(view("FrameLayout", display, {}, list, bar), status)))).toEqual({
    "In view": "visible",
    "Under the bar": "covered",
    Below: "offscreen",
    Bar: "visible",
  });
});

test("a web dialog with no role covers its page, and a page beside a header is no dialog", () => {
  const web = (...children) =>
    read(page(view("android.webkit.WebView", display, { text: "Title" }, ...children)));
  const panel = view(
    plain,
    display,
    {},
    view(plain, [0, 200, 400, 600], {}, button("Yes", 300), button("No", 400)),
  );
  const behind = view(
    plain,
    display,
    {},
    label("Chat", 50),
    view("TextView", [0, 0, 0, 0], { text: "Earlier" }),
  );
  expect(seen(web(behind, panel))).toEqual({
    Chat: "covered",
    Earlier: "offscreen",
    Yes: "visible",
    No: "visible",
  });
  expect(seen(web(label("Header", 0), panel))).toEqual({ Header: "visible", Yes: "visible", No: "visible" });
});

test("the page under an Android dialog is covered, not gone", () => {
  const reader = new SourceReader();
  const around = { size: { width: 400, height: 800 } };
  reader.read(page(label("Error", 0)), around);
  const dialog = reader.read(
    hierarchy(view("FrameLayout", [20, 300, 380, 400], {}, button("OK", 320))),
    around,
  );
  expect(seen(dialog)).toEqual({ Error: "covered", OK: "visible" });
  expect(dialog.screen.nodes.find(({ role }) => role === "dialog").ref).toBe(named(dialog, "OK").window);
});

test("a page that gives no tree is a surface, on which no absence is proved", () => {
  expect(read(page(view("android.view.SurfaceView", display))).screen.nodes).toMatchObject([
    { role: "surface" },
  ]);
});

test("a password is never in a Screen, even once the app shows it, and a hint is no value", () => {
  const reader = new SourceReader();
  const field = (text, password) =>
    reader.read(
      page(
        view("EditText", [0, 0, 400, 40], { text, password, hint: "Password", "content-desc": `Is ${text}` }),
      ),
    ).screen;
  expect(field("Password", true).nodes).toMatchObject([{ value: "", hint: "Password" }]);
  for (const screen of [field("hunter2", true), field("hunter2", false)]) {
    expect(screen.nodes).toMatchObject([{ value: "•••••••", state: { password: true } }]);
    expect(JSON.stringify(screen)).not.toContain("hunter2");
  }
});

test.each([
  [0x80091, "•••••••"],
  [0x12, "•••••••"],
  [0x21, "hunter2"],
])("a field that is first seen with input type %i holds %s", (type, value) => {
  const field = view("EditText", [0, 0, 400, 40], { text: "hunter2", hint: "Yours", "input-type": type });
  expect(new SourceReader().read(page(field)).screen.nodes).toMatchObject([{ value }]);
});

test("an iPhone's controls, keyboard and alert are read", () => {
  const text = (words, y, more = {}) =>
    element("StaticText", [0, y, 400, 40], { name: words, label: words, ...more });
  const controls = [
    element("Switch", [0, 100, 400, 40], { label: "Wi-Fi", name: "wifi", value: "1" }),
    element("TextField", [0, 150, 400, 40], { value: "Email", placeholderValue: "Email" }),
    element(
      "Table",
      [0, 200, 400, 600],
      {},
      text("Hidden", 400, { visible: false }),
      text("Under keys", 600),
      text("Far", 900, { visible: false }),
    ),
    element("Keyboard", [0, 500, 400, 250], {}, element("Key", [0, 500, 40, 40], { label: "q" })),
  ];
  const form = read(iosPage(...controls));
  expect(seen(form)).toEqual({ Email: "visible", "Under keys": "covered", Far: "offscreen" });
  expect(form.screen.keyboard).toBe(true);
  expect(named(form, "Wi-Fi")).toMatchObject({ role: "switch", id: "wifi", state: { checked: true } });

  const answers = ["Allow Once", "Allow While Using App", "Don’t Allow"].map((label, at) =>
    element("Button", [50, 300 + 40 * at, 300, 40], { label }),
  );
  const source = iosPage(text("Map", 0), element("Alert", [50, 260, 300, 160], {}, ...answers));
  const alert = read(source, { app: "com.apple.springboard" });
  expect(seen(alert)).toMatchObject({ Map: "covered", "Allow Once": "visible" });
  expect([true, false].map((allow) => permissionButton(alert.screen, allow).label)).toEqual([
    "Allow While Using App",
    "Don’t Allow",
  ]);
  expect(permissionButton(read(source, { app: "com.example.shop" }).screen, true)).toBeUndefined();
});

test("a card is touched on its words, and a button is refused once its row is another's", () => {
  const reader = new SourceReader();
  const row = (name) =>
    reader.read(
      page(
        view(
          "ListView",
          display,
          {},
          view("LinearLayout", [0, 0, 400, 120], { clickable: true }, label(name, 0), button("Delete", 40)),
        ),
      ),
    );
  const soup = row("Soup");
  expect(
    aimAt(
      soup,
      soup.screen.nodes.find(({ role }) => role === "item"),
    ),
  ).toEqual({ x: 200, y: 20 });
  expect(findAgain(row("Soup").screen, soup.screen, named(soup, "Delete"))).toMatchObject({ text: "Delete" });
  expect(findAgain(row("Tea").screen, soup.screen, named(soup, "Delete"))).toBe("gone");
});

test("any tree gives a sound Screen, and any damage to it an error of ours", () => {
  const box = fc.array(fc.integer({ min: -50, max: 900 }), { minLength: 4, maxLength: 4 });
  const attributes = fc.record({
    text: fc.string(),
    clickable: fc.boolean(),
    scrollable: fc.boolean(),
    "drawing-order": fc.nat(3),
    "resource-id": fc.constantFrom("", "a"),
  });
  const type = fc.constantFrom(
    "TextView",
    "EditText",
    "ListView",
    "WebView",
    "app.Dialog",
    "DrawerLayout",
    plain,
  );
  const { tree } = fc.letrec((tie) => ({
    tree: fc
      .tuple(
        type,
        box,
        attributes,
        fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie("tree"), { maxLength: 3 })),
      )
      .map(([a, b, c, children]) => view(a, b, c, ...children)),
  }));
  fc.assert(
    fc.property(tree, fc.nat(), (source, cut) => {
      const whole = page(source);
      const { screen, points } = read(whole);
      const refs = screenSchema.parse(screen).nodes.map(({ ref }) => ref);
      expect(new Set(refs).size).toBe(refs.length);
      for (const [index, { ref, parent, bounds, visibility }] of screen.nodes.entries()) {
        expect(refs.indexOf(parent)).toBeLessThan(index);
        expect(points.has(ref) && holdsPoint(bounds, points.get(ref))).toBe(visibility === "visible");
      }
      expect(() => read(whole.slice(0, cut % whole.length))).toThrow(DeviceError);
    }),
    { seed: 9, numRuns: 150 },
  );
});

test("logcat's crashes and ANRs count only for the app under test", () => {
  const lines = [
    "E AndroidRuntime: Process: com.example.shopping, PID: 1",
    "E AndroidRuntime: java.lang.Error: another app's",
    "E AndroidRuntime: Process: com.example.shop:push, PID: 2",
    "E AndroidRuntime: java.lang.NullPointerException",
    "F DEBUG   : pid: 3, tid: 3, name: main  >>> com.example.shop <<<",
    "F DEBUG   : signal 11 (SIGSEGV)",
    "I Chat    : E ActivityManager: ANR in com.example.shop",
    "E ActivityManager: ANR in com.example.shop (com.example.shop/.Main)",
    "E ActivityManager: Reason: Input dispatching timed out",
  ].map((line) => `01-02 03:04:05.678  1234  1234 ${line}`);
  expect(
    faultsIn(lines, "com.example.shop").map((fault) => ({
      kind: fault.kind,
      message: say(deviceCause(fault), "en"),
    })),
  ).toEqual([
    { kind: "crash", message: "The app crashed: java.lang.NullPointerException" },
    { kind: "crash", message: "The app crashed in native code: signal 11 (SIGSEGV)" },
    { kind: "not-responding", message: "The app stopped responding: Input dispatching timed out" },
  ]);
});

test("strokes become W3C actions whose fingers keep in step", () => {
  const brief = (strokes) =>
    pointerActions(strokes).map(({ actions }) =>
      actions
        .map(({ type, duration, x }) =>
          [type.replace("pointer", ""), duration, x].filter((part) => part !== undefined).join(" "),
        )
        .join(", "),
    );
  expect(brief(taps({ x: 5.4, y: 9 }, 2))).toEqual([
    "Move 0 5, Down, pause 40, Up, pause 120, Move 0 5, Down, pause 40, Up",
  ]);
  const along = (...points) => points.map(([x, atMs]) => ({ x, y: 0, atMs }));
  expect(brief([along([0, 0], [200, 200]), along([300, 100], [400, 300])])).toEqual([
    "Move 0 0, Down, Move 100 100, pause 0, pause 0, Move 100 200, Up, pause 100, pause 0",
    "pause 0, pause 0, pause 100, Move 0 300, Down, Move 100 350, pause 0, Move 100 400, Up",
  ]);
});

test.each([
  { platformName: "iOS", udid: "1" },
  { platformName: "iOS", "appium:options": { udid: "1" } },
  { capabilities: { alwaysMatch: { platformName: "iOS" }, firstMatch: [{ "appium:udid": "1" }] } },
  { desiredCapabilities: { platformName: "iOS", udid: "1" } },
])("capabilities are taken as people keep them (%#)", (given) => {
  expect(capabilitiesSchema.parse(given)).toEqual({ platformName: "iOS", "appium:udid": "1" });
});
