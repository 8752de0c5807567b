import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { reasonOf, say } from "@tapproof/messages";
import { providerNames } from "@tapproof/models";
import { root, useCommand } from "@tapproof/testkit/command";
import { startProvider } from "@tapproof/testkit/models/index";
import { expect, onTestFinished, test } from "vitest";
import { examineNode } from "../src/doctor/computer.ts";
import { modelChecks } from "../src/doctor/models.ts";

const tapproof = useCommand();
const prompt = (path) => readFileSync(join(root, "packages/engine/src", path), "utf8");

function sensibly({ text }) {
  const verdict = { observed: "A welcome.", evidence: ["Welcome"], answer: "yes" };
  return {
    call: text.includes("Statement:")
      ? { name: "verdict", arguments: verdict }
      : { name: "tap", arguments: { node: 2 } },
  };
}

async function provider(options) {
  const standIn = await startProvider({ provider: "compatible", answer: sensibly, ...options });
  onTestFinished(() => standIn.close());
  return standIn;
}

async function findings(env) {
  const found = [];
  for (const { examine } of modelChecks(env, new AbortController().signal)) {
    const { status, message } = await examine().catch((error) => ({
      status: "fault",
      message: reasonOf(error),
    }));
    found.push({ status, message: say(message, "en") });
  }
  return found;
}

test("a healthy computer with no model passes, with a note", async () => {
  const { code, stdout, cwd } = await tapproof(["doctor"]).ended;
  expect(stdout).toMatch(
    /^ok +Node.*\nok +Data folder.*\n(ok +Browser.*took a frame.|note +Browser.*took a frame.\n +It has no sandbox[\s\S]*)\nnote +Model +None is set.*\n +Set TAPPROOF_MODEL/,
  );
  if (process.geteuid?.() === 0) expect(stdout).toContain("Chromium gives root none");
  expect([code, readdirSync(join(cwd, ".tapproof"))]).toEqual([0, []]);
});

test("every fault is told at once, with its remedy and without the key", async () => {
  const { env } = await provider({ provider: "openai" });
  const broken = { ...env, OPENAI_API_KEY: "sk-the-wrong-key", TAPPROOF_BROWSER: "no-such-browser" };
  const { code, stdout, stderr } = await tapproof(["doctor", "--json", "--data", "suite.yaml"], "", broken)
    .ended;
  const fault = (name, words) => ({ name, status: "fault", message: expect.stringContaining(words) });
  expect(JSON.parse(stdout)).toEqual({
    status: "error",
    checks: [
      { name: "Node", status: "ok", message: process.versions.node },
      fault("Data folder", "--data DIR"),
      fault("Browser", "TAPPROOF_BROWSER"),
      fault("Agent model", "OPENAI_API_KEY"),
      fault("Verifier model", "OPENAI_API_KEY"),
    ],
  });
  expect([code, stdout + stderr]).toEqual([2, expect.not.stringContaining("the-wrong-key")]);
});

test.each(providerNames)(
  "%s is sent the agent's and the verifier's own prompts and tools, with an image",
  async (name) => {
    const { env, requests } = await provider({ provider: name });
    expect(await findings(env)).toMatchObject([{ status: "ok" }, { status: "ok" }]);
    const [agent, verifier] = requests;
    expect(agent.system).toContain(prompt("ai/agent/agent-prompt.txt").trim());
    expect(verifier.system).toContain(prompt("ai/verifier/verifier-prompt.txt").trim());
    expect(JSON.stringify(agent.body)).toContain("tap_at");
    expect(requests.map(({ images }) => images.length)).toEqual([1, 1]);
  },
);

test("a model that refuses images is a note for both roles, unless it is set to be text-only", async () => {
  const { env } = await provider({ textOnly: true });
  const note = { status: "note", message: expect.stringContaining("It refused the image") };
  expect(await findings(env)).toEqual([note, note]);
  expect(await findings({ ...env, TAPPROOF_MODEL_OPTIONS: "text-only" })).toMatchObject([
    { status: "ok" },
    { status: "ok" },
  ]);
});

test("a model that says it takes no tools is asked without them, as a run would ask it", async () => {
  const { env, refusals } = await provider({ tools: "refused" });
  expect(await findings(env)).toMatchObject([{ status: "ok" }, { status: "ok" }]);
  expect(refusals).toHaveLength(1);
});

test.each([
  ["tools", "calls=prompt"],
  ["images", "text-only"],
])(
  "a server that takes a plain request, but gives a bare 400 for %s, is a fault that %s mends",
  async (part, option) => {
    const answer = (request) =>
      request[part].length > 0 ? { status: 400, message: "Bad request" } : sensibly(request);
    const { env } = await provider({ answer });
    const fault = { status: "fault", message: expect.stringContaining(option) };
    expect(await findings(env)).toEqual([fault, fault]);
    expect(await findings({ ...env, TAPPROOF_MODEL_OPTIONS: option })).toMatchObject([
      { status: "ok" },
      { status: "ok" },
    ]);
  },
);

test("a model that only chats is a fault, and one that needs a second try is a note", async () => {
  const chatty = await provider({ provider: "gemini", answer: () => "Happy to help!" });
  expect((await findings(chatty.env))[0]).toMatchObject({
    status: "fault",
    message: expect.stringContaining("no usable answer"),
  });
  const slow = await provider({
    provider: "gemini",
    answer: (request) => (request.text.includes("not accepted") ? sensibly(request) : "Hm."),
  });
  expect((await findings(slow.env))[0]).toMatchObject({
    status: "note",
    message: expect.stringContaining("2 tries"),
  });
});

test("a bad model setting is one fault", async () => {
  expect(await findings({ TAPPROOF_MODEL: "opnai/gpt" })).toEqual([
    { status: "fault", message: expect.stringContaining("Did you mean openai?") },
  ]);
});

test("Node's version is compared by its numbers", () => {
  const versions = ["18.20.4", "20.9.0", "20.19.0", "100.0.0"];
  expect(versions.map((version) => examineNode(version).status)).toEqual(["fault", "fault", "ok", "ok"]);
});
