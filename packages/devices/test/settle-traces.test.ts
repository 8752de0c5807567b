import { readdirSync, readFileSync } from "node:fs";
import { type Screen, screenNodeSchema } from "@tapproof/protocol";
import { expect, test } from "vitest";
import { z } from "zod";
import { Carousels } from "../src/settling/carousels.ts";
import { Tracker } from "../src/settling/tracker.ts";

/*
 * The portal's SettleTracesTest plays the same files. An event is an action or a new screen, and may say what holds
 * after it. A node is by default a visible text of the page, on a line of its own.
 */
const folder = new URL("../../protocol/fixtures/settling/", import.meta.url);
const refs = z.array(z.number()).default([]);
const traceSchema = z.strictObject({
  name: z.string(),
  reactionWindowMs: z.number(),
  quietMs: z.number(),
  events: z.array(
    z.strictObject({
      at: z.number(),
      action: z.enum(["tap", "scroll"]).optional(),
      nodes: z.array(z.looseObject({ ref: z.number(), y: z.number().optional() })).default([]),
      activity: z.string().default(""),
      floating: refs,
      animated: refs,
      rewritten: refs,
      expect: z
        .strictObject({
          log: z.array(z.string()).optional(),
          reacted: z.boolean(),
          settlesAt: z.number(),
          ticking: refs,
          toasts: refs,
        })
        .optional(),
    }),
  ),
});
const traces = readdirSync(folder).map((file) =>
  traceSchema.parse(JSON.parse(readFileSync(new URL(file, folder), "utf8"))),
);
const blank: Screen = {
  app: "",
  activity: "",
  trail: [],
  keyboard: false,
  width: 400,
  height: 800,
  rotation: 0,
  nodes: [],
};

test.each(traces.map((trace) => [trace.name, trace] as const))("%s", (_, trace) => {
  expect.hasAssertions();
  const tracker = new Tracker(blank);
  const carousels = new Carousels();
  const flagged = (flag: "ticking" | "toast") =>
    tracker.screen.nodes.filter(({ state }) => state[flag]).map(({ ref }) => ref);
  for (const event of trace.events) {
    if (event.action) for (const one of [tracker, carousels]) one.begin(event.at, event.action === "scroll");
    else {
      const nodes = event.nodes.map((node) => {
        const bounds = { x: 0, y: node.y ?? 50 * node.ref, width: 200, height: 40 };
        return screenNodeSchema.parse({
          window: 0,
          role: "text",
          visibility: "visible",
          state: {},
          bounds,
          ...node,
        });
      });
      const screen = { ...blank, activity: event.activity, nodes };
      const sliding = carousels.follow(tracker.screen, screen, event.at);
      tracker.record({ ...event, screen, sliding, background: false }, event.at);
    }
    if (!event.expect) continue;
    const found = {
      log: tracker.transients.map(
        ({ atMs, change, notice, joined, text }) =>
          `${atMs} ${change}${notice ? " notice" : ""}${joined ? " joined" : ""}: ${text}`,
      ),
      reacted: tracker.reacted,
      settlesAt: tracker.settlesAt(tracker.actedAt + trace.reactionWindowMs, trace.quietMs),
      ticking: flagged("ticking"),
      toasts: flagged("toast"),
    };
    expect(found, `at ${event.at} ms`).toEqual({ log: found.log, ...event.expect });
  }
});
