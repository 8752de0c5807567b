import type { Command } from "@tapproof/cases";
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
  return doubt ? { ...doubt, reason: `${inViewTimes(command.check, seen)}.\n${doubt.reason}` } : seen;
}

export async function remember(run: StepContext, command: Remember): Promise<void> {
  const { name } = command;
  if (command.kind !== "rememberValue") await awaitCalm(run);
  if (command.kind === "rememberCount") await run.session.readPictures();
  for (;;) {
    const value = read(run.session.view, command);
    if (typeof value !== "object") {
      run.variables[name] = String(value);
      if (soundsSecret(name) || ("near" in command && soundsSecret(command.near)))
        run.secrets.add(String(value), name);
      return run.note(`Remembered ${name} = ${value}.`);
    }
    if (await run.session.readPictures()) continue;
    if (value.kind === "unclear" || !(await run.session.awaitChange(run.deadline))) throw stopFor(value);
    await run.clearInterrupts();
  }
}
