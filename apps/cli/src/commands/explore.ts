import type { ExploreFlags } from "../explore/flags.ts";
import { interruptibly } from "../interrupts.ts";
import { type AddCommand, collect, withPhoneOptions, withPolledOptions } from "./command.ts";

const exploreHelp = `
It changes nothing on the app's server: a browser holds writes back, and a phone keeps to navigation.
With --writes it sends them, so use a test account and a test back end.
Exit code: 0 nothing found, or only unlabelled and tiny controls; 1 something found; 2 an error or bad input.

Example:
  tapproof explore --url http://localhost:3000 --var user=demo --secret password --html map.html`;

export const addExplore: AddCommand = (program, exit) => {
  const explore = program
    .command("explore")
    .description("walk an app with no cases, map its screens and report what is broken")
    .option("--url <URL>", "the page to start on")
    .option("--time <SECONDS>", "how long it may take (default: 180)")
    .option("--goal <TEXT>", "what to look at first")
    .option("--suite <FILE>", "take the app, variables, set-up, flows and interrupts from this suite")
    .option("--setup <STEP>", "a step to run at each fresh start, such as a flow (repeatable)", collect)
    .option("--var <K=V>", "a variable, typed into the fields that it is named for (repeatable)", collect)
    .option("--secret <NAME[=ENV]>", "the same, with its value from the environment (repeatable)", collect)
    .option("--writes", "let it change data on the app's server")
    .option("--deny <WORDS>", "never tap a control with these words (repeatable)", collect)
    .option("--allow <WORDS>", "tap it, though the built-in deny-list has it (repeatable)", collect)
    .option("--language <en|zh>", "of the steps that it writes (default: the app's)")
    .option("--timeout <SECONDS>", "how long a screen may load before it is stuck (default: 10)")
    .option("--data <DIR>", "where the result, the report and the cases are kept", ".tapproof")
    .option("--json", "print the result as JSON, and nothing else, on standard output")
    .option("--html <FILE>", "write the report, with its map, here")
    .option("--cases <FILE>", "write the proposed cases to this new YAML file");
  withPhoneOptions(explore, "explore on a phone: print a pairing code, and wait for the phone to connect")
    .option("--app <PACKAGE>", "the app to explore")
    .option("--reset <MODE>", "at each fresh start: relaunch the app (default), or clear its data too");
  withPolledOptions(explore)
    .addHelpText("after", exploreHelp)
    .action(async (flags: ExploreFlags) => {
      exit(
        await interruptibly(async (signal) => (await import("../explore/explore.ts")).explore(flags, signal)),
      );
    });
};
