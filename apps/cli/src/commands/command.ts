import type { Command } from "commander";
import { help } from "./help.ts";

/**
 * Adds commands to the program. Their code is imported only when it is used, so that help is answered at once.
 * `main` prints a foreseen error that one throws.
 */
export type AddCommand = (program: Command, exit: (code: number) => void) => void;

export function withPhoneOptions(command: Command, purpose: string): Command {
  return command
    .optionsGroup(help.phoneGroup)
    .option("--phone", purpose)
    .option("--listen <HOST:PORT>", help.listen)
    .option("--public-url <URL>", help.publicUrl)
    .option("--wait <SECONDS>", help.wait);
}

export const capabilitiesOption = ["--capabilities <FILE>", help.capabilities] as const;
export const installOption = ["--install <APK>", help.install] as const;
export const grantOption = ["--grant", help.grant] as const;

export function withPolledOptions(command: Command, heading = help.polledGroup): Command {
  return command
    .optionsGroup(heading)
    .option("--appium <URL>", help.appium)
    .option(...capabilitiesOption)
    .option("--adb <SERIAL>", help.adb)
    .option(...installOption, collect)
    .option(...grantOption);
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function withStepOptions(command: Command): Command {
  return command
    .option("--var <K=V>", help.var, collect)
    .option("--secret <NAME[=ENV]>", help.secret, collect)
    .option("--timeout <SECONDS>", help.timeout);
}

export interface ImportFlags {
  encoding?: string;
  column?: string[];
}

export function withImportOptions(command: Command): Command {
  return command
    .option("--encoding <NAME>", help.encoding)
    .option("--column <HEADER=FIELD>", help.column, collect);
}
