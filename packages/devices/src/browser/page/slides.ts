import { scrolledEvent, systemEvents } from "../report.ts";
import { holds, native } from "./dom.ts";
import type { PageNode } from "./page-node.ts";

/* Tells a carousel that moves on by itself from one that the user has moved. */

/** A slide begins within this time of its cause. */
const beginsMs = 300;
/** The tracks whose last slide was their own doing, each with the box that it shows in. */
const own = new Map<Element, Element>();
const lastScroll = new WeakMap<Element, number>();
let ticked = { at: Number.NEGATIVE_INFINITY, targets: new Set<Node>() };
let actedAt: number | undefined;

/** Notes the mutations that a timer from before the last action has made. */
export function noteTick(records: MutationRecord[]): void {
  const targets = records.map(({ target }) => target);
  const recent = performance.now() - ticked.at < beginsMs ? [...ticked.targets].slice(-50) : [];
  ticked = { at: performance.now(), targets: new Set([...recent, ...targets]) };
}

/** Notes any other mutations. Slides that they add are a real change, not the carousel's own turn. */
export function noteMutations(records: MutationRecord[]): void {
  for (const track of own.keys())
    if (records.some(({ type, target }) => type !== "attributes" && native(track).contains(target)))
      own.delete(track);
}

function noteSlide(track: Element, box: Element | null): void {
  if (!box || Math.max(track.scrollWidth, box.scrollWidth) < 1.8 * box.clientWidth) return;
  const now = performance.now();
  // A framework draws a little after its timer, which then shows only in the time.
  const afterTimer = now - ticked.at < beginsMs && now - (actedAt ?? 0) > beginsMs;
  if (actedAt === undefined || ticked.targets.delete(track) || afterTimer) own.set(track, box);
  else own.delete(track);
}

function onMotion(event: Event): void {
  const { target } = event;
  if (!(target instanceof Element)) return;
  if (event instanceof TransitionEvent) {
    if (/^(transform|translate|left|margin-left)$/.test(event.propertyName))
      noteSlide(target, target.parentElement);
  } else if (event instanceof AnimationEvent) {
    const endless = getComputedStyle(target).animationIterationCount === "infinite";
    const box = target.parentElement;
    if (endless && box && target.scrollWidth >= 1.8 * box.clientWidth) own.set(target, box);
  } else {
    if (performance.now() - (lastScroll.get(target) ?? -beginsMs) >= beginsMs) noteSlide(target, target);
    lastScroll.set(target, performance.now());
  }
}

function onAction(event: Event): void {
  actedAt = performance.now();
  const path = event.composedPath();
  for (const [track, box] of own) if (event.type === scrolledEvent || path.includes(box)) own.delete(track);
}

export function watchSlides(root: Document | ShadowRoot): void {
  const options = { capture: true, passive: true };
  for (const type of ["transitionrun", "animationstart", "scroll"])
    root.addEventListener(type, onMotion, options);
  for (const type of ["touchstart", "touchend", "keydown", scrolledEvent, systemEvents.acted])
    addEventListener(type, onAction, options);
}

export function slidingAmong(pageNodes: Map<number, PageNode>): number[] {
  for (const track of own.keys()) if (!track.isConnected) own.delete(track);
  const boxes = [...own.values()];
  if (boxes.length === 0) return [];
  return [...pageNodes].flatMap(([ref, { element }]) =>
    boxes.some((box) => holds(box, element)) ? ref : [],
  );
}
