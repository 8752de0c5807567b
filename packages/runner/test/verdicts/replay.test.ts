import { decideReview, literalStepsOf, reviewsOf } from "@tapproof/engine";
import { call, judging, numberOf, scripted, useBrowser } from "@tapproof/testkit/verdicts";
import { expect, test } from "vitest";

const browse = useBrowser();

/** Runs one case again and again over one recording, which goes through JSON as it would in a database. */
function useRecording(steps, defaults = {}) {
  const kept = { recording: undefined, saves: 0 };
  const run = (page, { mode = "read-write", strict, steps: own = steps, ...options } = {}) =>
    browse(page, own, {
      ...defaults,
      ...options,
      settings: { timeoutMs: 250, reactionWindowMs: 300, ...options.settings },
      recordings: {
        mode,
        strict,
        load: async () => kept.recording,
        save: async (recording) =>
          void Object.assign(kept, {
            recording: JSON.parse(JSON.stringify(recording)),
            saves: kept.saves + 1,
          }),
      },
    });
  return { kept, run };
}

const tap = (text) => (request) => call("tap", { node: numberOf(request, text) });
const type = (field, text) => (request) => call("type", { node: numberOf(request, field), text });
const done = call("done");
const vias = ({ steps }) => steps.map(({ via }) => via).join();
/** It agrees that the agent did its job, and never blames the app. */
const lenient = (evidence) => (request) =>
  judging(request.text.includes("When this was attempted") ? "no" : "yes", evidence)(request);
const proposing = (...checks) => ({
  checks: ({ text }) =>
    call("checks", { checks, covers: checks.map(() => /^Statement: (.*)/m.exec(text)[1]) }),
});

test("a free-form step in a flow replays for each value that the flow is given", async () => {
  const page = `<p id="out">Empty</p>${["Soup", "Tea"].map((name) => `<p><button onclick="say('Got ${name}')">${name}</button>`).join("")}`;
  const flows = [
    { name: "Buy", parameters: ["item"], steps: ["Put ${item} in the basket", '"Got ${item}" is shown'] },
  ];
  const { run } = useRecording(['Run flow "Buy" with item "${wanted}"'], { suite: { flows } });
  const { models } = await scripted({ moves: [tap("Soup"), done], verifier: lenient(["Got Soup"]) });
  const first = await run(page, { models, variables: { wanted: "Soup" } });
  const second = await run(page, { variables: { wanted: "Tea" } });
  expect([first, second].map((one) => `${one.verdict} ${vias(one)}`)).toEqual([
    "passed model,literal",
    "passed replay,literal",
  ]);
});

test("a passed case replays with no model, for other values and in another order, and holds no secret", async () => {
  const page = (
    ...items
  ) => `<h1>Shop</h1><input aria-label="Password" type="password" id="p"><p id="out">Empty</p>
    <ul>${items.map((name) => `<li>${name} <button onclick="say('${name} for ' + p.value.length)">Add</button></li>`).join("")}</ul>`;
  const steps = [
    "Give ${password} and buy ${item}",
    "? The basket now has ${item}",
    '? "Empty" is not shown',
  ];
  const { kept, run } = useRecording(steps, { variables: { item: "Soup", password: "hunter22" } });
  const { models } = await scripted({
    moves: [type("Password", "${password}"), tap("Add"), done],
    verifier: lenient(["Soup for 8"]),
    others: proposing('Text containing "Soup for" is shown'),
  });
  const first = await run(page("Soup", "Tea"), { models });
  expect([first.verdict, vias(first), first.steps[0].miss]).toEqual([
    "passed",
    "model,model,literal",
    "The case has no recording yet.",
  ]);
  expect(first.traces[0].acts.map(({ kind, box }) => [kind, box.width > 0])).toEqual([
    ["type", true],
    ["tap", true],
  ]);
  expect(first.traces[1].highlights).toHaveLength(1);
  expect(JSON.stringify(kept.recording)).not.toMatch(/hunter22|Soup/);

  const second = await run(page("Bread", "Tea", "Soup"), { variables: { item: "Tea", password: "other" } });
  expect([second.verdict, vias(second), kept.saves]).toEqual(["passed", "replay,replay,literal", 1]);
  expect(second.steps[1]).toMatchObject({
    checks: ['Text containing "${item} for" is shown'],
    evidence: '"Tea for 5" is on screen',
  });
  expect(
    kept.recording.steps.slice(0, 2).flatMap((step) => literalStepsOf(step).steps.map(({ text }) => text)),
  ).toEqual([
    'Type "${password}" into "Password"',
    'Tap "Add" next to "${item}"',
    'Text containing "${item} for" is shown',
  ]);

  const edited = await run(page("Soup", "Tea"), { steps: steps.with(1, "? The basket holds ${item}") });
  expect(edited.steps.slice(0, 2)).toMatchObject([
    { via: "replay" },
    { status: "error", miss: expect.stringContaining("edited") },
  ]);
  expect(kept.saves).toBe(1);
}, 20_000);

test("a recorded check is scrolled to on a screen of another size, and not on one of the same", async () => {
  const page = (gap) =>
    `<button onclick="say('Total 12')">Pay</button><div style="height: ${gap}px"></div><p id="out">Idle</p>`;
  const steps = ["Settle the bill", "? The total comes to 12"];
  const { run } = useRecording(steps);
  const { models } = await scripted({
    moves: [tap("Pay"), done],
    verifier: lenient(["Total 12"]),
    others: proposing('"Total 12" is shown'),
  });
  expect((await run(page(600), { models })).verdict).toBe("passed");
  const turned = await run(page(600), { mode: "read-only", steps: ["Rotate to landscape", ...steps] });
  expect([turned.verdict, vias(turned)]).toEqual(["passed", "literal,replay,replay"]);
  expect((await run(page(2000))).steps[1].miss).toMatch(/not in view/);
});

test("a password that a step writes out is replayed from the step, and a count is replayed only for its value", async () => {
  const page = `<input aria-label="Password" type="password" id="p"><button onclick="say(p.value === 'hunter22' ? 'In ' + ++n : 'Out')">Go</button><p id="out">-</p><script>n = 0</script>`;
  const { kept, run } = useRecording(["Use hunter22 and go ${times} time", '? "In 1" is shown'], {
    variables: { times: "one" },
  });
  await run(page, await scripted({ moves: [type("Password", "hunter22"), tap("Go"), done] }));
  expect(JSON.stringify(kept.recording)).not.toContain("hunter22");
  const [same, other] = [await run(page), await run(page, { variables: { times: "two" } })];
  expect([same.verdict, vias(same), JSON.stringify(same.steps[0].notes).includes("hunter22")]).toEqual([
    "passed",
    "replay,literal",
    false,
  ]);
  expect(other.steps[0]).toMatchObject({
    status: "error",
    miss: "It was recorded for another value of ${times}.",
  });
}, 20_000);

const checkout = ({ pay = "Pay", id = "", onPay = "show()" } = {}) => `<h1>Cart</h1>
  <button ${id} onclick="${onPay}">${pay}</button> <button onclick="say('Thanks')">Skip</button><p id="out">Unpaid</p>
  <button id="ok" hidden onclick="say('Thanks')">Confirm</button><script>const show = () => { ok.hidden = false }</script>`;
const settleUp = ["Settle up", '? "Thanks" is shown'];

test("a reworded button heals in one step, waits for review, and fails a strict run until it is accepted", async () => {
  const { kept, run } = useRecording(settleUp);
  await run(checkout({ id: 'id="go"' }), await scripted({ moves: [tap("Pay"), tap("Confirm"), done] }));
  const sameId = await run(checkout({ pay: "Buy", id: 'id="go"' }), { mode: "read-only" });
  expect([sameId.verdict, vias(sameId), kept.saves]).toEqual(["passed", "healed,literal", 1]);

  const reworded = checkout({ pay: "Buy" });
  const healed = await run(reworded, await scripted({ moves: [tap("Buy"), tap("Confirm"), done] }));
  const change = { before: ['Tap "Pay"', 'Tap "Confirm"'], after: ['Tap "Buy"', 'Tap "Confirm"'] };
  expect(healed).toMatchObject({
    status: "passed",
    steps: [{ via: "healed", heal: change }, { via: "literal" }],
  });
  const pending = kept.recording;
  const [review] = reviewsOf(pending);
  expect(review).toMatchObject({
    ...change,
    oldTarget: { find: { text: "Pay" } },
    newTarget: { find: { text: "Buy" } },
  });
  expect((await run(reworded, { strict: true })).verdict).toMatch(/^failed: A step healed/);

  kept.recording = decideReview(pending, review.id, "reject");
  expect((await run(reworded)).verdict).toMatch(/^failed: "Pay" was not found.*rejected/s);
  kept.recording = decideReview(pending, review.id, "accept");
  const accepted = await run(reworded, { strict: true });
  expect([accepted.verdict, vias(accepted), reviewsOf(kept.recording)]).toEqual([
    "passed",
    "replay,literal",
    [],
  ]);
}, 30_000);

test("a bug is not healed, though the model would find a way round it", async () => {
  const { run } = useRecording(settleUp);
  await run(checkout(), await scripted({ moves: [tap("Pay"), tap("Confirm"), done] }));
  const { models, requests } = await scripted({ moves: [tap("Skip"), done], verifier: lenient(["Cart"]) });
  const verdictOn = async (change) => (await run(checkout(change), { models })).verdict;
  expect(await verdictOn({ onPay: "" })).toMatch(/^failed: .*Tap "Pay" did nothing/s);
  expect(await verdictOn({ onPay: "toast('Server error', 100)" })).toMatch(
    /^failed: .*brought up "Server error"/s,
  );
  expect(await verdictOn({ id: "disabled" })).toBe('failed: "Pay" is disabled.');
  expect(requests).toEqual([]);
}, 20_000);

const bonus = (script, points = 120) =>
  `<h1>Bonus</h1><button onclick="${script}">Claim</button><p>Points <b id="out">${points}</b></p>`;
const claim = ['Tap "Claim"', "? The points go up by 15"];

test("recorded checks that do not hold, or prove less than they did, go back to the model", async () => {
  const { kept, run } = useRecording(claim);
  await run(
    bonus("say(135)"),
    await scripted({ verifier: lenient(["135"]), others: proposing('The number next to "Points" is 135') }),
  );
  expect(reviewsOf(kept.recording)).toMatchObject([
    { kind: "checks", after: ['The number next to "Points" is 135'] },
  ]);
  expect(vias(await run(bonus("say(135)")))).toBe("literal,replay");
  const strict = await scripted({ verifier: judging("no") });
  const inline = bonus("say(135); this.after('Something went wrong')");
  for (const page of [
    bonus("say(125)"),
    bonus("say(135)", 130),
    bonus("say(135); toast('Not saved', 80)"),
    inline,
  ])
    expect((await run(page, strict)).steps[1]).toMatchObject({
      status: "failed",
      via: "model",
      miss: expect.any(String),
    });
  expect(strict.requests.every(({ text }) => text.includes("Statement: The points go up by 15"))).toBe(true);
}, 20_000);

test("a choice by order is made afresh when the order changes, and what followed it is judged afresh", async () => {
  const list = (...names) => `<h1>Results</h1><p id="out">-</p>
    <ul>${names.map((name) => `<li><button onclick="say('Saved Soup')">${name}</button></li>`).join("")}</ul>`;
  const { kept, run } = useRecording(["Keep the first result", "? A message names it"]);
  const others = proposing('Text containing "Soup" is shown', '"Saved Soup" is shown');
  await run(
    list("Soup", "Tea"),
    await scripted({ moves: [tap("Soup"), done], verifier: lenient(["Saved Soup"]), others }),
  );
  expect(vias(await run(list("Soup", "Bread", "Tea")))).toBe("replay,replay");
  const verifier = (request) =>
    judging(request.text.includes("names it") ? "no" : "yes", ["Saved Soup"])(request);
  const reordered = await run(list("Tea", "Soup"), await scripted({ moves: [tap("Tea"), done], verifier }));
  expect([reordered.status, vias(reordered)]).toEqual(["failed", "model,model"]);

  kept.recording.steps[1].takes[0].checks = ['Text containing "Saved" is shown'];
  const undone = await run(list("Soup").replace("Saved", "Not saved"));
  expect(undone.verdict).toMatch(/^error: "Not saved Soup" may not mean/);
  kept.recording.steps[0].takes[0].actions = [];
  expect((await run(list("Soup"))).steps[0]).toMatchObject({
    status: "error",
    miss: expect.stringContaining("damaged"),
  });
}, 20_000);

test("a button that has become its opposite does not heal, and a code read off the screen is not recorded", async () => {
  const page = (name) =>
    `<button id="go" onclick="say('${name}ed')">${name}</button><p id="out">Code 4821</p><input aria-label="Answer">`;
  const { run } = useRecording(["Subscribe to her"]);
  await run(
    page("Follow"),
    await scripted({ moves: [tap("Follow"), done], verifier: lenient(["Followed"]) }),
  );
  expect((await run(page("Unfollow"), await scripted({}))).verdict).toMatch(/^failed: .*other words/);

  const copying = await scripted({ moves: [type("Answer", "4821"), done], verifier: lenient(["Code 4821"]) });
  const { steps } = await useRecording(["Copy the code over"]).run(page("Follow"), copying);
  expect(steps[0]).toMatchObject({ status: "passed", irreducible: expect.stringContaining("read off") });
}, 20_000);

test("a plan may not make the goal's choice, and a checkpoint of its own guessing fails no app", async () => {
  const plans = ["Claim Points", "Claim the biggest bonus"].map((goal) =>
    call("plan", { goals: [goal, ""], checkpoints: ["A dialog opens", "The points have risen"] }),
  );
  const verifier = (request) => judging(request.text.includes("A dialog") ? "no" : "yes", ["135"])(request);
  const model = await scripted({
    moves: [tap("Claim"), done],
    verifier,
    others: { plan: () => plans.shift() },
  });
  const result = await useRecording(["Claim the biggest bonus and check the points"]).run(
    bonus("say(135)"),
    model,
  );
  expect(result.verdict).toMatch(/^error: .*guessed wrong.*Claim the biggest bonus/s);
}, 20_000);

test.each([
  ["The points go up by 15", 'The number next to "Points" is more than 120', /exact figure/],
  ["The points go up", 'Text containing "Points" is shown', /already held before/],
  ["It says 135 and the button stays", 'The number next to "Points" is 135', /2 parts/],
  ["It says 135, with no error", '"Error" is not shown', /absence proves nothing/],
  ["The points are not stretched", '"135" is shown', /how something looks/],
])("%s is not reduced to %s, and the result says why", async (statement, check, why) => {
  const { kept, run } = useRecording(['Tap "Claim"', `? ${statement}`]);
  const result = await run(
    bonus("say(135)"),
    await scripted({ verifier: lenient(["135"]), others: proposing(check) }),
  );
  expect(result.steps[1]).toMatchObject({ status: "passed", irreducible: expect.stringMatching(why) });
  const { irreducible, irreducibleMessage } = result.steps[1];
  expect(kept.recording.steps[1].takes).toEqual([{ irreducible, irreducibleMessage }]);
});

test("a damaged recording is reported and rebuilt, and a later version's is left alone", async () => {
  const { kept, run } = useRecording(['Tap "Claim"']);
  kept.recording = { formatVersion: 2 };
  expect([(await run(bonus("say(1)"))).warnings, kept.saves]).toEqual([
    [expect.stringContaining("later Tapproof")],
    0,
  ]);
  kept.recording = { formatVersion: 1, steps: 3 };
  expect((await run(bonus(""))).warnings).toEqual([expect.stringContaining("damaged")]);
  expect(kept.recording.steps).toEqual([{ step: 'Tap "Claim"', kind: "action", effect: "none" }]);

  // It would take a minute, were the recorded lack of an effect not known.
  const patient = await run(bonus(""), { settings: { reactionWindowMs: 60_000 } });
  expect(patient.status).toBe("passed");
}, 20_000);

test("notes are sent where they apply, and a mistake that was put right becomes a lesson", async () => {
  const learnt = [];
  const entries = [
    { kind: "note", text: 'Say "hi"' },
    { kind: "note", activity: "/elsewhere", text: "Unrelated" },
  ];
  const memory = { entries: async () => entries, learn: async (lessons) => void learnt.push(...lessons) };
  const { models, requests } = await scripted({
    moves: [tap("Pay"), tap("Skip"), done],
    verifier: lenient(["Cart"]),
  });
  await useRecording(settleUp).run(checkout({ onPay: "" }), { models, memory });
  expect(requests[0].text).toContain('- note "Say \\"hi\\""');
  expect(
    requests.filter(
      ({ text }) => text.includes("- note") && (text.includes("Unrelated") || text.includes("Statement:")),
    ),
  ).toEqual([]);
  expect(learnt).toMatchObject([
    { kind: "lesson", text: expect.stringMatching(/"Pay".* changed nothing. What worked: .*"Skip"/) },
  ]);
}, 20_000);
