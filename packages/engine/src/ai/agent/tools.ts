import { directionSchema, keySchema } from "@tapproof/protocol";
import { z } from "zod";
import type { Tool } from "../../ports/model.ts";
import { BadAnswer, prose, readArguments, toolOf } from "../ask/ask.ts";
import { gestureKinds } from "./gesture-tool.ts";

/** Small models write 12 as "12" or "#12". */
const number = z.preprocess(
  (given) =>
    typeof given === "string" && /^#?\d+(\.\d+)?$/.test(given) ? Number(given.replace("#", "")) : given,
  z.number(),
);
const text = z.preprocess((given) => (typeof given === "number" ? String(given) : given), prose(500));
const why = prose(120).optional();

const tools = {
  tap: ["Tap a node.", z.object({ node: number, why })],
  long_press: ["Press and hold a node.", z.object({ node: number, why })],
  type: ["Replace the text of a textbox.", z.object({ node: number, text, why })],
  scroll: ["Show more of the page in a direction.", z.object({ direction: directionSchema, why })],
  swipe: [
    "Swipe a finger, on a node if given.",
    z.object({ direction: directionSchema, node: number.optional(), why }),
  ],
  gesture: [
    "On nodes, in order. value: degrees clockwise, dots (12369), a slider's number, or each wheel's row (2024|06).",
    z.object({ kind: z.enum(gestureKinds), nodes: z.array(number).optional(), value: text.optional(), why }),
  ],
  key: ["Press a key.", z.object({ key: keySchema.exclude(["home"]), why })],
  open: ["Open a URL or app that the goal names.", z.object({ target: prose(500), why })],
  wait: ["Wait for the screen to change.", z.object({ why })],
  tap_at: ["Tap a point of the screenshot that has no node.", z.object({ x: number, y: number, why })],
  done: ["The goal has been carried out.", z.object({ why })],
  cannot_proceed: [
    "Stop, and say why.",
    z.object({ cause: z.enum(["app_fault", "wrong_page", "unclear_goal"]), why: prose(200) }),
  ],
} as const;

type Tools = typeof tools;
export type Move = { [Name in keyof Tools]: { tool: Name } & z.infer<Tools[Name][1]> }[keyof Tools];

const offered = Object.entries(tools).map(([name, [description, schema]]) =>
  toolOf(name, description, schema),
);

export function agentTools(hasPicture: boolean): Tool[] {
  return offered.filter(({ name }) => hasPicture || name !== "tap_at");
}

export function readMove(call: { name: string; arguments: unknown }, among: Tool[]): Move {
  const name = call.name.trim().toLowerCase();
  if (!among.some((tool) => tool.name === name)) {
    throw new BadAnswer(`there is no such tool. The tools are ${among.map((tool) => tool.name).join(", ")}.`);
  }
  const tool = name as keyof Tools;
  return { ...readArguments(tools[tool][1], call.arguments), tool } as Move;
}
