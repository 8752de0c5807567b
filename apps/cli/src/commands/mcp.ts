import { interruptibly } from "../interrupts.ts";
import type { McpFlags } from "../mcp/config.ts";
import { type AddCommand, withPhoneOptions, withPolledOptions, withStepOptions } from "./command.ts";

export const addMcp: AddCommand = (program, exit) => {
  const mcp = program
    .command("mcp")
    .description(
      "let a coding assistant drive an app, and save and run cases: MCP over standard input and output",
    )
    .option("--data <DIR>", "where results and the audit log are kept", ".tapproof")
    .option("--suites <DIR>", "the folder of the suite files (default: DATA/suites)")
    .option("--recordings <DIR>", "where recordings and the memory are kept (default: DATA/recordings)")
    .option("--idle <SECONDS>", "how long an unused session keeps its device (default: 900)")
    .option("--read-only", "offer only the tools that read cases and results");
  withStepOptions(mcp);
  withPhoneOptions(mcp, "offer a phone: its pairing code is printed on standard error").option(
    "--reset <MODE>",
    "at each start: relaunch the app (default), or clear its data too",
  );
  withPolledOptions(mcp, "Through Appium or ADB, with --reset as on a phone:").action(
    async (flags: McpFlags) => {
      exit(await interruptibly(async (signal) => (await import("../mcp/serve.ts")).serveMcp(flags, signal)));
    },
  );
};
