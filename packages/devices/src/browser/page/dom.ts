import type { Point } from "@tapproof/protocol";

const formMembers: ProxyHandler<HTMLFormElement> = {
  get(form, name) {
    const member: unknown = Reflect.get(HTMLFormElement.prototype, name, form);
    return typeof member === "function" ? member.bind(form) : member;
  },
};

/**
 * A form's fields hide its own members: with a field named "matches", `form.matches` is that field. So the members of
 * a node that may be a form are reached through this.
 */
export function native<T extends Node>(node: T): T {
  return node instanceof HTMLFormElement ? (new Proxy(node, formMembers) as Node as T) : node;
}

export function boxOf(element: Element): DOMRect {
  return native(element).getBoundingClientRect();
}

const styles: Record<string, WeakMap<Element, CSSStyleDeclaration>> = {};

/** A computed style stays up to date, and making one costs more than reading it. */
export function styleOf(element: Element, pseudo = ""): CSSStyleDeclaration {
  styles[pseudo] ??= new WeakMap();
  const known = styles[pseudo].get(element);
  if (known) return known;
  const style = getComputedStyle(element, pseudo);
  styles[pseudo].set(element, style);
  return style;
}

let closedRoots: WeakMap<Node, ShadowRoot> | undefined;

export function noteClosedRoot(root: ShadowRoot): void {
  closedRoots ??= new WeakMap();
  closedRoots.set(root.host, root);
}

/** Open or closed. */
export function shadowOf(element: Element): ShadowRoot | undefined {
  return native(element).shadowRoot ?? closedRoots?.get(element);
}

function slotOf(element: Element): HTMLSlotElement | null | undefined {
  const { parentNode, assignedSlot } = native(element);
  const closed = parentNode && closedRoots?.get(parentNode);
  if (!closed) return assignedSlot;
  return [...closed.querySelectorAll("slot")].find((slot) => slot.assignedElements().includes(element));
}

/** Quicker than going through `childNodes`. */
function childrenOf(parent: Node): Node[] {
  const children: Node[] = [];
  for (let child = native(parent).firstChild; child; child = native(child).nextSibling) children.push(child);
  return children;
}

/** The children as they are drawn: through shadow roots and slots. */
export function drawnChildren(element: Element): Iterable<Node> {
  const shadow = shadowOf(element);
  if (shadow) return childrenOf(shadow);
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  if (element instanceof HTMLDetailsElement && !element.open) {
    return element.querySelectorAll(":scope > summary");
  }
  return childrenOf(element);
}

/** As drawn: through slots and shadow roots. */
export function parentOf(element: Element): Element | null {
  const parent: Node | null = slotOf(element) ?? native(element).parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}

/** The element, then its parent as drawn, and so on. */
export function* lineage(element: Element): Generator<Element> {
  for (let at: Element | null = element; at; at = parentOf(at)) yield at;
}

export function holds(outer: Element, inner: Element): boolean {
  for (let at: Element | null = inner; at; at = parentOf(at)) if (at === outer) return true;
  return false;
}

/** What lies at a point, topmost first, as seen from the tree that `element` is in. */
export function stackAt(element: Element, { x, y }: Point): Element[] {
  const root = native(element).getRootNode();
  return (root instanceof ShadowRoot ? root : document).elementsFromPoint(x, y);
}

/** A hit test names only the host of a shadow root. These are its parts at the point, topmost first. */
export function partsAt(host: Element, point: Point, above?: Element): Element[] {
  const root = shadowOf(host);
  const stack = root?.elementsFromPoint(point.x, point.y) ?? [];
  return stack
    .slice(0, above && Math.max(0, stack.indexOf(above)))
    .filter((part) => native(part).getRootNode() === root)
    .flatMap((part) => [...partsAt(part, point), part]);
}

export function innermostAt(point: Point): Element | undefined {
  const top = document.elementFromPoint(point.x, point.y) ?? undefined;
  return top && (partsAt(top, point)[0] ?? top);
}

export function tidy(text: string | null | undefined): string | undefined {
  // Icon fonts draw their pictures at private-use code points.
  return (
    text
      ?.replace(/\p{Co}/gu, "")
      .replace(/\s+/g, " ")
      .trim() || undefined
  );
}

const refs = new WeakMap<Node, number>();
let lastRef = 0;

export function countRefsFrom(first: number): void {
  lastRef = Math.max(lastRef, first);
}

export function refOf(node: Node): number {
  const ref = refs.get(node) ?? ++lastRef;
  refs.set(node, ref);
  return ref;
}
