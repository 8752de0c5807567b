import { type Exploration, isMinor } from "@tapproof/results";
import { duration, type Terminal } from "../report/terminal.ts";

const count = (number: number, thing: string): string => `${number} ${thing}${number === 1 ? "" : "s"}`;

const endings = {
  done: "Nothing was left to try.",
  time: "Time was up.",
  stopped: "It was stopped.",
  trouble: "It was cut short.",
};

export function tally({ screens, findings, actions, durationMs }: Exploration): string {
  return `${count(screens.length, "screen")}, ${count(findings.length, "finding")}, ${count(actions, "step")} in ${duration(durationMs)}`;
}

export function printExploration(result: Exploration, terminal: Terminal): void {
  const { screens, findings, avoided, held = [], warnings, reason, ended, modelCalls } = result;
  for (const { id, title, place, tried, controls } of screens)
    terminal.line(`${String(id).padStart(3)}  ${title}  `, [
      "dim",
      `${place}  ${tried} of ${count(controls, "control")} tried`,
    ]);
  for (const { kind, summary, detail, steps, reproduced } of findings) {
    terminal.line();
    terminal.line([isMinor(kind) ? "error" : "failed", kind], "  ", ["bold", summary]);
    if (detail) terminal.line(`  ${detail}`);
    for (const [at, step] of steps.entries()) terminal.line(`  ${at + 1}. ${step}`);
    terminal.line(["dim", reproduced ? "  Seen again from a fresh start." : "  Seen once."]);
  }
  if (screens.length > 0) terminal.line();
  const names = [...new Set(avoided.map(({ control }) => `"${control}"`))];
  if (names.length > 0)
    terminal.line(`Kept off: ${names.slice(0, 15).join(", ")}${names.length > 15 ? " and more" : ""}.`);
  if (avoided.some(({ why }) => why === "may-write"))
    terminal.line(
      "This device cannot hold writes back, so it kept to navigation. --writes lets it tap the rest.",
    );
  if (held.length > 0)
    terminal.line(`Held back, and not judged: ${count(held.length, "write")}. --writes sends them.`);
  for (const { request, control } of held.slice(0, 15))
    terminal.line(`  ${request}  `, ["dim", control === undefined ? "at the start" : `after "${control}"`]);
  for (const text of [...warnings, reason ?? []].flat()) terminal.paragraph(text);
  if (screens.length === 0) return;
  terminal.line(
    ["bold", tally(result)],
    `, with ${count(modelCalls, "model call")}. ${ended ? endings[ended] : ""}`,
  );
}
