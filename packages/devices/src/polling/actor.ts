import { message } from "@tapproof/messages";
import {
  type Action,
  holdsPoint,
  type Key,
  type NodeHandle,
  type Point,
  type Screen,
  type ScreenNode,
  type Stroke,
  treeOf,
} from "@tapproof/protocol";
import type { PreparedAction } from "../prepared-action.ts";
import { aimAt, findAgain, type Refusal } from "./aim.ts";
import { type Driver, type Undo, unsupported } from "./driver.ts";
import { permissionButton } from "./permission.ts";
import { readStart } from "./start.ts";
import { displayOf, press, scroll, swipe, taps, towards } from "./strokes.ts";
import { typeInto } from "./typing.ts";
import type { Watcher } from "./watcher.ts";

/** Above Android's "medium" delay for touch and hold. */
const longPressMs = 1_100;
/** No keyboard reaches above this share of the display's height, upright and on its side. */
const keyboardTop = { upright: 0.45, turned: 0.2 };
const mostRevealScrolls = 10;

/** Checks that an action can be done on the screen as it is now, and says how. */
export class Actor {
  /** The package under test, once a reset has named it. */
  app: string | undefined;
  /** The field that was last typed into, as it was before. */
  field: ScreenNode | undefined;
  private readonly undos = new Map<Action["kind"], Undo>();

  constructor(
    private readonly driver: Driver,
    private readonly watcher: Watcher,
  ) {}

  /** Puts back the rotation, the network and the location. */
  async undo(signal: AbortSignal): Promise<void> {
    for (const [kind, undo] of this.undos) {
      await undo(signal);
      this.undos.delete(kind);
    }
  }

  async plan(action: Action, told: Screen, signal: AbortSignal): Promise<PreparedAction | Refusal> {
    const { driver, watcher } = this;
    const screen = watcher.tracker.screen;
    const touching =
      (strokes: Stroke[]): PreparedAction =>
      () =>
        this.touch(strokes, undefined, signal);
    const changing =
      (change: () => Promise<Undo>): PreparedAction =>
      async () => {
        const undo = await change();
        if (!this.undos.has(action.kind)) this.undos.set(action.kind, undo);
      };
    switch (action.kind) {
      case "tap":
      case "doubleTap":
      case "longPress":
      case "type":
        return this.planOnNode(action, told, signal);
      case "tapAt":
        if (holdsPoint(displayOf(screen), action.point)) return touching([press(action.point)]);
        throw unsupported(message("phone.off-display", { width: screen.width, height: screen.height }));
      case "swipe": {
        const aimed = action.node && (await this.aim(action.node, told, signal));
        if (typeof aimed === "string") return aimed;
        return touching([swipe(watcher.snapshot.screen, action.direction, aimed?.node)]);
      }
      case "gesture": {
        const found = (action.nodes ?? []).map((handle) => findAgain(screen, told, handle));
        const refusal = found.find((node) => typeof node === "string");
        return refusal ?? (() => this.touch(action.strokes, action.withinMs, signal));
      }
      case "scroll": {
        const node = treeOf(screen).node(action.node?.ref);
        return action.node && !node ? "gone" : touching(scroll(screen, action.direction, node));
      }
      case "reveal":
        return treeOf(screen).node(action.node.ref) ? () => this.reveal(action.node.ref, signal) : "gone";
      case "key":
        return () => this.press(action.key, signal);
      case "hideKeyboard":
        return async () => screen.keyboard && driver.hideKeyboard(signal);
      case "permission": {
        const button = permissionButton(screen, action.allow);
        const point = button && watcher.snapshot.points.get(button.ref);
        return point ? touching([press(point)]) : "gone";
      }
      case "open": {
        const start = readStart(action.target);
        return () =>
          start.kind === "app" ? driver.start(start.app, signal) : driver.openLink(start.link, signal);
      }
      case "resume":
      case "stop":
      case "restart": {
        const { app } = this;
        if (!app) throw unsupported(message("phone.no-named-app"));
        return async () => {
          if (action.kind !== "resume") await driver.stop(app, signal);
          if (action.kind !== "stop") await driver.start(app, signal);
        };
      }
      case "notifications":
        return () => driver.openNotifications(signal);
      case "rotate":
        return changing(() => driver.rotate(action.orientation, signal));
      case "network":
        return changing(() => driver.setOnline(action.online, signal));
      case "location":
        return changing(() => driver.setLocation(action.latitude, action.longitude, signal));
      default:
        throw unsupported(message("phone.cannot-do", { driver: driver.name, action: action.kind }));
    }
  }

  private async planOnNode(
    action: Extract<Action, { kind: "tap" | "doubleTap" | "longPress" | "type" }>,
    told: Screen,
    signal: AbortSignal,
  ): Promise<PreparedAction | Refusal> {
    const aimed = await this.aim(action.node, told, signal);
    if (typeof aimed === "string") return aimed;
    if (action.kind === "type") {
      return async () => {
        this.field = await typeInto(this.driver, this.watcher, { ...aimed, text: action.text }, signal);
      };
    }
    const { count = 2, withinMs } = action.kind === "tap" ? { ...action, count: action.count ?? 1 } : {};
    const strokes =
      action.kind === "longPress" ? [press(aimed.point, longPressMs)] : taps(aimed.point, count, withinMs);
    return () => this.touch(strokes, withinMs, signal);
  }

  private async aim(
    handle: NodeHandle,
    told: Screen,
    signal: AbortSignal,
  ): Promise<{ node: ScreenNode; point: Point } | Refusal> {
    const { watcher } = this;
    const node = findAgain(watcher.tracker.screen, told, handle);
    if (typeof node === "string") return node;
    const point = aimAt(watcher.snapshot, node);
    if (!point) return "covered";
    const { keyboardUnplaced, screen } = watcher.snapshot;
    const safeAbove = keyboardTop[screen.width > screen.height ? "turned" : "upright"] * screen.height;
    if (!keyboardUnplaced || point.y < safeAbove || node.state.focused) return { node, point };
    // The finger might land on a key. The page shifts as the keyboard goes, so the node may rightly move.
    await this.driver.hideKeyboard(signal);
    await watcher.settle(performance.now(), signal);
    const { bounds } = treeOf(watcher.snapshot.screen).node(node.ref) ?? node;
    const shifted = findAgain(watcher.tracker.screen, told, { ...handle, bounds });
    if (typeof shifted === "string") return shifted;
    const clear = aimAt(watcher.snapshot, shifted);
    return clear ? { node: shifted, point: clear } : "covered";
  }

  /** A touch is never tried twice: the app may have received a part of it. */
  private async touch(strokes: Stroke[], withinMs: number | undefined, signal: AbortSignal): Promise<void> {
    if (strokes.length === 0) return;
    const began = performance.now();
    await this.driver.touch(strokes, signal);
    const tookMs = Math.round(performance.now() - began);
    if (withinMs !== undefined && tookMs > withinMs) {
      throw unsupported(message("phone.touches-late", { tookMs, withinMs }));
    }
  }

  private async press(key: Key, signal: AbortSignal): Promise<void> {
    const { screen, floating } = this.watcher.snapshot;
    if (key !== "escape") return this.driver.press(key, screen, signal);
    // Escape closes what is on top, and never leaves the page.
    if (screen.keyboard) return this.driver.hideKeyboard(signal);
    if (floating.length > 0) await this.driver.press("back", screen, signal);
  }

  private async reveal(ref: number, signal: AbortSignal): Promise<void> {
    const { watcher } = this;
    for (let scrolls = 0; scrolls < mostRevealScrolls; scrolls++) {
      const { screen } = watcher.snapshot;
      const node = treeOf(screen).node(ref);
      if (!node || node.visibility === "visible") return;
      if (node.visibility === "covered" && screen.keyboard) return this.driver.hideKeyboard(signal);
      await this.touch(scroll(screen, towards(screen, node), node), undefined, signal);
      await watcher.settle(performance.now(), signal);
      if (watcher.snapshot.screen === screen) return;
    }
  }
}
