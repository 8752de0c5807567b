import { interruptibly } from "../interrupts.ts";
import type { RunFlags } from "../run-flags.ts";
import {
  type AddCommand,
  collect,
  withImportOptions,
  withPhoneOptions,
  withPolledOptions,
  withStepOptions,
} from "./command.ts";

const runHelp = `
Exit code: 0 all passed; 1 some case failed; 2 none failed, but there was an error or bad input.

Environment:
  TAPPROOF_MODEL      provider/model, for free-form steps
  TAPPROOF_MODEL_URL  the model's address, where it is not the provider's own
  TAPPROOF_BROWSER    the Chrome, Chromium or Edge to use
  TAPPROOF_ADB        the adb to use, where it is not on the PATH
  TAPPROOF_FFMPEG     the ffmpeg to use, for --video
  TAPPROOF_TOKEN      an API token, for --server
  NO_COLOR            no colours`;

export const addRun: AddCommand = (program, exit) => {
  const run = program
    .command("run")
    .description("run the cases of one or more suites")
    .argument("<FILE...>", "suite files: YAML, Excel, CSV, XMind, Markdown, Gherkin or Maestro")
    .option("--url <URL>", "the page that each case starts on, in a fresh browser session or on the phone")
    .option("--case <NAME>", "run only the case with this name or id (repeatable)", collect)
    .option("--data <DIR>", "where results, frames and traces are kept", ".tapproof")
    .option("--json", "print the result as JSON, and nothing else, on standard output")
    .option("--html <FILE>", "write one HTML file with the replay of each case")
    .option("--video <DIR>", "write an MP4 of each case that does not pass, with ffmpeg")
    .option("--junit <FILE>", "write a JUnit XML report")
    .option("--results <FILE>", "write the results as an .xlsx or .csv file")
    .option("--allure <DIR>", "add the results to an allure-results folder");
  withStepOptions(run);
  withImportOptions(run);
  run
    .option("--workers <N>", "how many browsers run cases at once (default: 1)")
    .option("--watch", "keep the device open, and run again whenever a suite file changes")
    .option("--from-step <N>", "start the one case at this step, with no set-up")
    .optionsGroup("Recordings:")
    .option("--recordings <DIR>", "where recordings and the memory are kept (default: DATA/recordings)")
    .option("--record <MODE>", "read-write (default), read-only, off, or again")
    .option("--strict", "fail a case in which a step healed");
  withPhoneOptions(run, "run on a phone: print a pairing code, and wait for the phone to connect")
    .option("--app <PACKAGE>", "the app that each case starts in")
    .option("--reset <MODE>", "before each case: relaunch the app (default), or clear its data too");
  withPolledOptions(run)
    .optionsGroup("On a server:")
    .option("--server <URL>", "upload the suites to this server, and run them there")
    .option("--device <NAME>", "the device (default: the server's own browser)")
    .option("--other-device <NAME>", "the next phone of a case with several (repeatable)", collect)
    .option("--pool <NAME>", "deal the cases out over the devices of this pool")
    .option("--project <NAME>", "the project that the suites belong to (default: Default)")
    .option("--environment <NAME>", "take variables and secrets from this environment of the project")
    .option("--retries <N>", "try a case that does not pass again, up to 5 times")
    .option("--prefer <SIDE>", "file or server: whose version to keep where both have changed the same thing")
    .option("--overwrite", "make the server's suite the same as the file, undoing edits made there")
    .addHelpText("after", runHelp)
    .action(async (files: string[], given: RunFlags) => {
      const typed = Object.keys(given).filter((key) => run.getOptionValueSource(key) === "cli");
      const flags = { ...given, typed };
      exit(await interruptibly(async (signal) => (await import("../run.ts")).run(files, flags, signal)));
    });
};
