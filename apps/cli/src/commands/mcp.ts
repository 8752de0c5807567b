import { interruptibly } from "../interrupts.ts";
import type { McpFlags } from "../mcp/config.ts";
import { type AddCommand, withPhoneOptions, withPolledOptions, withStepOptions } from "./command.ts";
import { help } from "./help.ts";

export const addMcp: AddCommand = (program) => {
  const mcp = program
    .command("mcp")
    .description(help.mcp)
    .option("--data <DIR>", help.mcpData, ".tapproof")
    .option("--suites <DIR>", help.suites)
    .option("--recordings <DIR>", help.recordingsAndMemory)
    .option("--idle <SECONDS>", help.idle)
    .option("--read-only", help.readOnly);
  withStepOptions(mcp);
  withPhoneOptions(mcp, help.mcpPhone).option("--reset <MODE>", help.mcpReset);
  withPolledOptions(mcp, help.mcpPolledGroup).action((flags: McpFlags) =>
    interruptibly(async (signal) => (await import("../mcp/serve.ts")).serveMcp(flags, signal)),
  );
};
