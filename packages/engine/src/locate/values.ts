import { readings } from "@tapproof/cases/vocabulary";
import { gap, type Screen, type ScreenNode, sameRow, textKey, treeOf } from "@tapproof/protocol";
import { anchorsFor, isInView } from "./locate.ts";
import { nextTo } from "./neighbours.ts";
import { around } from "./wording.ts";

/** "¥20 ¥12" or "2 of 5" is a value, if an ambiguous one: the app is not to blame for it. */
const severalNumbers =
  /^[\s:]*\p{Sc}?\p{Nd}[\p{Nd}.,]*(?:\s*\p{Sc}|\s*[/:~–-]\s*\p{Sc}?| of )\p{Nd}[\p{Nd}.,]*$/u;

/** A number with at most its currency. */
const isBareFigure = (text: string): boolean =>
  !/\p{L}/u.test(text.replace(/\b[A-Z]{1,3}(?![a-zA-Z])|[元块万k]|\bkr\b|zł/gu, ""));

/** What follows or precedes the name within one text, as in "Total: $12" or "120 points". */
function inSameText(screen: Screen, name: string, what: "number" | "text"): string[] {
  const isValue = (rest: string): boolean =>
    what === "text"
      ? /^\s*:\s*\S/.test(rest)
      : severalNumbers.test(rest) ||
        /^[\s:(（]*[^\p{L}\p{Nd}]{0,3}\p{Nd}[\p{Nd}.,٫٬\s]*(-\s?)?([%٪\p{Sc}]|\s?\p{L}{0,7})?[-\s).]*$/u.test(
          rest,
        );
  return readings(screen)
    .filter(({ parts, visibility }) => parts.length === 1 && visibility === "visible")
    .flatMap(({ text }) =>
      [...around(text, name)].flatMap(({ before, after }) => {
        const [left, right] = [before, after].map((side) => /[\p{L}\p{Nd}]/u.test(side));
        if (left === right || !isValue(right ? after : before)) return [];
        // Whether brackets hold a count or a negative amount depends on the name before them.
        if (what === "number" && /^\s*\(/.test(after) && !/\p{Nd}/u.test(name)) return text;
        return right && what === "text"
          ? text.slice(text.search(/[:：]/) + 1).trim()
          : right
            ? after
            : before;
      }),
    );
}

/** "Shipping   Free" has its value, so a number on the next line is not its own. */
function hasOwnValue(screen: Screen, anchor: ScreenNode): boolean {
  const box = treeOf(screen).node(anchor.parent);
  const beside = box
    ? treeOf(screen)
        .children(box)
        .filter((node) => node !== anchor && sameRow(node.bounds, anchor.bounds))
    : [];
  const follows = ({ bounds }: ScreenNode): boolean =>
    box?.state.rtl ? bounds.x < anchor.bounds.x : bounds.x > anchor.bounds.x;
  const [value] = beside.filter((node) => /\p{L}/u.test(node.text ?? "") && follows(node));
  return beside.length === 1 && value !== undefined && !value.state.clickable;
}

/** "(45)" right after a name is a count. In a column of its own, it may as well be an account's -45. */
export function mayBeNegative(screen: Screen, name: string, value: string): boolean {
  if (!/^[(（]\p{Nd}+[)）]$/u.test(value)) return false;
  const anchors = anchorsFor(screen, name, isInView);
  return !screen.nodes.some(
    ({ text, bounds }) =>
      text === value && anchors.some((anchor) => gap(anchor.bounds, bounds) <= 1.5 * bounds.height),
  );
}

/** The texts that stand for the value of a name: one if the screen is clear about it. */
export function valuesNextTo(screen: Screen, name: string, what: "number" | "text"): string[] {
  const own = inSameText(screen, name, what);
  const withAside = ({ text = "" }: ScreenNode): boolean =>
    textKey(text.replace(/[(（][^()（）]*[)）]/, "")) === textKey(name);
  const named = anchorsFor(screen, name, isInView).filter(
    ({ text = "" }) => !/\p{Nd}/u.test(text) || textKey(text) === textKey(name),
  );
  const anchors = named.length > 0 ? named : screen.nodes.filter((node) => isInView(node) && withAside(node));
  const wording = (node: ScreenNode): string => (node.state.password ? "" : (node.text ?? node.value ?? ""));
  const wanted = what === "number" ? /\p{Nd}/u : /[\p{L}\p{Nd}]/u;
  const candidates = screen.nodes.filter(
    (node) =>
      isInView(node) && wanted.test(wording(node)) && (!anchors.includes(node) || node.value !== undefined),
  );
  const found = [...new Set(anchors.map((anchor) => anchor.window))].flatMap((window) => {
    const inWindow = (node: ScreenNode): boolean => node.window === window;
    const nodes = nextTo(screen, anchors.filter(inWindow), candidates.filter(inWindow), 0.06);
    return nodes.filter((node) =>
      anchors.some((anchor) => sameRow(anchor.bounds, node.bounds) || !hasOwnValue(screen, anchor)),
    );
  });
  if (named.length > 0 || own.length === 0 || what === "text")
    return [...new Set(found.length > 0 ? found.map(wording) : own)];
  // The name has a number in brackets. "Points 120" beside it has a name of its own, and is no rival.
  const rivals = found.filter((node) => isBareFigure(wording(node)));
  // In "Total (3 items) $45" the brackets say what they count. In "Cart (3) $45" either number may be meant.
  const isAside = own.every((text) => /[(（][^()（）]*\p{L}/u.test(text));
  if (isAside && rivals.length > 0) return [...new Set(rivals.map(wording))];
  const inRow = rivals.filter(({ bounds }) => anchors.some((anchor) => sameRow(anchor.bounds, bounds)));
  return [...new Set([...own, ...inRow.map(wording)])];
}
