import type { NodeState, Role } from "@tapproof/protocol";
import { holds, lineage, native } from "./dom.ts";
import { isCutAway, uncutPart } from "./shapes.ts";

const ariaRoles = new Map<string | null, Role>(
  Object.entries<Role>({
    button: "button",
    menuitem: "button",
    link: "link",
    checkbox: "checkbox",
    menuitemcheckbox: "checkbox",
    radio: "radio",
    menuitemradio: "radio",
    switch: "switch",
    combobox: "select",
    option: "option",
    slider: "slider",
    tab: "tab",
    img: "image",
    heading: "heading",
    list: "list",
    listbox: "list",
    listitem: "item",
    row: "item",
    dialog: "dialog",
    alertdialog: "dialog",
    progressbar: "progress",
  }),
);

const tagRoles = new Map<string, Role>(
  Object.entries<Role>({
    button: "button",
    summary: "button",
    textarea: "textbox",
    select: "select",
    img: "image",
    svg: "image",
    video: "image",
    ul: "list",
    ol: "list",
    table: "list",
    li: "item",
    tr: "item",
    dialog: "dialog",
    progress: "progress",
    canvas: "surface",
    iframe: "surface",
    frame: "surface",
    embed: "surface",
    object: "surface",
  }),
);

function inputRole(input: HTMLInputElement): Role {
  if (input.type === "checkbox") return input.matches("[role=switch], [switch]") ? "switch" : "checkbox";
  if (input.type === "radio") return "radio";
  if (input.type === "range") return "slider";
  return /^(button|submit|reset|image|file)$/.test(input.type) ? "button" : "textbox";
}

export function isToggle(element: Element | null): element is HTMLInputElement {
  return element instanceof HTMLInputElement && (element.type === "checkbox" || element.type === "radio");
}

/** Pages often hide the real checkbox and draw their own in its label, which then stands for it. */
function standsFor(element: Element): HTMLInputElement | undefined {
  if (!(element instanceof HTMLLabelElement) || !isToggle(element.control)) return undefined;
  const { width, height, x } = element.control.getBoundingClientRect();
  const isCut = (box: Element): boolean => {
    const style = getComputedStyle(box);
    return !holds(box, element) && isCutAway(uncutPart(box, style, style.position));
  };
  const hidden =
    !element.control.checkVisibility({ visibilityProperty: true }) ||
    [...lineage(element.control)].some(isCut);
  return hidden || width < 4 || height < 4 || x < -width ? element.control : undefined;
}

/** Whether an element hands its taps to a checkbox or a radio button, so the two are one control. */
export function labelsToggle(element: Element): boolean {
  return element instanceof HTMLLabelElement && isToggle(element.control);
}

export function isEditor(element: Element): element is HTMLElement {
  return element instanceof HTMLElement && native(element).isContentEditable;
}

export function isField(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/** A picture that did not load, so that the browser draws its alternative text in its place. */
export function isBrokenImage(element: Element): element is HTMLImageElement {
  return element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0;
}

export function roleOf(element: Element): Role | undefined {
  const subject = standsFor(element) ?? element;
  if (subject instanceof HTMLInputElement) return inputRole(subject);
  const own = native(element);
  const name = own.localName;
  if (name === "textarea" || isEditor(element)) return "textbox";
  const stated = ariaRoles.get(own.getAttribute("role"));
  if (stated) return stated;
  if (/^h[1-6]$/.test(name)) return "heading";
  if (name === "a") return own.hasAttribute("href") ? "link" : undefined;
  return tagRoles.get(name);
}

const controls: readonly (Role | undefined)[] = [
  "button",
  "link",
  "textbox",
  "checkbox",
  "radio",
  "switch",
  "select",
  "option",
  "slider",
  "tab",
];

/** The elements that have been given a tap handler. */
export const listened = new WeakSet<EventTarget>();

/** A handler on a whole list only passes taps on to its rows. */
export function hasTapHandler(element: Element): boolean {
  const own = native(element);
  return own.hasAttribute("onclick") || (listened.has(element) && own.querySelectorAll("*").length <= 3);
}

export function isControl(role: Role | undefined): boolean {
  return controls.includes(role);
}

/** Whether a field's letters are drawn as dots. */
export function isMasked(style: CSSStyleDeclaration): boolean {
  return /disc|circle|square/.test(style.getPropertyValue("-webkit-text-security"));
}

/** Some editors put their hint inside themselves, as a text that can be neither edited nor touched. */
function writtenIn(editor: HTMLElement): string {
  // biome-ignore lint/performance/useDomNodeTextContent: an editor's line breaks exist only in its layout
  const textOf = (element: HTMLElement): string => native(element).innerText.replace(/\uFEFF|\n$/g, "");
  const fixed = native(editor).querySelector<HTMLElement>("[contenteditable=false]");
  const isHint =
    fixed &&
    getComputedStyle(fixed).pointerEvents === "none" &&
    textOf(fixed).trim() === textOf(editor).trim();
  return isHint || /^\n*$/.test(textOf(editor)) ? "" : textOf(editor);
}

export function isPassword(element: Element): boolean {
  return (
    element instanceof HTMLInputElement &&
    (element.type === "password" ||
      /password/.test(element.autocomplete) ||
      isMasked(getComputedStyle(element)))
  );
}

/** What a field holds, unmasked. */
export function contentsOf(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((o) => o.label).join(", ");
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLInputElement) {
    return ["textbox", "slider"].includes(inputRole(element)) ? element.value : undefined;
  }
  if (element instanceof HTMLProgressElement) return element.position < 0 ? undefined : `${element.value}`;
  if (isEditor(element)) return writtenIn(element);
  const own = native(element);
  return own.getAttribute("aria-valuetext") ?? own.getAttribute("aria-valuenow") ?? undefined;
}

export function stateOf(element: Element): NodeState {
  const subject = standsFor(element) ?? element;
  const state: NodeState = {};
  const own = native(element);
  const ticked = own.getAttribute("aria-checked") ?? own.getAttribute("aria-pressed");
  const mixed = isToggle(subject) ? subject.type === "checkbox" && subject.indeterminate : ticked === "mixed";
  if (isToggle(subject)) state.checked = subject.checked && !mixed;
  else if (ticked) state.checked = ticked === "true";
  if (mixed) state.mixed = true;
  if (native(subject).matches(":disabled, [aria-disabled=true]")) state.disabled = true;
  if (own.matches("[aria-selected=true], [aria-current]:not([aria-current=false])")) state.selected = true;
  if (own.matches(":focus")) state.focused = true;
  if (isPassword(element)) state.password = true;
  return state;
}

export const liveRegions = "[role=status], [role=alert], [aria-live=polite], [aria-live=assertive], output";
