import { verbatim } from "@tapproof/messages";
import { expect, test } from "vitest";
import { defaultSettings, Secrets } from "../src/index.ts";
import { DeviceSession } from "../src/screen/device-session.ts";
import { came, observationOf } from "./screens.ts";

const enter = { kind: "key", key: "enter" };
const textsOn = (screen) => screen?.nodes.map(({ text }) => text);
const logOf = (session) => session.view.transients.map(({ text }) => text);

/** A session that starts on "Home". Each later call to its device is answered with the next observation. */
function sessionOn(...answers) {
  const next = async () => answers.shift();
  const device = {
    capabilities: { name: "scripted", actions: ["key", "reveal"] },
    reset: async () => observationOf(["Home"]),
    observe: next,
    act: async () => ({ kind: "done", observation: await next() }),
  };
  return DeviceSession.start({ device, settings: defaultSettings, now: () => 0 }, "app", new Secrets({}));
}

const showing = (text, more) => observationOf([text], { transients: [came(text)], ...more });

async function step(session, action = enter) {
  session.beginStep();
  await session.act(action);
}

test("a step's actions share one log, and the next step that acts starts another", async () => {
  const session = await sessionOn(showing("One"), showing("Two"), showing("Three"));
  expect(session.before).toBeUndefined();
  await step(session);
  await session.act(enter);
  session.beginStep();
  expect([textsOn(session.before), logOf(session), session.timesActed]).toEqual([
    ["Home"],
    ["One", "Two"],
    1,
  ]);
  await session.act(enter);
  expect([textsOn(session.before), logOf(session), session.timesActed]).toEqual([["Two"], ["Three"], 2]);
});

test("an action aside keeps the step's log and reaction, and begins no step", async () => {
  const session = await sessionOn(showing("Advert"), showing("Cart"), showing("Paid"));
  await step(session);
  await session.aside(() => step(session));
  expect([textsOn(session.reaction.to), logOf(session)]).toEqual([["Advert"], ["Advert", "Cart"]]);
  await expect(session.aside(() => Promise.reject(new Error("Stuck")))).rejects.toThrow("Stuck");
  await session.act(enter);
  expect([textsOn(session.reaction.to), session.timesActed]).toEqual([["Paid"], 1]);
});

test("scrolling a target into view is not the step's action", async () => {
  const session = await sessionOn(showing("Footer"), showing("Sent"));
  await step(session, { kind: "reveal", node: { ref: 1 } });
  expect(session.reaction).toBeUndefined();
  await session.act(enter);
  expect([textsOn(session.before), logOf(session), session.actCount]).toEqual([["Footer"], ["Sent"], 1]);
});

test("a gesture of several touches has one reaction, from before the first", async () => {
  const session = await sessionOn(showing("5"), showing("7"));
  await session.asOneAction(() => session.act(enter).then(() => session.act(enter)));
  expect([session.reaction.from, session.reaction.to].map(textsOn)).toEqual([["Home"], ["7"]]);
  await session.asOneAction(async () => {});
  expect(session.reaction.reacted).toBe(false);
});

test("after an action on another phone, only what follows counts", async () => {
  const later = showing("New", { transients: [came("Old"), came("New")] });
  const session = await sessionOn(showing("Old"), later);
  await step(session);
  session.actedElsewhere();
  await session.look();
  expect([textsOn(session.before), logOf(session)]).toEqual([["Old"], ["New"]]);
});

test("a text counts as waited on only if it was found first, and until a step acts", async () => {
  const session = await sessionOn(showing("Next"));
  session.affirm("Home");
  session.noteWaited();
  session.affirm("Title");
  expect([session.wasWaitedOn("home"), session.wasWaitedOn("Title")]).toEqual([true, false]);
  await step(session);
  expect(session.wasWaitedOn("Home")).toBe(false);
});

test("a lost request excuses the app in its own step and the next, and no longer", async () => {
  const incidents = [{ kind: "network", message: "GET /cart failed" }];
  const session = await sessionOn(showing("A", { incidents }), showing("B"), showing("C"));
  const outages = [];
  for (let steps = 0; steps < 3; steps++) {
    await step(session);
    outages.push(session.incidents.outage);
  }
  expect(outages).toEqual([verbatim("GET /cart failed"), verbatim("GET /cart failed"), undefined]);
});

test("a warning is given once, and again only while it stands", async () => {
  const session = await sessionOn(showing("A", { warnings: ["Slow"] }), showing("B"));
  await step(session);
  expect(session.incidents.takeWarnings()).toEqual([verbatim("Slow")]);
  await step(session);
  expect([session.incidents.takeWarnings(), session.incidents.takeWarnings()]).toEqual([
    [verbatim("Slow")],
    [],
  ]);
});

test("a crash fails the step, and an action that the device lacks is trouble of ours", async () => {
  const session = await sessionOn(showing("A", { incidents: [{ kind: "crash", message: "It crashed" }] }));
  await expect(session.act({ kind: "reload" })).rejects.toMatchObject({ code: "unsupported" });
  await expect(step(session)).rejects.toMatchObject({ status: "failed" });
});
