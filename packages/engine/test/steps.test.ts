import { builtInVariables } from "@tapproof/cases";
import { runOn } from "@tapproof/testkit/devices/timed-app";
import { describe, expect, test } from "vitest";
import { Naming } from "../src/describe/naming.ts";
import { Secrets } from "../src/index.ts";

const verdictOn = async (...given) => (await runOn(...given)).verdict;
const passed = expect.stringMatching(/^passed/);

describe("a payment of 20 seconds", () => {
  const paying = (flashAtMs) => (what, app) => {
    if (what !== "Pay") return;
    app.show(["Details", "Paying…"]);
    if (flashAtMs) app.after(flashAtMs, ["Details", "Error 5"]);
    if (flashAtMs) app.after(flashAtMs + 5, ["Details", "Paying…"]);
    app.after(20_000, ["Details", "Paid"]);
  };
  const error = 'Text containing "Error"';

  test.each([
    [[`${error} never appears for 25 seconds`]],
    [[`${error} never appears until "Paid" is shown within 30 seconds`]],
    [["Wait 16 seconds", 'Tap "Details"', '"Paid" is shown', `${error} never appeared in the last 3 steps`]],
    [["Wait 16 seconds", 'Tap "Details"', '"Paid" is shown', '整个过程中从未出现包含"Error"的文字']],
  ])("%j fails on an error that shows for 5 ms, and passes without it", async (steps) => {
    expect(await verdictOn(["Pay"], ['Tap "Pay"', ...steps], paying())).toEqual(passed);
    expect(await verdictOn(["Pay"], ['Tap "Pay"', ...steps], paying(15_000))).toMatch(/^failed.*"Error 5"/);
  });

  test("a text that comes and goes between two steps is not missed", async () => {
    const flash = (app) => {
      app.show(["Pay", "Error 5"]);
      app.show(["Pay"]);
    };
    const steps = ['Tap "Pay"', 'Tap "Pay"', `${error} never appeared in this case`];
    const onEvent = ({ type, index }, app) => type === "step-started" && index === 1 && flash(app);
    for (const when of [{ onEvent }, { onWay: flash }])
      expect(await verdictOn(["Pay"], steps, undefined, when)).toMatch(/^failed.*"Error 5"/);
  });

  test("what was shown before the span does not count", async () => {
    const steps = [
      'Tap "Pay"',
      "Wait 16 seconds",
      'Tap "Details"',
      `${error} never appeared in the last 1 step`,
    ];
    expect(await verdictOn(["Pay"], steps, paying(15_000))).toEqual(passed);
  });

  test("a span that ends on a loading screen, or whose end never comes, proves nothing", async () => {
    const run = (step) => verdictOn(["Pay"], ['Tap "Pay"', step], paying());
    expect(await run('"Error" never appears for 2 seconds')).toMatch(/^error.*still be loading/);
    expect(await run('"Error" never appears until "Paid" is shown')).toMatch(/^failed: "Paid" is not shown/);
  });

  test("a log that is full may have missed the text", async () => {
    const flood = (_, app) => {
      for (let at = 0; at < 1001; at++) app.show([`${at}`]);
    };
    for (const span of ["", " for 1 second", " in this case"])
      expect(await verdictOn(["Pay"], ['Tap "Pay"', `"Error" never appears${span}`], flood)).toMatch(
        /^error.*missed/,
      );
  });

  test("a longer timeout holds for its own step alone", async () => {
    const run = (...steps) => runOn(["Pay"], ['Tap "Pay"', ...steps], paying());
    expect((await run('Tap "Paid" within 30 seconds')).status).toBe("passed");
    expect(await run('30 秒内显示"Paid"', '"Receipt" is shown')).toMatchObject({
      status: "failed",
      tookMs: 30_000,
    });
  });
});

test("a count holds only if nothing that is hidden could change it", async () => {
  const two = ["Hi", "Hi"];
  const list = [{ role: "list", state: { scrollable: true } }, ...two.map((text) => ({ text, parent: 1 }))];
  const hiding = [
    [[...two, { text: "Hi", visibility: "offscreen" }], /^failed.*1 more is scrolled out/s],
    [[...two, { text: "Hi", visibility: "covered" }], /^failed.*1 more is covered/s],
    [[...two, "Loading…"], /^error.*still loading/s],
    [list, /^error.*list scrolls/s],
  ];
  expect(await verdictOn(two, ['"Hi" is shown twice', 'At most 2 "Hi" are shown', '显示 0 个"Ho"'])).toEqual(
    passed,
  );
  expect(await verdictOn(two, ['"Hi" is shown once'])).toBe(
    'failed: "Hi" is in view 2 times; it should be 1.',
  );
  for (const [rows, why] of hiding) {
    expect(await verdictOn(rows, ['At least 2 "Hi" are shown'])).toEqual(passed);
    for (const step of [
      '"Hi" is shown twice',
      '"Hi" is shown 3 times',
      'The count of "Hi" is not 3',
      'Remember the count of "Hi" as n',
    ])
      expect(await verdictOn(rows, [step]), step).toMatch(why);
  }
});

test("order goes by where things are drawn, and needs each of them in view once", async () => {
  const rows = [
    "A",
    "C",
    { text: "B", bounds: { x: 210, y: 0, width: 100, height: 40 } },
    "D",
    "D",
    { text: "E", visibility: "offscreen" },
  ];
  expect(
    await verdictOn(rows, ['"A", "B" and "C" are in order', '"B" is right of "A"', '"C" is below "B"']),
  ).toEqual(passed);
  expect(await verdictOn(rows, ['"A" is above "B"'])).toBe('failed: "A" is not above "B".');
  expect(await verdictOn(rows, ['"A" is above "D"'])).toMatch(/^error: 2 elements/);
  expect(await verdictOn(rows, ['"A" is above "E"'])).toMatch(/^failed: "E" is not in view/);
});

test("a variable in a pattern stands for itself", async () => {
  const run = (who) =>
    verdictOn(["Order 123456 for a*a"], ['Text matching "Order <6 digits> for ${who}" is shown'], undefined, {
      variables: { who },
    });
  expect([await run("a*a"), await run("*")]).toEqual([passed, expect.stringMatching(/^failed/)]);
});

test("remembered numbers are worked with and compared", async () => {
  const steps = [
    'Remember the number next to "Balance" as before',
    'Tap "Gift"',
    'Remember the number next to "Balance" as after',
    "Remember ${before} - ${after} as spent",
    'The number next to "Balance" is between 1.1万 and ${before}',
    "${spent} is 30.5",
  ];
  const run = (left) =>
    verdictOn(["Gift", "Balance: 1.2万"], steps, (_, app) => app.show([`Balance: ${left}`]));
  expect(await run("¥11,969.50")).toEqual(passed);
  expect(await run("¥11,970")).toBe("failed: ${spent} is 30; it should be 30.5.");
  expect(await run("11.970")).toMatch(/^error.*decimals or thousands/);
});

test.each([
  ["$11.30", "16.10", "11.30; it should be 16.10"],
  ["11,30 €", "16.125", "11.30; it should be 16.125"],
  ["$11.00", "between 1 and 2.5", "11.00; it should be between 1.00 and 2.50"],
  ["11,970", "3", "11970; it should be 3"],
  ["1.5万", "3", "15000; it should be 3"],
])("a reason gives %s with the decimals that the screen shows", async (shown, wanted, told) => {
  expect(await verdictOn([`Total: ${shown}`], [`The number next to "Total" is ${wanted}`])).toBe(
    `failed: The number next to "Total" is ${told}.`,
  );
});

test("a soft expectation lets the case go on, and still fails it", async () => {
  const { status, steps } = await runOn(
    ["A"],
    ['"B" is shown (soft)', '"A" is shown', '"C" is shown', '"A" is shown'],
  );
  expect([status, ...steps.map((step) => step.status)]).toEqual([
    "failed",
    "failed",
    "passed",
    "failed",
    "skipped",
  ]);
});

test("a loop stops as soon as its condition holds, waits out loading, and fails at its bound", async () => {
  const run = (step) => {
    let page = 0;
    return runOn(["More"], [step], (_, app) => {
      app.show(["More", "Loading…"]);
      app.after(3_000, ++page < 3 ? ["More"] : ["More", "End"]);
    });
  };
  for (const [step, verdict, taps] of [
    ['Tap "More" until "End" is shown, at most 9 times', /^passed/, 3],
    ['Tap "More" until "End" is shown, at most 3 times', /^passed/, 3],
    [
      'Tap "More" until "End" is shown, at most 2 times',
      /^failed: After all 2 rounds: "End" is not shown/,
      2,
    ],
    ['Tap "More" until "More" is shown, at most 2 times', /^passed/, 0],
    ['Repeat 2 times: tap "More", then tap "Less"', /^failed: In round 1: "Less" was not found/, 1],
  ]) {
    const result = await run(step);
    expect([result.verdict, result.acts.length], step).toEqual([expect.stringMatching(verdict), taps]);
  }
});

test("a condition picks one branch, and may be given time", async () => {
  const tapped = async (step) => {
    const { acts } = await runOn(["Go"], ['Tap "Go"', step], (what, app) => {
      if (what !== "Go") return;
      app.show(["A", "B"]);
      app.after(4_000, ["A", "B", "Offer"]);
    });
    return acts.slice(1).map(({ node }) => node.text);
  };
  expect(await tapped('If "Offer" is shown, tap "A", otherwise tap "B"')).toEqual(["B"]);
  expect(
    await tapped('If "Offer" is shown within 5 s: tap "A", then tap "Offer", otherwise tap "B"'),
  ).toEqual(["A", "Offer"]);
  expect(
    await tapped('If "A" is shown: remember 2 + 2 as n, then remember ${n} + 1 as m, then tap "B"'),
  ).toEqual(["B"]);
});

test("an interrupt is cleared in the middle of a span, and hides nothing that came before it", async () => {
  const suite = { interrupts: [{ when: '"Offer" is shown', do: ['Tap "Close"'] }] };
  const run = (flash) =>
    runOn(
      ["Pay"],
      ['Tap "Pay"', '"Error" never appears until "Paid" is shown'],
      (what, app) => {
        if (what === "Close") return app.show(["Paid"]);
        app.after(3_000, flash);
        app.after(3_005, ["Offer", "Close"]);
      },
      { suite },
    );
  expect([(await run(["Soon"])).status, (await run(["Error"])).status]).toEqual(["passed", "failed"]);
});

test("an interrupt may come back many times in a long step, which still ends", async () => {
  const suite = { interrupts: [{ when: '"Offer" is shown', do: ['Tap "Close"'] }] };
  const nagging = (_, app) => {
    app.show(["Home"]);
    app.after(3_000, ["Offer", "Close"]);
  };
  const run = (step) => verdictOn(["Go"], ['Tap "Go"', step], nagging, { suite });
  expect(await run('"Error" never appears for 40 seconds')).toEqual(passed);
  expect(await run('"Paid" is shown')).toMatch(/^failed: "Paid" is not shown/);
});

test("an old post that was still loading does not pass for a new one", async () => {
  const steps = ['Tap "Post"', 'A new "Hi" appears'];
  const load = (_, app) => app.show(["Post", "Hi"]);
  expect(await verdictOn(["Post"], steps, load)).toEqual(passed);
  expect(await verdictOn(["Post", "Loading…"], steps, load)).toMatch(/^error: "Hi" may be an old one/);
});

test("nor does one that a live feed draws again, or one that was there from the start", async () => {
  const post = { text: "Hi", state: { live: true } };
  const redraw = (rows) => (_, app) => {
    app.show(["Post"]);
    app.show(["Post", ...rows]);
  };
  const run = (rows) => verdictOn(["Post", post], ['Tap "Post"', 'A new "Hi" appears'], redraw(rows));
  expect(await run([post])).toMatch(/^error: "Hi" may be an old one/);
  expect(await run([post, post])).toEqual(passed);
  expect(await verdictOn(["Hi"], ['A new "Hi" appears'])).toMatch(/^error: No action/);
  const { acts } = await runOn(["Post", "Hi"], ['Tap "Post"', 'If a new "Hi" appears, tap "Hi"']);
  expect(acts).toHaveLength(1);
});

test("two numbers in the text of a name are ambiguous, which is no fault of the app", async () => {
  for (const row of ["Price ¥20 ¥12", "Price: 2 of 5"])
    expect(await verdictOn([row], ['The number next to "Price" is 12'])).toMatch(/^error.*several numbers/);
});

test("a password inside a condition is not shown", async () => {
  const { steps } = await runOn(
    ["A"],
    ['If "Sign in" is shown: type "sprout123" into "Password", then press Enter'],
  );
  expect(steps[0].text).toContain('type "••••" into');
});

test("the screen changes only by what an action brings: not by a clock, the focus, or a crash", async () => {
  const first = ["Add", "Count 1", { text: "12:00", state: { ticking: true } }];
  const after = (rows, steps = ['Tap "Add"']) =>
    verdictOn(first, [...steps, "The screen changes"], (_, app) => app.show(rows));
  expect(await after(first.with(1, "Count 2"))).toEqual(passed);
  expect(await after(first.with(2, { ...first[2], text: "12:01" }))).toMatch(/^failed: No text/);
  expect(await after(first.with(0, { text: "Add", state: { focused: true } }))).toMatch(/^failed: No text/);
  expect(await after([])).not.toEqual(passed);
  expect(await after(first, [])).toMatch(/^error: No action/);
});

test("phone steps reach the device as its own actions", async () => {
  const steps = [
    "切到后台 5 秒后返回",
    "Rotate to landscape",
    "Set the location to ${lat}, 2.5",
    'Upload "n/茶.txt" to "Pick"',
    "Deny the permission",
    "Stop the app",
  ];
  const suite = { variables: { lat: "-1" }, files: { "n/茶.txt": { text: "茶" } } };
  const { acts, tookMs } = await runOn(["Pick"], steps, undefined, { suite });
  expect(acts).toMatchObject([
    { kind: "key", key: "home" },
    { kind: "resume" },
    { kind: "rotate", orientation: "landscape" },
    { kind: "location", latitude: -1, longitude: 2.5 },
    { kind: "upload", file: { name: "茶.txt", base64: "6Iy2" } },
    { kind: "permission", allow: false },
    { kind: "stop" },
  ]);
  // The time in the background, and the watch after the last step.
  expect(tookMs).toBe(5_000 + 2_000);
  expect(await verdictOn(["A"], ["Allow the permission"], () => "refused")).toMatch(
    /^failed: The system did not ask/,
  );
  expect(await verdictOn(["A"], ["Go offline"], undefined, { actions: [] })).toMatch(/^error.*network/s);
});

test("going offline for a while cuts the network, waits and restores it", async () => {
  const { acts, tookMs } = await runOn(["A"], ["Go offline for 5 seconds"]);
  expect(acts).toEqual([
    { kind: "network", online: false },
    { kind: "network", online: true },
  ]);
  expect(tookMs).toBe(5_000 + 2_000);
  expect(await verdictOn(["A"], ["断网 5 秒"], undefined, { actions: [] })).toMatch(/^error.*network/s);
});

test("a unique value holds for one attempt, also inside a variable, and is recorded by name", async () => {
  const typed = async () => {
    const steps = ['Type "${unique}"', 'Type "${mail}"'];
    const { acts } = await runOn([{ role: "textbox" }], steps, undefined, {
      variables: { mail: "${unique}@shop.example" },
    });
    return acts.map(({ text }) => text);
  };
  const [[name, mail], [other]] = [await typed(), await typed()];
  expect(mail).toBe(`${name}@shop.example`);
  expect(other).not.toBe(name);

  const variables = builtInVariables({ nowMs: 0, timeZone: "UTC", random: new Uint8Array(24).fill(9) });
  const naming = new Naming("Book ${today+1} as ${unique}", variables, new Secrets({}));
  const written = "Hello ${unique}, see you on ${today+1}";
  expect(naming.fill(written)).toContain("1970-01-02");
  expect(naming.name(naming.fill(written))).toBe(written);
});
