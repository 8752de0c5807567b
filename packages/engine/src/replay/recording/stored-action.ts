import { type Command, mapTargets, printCommand, verbOf } from "@tapproof/cases";
import type { Language } from "@tapproof/messages";
import type { RecordedAction, RecordedTarget } from "@tapproof/results";

/* Version 1 of the recording format spells some commands in its own way. Only this file knows how. */

export type RecordedCommand = Command<RecordedTarget>;

/** The command that a recorded action does, its variables still by name. */
export function commandOf(action: RecordedAction): RecordedCommand {
  if (action.do === "gesture") {
    const { target, others = [] } = action;
    const { how, ...fields } = action.gesture;
    return { kind: how, ...fields, targets: target ? [target, ...others] : [] } as RecordedCommand;
  }
  if (action.do === "tick" || action.do === "untick")
    return { kind: "setChecked", target: action.target, checked: action.do === "tick" };
  // The verb's schema leaves out what the recording keeps beside the command, and most of the target with it.
  const command = verbOf({ kind: action.do }).schema.parse({ ...action, kind: action.do });
  return { ...command, ...("target" in action && { target: action.target }) } as RecordedCommand;
}

/** A command that the agent's tools can give, as it is stored. */
export function storedAction(command: RecordedCommand): RecordedAction {
  if ("targets" in command) {
    const { kind: how, targets, ...fields } = command;
    const [target, ...others] = targets;
    const gesture = { how, ...fields };
    return { do: "gesture", gesture, target, ...(others.length > 0 && { others }) } as RecordedAction;
  }
  if (command.kind === "setChecked")
    return { do: command.checked ? "tick" : "untick", target: command.target };
  const { kind, ...fields } = command;
  return { do: kind, ...fields } as RecordedAction;
}

export function targetIn(action: RecordedAction | undefined): RecordedTarget | undefined {
  return action && "target" in action ? action.target : undefined;
}

/** The same command, with its targets as a literal step names them. */
export function literalCommandOf(action: RecordedAction): Command {
  return mapTargets(commandOf(action), ({ find }) => find);
}

const recordedIcon = { en: "the recorded icon", zh: "录制的图标" };

/** For people to read. It may not parse. */
export function printRecorded(action: RecordedAction, language: Language = "en"): string {
  const command = literalCommandOf(action);
  if (!targetIn(action)?.patch) return printCommand(command, language);
  return verbOf(command).print[language](mapTargets(command, () => recordedIcon[language]));
}
