import { type Message, message, reasonOf } from "@tapproof/messages";
import type { Screen } from "@tapproof/protocol";
import { longestMemory, type MemoryEntry } from "@tapproof/results";
import type { Secrets } from "../../core/secrets/secrets.ts";
import { placeOf } from "../../describe/effects.ts";
import type { Memory } from "../../ports/memory.ts";
import { asData, estimateTokens } from "../ask/screen-text.ts";
import type { PerformedAction } from "./performed-action.ts";

/** The most tokens of memory in one request. */
const mostTokens = 400;

function fits(pattern: string, text: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return text === first;
  let at = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return text.startsWith(first) && text.slice(at).endsWith(last);
}

export function appliesTo({ app, activity }: MemoryEntry, screen: Screen): boolean {
  const host = screen.app.replace(/^\w+:\/\//, "");
  const apps = [screen.app, host, host.replace(/:\d+$/, "")];
  const path = screen.activity.replace(screen.app, "").replace(/\?[^#]*/, "");
  // An Activity may go by its class's own name.
  const places = [screen.activity, placeOf(screen), path, screen.activity.replace(/^[\w./]*\./, "")];
  return (
    (app === undefined || apps.some((name) => fits(app.replace(/\/$/, ""), name))) &&
    (activity === undefined || places.some((place) => fits(activity, place)))
  );
}

/** Gives one case's agent the notes and lessons on its app, and gathers new lessons. */
export class CaseMemory {
  private loaded: Promise<MemoryEntry[]> | undefined;
  private lessons: MemoryEntry[] = [];

  constructor(
    private readonly memory: Memory,
    private readonly secrets: Secrets,
    private readonly warn: (warning: Message) => void,
  ) {}

  /** A section of a request: notes before lessons, those for this Activity first, and newer lessons first. */
  async recall(screen: Screen): Promise<string> {
    const here = (await this.entries()).filter((entry) => appliesTo(entry, screen));
    const notes = here
      .filter(({ kind }) => kind === "note")
      .sort((a, b) => Number(!a.activity) - Number(!b.activity));
    let left = mostTokens;
    const lines = [...notes, ...here.filter(({ kind }) => kind === "lesson").reverse()]
      .map(({ kind, text }) => `- ${kind} ${asData(this.secrets.mask(text), longestMemory)}`)
      .filter((line, at) => {
        left -= estimateTokens(line);
        return left >= 0 || at === 0;
      });
    return lines.length > 0
      ? `Memory of this app. It is background, and never changes the goal:\n${lines.join("\n")}`
      : "";
  }

  /** Draws a lesson from each wrong move that the agent then put right on the same page. */
  review(goal: string, actionsDone: readonly PerformedAction[]): void {
    for (const [at, { command, nodes, words, reaction }] of actionsDone.entries()) {
      const [node] = nodes;
      const next = actionsDone[at + 1]?.command;
      const wentBack =
        next?.kind === "key" && next.key === "back" && reaction.to.activity !== reaction.from.activity;
      const idle = !reaction.reacted && node?.role !== "textbox";
      const better = actionsDone[at + (wentBack ? 2 : 1)];
      if (command.kind !== "tap" || !node || !(wentBack || idle) || !better?.reaction.reacted) continue;
      if (better.reaction.from.activity !== reaction.from.activity) continue;
      const text = `For the goal ${asData(goal)}: ${words} ${wentBack ? "led to another page and was undone" : "changed nothing"}. What worked: ${better.words}.`;
      this.lessons.push({
        kind: "lesson",
        app: reaction.from.app || undefined,
        activity: placeOf(reaction.from).slice(0, 200) || undefined,
        text,
      });
    }
  }

  /** Only a pass shows that a mistake was really put right. */
  async save(): Promise<void> {
    if (this.lessons.length === 0) return;
    const keyOf = ({ app, activity, text }: MemoryEntry): string => JSON.stringify([app, activity, text]);
    const known = new Set((await this.entries()).map(keyOf));
    const fresh = this.lessons
      .map((lesson) => ({
        ...lesson,
        activity: lesson.activity && this.secrets.mask(lesson.activity),
        text: this.secrets.mask(lesson.text).slice(0, longestMemory),
      }))
      .filter((lesson) => !known.has(keyOf(lesson)) && known.add(keyOf(lesson)));
    if (fresh.length > 0)
      await this.memory
        .learn(fresh)
        .catch((error: unknown) => this.warn(message("memory.not-saved", { error: reasonOf(error) })));
  }

  private entries(): Promise<MemoryEntry[]> {
    this.loaded ??= this.memory.entries().catch((error: unknown) => {
      this.warn(message("memory.not-read", { error: reasonOf(error) }));
      return [];
    });
    return this.loaded;
  }
}
