import type { Shot } from "@tapproof/results";
import { loadingSigns } from "../locate/loading.ts";
import { findControls } from "./controls.ts";
import type { DenyList } from "./deny-list.ts";
import { examine } from "./examine.ts";
import { operate } from "./operate.ts";
import type { Control, MappedScreen, Move, ScreenMap, Symptom, Trail } from "./screen-map.ts";
import type { StepDriver } from "./step-driver.ts";
import { compact, distinctTrails } from "./trails.ts";
import type { Writes } from "./writes.ts";

export interface Listener {
  restarted(): void;
  /** After each step that is worth showing. */
  moved(): void;
  /** A screen that is new, or offers something new. */
  saw(mapped: MappedScreen, isNew: boolean): Promise<void>;
  /** `move` is absent if the start screen has the symptom. */
  noticed(symptom: Symptom, mapped: MappedScreen, move: Move | undefined): Promise<void>;
  shoot(): Promise<Shot | undefined>;
}

const mostHops = 10;
const mostScrolls = 8;

/** Knows where in the app the driver is, and how it got there. */
export class Navigation {
  /** Absent when the app has ended, been left, or shows what is on no map. */
  here: MappedScreen | undefined;
  trail: Trail = [];
  /** The screens whose spinners have been waited out once. */
  private readonly stuck = new Set<MappedScreen>();

  constructor(
    private readonly driver: StepDriver,
    private readonly denyList: DenyList,
    readonly screenMap: ScreenMap,
    private readonly writes: Writes,
    private readonly listener: Listener,
  ) {}

  /** What is wrong after the last move, and is the app's own doing. */
  async examine(control: Control | undefined, patient = true): Promise<Symptom[]> {
    const { driver, screenMap, writes } = this;
    // A spinner that waits for a held write would be waited out for nothing.
    return writes.unexplained(await examine(driver, screenMap, control, patient && !writes.missedNow));
  }

  async begin(): Promise<void> {
    await this.writes.restart();
    const symptoms = await this.examine(undefined);
    await this.driver.clearInterrupts();
    const start = this.screenMap.add(this.driver.screen, []);
    if (!start) return;
    await this.arrive(start, true);
    for (const symptom of symptoms) await this.listener.noticed(symptom, start, undefined);
  }

  /** Starts afresh, and does a trail's steps. Answers whether each could be done. */
  async replay(trail: Trail): Promise<boolean> {
    const { driver, writes } = this;
    this.here = undefined;
    this.listener.restarted();
    await writes.restart();
    for (const { steps, control, signsIn } of trail) {
      driver.beginMove();
      if (control) writes.beginMove(control);
      for (const [at, step] of steps.entries()) {
        if (!(await (signsIn && at === steps.length - 1 ? writes.signIn(step) : driver.step(step))))
          return false;
        this.listener.moved();
      }
    }
    this.trail = trail;
    return true;
  }

  /** After a replay: takes up the walk from where that ended. */
  async resume(): Promise<void> {
    const { driver, screenMap } = this;
    const due = this.trail.length > 0 ? this.trail.at(-1)?.to : screenMap.screens[0];
    if (due && !this.stuck.has(due)) await driver.waitWhile(() => loadingSigns(driver.screen).length > 0);
    this.here =
      due && !driver.fatal && !driver.outside ? (screenMap.recognise(driver.screen) ?? due) : undefined;
  }

  /** Goes to a control's screen: by known links if it can, or else from a fresh start. Answers whether it got there. */
  async reach(control: Control): Promise<boolean> {
    // Nothing counts as a finding until the app has been started afresh.
    if (this.writes.missed && !control.trail.some(({ missed }) => missed)) this.here = undefined;
    const seen = new Set<Control>();
    for (let hops = 0; hops < mostHops && this.here && !this.offers(control); hops++) {
      const route = this.screenMap.routesFrom(this.here, "last").get(control.mapped);
      const next = route?.[0]?.control;
      if (!route && hops < 2 && (await this.goBack())) continue;
      if (!next || seen.has(next) || !this.offers(next)) break;
      seen.add(next);
      await this.use(next);
    }
    for (const trail of distinctTrails([compact(control.trail), control.trail])) {
      if (this.offers(control)) break;
      if (await this.replay(trail)) await this.resume();
    }
    return this.offers(control);
  }

  /** Uses a control of this screen, and adds the outcome to the map. */
  async use(control: Control): Promise<Move | undefined> {
    const { driver, screenMap, here: from } = this;
    if (!from) return undefined;
    const before = driver.screen;
    const { steps, whole, signsIn } = await operate(driver, this.denyList, this.writes, from, control);
    if (steps.length === 0) return undefined;
    const used = whole ? control : undefined;
    const recognise = (): MappedScreen | undefined =>
      screenMap.recognise(driver.screen, { from, before, control: used });
    const { reacted, transients } = driver.session.latest;
    const early = recognise();
    const symptoms = await this.examine(used, !early || !this.stuck.has(early));
    await driver.clearInterrupts();

    const over =
      driver.outside || driver.fatal || symptoms.some(({ kind }) => kind === "crash" || kind === "blank");
    const missed = this.writes.missedNow;
    // What an app shows when its write has failed is not a screen of its own.
    const failed = missed !== undefined && driver.screen.activity === before.activity;
    const unloaded =
      driver.screen.nodes.length === 0 &&
      (driver.session.incidents.outage !== undefined || this.writes.collect().length > 0);
    const lost = over || failed || unloaded;
    const move: Move = { control: used, steps, from, changed: false, signsIn, missed };
    this.trail = [...this.trail, move];
    const known = lost ? undefined : recognise();
    move.to = known ?? (lost ? undefined : screenMap.add(driver.screen, this.trail));
    const inPlace = move.to === from && driver.screen.activity === before.activity && reacted;
    const isDead = symptoms.some(({ kind }) => kind === "dead");
    move.changed =
      !isDead &&
      (steps.length > 1 ||
        !whole ||
        inPlace ||
        (from.dialog && move.to !== from) ||
        transients.some(({ notice, change }) => notice && change === "came"));
    used?.moves.push(move);
    if (driver.outside && !driver.fatal) control.avoided = { why: "outside", detail: driver.screen.app };
    this.here = undefined;
    if (move.to) {
      if (symptoms.some(({ kind }) => kind === "stuck")) this.stuck.add(move.to);
      move.to.broken ||= symptoms.some(({ kind }) => kind === "error-page");
      const grew = await this.arrive(move.to, !known);
      if (control.kind === "scroll" && grew && control.moves.length < mostScrolls)
        Object.assign(control, { tried: false, trail: this.trail });
    }
    this.listener.moved();
    for (const symptom of symptoms)
      await this.listener.noticed(symptom, symptom.kind === "stuck" ? (move.to ?? from) : from, move);
    return move;
  }

  private offers(control: Control): boolean {
    if (this.here?.controls.get(control.key) !== control) return false;
    return (
      control.kind === "scroll" || findControls(this.driver.screen).some(({ key }) => key === control.key)
    );
  }

  private async arrive(mapped: MappedScreen, isNew: boolean): Promise<boolean> {
    this.here = mapped;
    const grew = this.screenMap.survey(mapped, this.driver.screen, this.trail) > 0;
    mapped.shot ??= await this.listener.shoot();
    if (isNew || grew) await this.listener.saw(mapped, isNew);
    return grew;
  }

  /** Where Back leads depends on the way here, so it is no link of the map, and what it shows is not judged. */
  private async goBack(): Promise<boolean> {
    const { driver, here: from } = this;
    const step = driver.writer.step({ kind: "key", key: "back" });
    if (!from || from === this.screenMap.screens[0] || !step || !(await driver.step(step))) return false;
    const to = driver.fatal || driver.outside ? undefined : this.screenMap.recognise(driver.screen);
    this.trail = [...this.trail, { steps: [step], from, to, changed: false }];
    this.here = to;
    return to !== undefined && to !== from;
  }
}
