import { type CommanderError, Help, type HelpConfiguration } from "commander";
import { displayWidth, inLanguage } from "./language.ts";

/* The texts that Commander writes itself, which it has only in English. */

const titles: Record<string, string> = {
  "Usage:": "用法：",
  "Arguments:": "参数：",
  "Options:": "选项：",
  "Commands:": "命令：",
};

const withChineseNotes = (text: string): string =>
  text.replace(
    / \((?:choices: (.*?), )?default: (.*)\)$/,
    (_, choices: string | undefined, value: string) =>
      `（${choices ? `可选：${choices}；` : ""}默认：${value}）`,
  );

export const helpConfiguration = inLanguage<HelpConfiguration>(
  {},
  {
    displayWidth,
    styleTitle: (title) => titles[title] ?? title,
    optionDescription: (option) => withChineseNotes(new Help().optionDescription(option)),
    argumentDescription: (argument) => withChineseNotes(new Help().argumentDescription(argument)),
  },
);

const errors: Record<string, (first?: string, second?: string) => string> = {
  "commander.unknownCommand": (name) => `未知的命令“${name}”`,
  "commander.unknownOption": (flag) => `未知的选项“${flag}”`,
  "commander.missingArgument": (name) => `缺少必需的参数“${name}”`,
  "commander.optionMissingArgument": (flag) => `选项“${flag}”缺少值`,
  "commander.missingMandatoryOptionValue": (flag) => `缺少必需的选项“${flag}”`,
  "commander.invalidArgument": (flag, value) => `选项“${flag}”不接受“${value}”`,
  "commander.excessArguments": () => "参数太多",
};

/** Commander gives an error's code, but names its subject and its suggestion only in the English text. */
export function describeUsageError({ code, message }: CommanderError): string {
  const quoted = Array.from(message.matchAll(/'([^']*)'/g), ([, text]) => text);
  const problem = errors[code]?.(...quoted);
  const meant = /\(Did you mean (?:one of )?(.*)\?\)$/.exec(message)?.[1];
  return inLanguage(
    message,
    problem ? `错误：${problem}${meant ? `\n（是不是想写 ${meant}？）` : ""}` : message,
  );
}
