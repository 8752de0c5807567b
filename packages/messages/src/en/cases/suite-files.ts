interface ProblemAt {
  file: string;
  line: number;
  column: number;
  text: string;
  remedy?: string;
}

/** Control characters are blanked, so that a file's own text cannot steer the terminal. */
export function problemAt({ file, line, column, text, remedy }: ProblemAt): string {
  const lines = [`${file}:${line}:${column}  ${text}`, ...(remedy?.split("\n") ?? [])];
  return lines.map((one) => one.replace(/\p{Cc}/gu, " ")).join("\n  ");
}

const owners = { suite: "A suite", case: "A case", flow: "A flow", interrupt: "An interrupt" };

export const suiteFiles = {
  "suite.problem-at": problemAt,
  "suite.more-problems": ({ count }: { count: number }) => `…and ${count} more problems.`,
  "suite.too-deep": ({ most }: { most: number }) => `This is nested more than ${most} levels deep.`,
  "suite.too-deep-fix": "A suite holds cases, and a case holds a flat list of steps.",
  "suite.too-many-values": ({ most }: { most: number }) =>
    `This file has more than ${most.toLocaleString("en")} keys and values.`,
  "suite.split-suites": "Split it into several suites.",
  "yaml.second-document-fix":
    'Put each suite in a file of its own, or remove the "---" and list all cases together.',
  "yaml.second-document": "A second YAML document starts here.",
  "yaml.invalid": ({ detail }: { detail: string }) => `This is not valid YAML: ${detail}.`,
  "yaml.backslash-fix": "Use single quotes around a text that holds a backslash.",
  "yaml.close-quote": "Close the quote that opens on this line or an earlier one.",
  "yaml.brackets-fix":
    "Within [ ] or { }, put each text in quotes, part them with commas, and close the bracket.",
  "yaml.layout-fix":
    'Line this up with the lines like it, write keys as "key: value", and start each step with "- ".',
  "suite.known-keys": ({ owner, keys }: { owner: keyof typeof owners; keys: string[] }) =>
    `${owners[owner]} takes ${keys.join(", ")}. Put notes in a # comment.`,
  "suite.interrupt-action": 'An interrupt\'s "do" must be a literal action, with its texts in quotes.',
  "suite.interrupt-expectation":
    'An interrupt\'s "when" must be a literal expectation, with its texts in quotes.',
  "suite.write-like-this": ({ example }: { example: string }) => `Write it like this: ${example}`,
  "suite.duplicate": ({
    owner,
    key,
    line,
    value,
  }: {
    owner: "case" | "flow";
    key: "id" | "name";
    line: number;
    value: string;
  }) => `The ${owner} on line ${line} already has the ${key} "${value}".`,
  "suite.duplicate-fix": ({ owner, key }: { owner: "case" | "flow"; key: "id" | "name" }) =>
    `Give each ${owner} its own ${key}.`,
  "suite.key-repeated": ({ key, line }: { key: string; line: number }) =>
    `"${key}" is already given on line ${line}.`,
  "suite.key-repeated-fix": "Remove one of the two.",
  "suite.did-you-mean": ({ name }: { name: string }) => `Did you mean "${name}"?`,
  "suite.expectation-is-step": ({ key }: { key: string }) =>
    `An expectation is a step: list it under "steps:" as - ${key}: …`,
  "suite.key-of-case": 'It belongs to a case: put it under "cases:".',
  "suite.key-of-suite": "It belongs to the suite: move it to the top level.",
  "suite.unknown-key": ({ key }: { key: string }) => `Unknown key "${key}".`,
  "suite.bad-variable-name": "This cannot be a variable's name.",
  "suite.choose-another-name": "Choose another.",
  "suite.several-whens": 'An interrupt has one "when".',
  "suite.several-whens-fix": "Write an interrupt for each.",
  "suite.too-large": ({ megabytes }: { megabytes: number }) => `This file is larger than ${megabytes} MB.`,
  "suite.not-utf8": "This file is not UTF-8 text.",
  "suite.not-utf8-fix": "Save it as UTF-8, and try again.",
  "yaml.tab-indent": "This line is indented with a tab; YAML takes only spaces.",
  "yaml.wide-space-indent": "This line is indented with a full-width space; YAML takes only spaces.",
  "yaml.step-misaligned": 'Each step starts with "- ", in line with the step before it.',
  "yaml.quote-open-fix": ({ quote }: { quote: string }) => `Add the closing ${quote} where the text ends.`,
  "yaml.quote-open": "This quote is never closed.",
  "yaml.hash": 'YAML takes the "#" here for the start of a comment, and would drop the rest of the line.',
  "yaml.hash-fix": ({ quoting }: { quoting: string }) =>
    `${quoting}\nIf it is a comment, write it as "# note", with a space.`,
  "yaml.quote-whole-text": "Put the whole text in single quotes.",
  "yaml.write-line-as": ({ line }: { line: string }) => `Write the line as:\n${line}`,
  "step.one-per-line": 'Put each step on a line of its own, after "- ".',
  "step.run-together": 'Without a "- " before each, these lines would run together as one step.',
  "step.empty-key-fix": ({ key }: { key: string }) =>
    `Say what should happen, as in ${key}: '"Welcome" is shown', or remove the line.`,
  "step.empty-key": ({ key }: { key: string }) => `Nothing follows "${key}:".`,
  "step.colon-makes-key": ({ key }: { key: string }) =>
    `A step is a sentence or "expect:", but the colon makes "${key}" a key.`,
  "step.misspelt-expect": ({ key }: { key: string }) => `Unknown key "${key}". Did you mean "expect"?`,
  "step.one-sentence": 'Write each step as one sentence, as in - Type "ada" into "Name"',
  "step.cut-by-comma": "Within [ ], the comma cuts this step in two.",
  "suite.too-many-steps": ({ most }: { most: number }) => `This suite has more than ${most} steps.`,
  "suite.split-files": "Split it into several files.",
  "step.unfinished": ({ text }: { text: string }) => `Nothing follows "${text}".`,
  "step.unfinished-fix": "Finish the step, or remove it.",
  "step.change-or-split": "Change the step, or split it into several.",
  "yaml.mark": ({ mark, meaning }: { mark: string; meaning: "anchor" | "tag" }) =>
    `YAML reads the "${mark}" here as ${meaning === "tag" ? "a tag" : "an anchor"}, not as text.`,
  "yaml.brackets-as-key": "YAML reads the brackets here as a key.",
  "yaml.bad-merge": '"<<" merges keys, and this is not a set of keys.',
  "yaml.bad-merge-fix": "Write <<: *name",
  "yaml.key-repeated-fix": 'Remove one, or put "- " before this one if it starts a new entry.',
  "yaml.unknown-alias": ({ name }: { name: string }) =>
    `YAML reads *${name} as an alias, but no anchor of that name ends before it.`,
  "yaml.aliases-too-large": ({ most }: { most: number }) =>
    `With its aliases written out, this suite is over ${most} characters.`,
  "yaml.aliases-too-large-fix": 'Use fewer aliases; steps that every case needs can go in "setup".',
};
