import type { ExploreFlags } from "../explore/flags.ts";
import { interruptibly } from "../interrupts.ts";
import { type AddCommand, collect, withPhoneOptions, withPolledOptions } from "./command.ts";
import { help } from "./help.ts";

export const addExplore: AddCommand = (program, exit) => {
  const explore = program
    .command("explore")
    .description(help.explore)
    .option("--url <URL>", help.exploreUrl)
    .option("--time <SECONDS>", help.time)
    .option("--goal <TEXT>", help.goal)
    .option("--suite <FILE>", help.suite)
    .option("--setup <STEP>", help.setup, collect)
    .option("--var <K=V>", help.exploreVar, collect)
    .option("--secret <NAME[=ENV]>", help.exploreSecret, collect)
    .option("--writes", help.writes)
    .option("--deny <WORDS>", help.deny, collect)
    .option("--allow <WORDS>", help.allow, collect)
    .option("--language <en|zh>", help.exploreLanguage)
    .option("--timeout <SECONDS>", help.exploreTimeout)
    .option("--data <DIR>", help.exploreData, ".tapproof")
    .option("--json", help.json)
    .option("--html <FILE>", help.exploreHtml)
    .option("--cases <FILE>", help.cases);
  withPhoneOptions(explore, help.explorePhone)
    .option("--app <PACKAGE>", help.exploreApp)
    .option("--reset <MODE>", help.exploreReset);
  withPolledOptions(explore)
    .addHelpText("after", help.exploreNotes)
    .action(async (flags: ExploreFlags) => {
      exit(
        await interruptibly(async (signal) => (await import("../explore/explore.ts")).explore(flags, signal)),
      );
    });
};
