import { stepTables } from "@tapproof/cases/reference";
import template from "./run-step.txt?raw";

/** The usual English wording of each row of the step reference, a table to a line. */
const examples = ["actions", "targets", "gestures", "phone"].map((name) =>
  stepTables[name]?.rows.map(([, [usual]]) => usual).join(" | "),
);

export const runStepHelp = template.trim().replace("{examples}", () => examples.join("\n"));
