import type { Rect, Screen } from "@tapproof/protocol";
import { exploreLimits, type FindingKind, type Shot } from "@tapproof/results";
import { placeOf } from "../describe/effects.ts";
import { dialogOf, type FoundControl, findControls, steady, titleNodeOf } from "./controls.ts";
import type { DenyList } from "./deny-list.ts";

/** One screen of the map, whatever data it shows. */
export interface MappedScreen {
  id: number;
  title: string;
  /** The model's name for the screen. */
  name?: string;
  place: string;
  dialog: boolean;
  /** By their key. A control that every screen has, as in a tab bar, is the start screen's own. */
  controls: Map<string, Control>;
  /** The way by which it was first reached. */
  trail: Trail;
  shot?: Shot;
  /** It is a server's error page. */
  broken?: boolean;
  /** Values for its fields, by their name. */
  values: Map<string, string>;
}

export interface Control extends Pick<FoundControl, "key" | "name" | "family"> {
  kind: FoundControl["kind"] | "scroll";
  role: string;
  bounds: Rect;
  mapped: MappedScreen;
  /** The way by which it was first seen. */
  trail: Trail;
  tried: boolean;
  moves: Move[];
  avoided?: { why: "denied" | "model" | "outside" | "may-write"; detail?: string };
  /** The model advised trying this control early. */
  favoured?: boolean;
}

/** One use of a control. */
export interface Move {
  control?: Control;
  steps: string[];
  from: MappedScreen;
  /** Absent if the move left the app, or crashed it. */
  to?: MappedScreen;
  /** It may have changed the app's data, or what the screen offers. */
  changed: boolean;
  /** Its last step sends a sign-in form. */
  signsIn?: boolean;
  /** A write request of this move that the guard held back. */
  missed?: string;
}

/** The moves that lead to a screen from a fresh start. */
export type Trail = readonly Move[];

/** Something that is wrong with the screen as it is now. */
export interface Symptom {
  kind: FindingKind;
  detail?: string;
  boxes: Rect[];
  /** A literal expectation that fails for as long as the fault is there. */
  expect?: string;
  /** Nothing at all is left on the screen. */
  bare?: boolean;
}

/** So many controls of one shape are a list of things, and no longer a menu. */
export const leastInList = 5;

const parentOf = (place: string): string => place.replace(/\/[^/]*\/?$/, "");
/** A link to a part of a page leads to no other screen, as one to a route such as `#/cart` does. */
const pageOf = (place: string): string => place.replace(/#[^/]*$/, "");
const samePlace = (a: Rect, b: Rect): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 8;

export function siblingsOf({ mapped, family }: Control): Control[] {
  return [...mapped.controls.values()].filter((other) => other.family === family);
}

function titleOf(screen: Screen): string {
  const tabs = dialogOf(screen)
    ? []
    : screen.nodes.filter(({ role, state }) => role === "tab" && state.selected);
  const parts = [titleNodeOf(screen), ...tabs].flatMap((node) => node?.text ?? node?.label ?? []);
  return [...new Set(parts)].join(" · ").replace(/\s+/g, " ");
}

/** The screens that have been seen, and the ways between them. */
export class ScreenMap {
  readonly screens: MappedScreen[] = [];

  constructor(
    private readonly denyList: DenyList,
    /** Whether using a control could change the app's server, with nothing to hold that back. */
    private readonly mayWrite: (screen: Screen, control: FoundControl) => boolean,
  ) {}

  get controls(): Control[] {
    return this.screens.flatMap((mapped) =>
      [...mapped.controls.values()].filter((control) => control.mapped === mapped),
    );
  }

  /** `came` is the control that led here, and the Screen that it was on. */
  recognise(
    screen: Screen,
    came?: { from: MappedScreen; before: Screen; control?: Control },
  ): MappedScreen | undefined {
    const [place, title, dialog] = [placeOf(screen), steady(titleOf(screen)), dialogOf(screen) !== undefined];
    if (came?.control?.kind === "scroll") return came.from;
    const near = this.screens.filter(
      (mapped) =>
        mapped.dialog === dialog &&
        (pageOf(mapped.place) === pageOf(place) ||
          (parentOf(place) !== "" && parentOf(mapped.place) === parentOf(place))),
    );
    const titled = near.find((mapped) => steady(mapped.title) === title);
    if (titled || !came) return titled;
    const keys = this.ownKeys(screen);
    const mostlyIn = (known: { has(key: string): boolean }): boolean =>
      keys.filter((key) => known.has(key)).length >= keys.length * 0.8;
    // A title may scroll away.
    const stayed = screen.activity === came.before.activity && near.includes(came.from) && keys.length >= 3;
    if (stayed && mostlyIn(came.from.controls) && !screen.nodes.some(({ role }) => role === "tab"))
      return came.from;
    // The rows of a list lead to one screen, though each gives it a title of its own.
    const siblings = came.control ? siblingsOf(came.control) : [];
    if (siblings.length < leastInList || keys.length === 0) return undefined;
    const reached = siblings.flatMap(({ moves }) => moves.map(({ to }) => to));
    return near.find(
      (mapped) => mapped !== came.from && reached.includes(mapped) && mostlyIn(mapped.controls),
    );
  }

  /** Adds a screen, unless the map is full. */
  add(screen: Screen, trail: Trail): MappedScreen | undefined {
    if (this.screens.length >= exploreLimits.mostScreens) return undefined;
    const mapped: MappedScreen = {
      id: this.screens.length + 1,
      title: titleOf(screen),
      place: placeOf(screen),
      dialog: dialogOf(screen) !== undefined,
      controls: new Map(),
      trail,
      values: new Map(),
    };
    this.screens.push(mapped);
    return mapped;
  }

  /** Adds the controls that a screen has on this visit. Answers with how many controls are new. */
  survey(mapped: MappedScreen, screen: Screen, trail: Trail): number {
    if (pageOf(mapped.place) !== pageOf(placeOf(screen)) && parentOf(mapped.place))
      mapped.place = `${parentOf(mapped.place)}/*`;
    const known = mapped.controls.size;
    const fresh = { mapped, trail, tried: false };
    for (const found of findControls(screen)) {
      const { key, kind, name, family, words, question, node } = found;
      const control = mapped.controls.get(key) ??
        this.shared(found) ?? {
          ...fresh,
          key,
          kind,
          name,
          family,
          role: node.role,
          bounds: node.bounds,
          moves: [],
        };
      const detail = this.denyList.ruleOut(words, question);
      if (detail !== undefined) control.avoided = { why: "denied", detail };
      else if (this.mayWrite(screen, found)) control.avoided ??= { why: "may-write" };
      mapped.controls.set(key, control);
    }
    // A phone draws the rows of a list only once they are near.
    const list = screen.nodes.find(({ state, visibility }) => state.scrollable && visibility === "visible");
    if (
      list &&
      !mapped.controls.has("scroll") &&
      !screen.nodes.some(({ visibility }) => visibility === "offscreen")
    ) {
      const scroll = { key: "scroll", kind: "scroll", name: "", family: "scroll", role: "list" } as const;
      mapped.controls.set("scroll", { ...fresh, ...scroll, bounds: list.bounds, moves: [] });
    }
    return mapped.controls.size - known;
  }

  /** The start screen's control, if this is the same one in the same place. */
  shared({ key, node }: FoundControl): Control | undefined {
    const control = this.screens[0]?.controls.get(key);
    return control && samePlace(control.bounds, node.bounds) ? control : undefined;
  }

  /** The fewest moves to each screen: by where each control led at `first`, as after a fresh start, or at `last`. */
  routesFrom(start: MappedScreen, when: "first" | "last"): Map<MappedScreen, Move[]> {
    const routes = new Map<MappedScreen, Move[]>([[start, []]]);
    for (const [from, route] of routes) {
      for (const control of from.controls.values()) {
        const leaving = control.moves.filter((move) => move.to !== move.from);
        const move = when === "first" ? leaving[0] : control.moves.at(-1);
        if (move?.to && !control.avoided && !move.missed && !routes.has(move.to))
          routes.set(move.to, [...route, { ...move, from }]);
      }
    }
    return routes;
  }

  private ownKeys(screen: Screen): string[] {
    return findControls(screen).flatMap((found) => (this.shared(found) ? [] : found.key));
  }
}
