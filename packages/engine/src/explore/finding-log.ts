import { exploreLimits, isMinor, type Shot } from "@tapproof/results";
import { steady } from "./controls.ts";
import { flawsOn } from "./examine.ts";
import type { Navigation } from "./navigation.ts";
import type { Control, MappedScreen, Trail } from "./screen-map.ts";
import type { StepDriver } from "./step-driver.ts";
import type { Symptom } from "./symptom.ts";
import { compact, distinctTrails, shortcuts, stepsOf } from "./trails.ts";

export interface Suspicion extends Symptom {
  spot: MappedScreen;
  control?: Control;
  trail: Trail;
  shot?: Shot;
  /** `unrepeated`: it was looked for again, and did not come. */
  state: "open" | "reproduced" | "unrepeated";
  shortened?: boolean;
}

function identity({ kind, detail = "", spot, control }: Omit<Suspicion, "state" | "trail">): string {
  if (kind === "script-error") return `${kind} ${steady(detail)}`;
  if (kind === "stuck" || isMinor(kind)) return `${kind} ${spot.id}`;
  // Every row of a list may well crash alike.
  return `${kind} ${control?.spot.id} ${kind === "dead" || kind === "error-page" ? control?.key : `${control?.family} ${steady(detail)}`}`;
}

/** What seems wrong, and whether it comes again from a fresh start. */
export class FindingLog {
  private readonly suspicions = new Map<string, Suspicion>();

  constructor(
    private readonly driver: StepDriver,
    private readonly navigation: Navigation,
  ) {}

  /** What the device reported is a fact. That a screen is blank or stuck, or a control dead, counts only if it came twice. */
  get findings(): Suspicion[] {
    return [...this.suspicions.values()].filter(({ kind, state, control }) => {
      if (kind === "crash" || kind === "script-error" || kind === "error-page") return true;
      if (isMinor(kind)) return state !== "unrepeated";
      // A logo does nothing on the screen that it leads to.
      const works = kind === "dead" && control?.moves.some(({ changed, from, to }) => changed || from !== to);
      return state === "reproduced" && !works;
    });
  }

  has(suspicion: Omit<Suspicion, "state" | "trail">): boolean {
    return this.suspicions.has(identity(suspicion)) || this.suspicions.size >= exploreLimits.mostFindings;
  }

  add(suspicion: Omit<Suspicion, "state">): void {
    this.suspicions.set(identity(suspicion), { ...suspicion, state: "open" });
  }

  /** Looks again for each grave one that is still open. */
  async confirm(): Promise<void> {
    for (const suspicion of this.suspicions.values()) {
      if (suspicion.state !== "open" || isMinor(suspicion.kind)) continue;
      const { trail } = suspicion;
      const found = await this.firstThatShows(suspicion, [
        ...shortcuts(this.navigation.screenMap, trail).slice(0, 2),
        compact(trail),
        trail,
      ]);
      if (!found) suspicion.state = "unrepeated";
    }
  }

  /** Looks for fewer steps to each grave one, and looks again for the minor ones. */
  async polish(minor: boolean): Promise<void> {
    for (const suspicion of this.suspicions.values()) {
      const { trail, kind, state, shortened } = suspicion;
      if (shortened || state === "unrepeated" || isMinor(kind) !== minor) continue;
      const shorter = shortcuts(this.navigation.screenMap, trail).filter(
        (way) => stepsOf(way).length < stepsOf(trail).length,
      );
      const found = await this.firstThatShows(
        suspicion,
        minor ? [...shorter, compact(trail), trail] : shorter,
      );
      if (minor && !found) suspicion.state = "unrepeated";
      suspicion.shortened = true;
    }
  }

  private async firstThatShows(suspicion: Suspicion, trails: Trail[]): Promise<boolean> {
    const { driver, navigation } = this;
    const { kind, detail = "", control, spot } = suspicion;
    for (const trail of distinctTrails(trails)) {
      if (!(await navigation.replay(trail))) continue;
      if (isMinor(kind)) await navigation.resume();
      const symptoms = isMinor(kind)
        ? flawsOn(navigation.screenMap, driver.screen, spot.id === 1).filter(() => navigation.here === spot)
        : await navigation.examine(control);
      const same = symptoms.some((one) => one.kind === kind && steady(one.detail ?? "") === steady(detail));
      if (!same) continue;
      Object.assign(suspicion, { trail, state: "reproduced" });
      await navigation.resume();
      return true;
    }
    return false;
  }
}
