import { asksToCheck, ownWordsOf, quotedTexts } from "@tapproof/cases";
import { z } from "zod";
import { choiceIn } from "../../describe/choice.ts";
import { numbersIn } from "../../judge/statement.ts";
import { contains, quote } from "../../locate/wording.ts";
import type { StepContext } from "../../step/context.ts";
import { awaitCalm } from "../../verify/expect.ts";
import type { AgentTask } from "../agent/agent.ts";
import { ask, BadAnswer, prose, readArguments, toolOf } from "../ask/ask.ts";
import { describePlace, listScreen } from "../ask/screen-text.ts";
import system from "./planner-prompt.txt?raw";

const mostSubGoals = 12;
const list = z.array(prose(200)).meta({ maxItems: mostSubGoals });
const planSchema = z.object({
  goals: list,
  checkpoints: list.describe("One for each goal, in the same order"),
});
const planTool = toolOf("plan", "Give the sub-goals and their checkpoints.", planSchema);

export interface SubGoal {
  goal: string;
  checkpoint?: string;
}

/** A planner must neither make up what the app says, nor water down what the goal asks to check. */
function checkPlan(goal: string, plan: SubGoal[]): void {
  const checkpoints = plan.map(({ checkpoint = "" }) => checkpoint).join("\n");
  const guessed = plan
    .flatMap(({ checkpoint = "" }) => quotedTexts(checkpoint))
    .find((text) => !contains(goal, text));
  if (guessed) throw new BadAnswer(`the goal does not say ${quote(guessed)}. Describe it without quotes.`);
  if (!plan.some((part) => part.goal)) throw new BadAnswer("there must be a sub-goal.");
  if (!plan.at(-1)?.checkpoint) throw new BadAnswer("the last sub-goal needs a checkpoint.");
  const at = goal.search(asksToCheck);
  const asked = at < 0 ? "" : goal.slice(at);
  const all = plan.map((part) => part.goal).join("\n");
  // A plan that names today's cheapest soup would buy it at any price.
  const choice = choiceIn(ownWordsOf(goal.slice(0, goal.length - asked.length)));
  if (choice && !choiceIn(all))
    throw new BadAnswer(`keep ${quote(choice)} in a sub-goal, and leave that choice to the agent.`);
  const dropped =
    quotedTexts(asked).find((text) => !contains(checkpoints, text)) ??
    numbersIn(asked).find((number) => !numbersIn(checkpoints).includes(number)) ??
    quotedTexts(goal).find((text) => text.trim() && !contains(`${all}\n${checkpoints}`, text));
  if (dropped !== undefined)
    throw new BadAnswer(`the plan leaves out ${quote(String(dropped))}, which the goal asks for.`);
}

export async function planFor(ctx: StepContext, { goal, memory }: AgentTask): Promise<SubGoal[]> {
  await awaitCalm(ctx);
  const screen = ctx.secrets.maskScreen(ctx.session.screen);
  const text = [
    `Goal: ${goal}`,
    await memory?.recall(screen),
    `${describePlace(screen)}\nScreen:\n${listScreen(screen, 700, { numbered: false }).text}`,
  ];
  return ask(ctx, "planner", async () => ({
    request: { system, text: text.filter(Boolean).join("\n\n"), images: [], tools: [planTool] },
    read(call) {
      if (call.name !== planTool.name) throw new BadAnswer(`the only tool is ${planTool.name}.`);
      const { goals, checkpoints } = readArguments(planSchema, call.arguments);
      if (goals.length !== checkpoints.length || goals.length > mostSubGoals)
        throw new BadAnswer(`give at most ${mostSubGoals} goals, and as many checkpoints.`);
      const plan = goals
        .map((part, at) => ({ goal: part.trim(), checkpoint: checkpoints[at]?.trim() || undefined }))
        .filter((part) => part.goal || part.checkpoint);
      checkPlan(goal, plan);
      return plan;
    },
  }));
}
