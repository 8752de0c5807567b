import { SuiteError } from "@tapproof/cases";
import { defaultSettings, ModelError } from "@tapproof/engine";
import { say } from "@tapproof/messages";
import { howToSetModel, modelsFromEnv } from "@tapproof/models";
import { DeviceError } from "@tapproof/protocol";
import { loadSuite } from "@tapproof/runner";
import { repositoryPath } from "@tapproof/testkit/repository";
import { Command, InvalidArgumentError, Option } from "commander";
import { caseLines, heading, totalLines } from "./agent/report.ts";
import { runTrials } from "./agent/run-trials.ts";
import { type Score, tally } from "./agent/tally.ts";
import { BadTrial, pickTrials, type Subset } from "./agent/trials.ts";

interface Options extends Subset {
  actions: number;
  tokens: number;
  stepTime: number;
  timeout: number;
  data: string;
}

function whole(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 to 999999.");
  return Number(text);
}

async function main(options: Options): Promise<number> {
  const models = modelsFromEnv(process.env);
  if (!models) {
    console.error(
      `This benchmark needs a model. ${say(howToSetModel, "en")}\n` +
        "  ./start.sh bench local-model serves a small one, and prints the settings for it.",
    );
    return 2;
  }
  const suite = await loadSuite(repositoryPath("bench/agent-cases.yaml"));
  const trials = pickTrials(suite.suite, options);
  const settings = {
    agentActions: options.actions,
    agentTokens: options.tokens,
    agentTimeMs: options.stepTime * 1000,
    timeoutMs: options.timeout * 1000,
  };
  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort()).once("SIGTERM", () => stop.abort());

  console.log(`Agent ${models.agent.name}, verifier ${models.verifier.name}.`);
  console.log(
    `A step may take ${options.actions} actions, ${options.tokens} tokens and ${options.stepTime} s.`,
  );
  console.log(`The median and max are of input tokens per agent request.\n\n${heading}`);
  const scores: Score[] = [];
  const run = { models, settings, dataDir: options.data, signal: stop.signal };
  for await (const one of runTrials(suite, trials, run)) {
    scores.push(one);
    console.log(caseLines(one));
  }
  console.log(`\n${totalLines(tally(scores))}\n\nFrames and traces are in ${options.data}.`);
  if (!stop.signal.aborted) return 0;
  console.error(`Interrupted after ${scores.length} of ${trials.length} cases.`);
  return 2;
}

const options = new Command("./start.sh bench agent")
  .description("Runs free-form cases, good and buggy, against the example shop with the model that is set.")
  .option("--case <text...>", "only cases whose name holds this")
  .addOption(new Option("--lang <language>", "only cases in this language").choices(["en", "zh"]))
  .addOption(new Option("--only <kind>", "only cases of this kind").choices(["good", "buggy"]))
  .option("--limit <n>", "only the first n of those", whole)
  .option("--actions <n>", "cap on the actions of one step", whole, defaultSettings.agentActions)
  .option("--tokens <n>", "cap on the tokens of one step", whole, defaultSettings.agentTokens)
  .option("--step-time <seconds>", "cap on the time of one step", whole, defaultSettings.agentTimeMs / 1000)
  .option(
    "--timeout <seconds>",
    "wait for a target or an expectation",
    whole,
    defaultSettings.timeoutMs / 1000,
  )
  .option("--data <dir>", "where frames and traces go", repositoryPath(".cache/agent-bench"))
  .parse()
  .opts<Options>();

process.exitCode = await main(options).catch((error: unknown) => {
  if (![ModelError, DeviceError, SuiteError, BadTrial].some((kind) => error instanceof kind)) throw error;
  console.error((error as Error).message);
  return 2;
});
