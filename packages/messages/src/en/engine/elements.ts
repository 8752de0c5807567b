/** An element as a step names it. `role` is a `role.*` message, and an `ordinal` of -1 is the last. */
interface Element {
  text?: string;
  role?: string;
  near?: string;
  ordinal?: number;
}

const ordinalRules = new Intl.PluralRules("en", { type: "ordinal" });
const suffixes: Record<string, string> = { one: "st", two: "nd", few: "rd" };

function nth(ordinal: number): string {
  if (ordinal === -1) return "last";
  return (
    ["first", "second", "third"][ordinal - 1] ?? `${ordinal}${suffixes[ordinalRules.select(ordinal)] ?? "th"}`
  );
}

export const elements = {
  "name.element": ({ text, role, near, ordinal }: Element) =>
    [
      (text === undefined || role || ordinal) && "the",
      ordinal && nth(ordinal),
      text !== undefined && `"${text}"`,
      role,
      near !== undefined && `next to "${near}"`,
    ]
      .filter(Boolean)
      .join(" "),
  "role.text": "text",
  "role.heading": "heading",
  "role.button": "button",
  "role.link": "link",
  "role.textbox": "field",
  "role.checkbox": "checkbox",
  "role.radio": "radio",
  "role.switch": "switch",
  "role.select": "select",
  "role.option": "option",
  "role.slider": "slider",
  "role.tab": "tab",
  "role.image": "image",
  "role.list": "list",
  "role.item": "item",
  "role.dialog": "dialog",
  "role.progress": "progress",
  "role.surface": "surface",
  "role.group": "group",
};
