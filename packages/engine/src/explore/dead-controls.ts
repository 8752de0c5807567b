import { literalExpectation } from "@tapproof/cases";
import { soundsLike } from "@tapproof/cases/vocabulary";
import { type Frame, type Rect, type Screen, treeOf } from "@tapproof/protocol";
import { steady, titleNodeOf } from "./controls.ts";
import type { Control, Symptom } from "./screen-map.ts";
import type { StepDriver } from "./step-driver.ts";

const fieldRoles = ["textbox", "select", "checkbox", "radio"];
/** A JPEG's blocks carry a change this far, in pixels. */
const margin = 24;
/** The share of a phone's display that has the clock. */
const statusBar = 0.05;

async function looksAlike(
  driver: StepDriver,
  frames: (Frame | undefined)[],
  screen: Screen,
  apartFrom: Rect[],
): Promise<boolean> {
  const [a, b] = frames;
  if (!a || !b) return true;
  const scale = a.width / screen.width;
  const moving = screen.nodes
    .filter(({ state, role }) => state.ticking || role === "progress")
    .map(({ bounds }) => bounds);
  const bar = { x: 0, y: 0, width: screen.width, height: screen.height * statusBar };
  const boxes = [...apartFrom, ...moving, ...(URL.canParse(screen.activity) ? [] : [bar])].map(
    ({ x, y, width, height }) => ({
      x: Math.floor(x * scale) - margin,
      y: Math.floor(y * scale) - margin,
      width: Math.ceil(width * scale) + 2 * margin,
      height: Math.ceil(height * scale) + 2 * margin,
    }),
  );
  const { imaging } = driver.services;
  const [one, other] = await Promise.all([imaging.cover(a, boxes), imaging.cover(b, boxes)]);
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}

/** An old toast that fades or goes changes the picture, whatever was tapped. */
function areComparable(a: Screen, b: Screen): boolean {
  return a.nodes.length === b.nodes.length && !a.nodes.some(({ state }) => state.toast);
}

/** A toast that was up before the tap may go after it, and take its container with it. That is no answer. */
function answered({ session, touch }: StepDriver): boolean {
  const { reacted, transients, screen } = session.latest;
  const controls = ({ nodes }: Screen): string =>
    nodes
      .flatMap(({ ref, value, state }) =>
        state.clickable && !state.toast ? [ref, value, state.checked, state.selected, state.disabled] : [],
      )
      .join();
  const toastWent =
    transients.length > 0 && transients.every(({ change, notice }) => change === "went" && notice);
  return reacted && !(toastWent && touch && controls(touch.screen) === controls(screen));
}

/** Says so if the tap that was just made did nothing, where something was due. It may tap once more to be sure. */
export async function deadControlSymptom(driver: StepDriver, control: Control): Promise<Symptom | undefined> {
  const { touch, session, lastStep, screen } = driver;
  if (!touch?.node || !lastStep || (control.kind !== "tap" && control.kind !== "submit")) return undefined;
  const tapped =
    treeOf(touch.screen)
      .lineage(touch.node)
      .find(({ role }) => role === control.role) ?? touch.node;
  const node = treeOf(screen).node(tapped.ref);
  if (
    !node ||
    screen.activity !== touch.screen.activity ||
    control.moves.some(({ changed, from, to }) => changed || to !== from)
  )
    return undefined;
  const { checked, selected } = tapped.state;
  const boxes = [node.bounds];
  if (checked !== undefined && (node.role === "checkbox" || node.role === "switch")) {
    const explained = session.latest.transients.some(({ change }) => change === "came");
    await driver.waitWhile(() => node.state.checked === checked && !explained && !session.calm);
    if (explained || treeOf(driver.screen).node(node.ref)?.state.checked !== checked) return undefined;
    const target = driver.writer.aim(node)?.target;
    const state = checked ? "unchecked" : "checked";
    return {
      kind: "dead",
      boxes,
      expect: target && literalExpectation({ kind: "state", target, state }, driver.language),
    };
  }
  const isHere = selected || checked || steady(control.name) === steady(titleNodeOf(screen)?.text ?? "\n");
  // A browser's own validation bubble is in no tree, but its field takes the focus.
  const objected = screen.nodes.some(({ role, state }) => fieldRoles.includes(role) && state.focused);
  // Anything may have a listener. Only these promise that something will happen.
  const promises = ["button", "link", "tab"].includes(node.role) && !soundsLike("quietControl", control.name);
  if (answered(driver) || isHere || objected || !promises) return undefined;

  // A change of colour is in no tree either. The first tap may only have given the control the focus.
  const first = await session.frames.b;
  const lostFocus = touch.screen.nodes.flatMap(({ state, bounds }) => (state.focused ? bounds : []));
  const before =
    touch.node.visibility === "visible" && areComparable(touch.screen, screen)
      ? await touch.frame
      : undefined;
  if (!(await looksAlike(driver, [before, first], screen, [...boxes, ...lostFocus]))) return undefined;
  if (!(await driver.step(lastStep)) || driver.fatal || answered(driver)) return undefined;
  const second = areComparable(screen, driver.screen) ? await session.frames.b : undefined;
  return (await looksAlike(driver, [first, second], screen, [])) ? { kind: "dead", boxes } : undefined;
}
