import { type Clip, fixedClip, mostlyInside, viewport } from "./clipping.ts";
import { boxOf, tidy } from "./dom.ts";
import type { PageNode } from "./page-node.ts";
import { quietCheckEvent } from "./validity-hook.ts";

/* The browser's own bubble on a field that is not valid. It is no part of the document, so it is followed by its events. */

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The `invalid` events of the fields that have just failed validation. It gives one of them the focus, and the bubble. */
let complaints: Event[] = [];
let bubble: { field: Field; source: Node } | undefined;
let quiet = false;

/** An event that has ended no longer says what it was fired at, if that is in a shadow root. */
const fieldOf = new WeakMap<Event, Field>();

function onInvalid(event: Event): void {
  if (quiet || !event.isTrusted || complaints.length > 1_000) return;
  fieldOf.set(event, event.target as Field);
  complaints.push(event);
}

function onQuietCheck(event: Event): void {
  quiet = event instanceof CustomEvent && event.detail === true;
}

function onBlur({ target }: Event): void {
  if (target === bubble?.field) bubble = undefined;
}

export function watchValidation(root: Document | ShadowRoot): void {
  root.addEventListener("invalid", onInvalid, true);
  root.addEventListener("focusout", onBlur, true);
  addEventListener(quietCheckEvent, onQuietCheck);
}

/** The bubble, if one is up. */
export function validationBubble(): PageNode[] {
  const unanswered = complaints.filter((event) => !event.defaultPrevented).map((event) => fieldOf.get(event));
  const focused = unanswered.find((field) => field?.matches(":focus"));
  complaints = [];
  if (focused) bubble = { field: focused, source: new Text() };
  const text = tidy(bubble?.field.validationMessage);
  if (!bubble || !text || !mostlyInside(boxOf(bubble.field), viewport())) {
    bubble = undefined;
    return [];
  }
  const { field: element, source } = bubble;
  const clip: Clip = fixedClip();
  const { x, y, height } = boxOf(element);
  const rect = { x: Math.max(0, x), y: Math.min(y + height, clip.view.height - 48), width: 200, height: 48 };
  const fragment = { text, source, element, boxes: [rect], clip, fontSize: 16 };
  const phrase: PageNode["phrase"] = { text, fragments: [fragment], rect };
  return [
    {
      source,
      element,
      role: "text",
      rect,
      clip,
      layer: undefined,
      phrase,
      state: { live: true },
      children: [],
    },
  ];
}
