import type { StartExploration } from "@tapproof/api/explorations";
import type { ExplorePlan } from "@tapproof/engine";
import { message, Refusal } from "@tapproof/messages";
import { explorationSuite, planExploration } from "@tapproof/runner";
import type { Db } from "../database/connection.ts";
import { readSessionInput } from "../live/session-input.ts";
import { refusingBadInput } from "../planning/plan.ts";
import type { ExecutionParts } from "../runs/parts.ts";

/** Throws a `Refusal` that says what is wrong with the request. */
export async function readPlan(
  db: Db,
  parts: ExecutionParts,
  request: StartExploration & { projectId: string },
  phone: boolean,
): Promise<ExplorePlan> {
  const { goal, setup, deny, allow, language, seconds, writes } = request;
  const { suite, target, options } = await readSessionInput(db, parts, request, phone);
  if (!target.address) throw new Refusal("invalid", message("exploration.no-address"));
  const start = refusingBadInput(() =>
    planExploration({ suite: explorationSuite(suite), file: "Set-up" }, setup, { ...options, stored: true }),
  );
  const budgetMs = Math.round(seconds * 1000);
  return { ...start, budgetMs, goal: goal || undefined, deny, allow, language, writes };
}
