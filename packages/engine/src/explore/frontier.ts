import { soundsLike } from "@tapproof/cases/vocabulary";
import { fold } from "@tapproof/protocol";
import {
  type Control,
  leastInList,
  type MappedScreen,
  type ScreenMap,
  siblingsOf,
  type Trail,
} from "./screen-map.ts";

/** A change of state, such as a sign-in, after which the start screen's controls may lead somewhere new. */
interface Change {
  trail: Trail;
  /** The app is in that state now. */
  standing: boolean;
  looked: Set<Control>;
}

export interface NextTry {
  control: Control;
  /** The state to try it in, if the app is no longer in it. */
  after?: Trail;
}

/** How many of the start screen's links are tried again after a change. */
const mostRevisited = 6;
/** How many changes are followed up that are smaller than a submitted form. */
const mostSmallChanges = 4;
const sampleOfList = 3;

/** The words of a text. Chinese has no spaces, so it is split into pairs of characters. */
function termsOf(text: string): string[] {
  const folded = fold(text);
  const pairs = [...folded.matchAll(/(?=(\p{sc=Han}{2}))/gu)].map(([, pair = ""]) => pair);
  const words = folded.match(/[^\P{L}\p{sc=Han}]{3,}/gu) ?? [];
  return [
    ...pairs,
    ...words.filter((word) => !soundsLike("goalFiller", word)).map((word) => word.slice(0, 5)),
  ];
}

/** A row of a list whose other rows have all led to the same screen. */
function isMoreOfTheSame(control: Control): boolean {
  const siblings = siblingsOf(control);
  const ends = siblings.flatMap(({ moves }) => moves.slice(0, 1).map(({ to }) => to));
  return siblings.length >= leastInList && ends.length >= sampleOfList && new Set(ends).size === 1;
}

/** Decides what is tried next. */
export class Frontier {
  private readonly changes: Change[] = [];
  private readonly terms: Set<string>;

  constructor(
    private readonly screenMap: ScreenMap,
    goal = "",
  ) {
    this.terms = new Set(termsOf(goal));
  }

  noteChange(trail: Trail, formSent: boolean): void {
    if (formSent || this.changes.length < mostSmallChanges)
      this.changes.push({ trail, standing: true, looked: new Set() });
  }

  noteUse(control: Control): void {
    for (const { standing, looked } of this.changes) if (standing) looked.add(control);
  }

  noteRestart(): void {
    for (const change of this.changes) change.standing = false;
  }

  noteRestored(trail: Trail): void {
    for (const change of this.changes) if (change.trail === trail) change.standing = true;
  }

  /** With `thorough`, the remaining rows of lists are tried too. */
  next(here: MappedScreen | undefined, thorough: boolean): NextTry | undefined {
    const control = this.untried(here, thorough);
    const wanted = control && this.isWanted(control);
    const again = this.lookAgain(true);
    // The screen that a change was made on is finished first, since leaving it may lose what was typed.
    if (control && (wanted || !again || control.mapped === here)) return { control };
    return again ?? this.lookAgain(false);
  }

  private isWanted({ name, favoured }: Control): boolean {
    return favoured === true || this.mentions(name);
  }

  private mentions(text: string): boolean {
    return this.terms.size > 0 && termsOf(text).some((term) => this.terms.has(term));
  }

  private untried(here: MappedScreen | undefined, thorough: boolean): Control | undefined {
    const routes = here && this.screenMap.routesFrom(here, "last");
    const cost = (control: Control): number => {
      const { kind, role, name, mapped } = control;
      const away = here?.controls.get(control.key) === control ? 0 : (routes?.get(mapped)?.length ?? 4);
      // What stays on a screen comes before what leaves it.
      const late = soundsLike("leavingControl", name)
        ? 4
        : kind === "submit" || kind === "enter"
          ? 1
          : role === "link" || role === "tab"
            ? 2
            : 0;
      const again = siblingsOf(control).filter(({ tried }) => tried).length;
      const interest = this.isWanted(control) ? 100 : this.mentions(mapped.title) ? 50 : 0;
      return away * 3 + late + (kind === "scroll" ? 2.5 : 0) + Math.min(again, 3) / 4 - interest;
    };
    const open = this.screenMap.controls.filter(
      (control) =>
        !control.tried &&
        !control.avoided &&
        (thorough || this.isWanted(control) || !isMoreOfTheSame(control)),
    );
    return open.map((control) => ({ control, cost: cost(control) })).sort((a, b) => a.cost - b.cost)[0]
      ?.control;
  }

  private lookAgain(standing: boolean): NextTry | undefined {
    const links = [...(this.screenMap.screens[0]?.controls.values() ?? [])]
      .filter((control) => control.kind === "tap" && !control.avoided && !isMoreOfTheSame(control))
      .filter(({ moves, mapped }) => moves.some(({ to }) => to && to !== mapped))
      .slice(-mostRevisited);
    for (const change of this.changes.toReversed()) {
      const control = change.standing === standing && links.find((link) => !change.looked.has(link));
      if (!control) continue;
      return { control, after: standing ? undefined : change.trail };
    }
    return undefined;
  }
}
