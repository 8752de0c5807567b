import type { StartExploration } from "@tapproof/api/explorations";
import { checkVariables, readStep, suiteFromJson } from "@tapproof/cases";
import type { ExplorePlan } from "@tapproof/engine";
import { Refusal } from "@tapproof/messages";
import { messageOf, withoutFlags } from "@tapproof/runner";
import { readAddress } from "@tapproof/sessions";
import type { Db } from "../database/connection.ts";
import type { LiveNeeds } from "../live/host.ts";
import { readSetting } from "../live/setting.ts";

/** Throws a `Refusal` that says what is wrong with the request. */
export async function readPlan(
  db: Db,
  needs: LiveNeeds,
  request: StartExploration & { projectId: string },
  phone: boolean,
): Promise<ExplorePlan> {
  const { goal, deny, allow, language, seconds, writes } = request;
  const setting = await readSetting(db, needs, request, phone);
  if (setting.address === undefined)
    throw new Refusal(
      "invalid",
      "Nothing says which app to explore. Give its address, or choose a suite that has one.",
    );
  const variables = { ...setting.variables, ...request.variables };
  const setup = request.setup.flatMap((line) => (line.trim() ? readStep(line) : []));
  try {
    const suite = suiteFromJson({
      ...setting.suite,
      suite: "Explore",
      cases: [{ name: "Set-up", steps: ["Reload"] }],
    });
    const cases = suite.cases.map((one) => ({ ...one, steps: setup }));
    checkVariables({ ...suite, app: undefined, url: undefined, teardown: [], cases }, "Set-up", variables);
    const app = readAddress(setting.address, variables, phone);
    return {
      app,
      suite,
      setup,
      variables,
      secrets: setting.secrets,
      budgetMs: Math.round(seconds * 1000),
      goal: goal || undefined,
      deny,
      allow,
      language,
      writes,
    };
  } catch (error) {
    throw new Refusal("invalid", withoutFlags(messageOf(error)));
  }
}
