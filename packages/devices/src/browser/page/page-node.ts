import { type NodeState, type Rect, type Role, union } from "@tapproof/protocol";
import type * as clipping from "./clipping.ts";
import type { Context } from "./context.ts";
import { native, tidy } from "./dom.ts";
import { drawnSign } from "./drawn-sign.ts";
import { generatedText } from "./generated.ts";
import { asDrawn, type Fragment, joinedAcrossBoxes, type Phrase, phrasesOf } from "./inline-text.ts";
import { editorHint, renderedText } from "./labels.ts";
import { isClear } from "./paint.ts";
import {
  contentsOf,
  isBrokenImage,
  isControl,
  isEditor,
  isField,
  isToggle,
  liveRegions,
} from "./semantics.ts";

/** A node of the Screen before hit tests have said what covers it. */
export interface PageNode {
  source: Node;
  element: Element;
  role: Role;
  rect: Rect;
  clip: clipping.Clip;
  layer: Element | undefined;
  phrase?: Phrase;
  label?: string;
  hint?: string;
  value?: string;
  id?: string;
  state: NodeState;
  children: PageNode[];
  /** It is out of view, with all that is in it, and was kept from an earlier reading. */
  far?: boolean;
}

export type Piece = Fragment | PageNode;

export function idOf(element: Element): string | undefined {
  return native(element).getAttribute("data-testid") ?? native(element).getAttribute("id") ?? undefined;
}

export function isPageNode(piece: Piece): piece is PageNode {
  return "role" in piece;
}

/** A flex box makes a block of each piece of a price, which is one text all the same. */
function joinSplitTexts(pageNodes: PageNode[]): PageNode[] {
  const plain = (pageNode: PageNode | undefined): Phrase | undefined =>
    pageNode?.role === "text" && !pageNode.state.clickable ? pageNode.phrase : undefined;
  const joined: PageNode[] = [];
  for (const pageNode of pageNodes) {
    const last = joined.at(-1);
    const [left, right] = [plain(last), plain(pageNode)];
    const phrase = left && right && last?.layer === pageNode.layer && joinedAcrossBoxes(left, right);
    if (last && phrase) joined[joined.length - 1] = { ...last, phrase, rect: phrase.rect, far: false };
    else joined.push(pageNode);
  }
  return joined;
}

function isInInlineRegion(element: Element, owner: Element): boolean {
  // A region around the whole block is in its context already.
  const region = element === owner ? null : native(element).closest(liveRegions);
  return region instanceof HTMLSpanElement || region instanceof HTMLOutputElement;
}

/** Turns each run of fragments into text nodes. */
export function pageNodesOf(pieces: Piece[], owner: Element, context: Context): PageNode[] {
  const pageNodes: PageNode[] = [];
  let run: Fragment[] = [];
  const endRun = (): void => {
    const leaves = phrasesOf(run, owner).map((phrase): PageNode => {
      const [{ source, element, clip, generated }] = phrase.fragments;
      const state = {
        ...context.inherited,
        ...(isInInlineRegion(element, owner) && { live: true }),
      };
      // An element outlives a change of its text, so it names the node where it can.
      const named =
        element !== owner && !generated && native(element).childNodes.length === 1 ? element : source;
      const { layer } = context;
      return {
        source: named,
        element,
        role: "text",
        rect: phrase.rect,
        clip,
        layer,
        phrase,
        id: idOf(element),
        label: phrase.fragments.length === 1 ? phrase.fragments[0].uncut : undefined,
        state,
        children: [],
      };
    });
    const [first] = leaves;
    const spacer = run.find((fragment) => leaves.every((leaf) => leaf.source !== fragment.source));
    if (first && spacer && leaves.length > 1 && run.length < pieces.length) {
      const rect = leaves.map((leaf) => leaf.rect).reduce(union);
      const line = {
        source: spacer.source,
        element: owner,
        id: idOf(owner),
        phrase: undefined,
        children: leaves,
        rect,
      };
      pageNodes.push({ ...first, ...line, role: "group" });
    } else for (const leaf of leaves) pageNodes.push(leaf);
    run = [];
  };
  for (const piece of pieces) {
    if (!isPageNode(piece)) run.push(piece);
    else {
      if (run.length > 0) endRun();
      pageNodes.push(piece);
    }
  }
  endRun();
  return joinSplitTexts(pageNodes);
}

/** A hint that is not painted still names its field. */
function hintOf(element: Element, value: string): Pick<PageNode, "hint" | "label"> {
  const own = native(element);
  const stated = tidy(
    own.getAttribute("placeholder") ??
      own.getAttribute("data-placeholder") ??
      own.getAttribute("aria-placeholder"),
  );
  if (isEditor(element)) {
    const hint = value === "" ? editorHint(element) : undefined;
    const inner = own.querySelector("[data-placeholder]")?.getAttribute("data-placeholder");
    return {
      hint: hint ?? (value === "" ? undefined : stated),
      label: hint ? undefined : (stated ?? tidy(inner)),
    };
  }
  const style = stated && isField(element) ? getComputedStyle(element, "::placeholder") : undefined;
  return style && (style.opacity === "0" || isClear(element, style)) ? { label: stated } : { hint: stated };
}

/** What is written on an element that has no text node in view. */
export function ownWords(
  { element, label, state, rect, clip }: PageNode,
  role: Role | undefined,
): Partial<PageNode> {
  const saying = (text: string | undefined): Partial<PageNode> =>
    text
      ? {
          phrase: {
            text,
            fragments: [{ text, source: element, element, boxes: [rect], clip, fontSize: 16 }],
            rect,
          },
        }
      : {};
  if (element instanceof HTMLInputElement && role === "button") {
    const text = element.value || { submit: "Submit", reset: "Reset" }[element.type as "submit"];
    return element.type === "file" ? {} : saying(text && asDrawn(text, getComputedStyle(element)));
  }
  if (isBrokenImage(element)) return { state: { ...state, broken: true } };
  const value = contentsOf(element);
  if (value !== undefined) {
    const named = hintOf(element, value);
    return {
      value: state.password ? "•".repeat(value.length) : value,
      hint: named.hint,
      label: label ?? named.label,
    };
  }
  if (label || isToggle(element)) return {};
  // An icon button often has words for screen readers, hidden from the eye.
  const pictured = native(element).querySelector("svg, img, i, [class*=material-]") !== null;
  const icon = pictured || (isControl(role) && !isClear(element, getComputedStyle(element)));
  const spoken = renderedText(element);
  const glyph = (): string | undefined =>
    generatedText(element, "::before") ?? generatedText(element, "::after");
  const words = spoken ? (icon ? spoken : undefined) : tidy(glyph());
  return { label: words ?? (state.clickable ? drawnSign(element) : undefined) };
}
