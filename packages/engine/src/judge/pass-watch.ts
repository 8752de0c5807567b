import type { Check, TextCheck } from "@tapproof/cases";
import { excerpt, firstLine, lines, type Message, message } from "@tapproof/messages";
import {
  type Frames,
  mostChanges,
  type Observation,
  type Rect,
  type Screen,
  type ScreenChange,
  type Transient,
  textKey,
} from "@tapproof/protocol";
import { isLoading } from "../locate/loading.ts";
import { type Failure, type Finding, fails, type View } from "./finding.ts";
import {
  type Change,
  hasMovedOn,
  holdsOn,
  nodesAt,
  objection,
  type Pass,
  placeOf,
  wentByDesign,
} from "./pass.ts";
import { offerAppears } from "./presence.ts";
import { isAbsence, isTextCheck, logged, matchesOn, nameOf, seenAt } from "./text-checks.ts";

/** A label that lasts less than this is a flicker. */
const legibleMs = 200;
const watchedKinds = [
  "shown",
  "notShown",
  "gone",
  "neverAppears",
  "state",
  "value",
  "number",
  "text",
  "count",
  "order",
];

/** A pass that the app has taken back. */
export interface Loss {
  /** The step that passed. */
  step: number;
  finding: Failure;
  screen: Screen;
  frames: Frames;
  /** A push or a poll from the server took it back, which a case that runs meanwhile may have caused. */
  byServerUpdate: boolean;
}

/** A check that a step's pass rests on. */
export interface Held {
  check: Check;
  /** The step does not name the text: a verifier cited it. It may be one turn of a countdown or a carousel. */
  cited?: boolean;
}

interface Watched extends Pass, Held {
  step: number;
  /** The device's actions that led to it. */
  actions: { from: number; to: number };
  /** A later step has acted. `elsewhere` is on another phone, or by a request. */
  later?: "here" | "elsewhere";
  /** How much of the log had been written. */
  logLength: number;
  loss?: Loss & {
    place: Rect[];
    /** The change that took the evidence, and each that has followed in its place. */
    changes: Change[];
    /** A notice came that should not have, so its going does not restore the pass. */
    lasting: boolean;
  };
}

/** What a pass is judged in. */
export interface Moment {
  view: View;
  before: Screen | undefined;
  frames: Frames;
}

function reasonFor(pass: Pass, finding: Failure, after: Screen): Message {
  const { check } = pass;
  const found = message("check.taken-back", { cause: firstLine(finding.reason) });
  if (check.kind !== "shown") return found;
  const [successor] = nodesAt(placeOf(pass, after), after);
  const instead = successor?.text
    ? message("hint.replaced-by", { text: excerpt(successor.text) })
    : undefined;
  return lines(found, instead, offerAppears(check));
}

/** Watches the evidence of a case's passes on one device, for as long as the app could take it back. */
export class PassWatch {
  private passes: Watched[] = [];
  private confirmed: Loss[] = [];
  /** The screen's changes since the last step that acted. */
  private changes: ScreenChange[] = [];
  private actions = { from: 0, to: 0 };
  private serial = 0;
  private last: Screen | undefined;
  /** For each text that an action has brought, the screen that it was not on. */
  private readonly origins = new Map<string, Screen>();

  /** Whether a pass stands taken back, though a later step may yet turn out to expect that. */
  get inDoubt(): boolean {
    return this.passes.some(({ loss }) => loss);
  }

  /** Whether the work of this action of the device's could still take a pass back. */
  restsOn(action: number): boolean {
    return this.passes.some(({ actions: { from, to } }) => action >= from && action <= to);
  }

  clear(): void {
    this.passes = [];
    this.confirmed = [];
  }

  /** No later step can now explain what has been taken back so far. */
  confirm(): void {
    this.confirmed.push(...this.passes.flatMap(({ loss }) => loss ?? []));
    this.passes = this.passes.filter(({ loss }) => !loss);
  }

  takeLosses(): Loss[] {
    return this.confirmed.splice(0);
  }

  /** Called just after an action, before its observation is seen. */
  acted(where: "here" | "elsewhere", beginsStep: boolean): void {
    for (const pass of this.passes) if (pass.later !== "elsewhere") pass.later = where;
    if (!beginsStep) return;
    this.changes = [];
    if (where === "here") this.actions.from = this.actions.to + 1;
  }

  /** A step has found what it was waiting for. If that came with a change, the change was wanted. */
  found(isOn: (screen: Screen) => boolean): void {
    this.forgive((_, { before, after }) => !isOn(before) && isOn(after));
  }

  /** A check of this step has passed. */
  add(step: number, { check, cited }: Held, moment: Moment): void {
    if (isTextCheck(check) && isAbsence(check)) this.foundGone(check);
    else if (isTextCheck(check) || watchedKinds.includes(check.kind))
      this.found((screen) => holdsOn(screen, check));
    if (!watchedKinds.includes(check.kind)) return;
    const { view } = moment;
    // The evidence may be in the log alone.
    const going = holdsOn(view.screen, check) ? undefined : this.goingOf(check);
    if (!going && !holdsOn(view.screen, check)) return;
    const pass: Watched = {
      ...this.passOf(check, going?.before ?? view.screen, moment),
      step,
      cited,
      actions: { ...this.actions },
      logLength: view.transients.length,
    };
    if (!going || this.follow(pass, going, moment.frames)) this.passes.push(pass);
  }

  /** A label may be put back, or its page move on, before a slow machine has come to look for it. */
  lapsed(check: Check, moment: Moment): Finding | undefined {
    if (check.kind !== "shown" || check.still) return undefined;
    const [came, went] = [
      logged(moment.view, check, "came").at(-1),
      logged(moment.view, check, "went").at(-1),
    ];
    const going = came && went && went.atMs - came.atMs >= legibleMs ? this.goingOf(check) : undefined;
    if (!came || going?.via !== "timer" || !wentByDesign(this.passOf(check, going.before, moment), going))
      return undefined;
    return { kind: "holds", evidence: seenAt(came), final: true };
  }

  /** Whether a loop of the action's own brought what the check holds on, as a count-up brings each of its figures. */
  cameInLoop(check: Check): boolean {
    const coming = this.changes.findLast(
      ({ before, after }) => !holdsOn(before, check) && holdsOn(after, check),
    );
    return coming?.recurring === true && coming.via !== "answer" && coming.action >= this.actions.from;
  }

  see({ screen, work }: Observation, log: readonly Transient[], frames: () => Frames): void {
    const fresh = (work?.changes ?? []).filter(({ serial }) => serial > this.serial);
    this.serial = fresh.at(-1)?.serial ?? this.serial;
    this.actions.to = work?.action ?? 0;
    const own = fresh.filter(({ during }) => during >= this.actions.from);
    this.changes = [...this.changes, ...own].slice(-2 * mostChanges);
    const whole = { before: this.last ?? screen, after: screen, failedAtMs: work?.failedAtMs };
    this.last = screen;
    if (this.passes.length === 0) return;
    const seen = frames();
    this.passes = this.passes.filter((pass) => {
      if (!fresh.every((change) => this.follow(pass, change, seen))) return false;
      if (!pass.later) this.readLog(pass, { screen, transients: log.slice(pass.logLength) }, whole, seen);
      if (pass.loss && !pass.later && fresh.length === 0) this.extend(pass, whole);
      return this.catchUp(pass, whole, work !== undefined, seen);
    });
  }

  private forgive(isWanted: (pass: Watched, change: Change) => boolean): void {
    this.passes = this.passes.filter((pass) => !pass.loss?.changes.some((change) => isWanted(pass, change)));
  }

  /** Waiting for "Saving…" to go explains the going of that text alone, whatever else went or came with it. */
  private foundGone(check: TextCheck): void {
    this.forgive((pass, { after }) => {
      if (isAbsence(pass.check) || !holdsOn(after, check)) return false;
      const there = nodesAt(pass.loss?.place ?? [], pass.screen);
      return matchesOn(pass.screen, check).some(({ parts }) => parts.some((part) => there.includes(part)));
    });
  }

  private goingOf(check: Check): ScreenChange | undefined {
    return this.changes.findLast(({ before, after }) => holdsOn(before, check) && !holdsOn(after, check));
  }

  private passOf(check: Check, screen: Screen, { view, before }: Moment): Pass {
    const brought = before !== undefined && !holdsOn(before, check);
    if (check.kind !== "shown") return { check, screen, start: before, brought, cameAtMs: 0, notice: false };
    const came = logged(view, check, "came").at(-1);
    const key = textKey(check.target.text ?? "");
    if (brought) this.origins.set(key, before);
    const isToast = matchesOn(screen, check).some(({ node }) => node.state.toast);
    const start = this.origins.get(key) ?? before;
    return { check, screen, start, brought, cameAtMs: came?.atMs ?? 0, notice: came?.notice ?? isToast };
  }

  /** Whether the change is the app's own doing, rather than a later step's or that of a clock which was there anyway. */
  private counts(pass: Watched, { action, during, via, recurring }: ScreenChange): boolean {
    const { from, to } = pass.actions;
    const own = action >= from && action <= to;
    if (pass.later === "elsewhere" || during > to) return own && !recurring;
    if (pass.cited && recurring && via !== "answer") return false;
    if (pass.brought || isAbsence(pass.check)) return true;
    return own && (!recurring || (via === "answer" && pass.start !== undefined));
  }

  /** Answers whether the pass is still to be watched. */
  private follow(pass: Watched, change: ScreenChange, frames: Frames): boolean {
    if (pass.loss) return this.extend(pass, change);
    const finding = objection(pass, change.after);
    if (!finding || objection(pass, change.before)) return true;
    const byServerUpdate = change.via === "answer" && change.recurring;
    return this.counts(pass, change) && this.lose(pass, finding, change, frames, byServerUpdate);
  }

  /** The screen as it is now may hold changes whose cause nobody told. */
  private catchUp(pass: Watched, whole: Change, knowsCauses: boolean, frames: Frames): boolean {
    const finding = objection(pass, whole.after);
    if (pass.loss) {
      if (!finding && !pass.loss.lasting) pass.loss = undefined;
      return pass.later !== undefined || !hasMovedOn(pass, whole);
    }
    if (!finding) return true;
    const ticks = nodesAt(placeOf(pass, whole.after), whole.after).some(({ state }) => state.ticking);
    const mayBeOwn = !knowsCauses && pass.start !== undefined && !ticks;
    if (pass.later || (pass.cited && ticks) || !(pass.brought || isAbsence(pass.check) || mayBeOwn))
      return false;
    return this.lose(pass, finding, whole, frames, false);
  }

  /** A toast may come and go between two looks. */
  private readLog(pass: Watched, view: View, whole: Change, frames: Frames): void {
    const { check } = pass;
    if (pass.loss?.lasting || (check.kind !== "notShown" && check.kind !== "neverAppears")) return;
    const came = logged(view, check, "came").find(({ notice }) => notice || check.kind === "neverAppears");
    if (!came) return;
    const finding = fails("check.was-shown", { name: nameOf(check), sighting: seenAt(came) });
    if (!pass.loss) this.lose(pass, finding, whole, frames, false);
    if (pass.loss) pass.loss.lasting = true;
  }

  private lose(
    pass: Watched,
    finding: Failure,
    change: Change,
    frames: Frames,
    byServerUpdate: boolean,
  ): boolean {
    const known = pass.check.kind === "shown" && this.origins.has(textKey(pass.check.target.text ?? ""));
    if (wentByDesign({ ...pass, brought: pass.brought || known || !pass.start }, change)) return false;
    const { after } = change;
    const isNotice = ({ node }: { node: Screen["nodes"][number] }): boolean =>
      node.window !== 0 || !!node.state.live;
    pass.loss = {
      step: pass.step,
      finding: { ...finding, reason: reasonFor(pass, finding, after) },
      screen: after,
      frames,
      byServerUpdate,
      place: placeOf(pass, after),
      changes: [change],
      lasting: pass.check.kind === "notShown" && matchesOn(after, pass.check).some(isNotice),
    };
    return true;
  }

  private extend({ loss }: Watched, change: Change): true {
    const words = (screen: Screen): string =>
      nodesAt(loss?.place ?? [], screen)
        .map(({ text }) => text)
        .join();
    if (loss && (isLoading(change.before) || words(change.before) !== words(change.after)))
      loss.changes = [...loss.changes.slice(-mostChanges), change];
    return true;
  }
}
