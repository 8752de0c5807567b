import { drawnChildren, lineage, native, tidy } from "./dom.ts";
import { generatedText } from "./generated.ts";
import { oncePerReading } from "./reading.ts";

/* The words that name an element without being its text. */

const seen = { opacityProperty: true, visibilityProperty: true };

/** Whether the browser draws an element, if only off the page or clipped to nothing, as words for screen readers are. */
function isRendered(element: Element): boolean {
  const boxed = [...lineage(element)].find((at) => getComputedStyle(at).display !== "contents");
  return boxed !== undefined && native(boxed).checkVisibility(seen);
}

function textIn(element: Element, counts: (inner: Element) => boolean): string {
  const textOf = (child: Node): string => {
    if (!(child instanceof Element)) return child instanceof Text ? child.data : "";
    const skipped = native(child).matches("input, select, textarea, style, script, title, desc");
    return !skipped && counts(child) ? textIn(child, counts) : "";
  };
  return [...drawnChildren(element)].map(textOf).join("");
}

/** Its text as a screen reader has it. */
export function renderedText(element: Element): string | undefined {
  return tidy(textIn(element, isRendered));
}

/** A caption that is hidden as a whole was written for screen readers. A hidden part of a visible caption is left out. */
function captionOf(caption: Element | null): string {
  if (!caption) return "";
  const shown = isRendered(caption);
  return textIn(caption, (inner) => (shown ? isRendered(inner) : getComputedStyle(inner).display !== "none"));
}

/** A field's own `labels` searches the whole page each time. */
const labelsIn = oncePerReading((root: Document | ShadowRoot) => {
  const labels = new Map<Element | null, Element[]>();
  for (const label of root.querySelectorAll("label"))
    labels.set(label.control, [...(labels.get(label.control) ?? []), label]);
  return labels;
});

export function labelOf(element: Element): string | undefined {
  const own = native(element);
  const root = own.getRootNode() as Document | ShadowRoot;
  const joined = (captions: (Element | null)[] | undefined): string | undefined =>
    tidy(captions?.map(captionOf).join(" "));
  return (
    joined(
      own
        .getAttribute("aria-labelledby")
        ?.split(/\s+/)
        .map((id) => root.getElementById(id)),
    ) ??
    tidy(own.getAttribute("aria-label")) ??
    joined(labelsIn(root).get(element)) ??
    tidy(own.getAttribute("alt") ?? own.getAttribute("title")) ??
    (element instanceof SVGSVGElement ? tidy(element.querySelector("title")?.textContent) : undefined)
  );
}

/** Editors draw their hint with a style sheet, on themselves or on their first line, or put it in as a fixed text. */
export function editorHint(editor: HTMLElement): string | undefined {
  for (let at: Element | null = editor; at; at = native(at).firstElementChild) {
    const hint = tidy(generatedText(at, "::before") ?? generatedText(at, "::after"));
    if (hint) return hint;
  }
  return renderedText(editor);
}
