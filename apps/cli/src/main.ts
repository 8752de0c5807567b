import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { addDevice } from "./commands/device.ts";
import { addExplore } from "./commands/explore.ts";
import { help } from "./commands/help.ts";
import { addMcp } from "./commands/mcp.ts";
import { addResultCommands } from "./commands/results.ts";
import { addRun } from "./commands/run.ts";
import { addServerCommands } from "./commands/server.ts";
import { addDoctor, addInit } from "./commands/set-up.ts";
import { addSuiteCommands } from "./commands/suites.ts";
import { exitCodes } from "./exit-codes.ts";
import { describeUsageError, helpConfiguration } from "./language/commander.ts";
import { printJson } from "./report/json.ts";
import { ignoreClosedOutput, neutralise } from "./report/streams.ts";

/** Every command and flag. A command that has a verdict gives its exit code to `exit`. */
export function createProgram(exit: (code: number) => void): Command {
  const program = new Command("tapproof")
    .description(help.tapproof)
    .version(version, "-V, --version", help.version)
    .helpOption("-h, --help", help.help)
    .helpCommand("help [command]", help.help)
    .configureHelp(helpConfiguration)
    .exitOverride()
    // `main` prints the error, in the user's language.
    .configureOutput({ outputError: () => {} });

  for (const add of [
    addInit,
    addRun,
    addExplore,
    addResultCommands,
    addServerCommands,
    addSuiteCommands,
    addDevice,
    addMcp,
    addDoctor,
  ])
    add(program, exit);
  return program;
}

/** The `tapproof` command. `args` are what follows its name; the answer is its exit code. */
export async function main(args: string[]): Promise<number> {
  ignoreClosedOutput();
  let exitCode: number = exitCodes.passed;
  const program = createProgram((code) => {
    exitCode = code;
  });

  try {
    await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) {
      (await import("./mistakes.ts")).printForeseen(error);
      return exitCodes.error;
    }
    if (error.exitCode === 0) return exitCodes.passed;
    if (error.code !== "commander.help") {
      const lines = [...describeUsageError(error).split("\n"), help.afterError];
      process.stderr.write(`${lines.map(neutralise).join("\n")}\n`);
    }
    // Parsing stopped early, so the flag has to be looked for by hand.
    if (args.includes("--json")) {
      const reason = error.code === "commander.help" ? "no command was given" : error.message;
      const list = args[0] === "doctor" ? "checks" : "cases";
      printJson({ status: "error", reason: reason.replace(/^error: /, ""), [list]: [] });
    }
    return exitCodes.error;
  }
}
