import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Worker } from "node:worker_threads";
import { bugs, harmlessChanges } from "@tapproof/examples";
import { modelsFromEnv } from "@tapproof/models";
import type { RunResult } from "@tapproof/results";
import { repositoryPath } from "@tapproof/testkit/repository";
import { modelCallsOf, RecordedShop } from "./replay/recorded-shop.ts";
import { startScriptedModel } from "./replay/stand-in.ts";

/* What recordings promise, tried on the free-form example suite. Usage: [--small] [PROOF…]. Exits with 1 if one breaks. */

const small = process.argv.includes("--small");
const settings = { timeoutMs: 3_000 };
const quickCase = "Add to the cart";
/** Each runs in a row in a browser of its own, beside the others. A failure is slow, as it waits out its timeout. */
const steadyTrials = [
  { name: "Sign in", times: 55 },
  { name: quickCase, times: 50 },
  { name: "Daily bonus", times: 35 },
  { name: "Use a coupon", times: 45 },
  { name: "Daily bonus", times: 15, bug: "wrong-toast-amount" },
];

function report(holds: boolean, line: string): void {
  console.log(`${holds ? "ok    " : "BROKEN"}  ${line}`);
  if (!holds) process.exitCode = 1;
}

const passedFreely = (result: RunResult): boolean => result.status === "passed" && modelCallsOf(result) === 0;
const troubleIn = ({ cases }: RunResult): string =>
  cases
    .map(({ name, status, reason, steps }) =>
      status === "passed"
        ? ""
        : `\n        ${name}: ${steps.find(({ miss }) => miss)?.miss ?? reason.split("\n")[0]}`,
    )
    .join("");

async function timed(work: Promise<RunResult>): Promise<number> {
  const begun = performance.now();
  const result = await work;
  if (!passedFreely(result)) report(false, `A timed run did not pass.${troubleIn(result)}`);
  return performance.now() - begun;
}

const proofs: Record<string, (shop: RecordedShop) => Promise<void>> = {
  async free(shop) {
    const second = await shop.run();
    const calls = shop.first && modelCallsOf(shop.first);
    report(
      passedFreely(second),
      `Model calls: ${calls} in the first run, ${modelCallsOf(second)} in the second, with the provider off.${troubleIn(second)}`,
    );
  },

  async bugs(shop) {
    const provider = await startScriptedModel({ reckless: true });
    const models = modelsFromEnv(provider.env);
    for (const { name, caughtBy } of bugs) {
      const {
        cases: [one],
      } = await shop.run({ switches: [name], caseNames: [caughtBy.en], models, settings });
      report(
        one?.status === "failed",
        `${name.padEnd(22)}${one?.status}: ${one?.reason.split("\n")[0]?.slice(0, 90)}`,
      );
    }
    await provider.close();
  },

  async changes(shop) {
    const names = harmlessChanges.map(({ name }) => name);
    for (const switches of small ? [names] : [...names.map((name) => [name]), names]) {
      const result = await shop.run({ switches });
      report(passedFreely(result), `${result.status} with ${switches.join(", ")}${troubleIn(result)}`);
    }
    const provider = await startScriptedModel();
    for (const switches of [["reworded-button"], ["reworded-button", "new-markup"]]) {
      const result = await shop.run({
        switches,
        caseNames: ["Check out"],
        models: modelsFromEnv(provider.env),
        settings,
      });
      const healed = result.cases[0]?.steps.filter(({ via }) => via === "healed").length;
      report(
        result.status === "passed" && healed === 1,
        `${switches.join(", ")}: ${healed} step healed, with ${modelCallsOf(result)} model calls${troubleIn(result)}`,
      );
    }
    await provider.close();
  },

  async sizes(shop) {
    const result = await shop.run({ suites: shop.startingWith("Rotate to landscape"), settings });
    report(
      passedFreely(result),
      `Recorded at 412×915, replayed at 915×412: ${result.status}${troubleIn(result)}`,
    );
  },

  async steady(shop) {
    const load = Array.from(
      { length: availableParallelism() },
      () => new Worker("for (;;);", { eval: true }),
    );
    const provider = await startScriptedModel({ reckless: true });
    const replays = steadyTrials.map(async ({ name, bug, times }) => {
      const buggy = bug ? { switches: [bug], models: modelsFromEnv(provider.env), settings } : {};
      const suites = shop.repeated(name, small ? 1 : times);
      const { cases } = await shop.run({ suites, device: undefined, ...buggy });
      // A bug must be caught by the step that checks for it, and not by an earlier one that ran out of time.
      const odd = cases.filter((one) =>
        bug
          ? one.status !== "failed" || one.steps.at(-1)?.status !== "failed"
          : !passedFreely({ status: one.status, cases: [one] }),
      );
      report(
        cases.length > 0 && odd.length === 0,
        `With every core busy, ${name} ${bug ? `failed on ${bug}` : "passed"} ${cases.length - odd.length} times of ${cases.length}.${troubleIn({ status: "error", cases: odd })}`,
      );
    });
    await Promise.all(replays);
    await Promise.all([provider.close(), ...load.map((worker) => worker.terminate())]);
  },

  async scale(shop) {
    setFlagsFromString("--expose-gc");
    const collect: () => void = runInNewContext("gc");
    const measure = async (times: number): Promise<{ ms: number; megabytes: number }> => {
      let megabytes = 0;
      const onEvent = (event: { type: string; case?: number }): void => {
        if (event.type !== "case-finished" || event.case !== times - 1) return;
        collect();
        const { heapUsed, external } = process.memoryUsage();
        megabytes = (heapUsed + external) / 1e6;
      };
      const ms = await timed(shop.run({ suites: shop.repeated(quickCase, times), onEvent }));
      return { ms, megabytes };
    };
    const few = small ? 3 : 10;
    // A cold start would flatter the longer run.
    await measure(3);
    const [one, ten] = [await measure(few), await measure(few * 10)];
    report(
      ten.ms <= 11 * one.ms,
      `${few * 10} cases take ${(ten.ms / one.ms).toFixed(1)}× the time of ${few}.`,
    );
    report(
      ten.megabytes <= 1.15 * one.megabytes,
      `Live memory at the last case: ${one.megabytes.toFixed(0)} MB and ${ten.megabytes.toFixed(0)} MB.`,
    );
  },

  async devices(shop) {
    const options = {
      suites: shop.repeated(quickCase, small ? 4 : 12),
      switches: ["slow-back-end"],
      device: undefined,
    };
    const [one, two] = [await timed(shop.run(options)), await timed(shop.run({ ...options, workers: 2 }))];
    report(
      two <= 0.65 * one,
      `With a slow back end, two browsers take ${(two / one).toFixed(2)} of the time of one.`,
    );
  },
};

const asked = process.argv.slice(2).filter((word) => word !== "--small");
const unknown = asked.find((name) => !Object.hasOwn(proofs, name));
if (unknown) {
  console.error(`There is no proof called "${unknown}". These are: ${Object.keys(proofs).join(", ")}.`);
  process.exit(2);
}
const needsAll =
  asked.length === 0 || asked.some((name) => ["free", "bugs", "changes", "sizes"].includes(name));
const recorded = await RecordedShop.open(
  repositoryPath("examples/shop.free-form.yaml"),
  needsAll ? undefined : steadyTrials.map(({ name }) => name),
);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(proofs)) await proofs[name]?.(recorded);
} finally {
  await recorded.close();
}
