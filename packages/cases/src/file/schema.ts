import { type Message, message, type SuiteField, say, verbatim } from "@tapproof/messages";
import { z } from "zod";
import { suiteLimits } from "../limits.ts";
import { withFix } from "../problems.ts";
import { variableName } from "../values/variables.ts";

/* A suite file once it is normalized. */

const { maxCases, maxDataRows, maxDevices, maxFlows, maxStepLength, maxSteps } = suiteLimits;

type Explanation = [cause: Message, remedy?: Message];

/** A zod issue carries only a string, so each explanation is kept under the string that stands for it. */
const explanations = new Map<string, Explanation>();

function issue(cause: Message, remedy: Message): string {
  const english = `${say(cause, "en")}\n${say(remedy, "en")}`;
  explanations.set(english, [cause, remedy]);
  return english;
}

export function explainIssue(found: z.core.$ZodIssue): Explanation {
  return explanations.get(found.message) ?? [verbatim(found.message)];
}

function text(field: SuiteField, example: string): z.ZodString {
  const missing = issue(message("schema.missing", { field }), message("schema.missing-fix", { example }));
  const notText = issue(message("schema.not-text", { field }), message("schema.not-text-fix", { example }));
  return z.string({ error: ({ input }) => (input === undefined ? missing : notText) });
}

const stepText = text("step", '- Tap "Sign in"').max(
  maxStepLength,
  issue(...withFix("schema.step-too-long", { most: maxStepLength })),
);
const step = z.union([stepText, z.strictObject({ expect: stepText })]);

const stepList = (whenMissing?: string) =>
  z
    .array(step, whenMissing)
    .min(whenMissing ? 1 : 0, whenMissing)
    .max(maxSteps, issue(message("schema.too-many-steps", { most: maxSteps }), message("suite.split-cases")));

const values = z.record(z.string().regex(variableName), text("value", "user: ada"), {
  error: ({ code }) =>
    code === "invalid_key"
      ? issue(message("suite.bad-variable-name"), message("schema.variable-name-fix"))
      : issue(...withFix("schema.not-values")),
});

function names(field: SuiteField, example: string) {
  const remedy = message("schema.write-as", { example });
  return z.array(
    text(field, example).regex(variableName, issue(message("schema.not-a-name", { field }), remedy)),
    issue(message("schema.not-names"), remedy),
  );
}

export const tooManyCases = [
  message("schema.too-many-cases", { most: maxCases }),
  message("suite.split-files"),
] as const;

const noCases = issue(...withFix("schema.no-cases"));

export const caseSchema = z.strictObject(
  {
    name: text("caseName", "name: Sign in"),
    id: text("id", "id: TC-1").optional(),
    module: text("module", "module: Cart").optional(),
    priority: text("priority", "priority: P1").optional(),
    tags: z.array(text("tag", "tags: [smoke, cart]"), issue(...withFix("schema.tags-not-list"))).optional(),
    precondition: text("precondition", "precondition: The cart is empty").optional(),
    notes: text("notes", "notes: Fails on tablets").optional(),
    unsupported: text("reason", "unsupported: It needs a script").optional(),
    skip: text("reason", "skip: Coupons are being rebuilt").optional(),
    manual: text("reason", "manual: It needs a real card").optional(),
    devices: names("role", "devices: [A, B]")
      .max(
        maxDevices,
        issue(message("schema.too-many-phones", { most: maxDevices }), message("suite.split-cases")),
      )
      .refine(
        (roles) => new Set(roles.map((role) => role.toLowerCase())).size === roles.length,
        issue(...withFix("schema.role-repeated")),
      )
      .optional(),
    dataFile: text("dataFile", "data: rows.csv").optional(),
    retry: z.literal("never", issue(...withFix("schema.bad-retry"))).optional(),
    data: z
      .array(values)
      .max(maxDataRows, issue(...withFix("schema.too-many-rows", { most: maxDataRows })))
      .optional(),
    setup: stepList().optional(),
    steps: stepList(issue(message("schema.case-without-steps"), message("schema.list-steps"))),
    teardown: stepList().optional(),
  },
  issue(message("schema.not-a-case"), message("schema.start-with-name")),
);

export const interruptSchema = z.strictObject(
  {
    when: text("when", `when: '"Special offer" is shown'`).max(maxStepLength),
    do: stepList(issue(...withFix("schema.interrupt-without-actions"))),
  },
  issue(...withFix("schema.not-an-interrupt")),
);

export const flowSchema = z.strictObject(
  {
    name: text("flowName", "name: Sign in"),
    parameters: names("parameter", "parameters: [user, password]").optional(),
    steps: stepList(issue(message("schema.flow-without-steps"), message("schema.list-steps"))),
  },
  issue(message("schema.not-a-flow"), message("schema.start-with-name")),
);

const accounts = z.record(
  z.string().regex(/^[\p{L}_][\p{L}\p{N}_-]{0,49}$/u),
  z.array(values).max(maxDataRows, issue(...withFix("schema.too-many-accounts", { most: maxDataRows }))),
  {
    error: ({ code }) =>
      code === "invalid_key"
        ? issue(...withFix("schema.bad-pool-name"))
        : issue(...withFix("schema.not-accounts")),
  },
);

const aFile = issue(...withFix("schema.not-a-file"));
const files = z.record(
  z.string(),
  z.union(
    [z.string(), z.strictObject({ text: z.string() }), z.strictObject({ base64: z.base64(aFile) })],
    aFile,
  ),
  aFile,
);

export const suiteSchema = z.strictObject(
  {
    suite: text("suiteName", "suite: Shop").optional(),
    app: text("app", "app: com.example.shop").optional(),
    url: text("url", "url: https://shop.example").optional(),
    variables: values.optional(),
    secrets: names("secret", "secrets: [card]").optional(),
    accounts: accounts.optional(),
    files: files.optional(),
    include: z.array(text("file", "include: [flows.yaml]"), issue(...withFix("schema.not-files"))).optional(),
    flows: z
      .array(flowSchema)
      .max(
        maxFlows,
        issue(message("schema.too-many-flows", { most: maxFlows }), message("schema.keep-needed")),
      )
      .optional(),
    interrupts: z
      .array(interruptSchema)
      .max(
        maxSteps,
        issue(message("schema.too-many-interrupts", { most: maxSteps }), message("schema.keep-needed")),
      )
      .optional(),
    setup: stepList().optional(),
    teardown: stepList().optional(),
    cases: z
      .array(caseSchema, noCases)
      .min(1, noCases)
      .max(maxCases, issue(...tooManyCases)),
  },
  issue(...withFix("schema.not-a-suite")),
);

export type SuiteJson = z.infer<typeof suiteSchema>;
export type CaseJson = z.infer<typeof caseSchema>;
export type FlowJson = z.infer<typeof flowSchema>;
export type StepJson = z.infer<typeof step>;
