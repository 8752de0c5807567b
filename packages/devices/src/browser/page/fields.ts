import { native, shadowOf } from "./dom.ts";
import { contentsOf, isPassword } from "./semantics.ts";

function focused(): Element | null {
  let element = document.activeElement;
  for (let inner = element; inner; inner = shadowOf(inner)?.activeElement ?? null) element = inner;
  return element;
}

/** A tap may redraw its field, or hand the focus to the real one behind a drawn one. */
function typedField(tapped: Element | undefined): Element | undefined {
  const active = focused();
  if (active && contentsOf(active) !== undefined && !tapped?.isConnected) return active;
  return tapped?.isConnected ? tapped : undefined;
}

export function selectContents(tapped: Element | undefined): boolean {
  const field = typedField(tapped);
  // A frame has an active element even while the keys go elsewhere.
  if (!field || field !== focused() || (window !== top && !document.hasFocus())) return false;
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.select();
  else getSelection()?.selectAllChildren(field);
  return true;
}

/** What a row of one-character boxes holds, from this one on. */
function codeFrom(field: Element): string | undefined {
  if (!native(field).matches("input[maxlength='1']")) return undefined;
  const boxes = [
    ...(field.getRootNode() as ParentNode).querySelectorAll<HTMLInputElement>("input[maxlength='1']"),
  ];
  return boxes
    .slice(boxes.indexOf(field as HTMLInputElement))
    .map((box) => box.value)
    .join("");
}

export function readBack(tapped: Element | undefined): { value: string; password: boolean } | undefined {
  const field = typedField(tapped);
  const value = field && (codeFrom(field) ?? contentsOf(field));
  return field && value !== undefined ? { value, password: isPassword(field) } : undefined;
}

export function pick(field: Element | undefined, choice: string | number): void {
  if (field instanceof HTMLSelectElement && typeof choice === "number") {
    const option = field.options[choice];
    if (!option || (option.selected && !field.multiple)) return;
    option.selected = !option.selected;
  } else if (field instanceof HTMLInputElement && !field.readOnly) field.value = String(choice);
  else return;
  for (const type of ["input", "change"])
    field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}
