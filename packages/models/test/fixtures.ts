import { startProvider } from "@tapproof/testkit/models/index";
import { onTestFinished } from "vitest";
import { modelsFromEnv } from "../src/index.ts";

export const tools = [
  {
    name: "tap",
    description: "Tap a numbered element.",
    parameters: {
      $schema: "https://json-schema.org/draft/2020-12/schema",
      type: "object",
      properties: {
        element: { type: "integer", description: "Its number" },
        hold: { type: "string", enum: ["short", "long"] },
      },
      required: ["element"],
      additionalProperties: false,
    },
  },
  { name: "done", description: "The goal is reached.", parameters: { type: "object", properties: {} } },
];

export const jpeg = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 1, 2, 0xff, 0xd9]);
export const plain = { system: "You operate a phone.", text: '[2] button "购物车"', images: [], tools };
export const pictured = { ...plain, images: [{ caption: "The screen now", data: jpeg }] };
export const tap = { name: "tap", arguments: { element: 2 } };

/** Gives each answer in turn, and then the last one for ever. */
export function inTurn(...answers) {
  return () => (answers.length > 1 ? answers.shift() : answers[0]);
}

export async function serve(provider, options = {}, env = {}) {
  const server = await startProvider({ provider, answer: () => ({ call: tap }), ...options });
  onTestFinished(() => server.close());
  const model = modelsFromEnv({ ...server.env, ...env }).agent;
  const ask = (request = plain, signal = new AbortController().signal) => model.ask(request, signal);
  return { server, model, ask };
}
