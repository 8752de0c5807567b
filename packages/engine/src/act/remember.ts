import type { Command } from "@tapproof/cases";
import { lines, message } from "@tapproof/messages";
import { again, waitOrStop } from "../core/deadline.ts";
import { soundsSecret } from "../core/secrets/secrets.ts";
import { stopFor } from "../core/stop.ts";
import { numberNextTo, valueNextTo } from "../judge/checks.ts";
import { inViewTimes, tally } from "../judge/counts.ts";
import type { Trouble, View } from "../judge/finding.ts";
import { figureOf } from "../judge/numbers.ts";
import type { StepContext } from "../step/context.ts";
import { awaitCalm } from "../verify/expect.ts";

type Remember = Extract<Command, { name: string }>;

function read(view: View, command: Remember): string | number | Trouble {
  if (command.kind === "rememberValue") return command.text ?? figureOf(command.expression ?? "");
  if (command.kind === "remember") {
    const { what, near } = command;
    return what === "number" ? numberNextTo(view.screen, near) : valueNextTo(view.screen, near, "text");
  }
  const { seen, doubt } = tally(view, command.check);
  if (!doubt) return seen;
  const unread = message("check.count-unread", { found: inViewTimes(command.check, seen) });
  return { ...doubt, reason: lines(unread, doubt.reason) };
}

export async function remember(ctx: StepContext, command: Remember): Promise<void> {
  const { name } = command;
  if (command.kind !== "rememberValue") await awaitCalm(ctx);
  if (command.kind === "rememberCount") await ctx.session.readPictures();
  let waited = false;
  const value = await ctx.deadline.retry<string | number>(async () => {
    if (waited) await ctx.clearInterrupts();
    const found = read(ctx.session.view, command);
    if (typeof found !== "object") return found;
    waited = !(await ctx.session.readPictures());
    if (!waited) return again;
    if (found.kind === "unclear") throw stopFor(found);
    return waitOrStop(() => stopFor(found));
  });
  ctx.variables[name] = String(value);
  if (soundsSecret(name) || ("near" in command && soundsSecret(command.near)))
    ctx.secrets.add(String(value), name);
  ctx.note(message("note.remembered", { variable: name, value: String(value) }));
}
