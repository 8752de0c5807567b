import type { Command } from "@tapproof/cases";
import { excerpt, type Message, message } from "@tapproof/messages";
import { type Action, actionSchema, type Upload } from "@tapproof/protocol";
import { bytesOf } from "../core/secrets/base64.ts";
import { Stop } from "../core/stop.ts";
import { describeTarget } from "../locate/explain.ts";
import type { StepContext } from "../step/context.ts";
import type { CommandOptions } from "./reach/aim.ts";
import { actAnywhere, actOn, handleOf } from "./reach/targets.ts";

function fileNamed({ files = {} }: StepContext, name: string): Upload {
  const file = Object.hasOwn(files, name) ? files[name] : undefined;
  if (typeof file !== "object") throw Stop.error("action.file-missing", { file: excerpt(name) });

  return {
    name: name.split(/[/\\]/).at(-1) ?? name,
    base64: "text" in file ? btoa(bytesOf(file.text)[0]) : file.base64,
  };
}

/** The system's own dialog may take a moment to come, and the device refuses until it has. */
async function answerSystem(ctx: StepContext, action: Action, missing: Message): Promise<void> {
  const isAnswered = async (): Promise<boolean> => (await ctx.session.act(action)).kind === "done";
  if (!(await ctx.deadline.waitFor(isAnswered))) throw new Stop("failed", missing);
}

export function answerPermission(ctx: StepContext, allow: boolean): Promise<void> {
  return answerSystem(ctx, { kind: "permission", allow }, message("action.no-permission-asked"));
}

export async function leaveAndReturn(ctx: StepContext, ms: number): Promise<void> {
  await actAnywhere(ctx, { kind: "key", key: "home" }, false);
  await ctx.deadline.watchFor(ms);
  // What the launcher showed is not the app's.
  ctx.session.beginStep();
  await actAnywhere(ctx, { kind: "resume" }, false);
}

export async function upload(
  ctx: StepContext,
  { file: name, target }: Extract<Command, { kind: "upload" }>,
  options: CommandOptions,
): Promise<void> {
  const file = fileNamed(ctx, name);
  if (!target) {
    const missing = message("action.no-chooser", { file: excerpt(name) });
    return answerSystem(ctx, { kind: "upload", file }, missing);
  }
  const done = await actOn(ctx, target, (node) => ({ kind: "upload", node: handleOf(node), file }), options);
  if (done?.fieldHolds !== undefined)
    throw Stop.failed("action.no-chooser-opened", { name: describeTarget(target) });
}

export function setLocation(
  ctx: StepContext,
  command: Extract<Command, { kind: "location" }>,
): Promise<void> {
  const [latitude, longitude] = [command.latitude, command.longitude].map(Number.parseFloat);
  const { data } = actionSchema.safeParse({ kind: "location", latitude, longitude });
  if (data) return actAnywhere(ctx, data, false);
  throw Stop.error("action.bad-location", { latitude: command.latitude, longitude: command.longitude });
}
