type Written = { kind: "app" | "url"; text: string };

/** Choosing what to run, and where it starts. */
export const planning = {
  "address.of-flag": ({ kind, text }: Written) => `--${kind} "${text}"`,
  "address.of-run": ({ kind, text }: Written) => `The ${kind} "${text}"`,
  "address.of-suite": ({ file, kind, text }: Written & { file: string }) => `${file}: the ${kind} "${text}"`,
  "address.typed": ({ text }: { text: string }) => `"${text}"`,
  "address.is-path": ({ address }: { address: string }) =>
    `${address} is a path, which works only as the url of a suite file that is run on your own computer.\n  Give a web address, as in https://example.com/shop`,
  "address.not-web": ({ address }: { address: string }) =>
    `${address} is not a web address.\n  It starts with http://, https:// or file://, as in https://example.com/shop`,
  "address.not-http": ({ address }: { address: string }) =>
    `${address} is not a web address.\n  It starts with http:// or https://, as in https://example.com/shop`,
  "address.not-link": ({ address, remedy }: { address: string; remedy: string }) =>
    `${address} is not a link that a phone can open.\n  It starts with https://, http:// or an app's own scheme, as in shop://cart. ${remedy}`,
  "address.not-package": ({ address, remedy }: { address: string; remedy: string }) =>
    `${address} is not a package name.\n  It looks like com.example.shop. ${remedy}`,
  "address.package-flag": 'Name a package with --app or "app:".',
  "address.package-setting": "Name a package as the app.",
  "address.link-flag": 'Give a link with --url or "url:".',
  "address.link-setting": "Give a link as the url.",

  "planning.no-case": "There is no case to run.",
  "planning.unknown-case": ({ name, nearest }: { name: string; nearest: string }) =>
    `--case "${name}": no case has this name or id.\n  Did you mean "${nearest}"?`,
  "planning.only-app": ({ file }: { file: string }) =>
    `${file}: the suite names an app, and no url for the browser.\n  Pass --phone to run it on a phone, or --url https://example.com.`,
  "planning.no-address": ({ file, remedy }: { file: string; remedy: string }) =>
    `${file}: the suite does not say which app to test.\n  ${remedy}`,
  "planning.pass-app": 'Pass --app com.example.shop, or add "app:" to the suite.',
  "planning.pass-url": 'Pass --url https://example.com, or add "url:" to the suite.',
  "planning.from-step-one-case": ({ name }: { name: string }) =>
    `--from-step is for one case.\n  Choose it, as with --case "${name}".`,
  "planning.from-step-too-late": ({ step, name, steps }: { step: number; name: string; steps: number }) =>
    `--from-step ${step}: the last step of "${name}" is number ${steps}.`,
  "planning.several-phones": ({ file, name }: { file: string; name: string }) =>
    `${file}: "${name}" needs several phones, and --phone connects one.\n  Run it with --server URL --pool NAME, or choose other cases with --case.`,
  "planning.unsupported-case": ({ file, name, why }: { file: string; name: string; why: string }) =>
    `${file}: "${name}": ${why.replaceAll("\n", "\n  ")}`,
  "planning.unsupported-cases": ({ cases }: { cases: string[] }) =>
    `${cases.join("\n")}\n  To run the other cases, give these a "skip".`,
  "planning.too-deep": "This is nested too deep to be part of a suite.",

  "local-run.interrupted": "The run was interrupted.",
  "local-run.nothing-run": "No case was run: each is skipped or manual.",
  "local-run.unfinished": "The run has not finished.",

  "planning.problem-in": ({ suite, text, remedy }: { suite: string; text: string; remedy?: string }) =>
    [`${suite}: ${text}`, ...(remedy?.split("\n") ?? [])].join("\n  "),
  "planning.define-in-settings": ({ name }: { name: string }) =>
    `Give it one in the suite's settings, a data row or an environment, or write $\${${name}} for the text itself.`,

  "recording-file.problem": ({ file, problem }: { file: string; problem: string }) => `${file}: ${problem}`,
  "recording-file.too-large": ({ megabytes }: { megabytes: number }) => `it is over ${megabytes} MB`,
  "recording-file.merge-conflict": "it holds a merge conflict",
};
