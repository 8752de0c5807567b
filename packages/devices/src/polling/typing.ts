import { message } from "@tapproof/messages";
import { type Point, type ScreenNode, treeOf } from "@tapproof/protocol";
import { holdsTyped } from "../settling/holds-typed.ts";
import { inside } from "./aim.ts";
import { type Driver, unsupported } from "./driver.ts";
import { press } from "./strokes.ts";
import type { Watcher } from "./watcher.ts";

const focusMs = 1_500;
const isField = ({ role }: ScreenNode): boolean => role === "textbox";

/** Gives the field the focus and replaces what it holds. Answers with the field as it was. */
export async function typeInto(
  driver: Driver,
  watcher: Watcher,
  { node, point, text }: { node: ScreenNode; point: Point; text: string },
  signal: AbortSignal,
): Promise<ScreenNode> {
  const { screen } = watcher.snapshot;
  const focused = (): ScreenNode | undefined =>
    watcher.snapshot.screen.nodes.findLast((one) => isField(one) && one.state.focused);
  const named = treeOf(screen).lineage(node).find(isField) ?? inside(screen, node).find(isField);
  const before = focused();
  let field = named;
  if (!named || named.ref !== before?.ref) {
    await driver.touch([press((named && watcher.snapshot.points.get(named.ref)) ?? point)], signal);
    await watcher.read(signal);
    // Many a search box is a button that opens the real one. XCUITest does not list the focus, only the keyboard.
    const opened = (): ScreenNode | undefined => (focused()?.ref === before?.ref ? undefined : focused());
    const ready = (): boolean => !!opened() || (!focused() && watcher.snapshot.screen.keyboard);
    await watcher.until(ready, signal, performance.now() + focusMs);
    // The text would go to the field that still has the focus.
    if (focused() && !opened()) throw unsupported(message("phone.focus-elsewhere"));
    const shown = watcher.snapshot.screen.nodes.filter((one) => isField(one) && one.visibility === "visible");
    field = opened() ?? named ?? (ready() && shown.length === 1 ? shown[0] : undefined);
  }
  if (!field) throw unsupported(message("phone.takes-no-text", {}));
  await driver.type(text, field, signal);
  return field;
}

/** What the field holds, if that is not what was typed. A field that has gone, as a code's does when full, is fine. */
export function readBack(
  { snapshot: { screen } }: Watcher,
  field: ScreenNode,
  typed: string,
): string | undefined {
  const now = treeOf(screen).node(field.ref);
  if (now?.role !== "textbox") return undefined;
  const { value = "", hint, state } = now;
  // An older source gives an emptied field's hint as its text.
  if (typed === "" && (value === hint || value !== field.value)) return undefined;
  if (value === "" && typed === hint) return undefined;
  // A password comes as dots, so only its length can be checked.
  if (state.password) return [typed.length, [...typed].length].includes(value.length) ? undefined : value;
  return holdsTyped(value, typed) ? undefined : value;
}
