import {
  area,
  centre,
  holdsPoint,
  intersect,
  type Rect,
  type Screen,
  type ScreenNode,
  sameRow,
} from "@tapproof/protocol";
import { guesses, resembles } from "../../locate/canvas/guesses.ts";
import { inView, isBackdrop, isLarge, treeTexts } from "../../locate/canvas/pictures.ts";
import type { DrawnLine } from "../../ports/ocr.ts";

/** What OCR found in a frame, in screen units. */
export interface Findings {
  /** By the `ref` of their picture. One that has no entry could not be read at all. */
  lines: Map<number, DrawnLine[]>;
  /** Where each recorded patch is. */
  patches: { patch: string; box: Rect }[];
}

/** The refs of OCR nodes count down from here, far below those of any device. */
const firstRef = -1_000_000;

export const isDrawnRef = (ref: number): boolean => ref <= firstRef;

/** The patch that a node was found by. */
export const patchOf = new WeakMap<ScreenNode, string>();

/** The frame also shows the page's own words where they stand on a picture. */
function isInTree({ text, sure, box }: DrawnLine, own: ScreenNode[]): boolean {
  return own.some(
    (node) =>
      holdsPoint(node.bounds, centre(box)) &&
      box.height <= node.bounds.height + 4 &&
      (!sure || node.text === undefined || resembles(node.text, text, 0.34)),
  );
}

function inReadingOrder(lines: DrawnLine[]): DrawnLine[] {
  const rows: DrawnLine[][] = [];
  for (const line of lines.toSorted((a, b) => centre(a.box).y - centre(b.box).y)) {
    const row = rows.at(-1);
    if (row?.[0] && sameRow(row[0].box, line.box)) row.push(line);
    else rows.push([line]);
  }
  return rows.flatMap((row) => row.sort((a, b) => a.box.x - b.box.x));
}

/** Whether a text that was not read may be in a large picture all the same. */
function mayHideText(screen: Screen, picture: ScreenNode, lines: DrawnLine[] | undefined): boolean {
  const partlyAway = area(inView(screen, picture)) < area(picture.bounds) * 0.98;
  const wordless = !lines?.some(({ sure }) => sure) && !isBackdrop(screen, picture);
  return isLarge(screen, picture) && (!lines || partlyAway || wordless || picture.state.scrollable === true);
}

/** Adds what was found in the pictures to one Screen after another. A text keeps its `ref` while it keeps its place. */
export class Overlay {
  private nextRef = firstRef;
  private last: ScreenNode[] = [];

  onto(screen: Screen, pictures: ScreenNode[], { lines, patches }: Findings): Screen {
    const own = treeTexts(screen);
    const unclaimed = new Set(this.last);
    const added: ScreenNode[] = [];
    const add = (role: ScreenNode["role"], bounds: Rect, more: Partial<ScreenNode>): ScreenNode => {
      const was = [...unclaimed].find(
        (node) => node.role === role && area(intersect(node.bounds, bounds)) > 0,
      );
      if (was) unclaimed.delete(was);
      const ref = was?.ref ?? this.nextRef--;
      const node: ScreenNode = {
        ref,
        window: 0,
        role,
        bounds,
        visibility: "visible",
        state: { drawn: true },
        ...more,
      };
      added.push(node);
      return node;
    };
    const read = new Map<ScreenNode, ScreenNode>();
    for (const picture of pictures) {
      const { window } = picture;
      const found = lines.get(picture.ref)?.filter((line) => !isInTree(line, own));
      const unsure = mayHideText(screen, picture, found);
      read.set(picture, { ...picture, state: { ...picture.state, drawn: true, ...(unsure && { unsure }) } });
      if (!found?.length) continue;
      // A box of their own keeps them from being read together with the page around the picture.
      const parent = add("group", picture.bounds, { window }).ref;
      for (const { text, sure, box } of inReadingOrder(found)) {
        if (sure) add("text", box, { parent, window, text });
        else guesses.set(add("image", box, { parent, window, state: { drawn: true, unsure: true } }), text);
      }
    }
    for (const { patch, box } of patches) patchOf.set(add("image", box, {}), patch);
    this.last = added;
    return { ...screen, nodes: [...screen.nodes.map((node) => read.get(node) ?? node), ...added] };
  }
}
