import { soundsLike, wordsOf } from "@tapproof/cases/vocabulary";
import { excerpt, type Message, message } from "@tapproof/messages";
import { type Screen, type Transient, textKey } from "@tapproof/protocol";
import type { Effect, Page } from "@tapproof/results";
import { saysLoading } from "../locate/loading.ts";
import type { Reaction } from "../screen/action-log.ts";
import type { Naming } from "./naming.ts";

const mostTexts = 3;
const longestText = 60;

/** The Activity without what differs from one site or visit to the next: its origin, its query and its ids. */
export function placeOf({ app, activity }: Screen): string {
  if (!activity.includes("://")) return activity;
  const path = activity.startsWith("file:")
    ? activity.replace(/^[^?#]*\//, "/")
    : activity.slice(activity.startsWith(app) ? app.length : 0);
  return path.replace(/[?;][^#]*/g, "").replace(/[^/#]+/g, (part) => (/[\d=]/.test(part) ? "*" : part));
}

function pageOf(screen: Screen): Page {
  const worded = screen.nodes.filter(
    ({ window, text = "", state }) => window === 0 && /\p{L}/u.test(text) && !state.ticking && !state.toast,
  );
  const title = (worded.find(({ role }) => role === "heading") ?? worded[0])?.text;
  return { activity: placeOf(screen), title: title?.slice(0, longestText) };
}

/** A text's key without its figures, since counts and amounts vary from run to run. */
export function wordsKey(text = ""): string {
  return textKey(text.replace(/\d[\d.,]*/g, "0"));
}

function likeness(a: Page, b: Page): number {
  return Number(a.activity === b.activity) + Number(wordsKey(a.title) === wordsKey(b.title));
}

function arrivals(transients: readonly Transient[]): Transient[] {
  return transients.filter(
    ({ change, joined, text }) => change === "came" && !joined && /\p{L}/u.test(text) && !saysLoading(text),
  );
}

/** The log without the bars that a reload drew again, which a device logs only if it saw the blank page between. */
export function withoutRedrawn(
  transients: readonly Transient[],
  from: Screen | undefined,
  to: Screen,
): Transient[] {
  const bars = (screen: Screen): string[] =>
    screen.nodes.flatMap((node) =>
      node.window === 0 || node.state.toast || node.state.live ? [] : (wordsOf(screen, node) ?? []),
    );
  const before = new Set(from && bars(from));
  const kept = new Set(bars(to).filter((text) => before.has(text)));
  return transients.filter(({ text }) => !kept.has(text) || soundsLike("trouble", text));
}

function noticesIn(transients: readonly Transient[]): string[] {
  return [...new Set(arrivals(transients).flatMap(({ notice, text }) => (notice ? text : [])))];
}

/** What a verifier would weigh besides the evidence: each notice, and any text that came and tells of trouble. */
export function noticesAndErrorsIn(transients: readonly Transient[]): string[] {
  const remarks = arrivals(transients).filter(({ notice, text }) => notice || soundsLike("trouble", text));
  return [...new Set(remarks.map(({ text }) => text))];
}

export function effectOf({ from, to, reacted, transients }: Reaction, naming: Naming): Effect {
  if (!reacted) return "none";
  const { activity, title } = pageOf(to);
  // A title is cut to length, perhaps in the middle of a secret, which could then not be named.
  const isCut = title !== undefined && naming.secretsIn(`${title}…`).length > naming.secretsIn(title).length;
  const moved = likeness(pageOf(from), { activity, title }) < 2;
  const texts = arrivals(transients).flatMap(({ text }) =>
    text.length > longestText ? [] : naming.name(text),
  );
  const came = moved ? [] : [...new Set(texts)].slice(0, mostTexts);
  return {
    ...(moved && {
      page: { activity: naming.name(activity), title: isCut ? undefined : title && naming.name(title) },
    }),
    ...(noticesIn(withoutRedrawn(transients, from, to)).length > 0 && { notice: true }),
    ...(came.length > 0 && { came }),
  };
}

/** Says where the screen is instead, if both its Activity and its title differ from the recorded page's. */
export function elsewhere(effect: Effect | undefined, screen: Screen, naming: Naming): Message | undefined {
  const page = effect === "none" ? undefined : effect?.page;
  if (!page) return undefined;
  const due = { activity: naming.fill(page.activity), title: page.title && naming.fill(page.title) };
  const now = pageOf(screen);
  const nameOf = ({ title, activity }: Page): string => excerpt(title ?? activity);
  return likeness(due, now) === 0
    ? message("effect.elsewhere", { now: nameOf(now), recorded: nameOf(due) })
    : undefined;
}

/** How the app plainly behaved otherwise than when it was recorded, if it did. New wording is no such thing. */
export function departure(effect: Effect, reaction: Reaction, naming: Naming): Message | undefined {
  const [notice] = reaction.interrupted
    ? []
    : noticesIn(withoutRedrawn(reaction.transients, reaction.from, reaction.to));
  if (notice && (effect === "none" || !effect.notice))
    return message("effect.notice", { text: excerpt(notice) });
  if (effect === "none") return undefined;
  if (!reaction.reacted) return message("effect.none");
  if (effect.page && likeness(pageOf(reaction.from), pageOf(reaction.to)) === 2)
    return message("effect.stayed");
  return elsewhere(effect, reaction.to, naming);
}

/** None of the recorded texts came: they may have been reworded, or something may have gone wrong. */
export function readsOtherwise(effect: Effect, { transients }: Reaction, naming: Naming): boolean {
  const came = new Set(arrivals(transients).map(({ text }) => wordsKey(text)));
  return effect !== "none" && effect.came?.every((text) => !came.has(wordsKey(naming.fill(text)))) === true;
}
