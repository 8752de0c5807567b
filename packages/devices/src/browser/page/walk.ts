import { area, intersect, type Rect, type Role, union } from "@tapproof/protocol";
import { mostElements, tooManyElements } from "../report.ts";
import type { Animations } from "./animations.ts";
import * as clipping from "./clipping.ts";
import { faintest } from "./colour.ts";
import { type Context, enter } from "./context.ts";
import { boxOf, drawnChildren, holds, native, parentOf, shadowOf, styleOf } from "./dom.ts";
import { type Blocks, keep, markOf, reuse, type WalkLog } from "./far-blocks.ts";
import { generatedFragment } from "./generated.ts";
import { type Fragment, fragmentOf } from "./inline-text.ts";
import { labelOf } from "./labels.ts";
import { idOf, isPageNode, ownWords, type PageNode, type Piece, pageNodesOf } from "./page-node.ts";
import { backgroundAlpha, paintsAnything, topLayer } from "./paint.ts";
import { oncePerReading } from "./reading.ts";
import { hasTapHandler, isControl, isField, isToggle, labelsToggle, roleOf, stateOf } from "./semantics.ts";
import { visibilitySignature } from "./staleness.ts";

export interface Walk extends WalkLog {
  animations: Animations;
  /** The shadow roots found so far. The walk adds to them. */
  shadowRoots: Set<ShadowRoot>;
  /** The blocks kept from earlier readings, on a large page only. */
  blocks: Blocks | undefined;
  /** A dialog or an element in full screen, outside of which no hit test finds anything. */
  modal?: Element;
}

const undrawn = /^(script|style|noscript|template|head|title|desc|defs|symbol|datalist)$/;
const sealed = /^(input|textarea|select|img|video|canvas|i?frame|embed|object|progress)$/;

function isScrim(style: CSSStyleDeclaration, rect: Rect): boolean {
  const alpha = backgroundAlpha(style) * Number(style.opacity);
  const view = clipping.viewport();
  return alpha >= faintest && alpha < 0.95 && area(intersect(rect, view)) > 0.8 * area(view);
}

function piecesInside(element: Element, style: CSSStyleDeclaration, context: Context, walk: Walk): Piece[] {
  const pieces: Piece[] = [];
  for (const child of drawnChildren(element)) {
    if (child instanceof Element) for (const piece of visit(child, context, walk)) pieces.push(piece);
    else if (child instanceof Text && context.opacity >= faintest) {
      pieces.push(...fragmentOf(child, element, style, context.clip));
    }
  }
  if (context.opacity < faintest) return pieces;
  const [first] = pieces;
  const amount = first !== undefined && !isPageNode(first) && /^\s*\p{Sc}?\d/u.test(first.text);
  const before = generatedFragment(element, "::before", context.clip, amount);
  const after = generatedFragment(element, "::after", context.clip, false);
  if (before) pieces.unshift(before);
  if (after) pieces.push(after);
  const marker =
    element instanceof HTMLLIElement && generatedFragment(element, "::marker", context.clip, false);
  if (marker) pieces.unshift(marker);
  return pieces;
}

function isSealed(element: Element, role: Role | undefined): boolean {
  if (element instanceof SVGSVGElement) return !element.querySelector("text, foreignObject");
  return role === "textbox" || sealed.test(native(element).localName);
}

/** A clear checkbox or list is often laid over a drawn one, and an empty field is clear under its floating caption. */
function worksWhileClear(element: Element): boolean {
  if (isToggle(element) || element instanceof HTMLSelectElement) return true;
  return (
    isField(element) &&
    element.value === "" &&
    roleOf(element) === "textbox" &&
    labelOf(element) !== undefined
  );
}

/** A wheel that a script moves: a low window on a column of rows, which a transform has shifted up or down. */
function turnsByScript(element: Element, children: PageNode[], rect: Rect): boolean {
  const inside = native(element).firstElementChild;
  if (!inside || children.length === 0 || rect.height > clipping.viewport().height / 2) return false;
  const { transform } = styleOf(inside);
  return (
    transform !== "none" &&
    Math.abs(boxOf(inside).y - rect.y) + Math.abs(native(inside).scrollHeight - rect.height) > 8 &&
    native(inside).childElementCount > 0 &&
    new DOMMatrix(transform).e === 0
  );
}

const onTop = oncePerReading(({ shadowRoots }: Walk) =>
  [document, ...shadowRoots].flatMap((root) => [...root.querySelectorAll(topLayer)]),
);

/** What is painted of an element that cannot be seen itself: its dialogs and popovers. */
function escapingFrom(element: Element, context: Context, walk: Walk): Piece[] {
  const inside = onTop(walk).filter(
    (one) => one !== element && holds(element, one) && native(one).checkVisibility(),
  );
  const outermost = inside.filter((one) => !inside.some((other) => other !== one && holds(other, one)));
  return outermost.flatMap((one) => visit(one, context, walk));
}

/** A drawing or a grid lays one thing over another with no positioning. */
function isStacked(element: Element): boolean {
  const parent = parentOf(element);
  return element instanceof SVGElement || (parent !== null && styleOf(parent).display.endsWith("grid"));
}

function visit(element: Element, outer: Context, walk: Walk): Piece[] {
  const { blocks, elements } = walk;
  if (elements.length > mostElements) throw new RangeError(tooManyElements);
  if (!blocks) return read(element, outer, walk);
  const kept = reuse(blocks, element, outer, walk);
  if (kept) return kept;
  const mark = markOf(walk);
  const pieces = read(element, outer, walk);
  keep(blocks, element, outer, pieces, walk, mark);
  return pieces;
}

function read(element: Element, outer: Context, walk: Walk): Piece[] {
  const members = native(element);
  const name = members.localName;
  if (undrawn.test(name)) return [];
  walk.elements.push(element);
  if (walk.blocks) walk.signs.push(visibilitySignature(element));
  const style = styleOf(element);
  const { display } = style;
  if (display === "none" || style.contentVisibility === "hidden") return [];
  if (name === "br") {
    return [{ text: "\n", source: element, element, boxes: [], clip: outer.clip, fontSize: 0 }];
  }
  const shadow = shadowOf(element);
  if (shadow) walk.shadowRoots.add(shadow);
  const [own, inner] = enter(element, style, outer, walk.animations);
  const clear = own.opacity < faintest && !(outer.opacity >= faintest && worksWhileClear(element));
  if (own.cutAway || clear) return escapingFrom(element, inner, walk);

  let role = roleOf(element);
  const pieces = isSealed(element, role) ? [] : piecesInside(element, style, inner, walk);
  const root = element === document.body || element === document.documentElement;
  const clickable =
    isControl(role) ||
    (!root && !labelsToggle(element) && ((own.pointer && !outer.pointer) || hasTapHandler(element)));
  const layer = own.layer === element;
  if (style.position !== "static") {
    walk.positioned.push(element);
    if (members.matches(":modal")) walk.modal = element;
    if (style.pointerEvents === "none") walk.untouchables.push(element);
  } else if (style.pointerEvents === "none") {
    const covers = pieces.length === 0 && backgroundAlpha(style) > 0.5 && members.clientWidth > 48;
    if (covers || (pieces.length > 0 && isStacked(element))) walk.untouchables.push(element);
  }
  // A skeleton is a row of empty boxes that pulse. A dot that pulses is a decoration.
  const skeleton = walk.animations.pulsing.has(element) && pieces.length === 0 && members.clientWidth >= 60;
  const spinning = (skeleton || walk.animations.spinning.has(element)) && name !== "img";
  const label = members.hasAttributes() || role ? labelOf(element) : undefined;

  const plain = !role && !clickable && !layer && !spinning;
  if (plain && /^(inline|contents|ruby)/.test(display) && (pieces.length > 0 || !label)) {
    if (!/^inline-/.test(display) || !pieces.some(isPageNode)) return pieces;
  }

  let children = pageNodesOf(pieces, element, inner);
  const { x, y, width, height } = boxOf(element);
  const rect = { x, y, width, height };
  const drawn = style.visibility === "visible" && clipping.mostlyInside(rect, own.clip.reach);
  const pageNode: PageNode = {
    source: element,
    element,
    role: "group",
    rect,
    clip: own.clip,
    layer: own.layer,
    label,
    id: idOf(element),
    state: {
      ...own.inherited,
      ...(clickable && { clickable }),
      ...((role || clickable) && stateOf(element)),
    },
    children,
  };
  if (/^i?frame$/.test(name)) pageNode.state.scrollable = true;
  if (drawn && layer && isScrim(style, rect)) role = "dialog";
  if (drawn && (spinning || members.getAttribute("aria-busy") === "true")) {
    if (children.length === 0 && !isControl(role)) role = "progress";
    else
      children.push({
        ...pageNode,
        source: members.attributes[0] ?? element,
        role: "progress",
        children: [],
      });
  }
  if (inner.clip !== own.clip) {
    const slack = clipping.slack(element, style);
    if (slack.x > 1 || slack.y > 1 || turnsByScript(element, children, rect))
      pageNode.state.scrollable = true;
  }

  const [only] = children;
  if (!only) {
    const named = label !== undefined && (role !== undefined || paintsAnything(element, style));
    const worthListing = clickable || named || (role && /^(progress|surface|dialog)$/.test(role));
    if (!drawn || !(worthListing || (role === "image" && Math.min(rect.width, rect.height) >= 48)))
      return gapFor(element, style, own);
    return [{ ...pageNode, role: role ?? "group", ...ownWords(pageNode, role) }];
  }
  const wrapper = plain && !label && !pageNode.state.scrollable && only.element !== element;
  if (children.length === 1 && wrapper) return children;
  if (!drawn) pageNode.rect = children.map((child) => child.rect).reduce(union);
  if (children.length === 1 && only.role === "text" && only.layer === own.layer && !only.state.clickable) {
    const wide = drawn && (clickable || layer);
    const words = {
      phrase: only.phrase,
      label: label ?? only.label,
      rect: wide ? rect : only.rect,
      clip: wide ? own.clip : only.clip,
    };
    return [
      {
        ...pageNode,
        ...words,
        role: role ?? "text",
        state: { ...only.state, ...pageNode.state },
        children: [],
      },
    ];
  }
  if (children.length === 1 && clickable && only.role === "image" && !only.state.clickable) {
    pageNode.label ??= only.label;
    if (only.state.broken) pageNode.state.broken = true;
    children = [];
  }
  return [{ ...pageNode, role: role ?? "group", children }];
}

/** An empty block still ends the line of text before it. */
function gapFor(element: Element, style: CSSStyleDeclaration, { clip }: Context): Fragment[] {
  const inLine = /^inline/.test(style.display) || /absolute|fixed/.test(style.position);
  return inLine ? [] : [{ text: "\n", source: element, element, boxes: [], clip, fontSize: 0 }];
}

export function walkPage(walk: Walk): PageNode[] {
  const clip = clipping.pageClip();
  const context: Context = {
    clip,
    absoluteClip: clip,
    opacity: 1,
    layer: undefined,
    pointer: false,
    inherited: {},
  };
  return visit(document.documentElement, context, walk).filter(isPageNode);
}
