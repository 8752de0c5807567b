import { openBrowser } from "@tapproof/devices";
import { startShop } from "@tapproof/examples";
import type { ModelExchange } from "@tapproof/results";
import { type LoadedSuite, type RunOptions, runSuites } from "@tapproof/runner";
import { type Score, score } from "./tally.ts";
import { BadTrial, type Trial } from "./trials.ts";

/** Scores each trial in turn. One that is interrupted is left out. */
export async function* runTrials(
  { suite, file }: LoadedSuite,
  trials: Trial[],
  options: Pick<RunOptions, "models" | "settings" | "dataDir" | "signal">,
): AsyncGenerator<Score> {
  const device = await openBrowser();
  const shop = await startShop();
  try {
    for (const { testCase, language, bug } of trials) {
      // A step may finish twice, and its calls count once.
      const exchanges = new Map<string, ModelExchange[]>();
      let attempt = 0;
      const run = await runSuites({
        ...options,
        device,
        suites: [{ file, suite: { ...suite, cases: [testCase] } }],
        url: shop.url({ language, switches: bug ? [bug] : [] }),
        onEvent: (event) => {
          if (event.type === "case-restarted") attempt++;
          if (event.type === "step-finished" && !event.abandoned)
            exchanges.set(`${attempt} ${event.index}`, event.trace.exchanges);
        },
      });
      if (options.signal?.aborted) return;
      const [result, ...others] = run.cases;
      if (result === undefined || others.length > 0) {
        throw new BadTrial(
          run.reason ?? `"${testCase.name}" has data rows. Give each row a case of its own.`,
        );
      }
      yield score(result, bug, [...exchanges.values()].flat());
    }
  } finally {
    await Promise.all([device.close(), shop.close()]);
  }
}
