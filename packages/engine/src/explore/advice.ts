import { z } from "zod";
import { ask, prose, readArguments, toolOf } from "../ai/ask/ask.ts";
import { asData, describeNode, listScreen } from "../ai/ask/screen-text.ts";
import prompt from "./advice-prompt.txt?raw";
import { findControls, steady, targetsOn } from "./controls.ts";
import type { MappedScreen } from "./screen-map.ts";
import type { StepDriver } from "./step-driver.ts";
import { fieldNames } from "./values.ts";

const screenTokens = 700;
const mostListed = 60;
const mostFavoured = 5;
const longestValue = 200;

const adviceSchema = z.object({
  name: prose(60).optional(),
  first: z.array(z.number()).optional(),
  avoid: z.array(z.number()).optional(),
  values: z.array(prose(longestValue)).optional(),
});

/** Asks a model about a new screen. It can order, rule out and fill in; it cannot lift the deny-list or make a finding. */
export async function takeAdvice(
  driver: StepDriver,
  mapped: MappedScreen,
  goal: string | undefined,
): Promise<void> {
  const { screen, secrets } = driver;
  const nodes = targetsOn(screen).slice(0, mostListed);
  if (nodes.length === 0) return;
  const found = findControls(screen);
  const line = (node: (typeof nodes)[number], at: number): string =>
    `#${at + 1} ${describeNode({ ...node, text: fieldNames(screen, node)[0] && secrets.mask(fieldNames(screen, node)[0] ?? ""), value: node.value && secrets.mask(node.value) })}`;
  const text = [
    `Goal: ${goal ? asData(goal, 500) : "none"}`,
    `Screen:\n${listScreen(secrets.maskScreen(screen), screenTokens, { numbered: false }).text}`,
    `Controls:\n${nodes.map(line).join("\n")}`,
  ].join("\n\n");
  const advice = await ask(driver.context(), "planner", async () => ({
    request: {
      system: prompt,
      text,
      images: [],
      tools: [toolOf("advise", "Advise on this screen.", adviceSchema)],
    },
    read: (call) => readArguments(adviceSchema, call.arguments),
  }));

  const controlsAt = (numbers: number[] = []) =>
    numbers
      .flatMap((number) => found.filter(({ node }) => node === nodes[number - 1]))
      .flatMap(({ key }) => mapped.controls.get(key) ?? []);
  mapped.name = advice.name?.trim().slice(0, 60) || undefined;
  for (const control of controlsAt(advice.first?.slice(0, mostFavoured))) control.favoured = true;
  for (const control of controlsAt(advice.avoid)) control.avoided ??= { why: "model" };
  for (const entry of advice.values ?? []) {
    const [, number, value = ""] = /^#?(\d+) ?= ?(.+)$/.exec(entry.trim()) ?? [];
    const field = nodes[Number(number) - 1];
    // A page must not be able to talk a variable's value into one of its fields.
    if (field?.role === "textbox" && !value.includes("${") && value.length <= longestValue)
      mapped.values.set(steady(fieldNames(screen, field)[0] ?? ""), value);
  }
}
