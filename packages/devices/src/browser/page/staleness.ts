import { listenerEvent, shadowEvents } from "../report.ts";
import type { Animations } from "./animations.ts";
import { lineage, native, shadowOf } from "./dom.ts";
import { labelOf } from "./labels.ts";
import { contentsOf, isBrokenImage, listened, stateOf } from "./semantics.ts";
import { rulesOf } from "./style-rules.ts";

/* Says what may have changed since the last reading, by every way there is to change a page. */

const seen = { opacityProperty: true, visibilityProperty: true };
const stateful = "input, textarea, select, label, img, [aria-labelledby]";

/** A signature of what a script can change in a field or a picture with no mutation and no event. Undefined for any other element. */
export function valueSignature(element: Element): string | undefined {
  if (!native(element).matches(stateful)) return undefined;
  return JSON.stringify([contentsOf(element), stateOf(element), labelOf(element), isBrokenImage(element)]);
}

/** A cheap signature of an element's visibility, which a change anywhere on the page may alter. */
export function visibilitySignature(element: Element): number {
  const shown = native(element).checkVisibility(seen);
  return Number(shown) + 2 * Number(listened.has(element)) + 4 * Number(shadowOf(element) !== undefined);
}

/** Nodes in which something has changed, and nodes whose change may have restyled all that is in them. */
const touched = new Set<Node>();
const restyled = new Set<Node>();

function noteMutations(records: MutationRecord[]): void {
  for (const { type, target, addedNodes } of records) {
    const parent = target instanceof CharacterData ? target.parentNode : target;
    const holder = parent instanceof ShadowRoot ? parent.host : parent;
    // The children of a host are drawn in its slots.
    const slotted = parent instanceof Element && shadowOf(parent) !== undefined;
    if (holder) (type === "attributes" || slotted ? restyled : touched).add(holder);
    for (const node of addedNodes) restyled.add(node);
  }
}

function noteEvent({ type, target }: Event): void {
  if (target instanceof Element) (type === "scroll" ? touched : restyled).add(target);
}

let acted = false;

function noteAction(): void {
  acted = true;
}

const actions = ["click", "touchend", "keyup", "input", "hashchange", listenerEvent, shadowEvents.attached];
const observer = new MutationObserver(noteMutations);
const events = ["scroll", "focusin", "focusout", "toggle", "load", "transitionend", "animationend"];

interface Styling {
  signature: string;
  /** What each far-reaching rule applied to. */
  matches: Map<string, Set<Element>>;
}

const stylings = new WeakMap<Node, Styling>();

function noteRules(root: Document | ShadowRoot): void {
  const rules = rulesOf(root);
  const signature = `${innerWidth} ${innerHeight} ${rules.signature}`;
  const last = stylings.get(root);
  if (last?.signature !== signature) restyled.add(root instanceof ShadowRoot ? root.host : root);
  const matches = new Map<string, Set<Element>>();
  for (const selector of rules.farReaching) {
    const [was, is] = [
      last?.matches.get(selector) ?? new Set<Element>(),
      new Set(root.querySelectorAll(`:is(${selector})`)),
    ];
    for (const element of was) if (!is.has(element)) restyled.add(element);
    for (const element of is) if (!was.has(element)) restyled.add(element);
    matches.set(selector, is);
  }
  stylings.set(root, { signature, matches });
}

/** From now on, changes in this root are noted. */
export function follow(root: Document | ShadowRoot): void {
  // A document that is written anew loses its listeners.
  if (stylings.has(root) && root !== document) return;
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const type of events) root.addEventListener(type, noteEvent, { capture: true, passive: true });
  for (const type of actions) addEventListener(type, noteAction, { capture: true, passive: true });
  if (!stylings.has(root)) stylings.set(root, { signature: "", matches: new Map() });
}

const noted = new WeakSet<Animation>();
let animated: Element[] = [];

/** Calls `forget` with each node that a change since the last call may have reached. Answers whether anything happened at all. */
export function takeChanges(
  roots: (Document | ShadowRoot)[],
  animations: Animations,
  forget: (node: Node) => void,
): boolean {
  noteMutations(observer.takeRecords());
  for (const root of roots) {
    follow(root);
    noteRules(root);
  }
  // An animation that has ended may still hold its last frame.
  const held = roots.flatMap((root) => root.getAnimations()).filter((animation) => !noted.has(animation));
  for (const animation of held) noted.add(animation);
  const begun = held.flatMap(({ effect }) => (effect instanceof KeyframeEffect && effect.target) || []);
  const playing = [...animations.playing, ...animations.spinning, ...animations.pulsing, ...begun];
  for (const element of [...animated, ...playing]) restyled.add(element);
  animated = playing;

  for (const node of [...touched, ...restyled])
    if (node instanceof Element) for (const at of lineage(node)) forget(at);
  // The loop also visits the nodes that it adds to the set.
  for (const node of restyled) {
    forget(node);
    const shadow = node instanceof Element ? shadowOf(node) : undefined;
    if (shadow) restyled.add(shadow);
    for (let child = native(node).firstChild; child; child = native(child).nextSibling)
      if (child instanceof Element) restyled.add(child);
    if (node instanceof HTMLSlotElement)
      for (const assigned of node.assignedElements()) restyled.add(assigned);
  }
  const anyChange = acted || touched.size + restyled.size > 0;
  acted = false;
  touched.clear();
  restyled.clear();
  return anyChange;
}
