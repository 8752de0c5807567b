import type { Action } from "@tapproof/protocol";
import { holdsTyped } from "../settling/holds-typed.ts";
import type { Aim } from "./report.ts";
import type { Session } from "./session.ts";
import { fingerOn } from "./touch.ts";

/** As a phone's keyboard does it: the whole text at once, between the key events of a composition. */
export async function typeText(
  session: Session,
  ref: number,
  aimed: Extract<Aim, { kind: "aimed" }>,
  text: string,
): Promise<void> {
  const { tab } = session;
  if (aimed.picker) return tab.call("pick", ref, text);
  if (!(await tab.call("selectContents", ref))) {
    await fingerOn(tab).tap(aimed.point);
    // On a page that can be zoomed, a tap counts only once it is sure not to be a double tap.
    for (let frames = 0; !(await tab.call("selectContents", ref)); frames++) {
      if (frames > 30) return;
      await tab.call("flush");
    }
  }
  if (text === "") return tab.page.keyboard.press("Backspace");
  const composing = { key: "Unidentified", windowsVirtualKeyCode: 229 };
  for (const piece of aimed.oneCharacter ? [...text] : [text]) {
    await Promise.all([
      tab.cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...composing }),
      tab.cdp.send("Input.insertText", { text: piece }),
      tab.cdp.send("Input.dispatchKeyEvent", { type: "keyUp", ...composing }),
    ]);
    if (aimed.oneCharacter) await tab.call("flush");
  }
}

/** What the field holds, if that is not what was typed. A field that has gone, as a code's does when full, is fine. */
export async function readBack(
  session: Session,
  { node, text }: Extract<Action, { kind: "type" }>,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (session.frozen) return undefined;
  const field = await session.during(session.tab.call("contents", node.ref), signal);
  if (!field) return undefined;
  if (field.password) return field.value === text ? undefined : "•".repeat(field.value.length);
  return holdsTyped(field.value, text) ? undefined : field.value;
}
