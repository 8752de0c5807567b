import type { NodeState } from "@tapproof/protocol";
import type { Animations } from "./animations.ts";
import * as clipping from "./clipping.ts";
import { boxOf, lineage, native } from "./dom.ts";
import { backgroundAlpha, hidingAlpha, topLayer } from "./paint.ts";
import { isControl, isField, liveRegions, roleOf } from "./semantics.ts";
import { isCutAway, uncutPart } from "./shapes.ts";

/** What an element takes over from its ancestors. */
export interface Context {
  clip: clipping.Clip;
  /** The clip on a descendant that is positioned absolutely. */
  absoluteClip: clipping.Clip;
  opacity: number;
  layer: Element | undefined;
  pointer: boolean;
  /** A clip or a mask leaves nothing of it. */
  cutAway?: boolean;
  inherited: Pick<NodeState, "live" | "disabled" | "rtl">;
}

function isLayer(element: Element, style: CSSStyleDeclaration, position: string): boolean {
  if (position === "fixed" || position === "sticky") return true;
  if (position !== "absolute") return false;
  // A badge on an icon is positioned too, but is a part of the page.
  const raised = Number(style.zIndex) > 0 || backgroundAlpha(style) >= hidingAlpha;
  return raised && boxOf(element).width >= 56;
}

/** A link or a drawn button has no `disabled` of its own, so style sheets make one. */
function looksDisabled(element: Element, style: CSSStyleDeclaration): boolean {
  const own = native(element);
  const named = /(^|[\s_-])disabled(\s|$)/.test(own.getAttribute("class") ?? "");
  const untouchable = style.pointerEvents === "none";
  const marked = own.hasAttribute("disabled") && own.getAttribute("disabled") !== "false";
  if (marked && (untouchable || style.cursor === "not-allowed")) return true;
  if (!named && !untouchable) return false;
  const control = isControl(roleOf(element)) && !isField(element);
  if (!control && !own.matches("a, [class*=btn], [class*=button]"))
    return named && style.cursor === "not-allowed";
  const dimmed = named || Number(style.opacity) < 0.7;
  return dimmed && own.clientHeight < 120;
}

/** How much of an element its own effects leave to be read, from 0 to 1. */
function legibility(element: Element, style: CSSStyleDeclaration): number {
  const { filter, opacity, backfaceVisibility } = style;
  if (backfaceVisibility === "hidden" && facesAway(element)) return 0;
  if (filter === "none") return Number(opacity);
  const blurred = Number(/blur\(([\d.]+)px/.exec(filter)?.[1]) >= 4;
  return blurred ? 0 : Number(opacity) * Number(/opacity\(([\d.]+)/.exec(filter)?.[1] ?? 1);
}

function turnOf({ rotate, transform }: CSSStyleDeclaration): DOMMatrix {
  const words = rotate.split(" ");
  const angle = Number.parseFloat(words.pop() ?? "") || 0;
  const axis =
    words.length === 3
      ? words.map(Number)
      : ["x", "y", "z"].map((name) => Number(name === (words[0] ?? "z")));
  return new DOMMatrix().rotateAxisAngle(axis[0], axis[1], axis[2], angle).multiply(new DOMMatrix(transform));
}

/** The back of a card that has not been turned over. */
function facesAway(element: Element): boolean {
  const turns = [...lineage(element)].map((at) => turnOf(getComputedStyle(at)));
  return turns.reduce((inner, outer) => outer.multiply(inner)).m33 < 0;
}

/** The contexts of the element itself and of what is inside it. */
export function enter(
  element: Element,
  style: CSSStyleDeclaration,
  outer: Context,
  animations: Animations,
): [Context, Context] {
  // With no box, an element has no place, and no effect on how its children are painted.
  const boxed = style.display !== "contents";
  const position = boxed ? style.position : "static";
  const own = { ...outer, pointer: style.cursor === "pointer" };
  const onTop = position !== "static" && native(element).matches(topLayer);
  // The top layer is drawn apart from its ancestors.
  if (onTop) Object.assign(own, { opacity: 1, cutAway: false });
  if (onTop && native(element).matches(":modal")) own.inherited = { live: own.inherited.live };
  if (position === "fixed") own.clip = clipping.fixedClip();
  else if (position === "absolute") own.clip = onTop ? clipping.pageClip() : outer.absoluteClip;
  if (isLayer(element, style, position)) own.layer = element;
  if (boxed && !animations.fading.has(element)) own.opacity *= legibility(element, style);
  const uncut = boxed && uncutPart(element, style, position);
  if (uncut) {
    own.clip = clipping.narrowed(own.clip, uncut);
    own.absoluteClip = clipping.narrowed(own.absoluteClip, uncut);
    own.cutAway = isCutAway(uncut);
  }
  if (native(element).hasAttributes()) {
    // Some apps announce their whole page, which does not make every word of it a toast.
    if (native(element).matches(liveRegions) && native(element).clientHeight < 0.4 * innerHeight) {
      own.inherited = { ...own.inherited, live: true };
    }
    if (
      native(element).matches("button:disabled, [aria-disabled=true], [inert]") ||
      style.getPropertyValue("interactivity") === "inert" ||
      looksDisabled(element, style)
    ) {
      own.inherited = { ...own.inherited, disabled: true };
    }
  }
  const rtl = style.direction === "rtl" || undefined;
  if (rtl !== own.inherited.rtl) own.inherited = { ...own.inherited, rtl };
  const clips =
    (style.overflowX !== "visible" ||
      style.overflowY !== "visible" ||
      /paint|strict|content/.test(style.contain)) &&
    !/^(inline|contents)$/.test(style.display);
  // A transform matters here only if it keeps a clip on what is positioned inside.
  const anchors = (): boolean => position !== "static" || style.transform !== "none";
  if (!clips && (own.absoluteClip === own.clip || !anchors())) return [own, own];
  const inner = { ...own };
  if (clips && element !== document.documentElement && element !== clipping.overflowRoot()) {
    inner.clip = clipping.clipInside(element, style, own.clip);
  }
  if (anchors()) inner.absoluteClip = inner.clip;
  return [own, inner];
}
