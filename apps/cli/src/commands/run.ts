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
import { help } from "./help.ts";

export const addRun: AddCommand = (program, exit) => {
  const run = program
    .command("run")
    .description(help.run)
    .argument("<FILE...>", help.runFiles)
    .option("--url <URL>", help.runUrl)
    .option("--case <NAME>", help.case, collect)
    .option("--data <DIR>", help.runData, ".tapproof")
    .option("--json", help.json)
    .option("--html <FILE>", help.html)
    .option("--video <DIR>", help.runVideo)
    .option("--junit <FILE>", help.junit)
    .option("--results <FILE>", help.results)
    .option("--allure <DIR>", help.allure);
  withStepOptions(run);
  withImportOptions(run);
  run
    .option("--workers <N>", help.workers)
    .option("--watch", help.watch)
    .option("--from-step <N>", help.fromStep)
    .optionsGroup(help.recordingsGroup)
    .option("--recordings <DIR>", help.recordingsAndMemory)
    .option("--record <MODE>", help.record)
    .option("--strict", help.strict);
  withPhoneOptions(run, help.runPhone)
    .option("--app <PACKAGE>", help.runApp)
    .option("--reset <MODE>", help.runReset);
  withPolledOptions(run)
    .optionsGroup(help.serverGroup)
    .option("--server <URL>", help.runServer)
    .option("--device <NAME>", help.runDevice)
    .option("--other-device <NAME>", help.otherDevice, collect)
    .option("--pool <NAME>", help.pool)
    .option("--project <NAME>", help.project)
    .option("--environment <NAME>", help.environment)
    .option("--retries <N>", help.retries)
    .option("--prefer <SIDE>", help.prefer)
    .option("--overwrite", help.overwrite)
    .addHelpText("after", help.runNotes)
    .action(async (files: string[], given: RunFlags) => {
      const typed = Object.keys(given).filter((key) => run.getOptionValueSource(key) === "cli");
      const flags = { ...given, typed };
      exit(await interruptibly(async (signal) => (await import("../run.ts")).run(files, flags, signal)));
    });
};
