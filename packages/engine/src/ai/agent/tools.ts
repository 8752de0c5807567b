import { type AgentTool, type AnyVerb, verbs } from "@tapproof/cases";
import { directionSchema, keySchema } from "@tapproof/protocol";
import { z } from "zod";
import type { Tool } from "../../ports/model.ts";
import { BadAnswer, prose, readArguments, toolOf } from "../ask/ask.ts";
import { gestureNames } from "./gesture-tool.ts";

/** Small models write 12 as "12" or "#12". */
const number = z.preprocess(
  (given) =>
    typeof given === "string" && /^#?\d+(\.\d+)?$/.test(given) ? Number(given.replace("#", "")) : given,
  z.number(),
);
const text = z.preprocess((given) => (typeof given === "number" ? String(given) : given), prose(500));
const why = prose(120).optional();

/** What a verb's tool may take. */
const parameters = z.object({
  node: number,
  text,
  direction: directionSchema,
  key: keySchema.exclude(["home"]),
  address: prose(500),
});
export type VerbCall = Partial<z.infer<typeof parameters>> & { verb: AnyVerb; summary: AgentTool["summary"] };

const verbTools = verbs.flatMap((verb) => {
  if (!verb.tool) return [];
  const shape = verb.tool.parameters.map((name) =>
    name === "node?" ? ["node", number.optional()] : [name, parameters.shape[name]],
  );
  return { ...verb.tool, verb, schema: z.object({ ...Object.fromEntries(shape), why }) };
});

/** The tools that are no one verb. */
const tools = {
  gesture: [
    "On nodes, in order. value: degrees clockwise, dots (12369), a slider's number, or each wheel's row (2024|06).",
    z.object({ kind: z.enum(gestureNames), nodes: z.array(number).optional(), value: text.optional(), why }),
  ],
  wait: ["Wait for the screen to change.", z.object({ why })],
  tap_at: ["Tap a point of the screenshot that has no node.", z.object({ x: number, y: number, why })],
  done: ["The goal has been carried out.", z.object({ why })],
  cannot_proceed: [
    "Stop, and say why.",
    z.object({ cause: z.enum(["app_fault", "wrong_page", "unclear_goal"]), why: prose(200) }),
  ],
} as const;

type Tools = typeof tools;
export type Move =
  | { [Name in keyof Tools]: { tool: Name } & z.infer<Tools[Name][1]> }[keyof Tools]
  | ({ tool: "verb"; why?: string } & VerbCall);

const offered = [
  ...verbTools.map(({ name, description, schema }) => toolOf(name, description, schema)),
  ...Object.entries(tools).map(([name, [description, schema]]) => toolOf(name, description, schema)),
];

export function agentTools(hasPicture: boolean): Tool[] {
  return offered.filter(({ name }) => hasPicture || name !== "tap_at");
}

export function readMove(call: { name: string; arguments: unknown }, among: Tool[]): Move {
  const name = call.name.trim().toLowerCase();
  if (!among.some((tool) => tool.name === name)) {
    throw new BadAnswer(`there is no such tool. The tools are ${among.map((tool) => tool.name).join(", ")}.`);
  }
  const { verb, summary, schema } = verbTools.find((tool) => tool.name === name) ?? {};
  if (schema) return { ...readArguments(schema, call.arguments), tool: "verb", verb, summary } as Move;
  const tool = name as keyof Tools;
  return { ...readArguments(tools[tool][1], call.arguments), tool } as Move;
}
