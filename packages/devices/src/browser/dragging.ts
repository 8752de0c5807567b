import type { Direction } from "@tapproof/protocol";
import { dragThrough } from "./frame-reach.ts";
import type { Drag } from "./report.ts";
import type { Session } from "./session.ts";
import { fingerOn } from "./touch.ts";

/* Moving, with a finger, the lists that a script moves. */

/** A script takes a finger that is lifted any sooner for a fling, which would skip rows. */
const noFlingMs = 350;
/** A list that was pulled past its end springs back, and is at rest once it keeps its place for this many frames. */
const framesAtRest = 3;
const springMs = 1_500;
/** How long one reveal may drag: well within a page's time to answer. The engine asks again while the node nears. */
const revealMs = 2_000;

function placesOn({ tracker }: Session): string {
  const words = tracker.screen.nodes.filter(({ text, label, state }) => (text ?? label) && !state.ticking);
  return words.map(({ ref, bounds }) => `${ref} ${bounds.x} ${bounds.y}`).join();
}

/** Answers whether anything has come to rest in another place. */
async function perform(session: Session, drag: Drag | undefined): Promise<boolean> {
  if (!drag) return false;
  const before = placesOn(session);
  await fingerOn(session.tab).swipe(drag.from, drag.to, noFlingMs);
  const end = Date.now() + springMs;
  let last = before;
  for (let still = 0; still < framesAtRest && Date.now() < end; ) {
    await session.tab.frames.flush();
    const places = placesOn(session);
    [still, last] = [places === last ? still + 1 : 0, places];
  }
  return last !== before;
}

/** One view further along a list, or else along the page. */
export async function dragOn(
  session: Session,
  list: number | undefined,
  direction: Direction,
): Promise<boolean> {
  return perform(session, await dragThrough(session.tab.frames, list, direction));
}

/** Scrolls to a node, and drags the lists around it that the browser cannot scroll. */
export async function bringIntoView(session: Session, ref: number): Promise<void> {
  const { tab } = session;
  await tab.call("reveal", ref);
  for (const end = Date.now() + revealMs; Date.now() < end; ) {
    if (!(await perform(session, await dragThrough(tab.frames, ref)))) return;
    session.tracker.ambient.scrolledOn();
  }
}
