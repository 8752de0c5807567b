import { suiteLimits, variableName } from "@tapproof/cases";
import { comparable } from "@tapproof/runner";
import { z } from "zod";
import type { Platform, SessionHandle, StoredCase, StoredSuite } from "./platform.ts";
import { ToolError } from "./tool.ts";

/* The arguments that several tools take, and what they name. */

export const nameArgument = z.string().trim().min(1).max(200);
const address = z.string().trim().min(1).max(2_000);

export const stepArgument = z
  .string()
  .trim()
  .min(1)
  .max(suiteLimits.maxStepLength)
  .regex(/^[^\r\n]*$/, "A step is one line. Send the steps one at a time");

export const sessionArgument = nameArgument
  .optional()
  .describe("A session's id. Default: the last that you started");
export const suiteArgument = z
  .string()
  .trim()
  .min(1)
  .max(500)
  .describe("A suite's name or id, as list_cases gives it");

export const targetArguments = {
  url: address.optional().describe("The page or link that the app starts on. Default: the suite's"),
  app: address.optional().describe("On a phone, the app's package, such as com.example.shop"),
  device: nameArgument.optional().describe("A name from list_devices. Default: the first there"),
  environment: nameArgument
    .optional()
    .describe("On a server, the environment that gives variables and secrets"),
  variables: z
    .record(
      z.string().refine((name) => variableName.test(name), "This cannot be a variable's name"),
      z.string().max(100_000),
    )
    .optional()
    .describe(
      "Values for ${name} in steps. One with a name such as password or token is masked, and never saved",
    ),
};

const mostNamed = 20;

export function listed(names: string[]): string {
  const some = names.slice(0, mostNamed).map((name) => JSON.stringify(name));
  return (
    (some.join(", ") || "none") + (names.length > mostNamed ? ` and ${names.length - mostNamed} more` : "")
  );
}

export async function sessionOf({ sessions }: Platform, id: string | undefined): Promise<SessionHandle> {
  const session = await sessions.find(id);
  if (session) return session;
  throw new ToolError(`There is no ${id ? "such session" : "session yet"}. Call start_session.`);
}

export async function suiteOf({ suites }: Platform, ref: string): Promise<StoredSuite> {
  const suite = await suites.find(ref);
  if (suite) return suite;
  const names = (await suites.list()).map(({ name }) => name);
  throw new ToolError(`There is no suite "${ref}". The suites are: ${listed(names)}.`);
}

/** The one suite of this name. Several are never settled by taking the first. */
export function onlySuite<Named extends { id: string; name: string }>(
  all: Named[],
  name: string,
): Named | undefined {
  const named = all.filter((one) => comparable(one.name) === comparable(name));
  if (named.length < 2) return named[0];
  throw new ToolError(
    `Several suites are named "${name}". Give one of their ids: ${listed(named.map(({ id }) => id))}.`,
  );
}

/** What a tool calls a case, and takes for it. */
export function refOf({ id, body }: StoredCase): string {
  return id ?? body.id ?? (body.module ? `${body.module}/${body.name}` : body.name);
}

export function caseOf(suite: StoredSuite, ref: string): StoredCase {
  const by = (read: (one: StoredCase) => string | undefined): StoredCase[] =>
    suite.cases.filter((one) => comparable(read(one) ?? "") === comparable(ref));
  const [found, ...others] =
    [by(refOf), by(({ body }) => body.id), by(({ body }) => body.name)].find((some) => some.length > 0) ?? [];
  if (found && others.length === 0) return found;
  throw found
    ? new ToolError(
        `Several cases are named "${ref}". Give one of their ids: ${listed([found, ...others].map(refOf))}.`,
      )
    : new ToolError(
        `"${suite.name}" has no case "${ref}". Its cases are: ${listed(suite.cases.map(({ body }) => body.name))}.`,
      );
}
