import { call, judging, numberOf, scripted, useBrowser } from "@tapproof/testkit/verdicts";
import sharp from "sharp";
import { expect, test } from "vitest";

const run = useBrowser();
const page = `<h1>Bonus</h1><button onclick="say('Claimed')">Claim</button><button>Dead</button>
  <label>Code <input id="code" oninput="say(this.value.length + ' typed')"></label><p id="out">Idle</p>`;
const tap = (text) => (request) => call("tap", { node: numberOf(request, text) });
const steps = ["Get the bonus", '? "Claimed" is shown'];
const short = { settings: { reactionWindowMs: 300 } };
const driven = async (script, options = {}, html = page, given = steps) => {
  const { models, requests } = await scripted(script);
  return { ...(await run(html, given, { ...short, ...options, models })), requests };
};

test("with no model, a free-form step is an error that says how to set one", async () => {
  expect((await run(page, steps)).verdict).toMatch(/^error: .*none is set.\nSet TAPPROOF_MODEL/);
});

test("each request stands alone, and says what the last action changed or that it changed nothing", async () => {
  const result = await driven({ moves: [tap("Dead"), tap("Claim"), call("done")] }, {}, page, [
    '? "Bonus" is shown',
    ...steps,
  ]);
  expect(result.steps[1]).toMatchObject({ status: "passed", via: "model", modelCalls: 4 });
  const { system, text, tools, images, body } = result.requests[2];
  expect([images.length, body.messages.length]).toEqual([1, 1]);
  const listed = tools.map((tool) => JSON.stringify(tool)).join("\n");
  await expect(`${system}\n${text.replace(/site\d+/g, "site")}\n\n${listed}\n`).toMatchFileSnapshot(
    "requests/agent.txt",
  );
});

test("a model that takes no images works from the tree, and is not offered a tap at a point", async () => {
  const result = await driven({ moves: [tap("Claim"), call("done")], provider: "groq", textOnly: true });
  expect(result.verdict).toBe("passed");
  expect(result.requests[0].images).toEqual([]);
  expect(result.requests[0].tools.map(({ name }) => name)).not.toContain("tap_at");
});

test.each(["anthropic", "gemini", "qwen"])(
  "a point from %s lands where the model saw it",
  async (provider) => {
    const html = `<p id="out">Idle</p><div style="position:fixed;left:360px;top:850px;width:20px;height:20px" ontouchend="say('Claimed')"></div>`;
    const point = async ({ text, images }) => {
      const [, width, height] = /to (\d+),(\d+)/.exec(text).map(Number);
      if (width !== 1000) expect(await sharp(images[0]).metadata()).toMatchObject({ width, height });
      return call("tap_at", { x: Math.round((370 / 412) * width), y: Math.round((860 / 915) * height) });
    };
    expect((await driven({ moves: [point, call("done")], provider }, {}, html)).verdict).toBe("passed");
  },
);

test("malformed output is asked for again, with what was wrong", async () => {
  const result = await driven({
    moves: ["Let me think", call("tap", { node: 99 }), tap("Claim"), call("done")],
  });
  expect(result.verdict).toBe("passed");
  expect(result.requests[1].text).toContain("no tool call");
  expect(result.requests[2].text).toContain("the nodes are numbered 1 to");
});

test("an agent in a loop is warned, sent back, restarted and given up on, and repeats nothing", async () => {
  const pages = {
    "": '<a href="wrong">Other</a>',
    wrong: "<button>Dead</button>",
  };
  const stubborn = (request) => tap(numberOf(request, "Dead") ? "Dead" : "Other")(request);
  const result = await driven({ moves: [stubborn] }, {}, pages);
  expect(result.verdict).toMatch(/^error: The agent got lost and gave up/);
  expect(result.events.filter(({ type }) => type === "case-restarted")).toHaveLength(1);
  expect(result.steps[0].notes.map((note) => note.slice(0, 17))).toEqual([
    "The case was star",
    'tap link "Other" ',
    'tap button "Dead"',
    "Warned the agent:",
    "Warned the agent:",
    "press back (to re",
  ]);
});

test("retry: never forbids the restart", async () => {
  const result = await driven({ moves: [tap("Dead")] }, { case: { retry: "never" } });
  expect([result.status, result.events.some(({ type }) => type === "case-restarted")]).toEqual([
    "error",
    false,
  ]);
});

test("an agent that only waits makes no progress, and is stopped", async () => {
  const options = { case: { retry: "never" }, settings: { timeoutMs: 50 } };
  expect((await driven({ moves: [call("wait")] }, options)).verdict).toMatch(/^error: .*changed nothing/);
});

test("an agent on a wrong page goes back and finishes", async () => {
  const pages = { "": `<a href="wrong">Other</a>${page}`, wrong: "<h1>Bonus</h1>" };
  const lost = call("cannot_proceed", { cause: "wrong_page", why: "No button" });
  const moves = [tap("Other"), lost, lost, tap("Claim"), call("done")];
  expect((await driven({ moves }, {}, pages)).verdict).toBe("passed");
});

test.each([
  [{ agentActions: 3 }, "3 actions"],
  [{ agentTokens: 100 }, "100 tokens"],
  [{ agentTimeMs: 1 }, "0.001 s"],
])("reaching the cap %j is never a pass", async (settings, cap) => {
  const html = `<button onclick="say($('out').textContent + 'x')">More</button><p id="out">Claimed</p>`;
  const result = await driven({ moves: [tap("More")] }, { settings }, html);
  expect(result.verdict).toContain(`error: The agent reached its cap of ${cap}`);
});

test("blaming the app is a failure only if the verifier finds evidence for it", async () => {
  const moves = [tap("Dead"), call("cannot_proceed", { cause: "app_fault", why: "It is dead" })];
  expect((await driven({ moves, verifier: judging("yes", ["Dead"]) })).verdict).toMatch(
    /^failed: The app does not allow/,
  );
  expect((await driven({ moves, verifier: judging("no") })).verdict).toMatch(/^error: The agent gave up/);
});

test("a failed expectation is never healed", async () => {
  const result = await driven(
    { moves: [tap("Claim"), call("done")], verifier: judging("yes", ["Claimed"]) },
    {},
    page,
    ["Get the bonus", '? "Paid" is shown'],
  );
  expect(result.steps.map(({ status, modelCalls }) => [status, modelCalls])).toEqual([
    ["passed", 4],
    ["failed", 0],
  ]);
});

test("a dead control is not worked around, nor an error healed by a restart", async () => {
  const verifier = judging("yes", ["Bonus"]);
  const around = await driven({ moves: [tap("Dead"), tap("Claim"), call("done")], verifier });
  expect(around.verdict).toMatch(/^failed: The app does not allow/);
  const again = await driven(
    { moves: [tap("Claim")], verifier },
    {},
    `<h1>Bonus</h1><button onclick="toast('Error', 50)">Claim</button>`,
  );
  expect([again.status, again.events.some(({ type }) => type === "case-restarted")]).toEqual([
    "failed",
    false,
  ]);
});

test("the agent types a secret by name, and never sees it or a picture of it", async () => {
  const type = (request) =>
    call("type", { node: Number(/#(\d+) textbox/.exec(request.text)[1]), text: "${token}" });
  const given = ["Put ${token} in as the code", '? "9 typed" is shown'];
  const result = await driven(
    { moves: [type, call("done")] },
    { variables: { token: "s3cr3t-99" } },
    page,
    given,
  );
  expect(result.verdict).toBe("passed");
  expect(JSON.stringify(result.requests.map(({ body }) => body))).not.toContain("s3cr3t");
  expect(result.requests.map(({ images }) => images.length)).toEqual([1, 1]);
});

test("the agent opens no address that its goal does not name", async () => {
  const result = await driven({ moves: [call("open", { address: "/done" })] });
  expect(result.verdict).toMatch(/^error: .*open only what the goal names/);
});

test("the cap on actions is exact", async () => {
  const html = `<button onclick="say($('out').textContent + 'x')">More</button><p id="out">-</p>`;
  const {
    steps: [step],
  } = await driven({ moves: [tap("More")] }, { settings: { agentActions: 2 } }, html);
  expect(step.notes).toHaveLength(2);
});

test("a request does not grow with the length of the page", async () => {
  const list = (rows) =>
    Array.from({ length: rows }, (_, row) => `<p>Product number ${row} <button>Add</button></p>`).join("");
  const giveUp = { moves: [call("cannot_proceed", { cause: "unclear_goal", why: "No" })] };
  const [few, many] = [await driven(giveUp, {}, list(100)), await driven(giveUp, {}, list(600))];
  expect(many.requests[0].text.length - few.requests[0].text.length).toBeLessThan(5);
  expect(many.tokens.input).toBeLessThan(3_000);
  expect(many.requests[0].text).toMatch(/\(\d+ more lines below\)/);
});

test("an attempt that is given up for a restart is torn down first", async () => {
  const { events } = await driven({ moves: [tap("Dead")] }, { case: { teardown: ['Tap "Claim"'] } });
  const story = events.filter(({ type, text }) => type === "case-restarted" || text === 'Tap "Claim"');
  expect(story.map(({ type }) => type)).toEqual(["step-started", "case-restarted", "step-started"]);
});
