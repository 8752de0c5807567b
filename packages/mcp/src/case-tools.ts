import {
  type CaseJson,
  caseKey,
  parseKindOf,
  passwordsWrittenIn,
  readStep,
  suiteLimits,
} from "@tapproof/cases";
import { comparable } from "@tapproof/runner";
import { readCase } from "@tapproof/runner/suite-parts";
import { z } from "zod";
import {
  caseOf,
  nameArgument,
  refOf,
  sessionArgument,
  sessionOf,
  stepArgument,
  suiteArgument,
  suiteOf,
  targetArguments,
} from "./arguments.ts";
import { caseOfSession, textOf } from "./case-of-session.ts";
import { type CaseToSave, type Platform, type StoredCase, suiteLine } from "./platform.ts";
import { type Answer, type Tool, ToolError, tool } from "./tool.ts";

const pageSize = 100;
const stepList = z
  .array(z.union([stepArgument, z.strictObject({ expect: stepArgument })]))
  .max(suiteLimits.maxSteps);

const detailArguments = {
  name: nameArgument.describe("The case's name"),
  module: nameArgument.optional(),
  tags: z.array(nameArgument).max(100).optional(),
  replace: z.boolean().optional().describe("Replace the case of this name and module, if there is one"),
};

const savedOutput = z.object({
  suite: z.string().describe("For start_run"),
  case: z.string(),
  file: z.string().optional(),
  steps: z.number().int(),
  recorded: z.boolean().describe("A recording was saved with it"),
  warnings: z.array(z.string()),
});

async function save(
  { suites }: Platform,
  what: Omit<CaseToSave, "replacing">,
  replace: boolean | undefined,
  warnings: string[],
): Promise<Answer<z.infer<typeof savedOutput>>> {
  const isSame = ({ body }: StoredCase): boolean =>
    comparable(caseKey(body)) === comparable(caseKey(what.body));
  const replacing = "cases" in what.into ? what.into.cases.find(isSame) : undefined;
  if (replacing && !replace)
    throw new ToolError(
      `"${what.into.name}" has a case "${replacing.body.name}". Choose another name, or set "replace".`,
    );
  // What the tools cannot say, such as its id, its priority or its teardown, stays.
  const body = readCase({ ...replacing?.body, ...what.body });
  const { suite, file } = await suites.save({ ...what, body, replacing });
  const data = {
    suite,
    case: body.name,
    file,
    steps: body.steps.length,
    recorded: what.recording !== undefined,
    warnings,
  };
  return { data, thingId: suite, thing: body.name };
}

function stepWarnings({ setup = [], steps, teardown = [] }: CaseJson): string[] {
  return [...setup, ...steps, ...teardown]
    .map((step) => readStep(textOf(step), typeof step === "string" ? undefined : "expectation"))
    .flatMap((step, at) => {
      if (passwordsWrittenIn(step).length > 0)
        return `The case now holds a password, written out in step ${at + 1}. To keep it out, use a variable such as \${password}.`;
      return parseKindOf(step) === "free" ? `Free-form, so its first run needs a model: ${step.text}` : [];
    });
}

export const caseTools: Tool[] = [
  tool({
    name: "save_session",
    title: "Save the session as a case",
    description:
      "Saves the session's steps as a case, with its recording, so that start_run or CI replays it with no model. By default it keeps the steps that passed.",
    effect: "writes",
    input: z.strictObject({
      ...detailArguments,
      suite: suiteArgument
        .optional()
        .describe("Made if it is not there. Default: the session's suite, or one named as the case"),
      steps: z
        .array(z.number().int().min(1))
        .min(1)
        .max(suiteLimits.maxSteps)
        .optional()
        .describe(
          "The numbers of the steps to keep: to drop a detour, or to keep a failed check that shows a bug",
        ),
      session: sessionArgument,
    }),
    output: savedOutput,
    async run({ suite: given, steps: numbers, session, replace, ...details }, { platform }) {
      const transcript = await (await sessionOf(platform, session)).transcript();
      if (!transcript)
        throw new ToolError(
          "The steps of that session are no longer kept. Call start_session, or write the case with save_case.",
        );
      const ref = given ?? transcript.suiteId ?? details.name;
      const suite = (await platform.suites.find(ref)) ?? ref;
      const { warnings, body, ...what } = caseOfSession(transcript, { details, suite, numbers });
      // A replaced case's own set-up and data were no part of the session.
      return save(platform, { ...what, body: { setup: [], data: [], ...body } }, replace, warnings);
    },
  }),
  tool({
    name: "list_cases",
    title: "List suites and cases",
    description: "With no suite, lists the suites. With one, lists its cases.",
    effect: "reads",
    input: z.strictObject({
      suite: suiteArgument.optional(),
      search: z
        .string()
        .max(200)
        .optional()
        .describe("Words that are all in the suite's name, or somewhere in the case"),
      offset: z.number().int().min(0).optional().describe(`How many to skip. A page has ${pageSize}`),
    }),
    output: z.object({
      total: z.number().int(),
      suites: z.array(suiteLine).optional(),
      cases: z
        .array(
          z.object({
            id: z.string(),
            name: z.string(),
            module: z.string().optional(),
            tags: z.array(z.string()).optional(),
            steps: z.number().int(),
          }),
        )
        .optional(),
    }),
    async run({ suite: ref, search = "", offset = 0 }, { platform }) {
      const words = comparable(search).split(" ");
      const fits = (text: string): boolean => words.every((word) => comparable(text).includes(word));
      const page = <Item>(all: Item[]): Item[] => all.slice(offset, offset + pageSize);
      if (ref === undefined) {
        const suites = (await platform.suites.list()).filter(({ name }) => fits(name));
        return { data: { total: suites.length, suites: page(suites) } };
      }
      const suite = await suiteOf(platform, ref);
      const found = suite.cases.filter(({ body: { name, id, module, tags = [], steps } }) =>
        fits([name, id, module, ...tags, ...steps.map(textOf)].join(" ")),
      );
      const cases = page(found).map((one) => {
        const { name, module, tags, steps } = one.body;
        return { id: refOf(one), name, module, tags, steps: steps.length };
      });
      return { data: { total: found.length, cases }, thingId: suite.id, thing: suite.name };
    },
  }),
  tool({
    name: "get_case",
    title: "Read a case",
    description:
      "Gives a case as it is written, and what its suite gives it: the address, the set-up, and the names of its variables and flows.",
    effect: "reads",
    input: z.strictObject({ suite: suiteArgument, case: nameArgument.describe("Its name or id") }),
    output: z.object({
      case: z.looseObject({ name: z.string() }),
      suite: z.looseObject({ id: z.string(), name: z.string() }),
    }),
    async run(input, { platform }) {
      const suite = await suiteOf(platform, input.suite);
      const { body } = caseOf(suite, input.case);
      const { url, app, setup, teardown, variables = {}, flows = [] } = suite.settings;
      const about = {
        ...{ id: suite.id, name: suite.name, url, app, setup, teardown },
        variables: Object.keys(variables),
        flows: flows.map(({ name, parameters }) => ({ name, parameters })),
      };
      return { data: { case: body, suite: about }, thingId: suite.id, thing: body.name };
    },
  }),
  tool({
    name: "save_case",
    title: "Write a case",
    description:
      "Adds a case to a suite, or replaces one, without running it. Steps are worded as for run_step and check. For steps that you have just run, save_session is better.",
    effect: "writes",
    input: z.strictObject({
      suite: suiteArgument.describe(
        'A suite\'s name or id. It is made if it is not there and there is a "url" or an "app"',
      ),
      ...detailArguments,
      steps: stepList.min(1).describe('Each is an action, or { "expect": "…" }'),
      setup: stepList.optional(),
      teardown: stepList.optional(),
      url: targetArguments.url.describe("Where the cases of a new suite start"),
      app: targetArguments.app,
    }),
    output: savedOutput,
    async run({ suite: name, replace, url, app, ...body }, { platform }) {
      const stored = await (url || app ? platform.suites.find(name) : suiteOf(platform, name));
      const elsewhere =
        stored && ((url && url !== stored.settings.url) || (app && app !== stored.settings.app));
      const warnings = [
        ...stepWarnings(body),
        ...(elsewhere ? ["The suite was there already, and keeps its own address."] : []),
      ];
      return save(platform, { into: stored ?? { name, settings: { url, app } }, body }, replace, warnings);
    },
  }),
];
