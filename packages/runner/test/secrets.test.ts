import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseSuite } from "@tapproof/cases";
import { defaultSettings, runCase } from "@tapproof/engine";
import { isMessage, say } from "@tapproof/messages";
import { reportParts } from "@tapproof/results";
import { stillDevice } from "@tapproof/testkit/devices/still-device";
import { respelling, respellings, secretValue } from "@tapproof/testkit/respellings";
import { scratchFolder } from "@tapproof/testkit/scratch";
import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { footageIn, imaging, resultSheets, runSuites, toHtml, toJunit } from "../src/index.ts";

const blank = await sharp({ create: { width: 20, height: 44, channels: 3, background: "#fff" } })
  .jpeg()
  .toBuffer();

/**
 * An app that repeats what is typed, respelled, wherever an app can: in a text, a notice, its address and its log.
 * A frame has the screen's texts after its pixels, which painting over it removes, so it can be searched as text is.
 */
function echoingApp(respell, firstText = "Nothing yet") {
  const still = stillDevice("Shop");
  const typed = [];
  const node = (ref, role, more) => ({
    ...{ ref, window: 0, role, visibility: "visible", state: {}, ...more },
    bounds: { x: 0, y: 60 * ref, width: 200, height: 40 },
  });
  const observe = async () => {
    const seen = await still.observe();
    const echo = typed.length > 0 ? respell(typed.at(-1)) : undefined;
    const text = echo === undefined ? firstText : `Got ${echo}`;
    seen.screen.nodes.push(
      node(2, "textbox", { label: "Note", value: "" }),
      node(3, "textbox", { label: "Access", value: "", state: { password: true } }),
      node(4, "text", { text }),
    );
    const frame = { width: 20, height: 44, rotation: 0, atMs: 0 };
    const taken = () => Promise.resolve({ ...frame, image: Buffer.concat([blank, Buffer.from(text)]) });
    const activity = `http://shop.test/?q=${echo ?? ""}`;
    return {
      ...seen,
      screen: { ...seen.screen, app: "http://shop.test", activity, trail: [activity] },
      ...(echo && {
        transients: [{ change: "came", text, atMs: 0, notice: true }],
        diagnostics: [{ serial: typed.length, kind: "console", message: `Refused ${echo}` }],
      }),
      reacted: true,
      frames: { a: taken(), b: taken() },
    };
  };
  const act = async ({ text }) => {
    typed.push(text);
    return { kind: "done", observation: await observe() };
  };
  const capabilities = { name: "echo", actions: ["type"] };
  return { ...still, capabilities, typed, observe, reset: observe, waitForChange: observe, act };
}

/** It types the variable that its goal names into the field, and cites the echo as it is shown it. */
function obligingModel(field) {
  const requests = [];
  const answer = ({ text, tools: [{ name }] }) => {
    const echo = /"(Got [^"]*)"/.exec(text.slice(text.lastIndexOf("Now:")))?.[1];
    if (name === "checks") return ["checks", { checks: [`"${echo}" is shown`], covers: ["It is repeated"] }];
    if (name === "verdict")
      return [
        "verdict",
        { observed: echo, evidence: [echo], answer: text.includes("FALSE?") ? "no" : "yes" },
      ];
    if (!text.includes("none yet")) return ["done", {}];
    const node = Number(new RegExp(`#(\\d+) textbox "${field}"`).exec(text)[1]);
    return ["type", { node, text: /^Goal: .*(\$\{.*\}|tea)/m.exec(text)[1] }];
  };
  const ask = async (request) => {
    requests.push(request.text);
    const [name, given] = answer(request);
    return { call: { name, arguments: given }, text: "", tokens: { input: 1, output: 1 } };
  };
  const model = { name: "scripted", ask };
  return { requests, models: { agent: model, verifier: model } };
}

const suiteOf = (steps, more = {}) =>
  parseSuite(
    JSON.stringify({ url: "http://shop.test/", ...more, cases: [{ name: "Case", steps }] }),
    "a.yaml",
  );

async function run(steps, device, { dataDir = scratchFolder(), ...options } = {}) {
  const events = [];
  const result = await runSuites({
    suites: [{ suite: suiteOf(steps, { secrets: ["card"] }), file: "a.yaml" }],
    ...{ dataDir, device, recordings: { mode: "read-write", folder: join(dataDir, "recordings") } },
    settings: { timeoutMs: 1, reactionWindowMs: 1, watchMs: 0 },
    onEvent: (event) => events.push(event),
    ...options,
  });
  return { result, events, dataDir, steps: result.cases[0].steps };
}

/** The Chinese of every message in `data`. */
function chineseOf(data) {
  if (isMessage(data)) return [say(data, "zh")];
  return typeof data === "object" && data !== null && !ArrayBuffer.isView(data)
    ? Object.values(data).flatMap(chineseOf)
    : [];
}

/** Every file that the run wrote, and every report of it. */
async function outputsOf({ result, dataDir }) {
  const cases = result.cases.map((one) => ({ result: one, footage: footageIn(one.artifacts) }));
  const html = await toHtml(
    { title: "Shop", status: result.status, startedAt: "", cases },
    reportParts.placeholder,
  );
  const parts = [...html.matchAll(/id="\w+">([^<]*)</g)].map(([, text]) => Buffer.from(text, "base64"));
  const files = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter((one) => one.isFile());
  return [
    ...[JSON.stringify([result, resultSheets(result)]), toJunit(result)],
    ...parts.map((bytes) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString()),
    ...files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8")),
  ].join("\n");
}

/** Letters and digits alone, so that no quoting of an output's own can hide a leak. */
const bare = (text) => text.replace(/&(amp|lt|gt|quot|apos);|[^\p{L}\p{N}]/gu, "");

test("a random secret, randomly respelled, is in no output, and changes no verdict", async () => {
  const steps = ["Put ${card} in the note", { expect: "It is repeated" }, { expect: '"Got it" is shown' }];
  const property = fc.asyncProperty(secretValue, respelling, fc.boolean(), async (card, how, passes) => {
    const { requests, models } = obligingModel("Note");
    const app = echoingApp(respellings[how]);
    const ran = await run(passes ? steps.slice(0, 2) : steps, app, { models, variables: { card } });
    expect([ran.result.status, app.typed]).toEqual([passes ? "passed" : "failed", [card]]);
    const chinese = chineseOf([ran.result, ran.events]).join();
    expect(chinese).toContain(passes ? "“Got ${card}”" : "未显示“Got it”");
    const all = [await outputsOf(ran), JSON.stringify([ran.events, requests]), chinese].join();
    expect(all).toContain("Got ${card}");
    for (const spelling of [card, respellings[how](card)])
      expect(bare(all).includes(bare(spelling))).toBe(false);
  });
  await fc.assert(property, { seed: 15, numRuns: 60 });
}, 60_000);

test("a card that the app sets out in groups is recorded without it, and replays for another card", async () => {
  const steps = ["Put ${card} in the note", { expect: "It is repeated" }];
  const { models } = obligingModel("Note");
  const first = await run(steps, echoingApp(respellings.spaced), {
    models,
    variables: { card: "4111111111111111" },
  });
  expect(await outputsOf(first)).not.toContain("4111 ");
  const { dataDir } = first;
  const second = await run(steps, echoingApp(respellings.spaced), {
    dataDir,
    variables: { card: "5500000000000004" },
  });
  expect(second.steps.map(({ status, via }) => `${status} ${via}`)).toEqual([
    "passed replay",
    "passed replay",
  ]);
});

test("a recording that was made before its text was secret goes on replaying, and loses the text", async () => {
  const steps = ["Put ${item} in the note", { expect: "It is repeated" }];
  const app = () => echoingApp(() => "4111 1111");
  const { dataDir } = await run(steps, app(), {
    models: obligingModel("Note").models,
    variables: { item: "tea" },
  });
  const later = { dataDir, variables: { item: "tea", card: "41111111" } };
  await run(steps, app(), later);
  expect((await run(steps, app(), later)).steps.map(({ via }) => via)).toEqual(["replay", "replay"]);
  const recorded = await outputsOf({ result: { cases: [] }, dataDir: join(dataDir, "recordings") });
  expect([recorded.includes("4111"), recorded.includes("${card as #### ####}")]).toEqual([false, true]);
});

test("a password that a free-form step writes out goes to the model by name, and is replayed", async () => {
  const steps = ["Sign in with password Tr0ub4dor"];
  const { requests, models } = obligingModel("Access");
  const [one, other] = [echoingApp(respellings.upper), echoingApp(respellings.upper)];
  const first = await run(steps, one, { models });
  expect(requests[0]).toContain("Goal: Sign in with password ${written password}");
  const second = await run(steps, other, { dataDir: first.dataDir });
  expect([one.typed, other.typed, second.steps[0].via]).toEqual([["Tr0ub4dor"], ["Tr0ub4dor"], "replay"]);
  expect([await outputsOf(second), JSON.stringify([first.events, requests])].join()).not.toMatch(
    /Tr0ub4dor/i,
  );
});

test("what becomes secret is masked in earlier steps, and in their frames, before they are stored", async () => {
  const steps = [{ expect: 'Text containing "Code" is shown' }, 'Type "k3y-4242" into "Access"'];
  const ran = await run(
    steps,
    echoingApp(() => "it", "Code K3Y 4242"),
  );
  expect(ran.steps[0]).toMatchObject({
    evidence: '"Code ••••" is on screen',
    frames: { b: expect.any(String) },
  });
  expect(await outputsOf(ran)).not.toMatch(/k3y/i);
  const finished = ran.events.filter(({ type }) => type === "step-finished");
  expect(finished.map(({ index }) => index)).toEqual([0, 0, 1]);
});

test("a live view gets no frame while a secret is yet to be read off the screen", async () => {
  const suite = suiteOf([
    { expect: '"Shop" is shown' },
    'Remember the text next to "Key" as token',
    'Type "a" into "Note"',
  ]);
  const frames = [];
  const { status } = await runCase(
    { suite, testCase: suite.cases[0], app: "", variables: {} },
    {
      ...{
        device: echoingApp(String, "Key: k3y-4242"),
        imaging,
        settings: { ...defaultSettings, watchMs: 0 },
      },
      ...{ now: () => performance.now(), signal: new AbortController().signal, onEvent() {} },
      onFrames: ({ a, b }) => frames.push(a, b),
    },
  );
  const shown = (await Promise.all(frames)).flatMap((frame) => (frame ? `${frame.image}` : [])).join();
  expect([status, shown.includes("Got a"), shown.includes("k3y")]).toEqual(["passed", true, false]);
});
