import { existsSync } from "node:fs";
import { join } from "node:path";
import { createProgram } from "@tapproof/cli";
import { exampleProgram } from "../../src/program.ts";
import { isSwitch } from "../../src/switches.ts";
import { root } from "./pages.ts";

const program = createProgram(() => {});
const example = exampleProgram();
const subcommand = (command, name) => command.commands.find((one) => one.name() === name);
const isPlaceholder = (word) => /^[A-Z…]/.test(word);

/** The words after each `tapproof` or `./start.sh` that stands where a command does. A synopsis goes on in brackets. */
export function commandsIn(text) {
  const lines = text
    .replace(/\\\n|\n(?= +\[)/g, " ")
    .replace(/"[^"\n]*"|'[^'\n]*'/g, (quoted) => (/tapproof /.test(quoted) ? quoted.slice(1, -1) : "TEXT"));
  const call =
    /(?:^ *(?:[-$] )?|[|&;] |=\S* |(?:run|script): | -- |\b(?:npx|sh|server) )(tapproof|\.\/start\.sh) (.*?)(?= #| > | &| \| (?!-)|;|$)/gm;
  return [...lines.matchAll(call)].map(([, name, rest]) => ({
    name,
    words: rest.split(/[\s[\]]+/).filter(Boolean),
  }));
}

function mistakesIn(command, words, ...others) {
  const [first = "", ...rest] = words;
  if (/^[a-z]/.test(first) && command.commands.length > 0) {
    return first.split("|").flatMap((name) => {
      const inner = subcommand(command, name);
      return inner ? mistakesIn(inner, rest, ...others) : [`no command "${name}"`];
    });
  }
  const flags = [command, ...others].flatMap(({ options }) =>
    options.flatMap(({ long, short }) => [long, short]),
  );
  return words
    .filter((word) => /^--?[a-z]/i.test(word))
    .map((word) => word.split("=")[0])
    .filter((flag) => flag !== "--help" && !flags.includes(flag))
    .map((flag) => `no flag ${flag}`);
}

/** The commands, flags, benchmarks and switches of a call that do not exist. */
export function mistakesOf({ name, words }) {
  const [first, ...rest] = words;
  if (name === "tapproof") return mistakesIn(program, words);
  if (["test", "apk", "release"].includes(first)) return [];
  if (first === "dev") return mistakesIn(program, ["serve", ...rest]);
  if (first === "bench") {
    const [bench = "NAME"] = rest;
    return isPlaceholder(bench) || existsSync(join(root, `bench/src/${bench}.ts`))
      ? []
      : [`no benchmark "${bench}"`];
  }
  if (first !== "example") return mistakesIn(program, words);
  const switches = rest.filter(
    (word, at) => ["--bug", "--change"].includes(rest[at - 1]) && !isPlaceholder(word),
  );
  return [
    ...mistakesIn(example, rest, example, subcommand(program, "run")),
    ...switches.filter((word) => !isSwitch(word)).map((word) => `no switch "${word}"`),
  ];
}
