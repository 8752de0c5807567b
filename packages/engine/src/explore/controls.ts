import { soundsLike } from "@tapproof/cases/vocabulary";
import { area, type Screen, type ScreenNode, sameRow, textKey, treeOf } from "@tapproof/protocol";
import { namesOf } from "../describe/describe.ts";
import { isDisabled } from "../judge/checks.ts";

/** Something on a screen that can be tried. Controls of one name, as in the rows of a list, are one. */
export interface FoundControl {
  key: string;
  /** `submit` fills in the fields before it first, and `bare` does not. `enter` types, and presses Enter. */
  kind: "tap" | "bare" | "submit" | "enter";
  name: string;
  node: ScreenNode;
  /** The texts that say what the control does. */
  words: string[];
  /** The question that a tap on the control would say yes to. */
  question: string[];
  /** The same for controls of one shape. */
  family: string;
  fields: ScreenNode[];
}

const mostControls = 300;

/** A text's key without its figures, which change from visit to visit. */
export const steady = (text: string): string => textKey(text).replace(/\d[\d.,:]*/g, "#");

export const isLasting = ({ state, visibility }: ScreenNode): boolean =>
  visibility !== "covered" && !state.toast && !state.ticking;

export const isSearch = (screen: Screen, field: ScreenNode): boolean =>
  [...namesOf(screen, field), field.id ?? ""].some((name) => soundsLike("searchField", name));

export function dialogOf(screen: Screen): ScreenNode | undefined {
  return screen.nodes.findLast(
    (node) => node.role === "dialog" && node.visibility === "visible" && isLasting(node),
  );
}

export function isWithin(screen: Screen, node: ScreenNode, outer: ScreenNode): boolean {
  return treeOf(screen).lineage(node).includes(outer);
}

/** The words that a person would call the screen by. */
export function titleNodeOf(screen: Screen): ScreenNode | undefined {
  const dialog = dialogOf(screen);
  const tree = treeOf(screen);
  const worded = screen.nodes.filter(
    (node) =>
      isLasting(node) && /\p{L}/u.test(node.text ?? "") && (!dialog || isWithin(screen, node, dialog)),
  );
  const plain = worded.filter(
    (node) =>
      !tree
        .lineage(node)
        .slice(0, 2)
        .some(({ state }) => state.clickable),
  );
  return worded.find(({ role }) => role === "heading") ?? plain[0] ?? worded[0];
}

/** What takes a tap, without the boxes that only listen for taps on what is in them. */
export function targetsOn(screen: Screen): ScreenNode[] {
  const dialog = dialogOf(screen);
  return screen.nodes.filter(
    (node) =>
      (node.state.clickable || node.role === "textbox") &&
      isLasting(node) &&
      !["dialog", "list", "surface", "slider"].includes(node.role) &&
      area(node.bounds) < (screen.width * screen.height) / 2 &&
      (!dialog || node.window === dialog.window || isWithin(screen, node, dialog)),
  );
}

function familyOf(screen: Screen, node: ScreenNode): string {
  const roles = treeOf(screen)
    .lineage(node)
    .map(({ role }) => role);
  return `${roles.join("<")} ${Math.round(node.bounds.height / 8)}`;
}

/** A choice that is a whole card is labelled with all that is on it. A person goes by its first words. */
export function captionOf(screen: Screen, node: ScreenNode): ScreenNode {
  const card = treeOf(screen).node(node.parent);
  if (node.role !== "radio" || !card) return node;
  const isStart = ({ text }: ScreenNode): boolean =>
    text !== undefined && text !== node.label && node.label?.startsWith(text) === true;
  return screen.nodes.find((part) => isStart(part) && isWithin(screen, part, card)) ?? node;
}

/** "OK" does whatever its dialog asks. A whole page may ask too, in its title or in a question. */
function questionOn(screen: Screen, dialog: ScreenNode | undefined): string[] {
  const title = titleNodeOf(screen);
  const asks = (node: ScreenNode): boolean =>
    dialog
      ? isWithin(screen, node, dialog)
      : node === title || (isLasting(node) && /[?？]/.test(node.text ?? ""));
  return screen.nodes.flatMap((node) => (!node.state.clickable && node.text && asks(node) ? node.text : []));
}

/** A switch or an icon with no name of its own is named by its row. */
function wordsBeside(screen: Screen, node: ScreenNode): string[] {
  const others = screen.nodes.filter((other) => other !== node && other.parent === node.parent);
  return others.flatMap(({ text, bounds, state }) =>
    text && !state.clickable && (others.length === 1 || sameRow(bounds, node.bounds)) ? text : [],
  );
}

export function findControls(screen: Screen): FoundControl[] {
  const targets = targetsOn(screen);
  const dialog = dialogOf(screen);
  const asked = questionOn(screen, dialog);
  const found = new Map<string, FoundControl>();
  const add = (kind: FoundControl["kind"], node: ScreenNode, fields: ScreenNode[] = []): void => {
    const names = namesOf(screen, node);
    const [name = ""] = namesOf(screen, captionOf(screen, node));
    const { x, y } = node.bounds;
    const key = `${kind} ${node.role} ${steady(name) || node.id || `${Math.round(x / 8)},${Math.round(y / 8)}`}`;
    const words = [...names, node.text ?? "", node.id ?? "", ...(name ? [] : wordsBeside(screen, node))];
    const question = (dialog ? !soundsLike("decliningControl", name) : soundsLike("agreeingControl", name))
      ? asked
      : [];
    if (!found.has(key) && found.size < mostControls)
      found.set(key, { key, kind, name, node, words, question, family: familyOf(screen, node), fields });
  };
  let fields: ScreenNode[] = [];
  let submitted = false;
  for (const node of targets) {
    const disabled = isDisabled(screen, node);
    if (node.role === "textbox") {
      if (disabled) continue;
      if (isSearch(screen, node)) add("enter", node, [node]);
      else [fields, submitted] = [[...fields, node], false];
    } else if (
      node.role === "button" &&
      fields.length > 0 &&
      !soundsLike("decliningControl", namesOf(screen, node)[0] ?? "")
    ) {
      submitted = true;
      if (!disabled && fields.some(({ value }) => !value)) add("bare", node);
      add("submit", node, fields);
    } else if (!disabled) add("tap", node);
  }
  const last = fields.at(-1);
  // Enter does what the form's button does, and any control after the field may be that button.
  if (last && !submitted) {
    add("enter", last, fields);
    const after = targets.slice(targets.indexOf(last) + 1).flatMap((node) => namesOf(screen, node));
    [...found.values()].find(({ node }) => node === last)?.words.push(...after);
  }
  return [...found.values()];
}
