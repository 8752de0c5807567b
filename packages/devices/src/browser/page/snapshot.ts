import { intersect, type ScreenNode } from "@tapproof/protocol";
import type { PageReport } from "../report.ts";
import { readAnimations } from "./animations.ts";
import { overflowRoot, scale, toScreen, viewport } from "./clipping.ts";
import { boxOf, holds, lineage, native, refOf } from "./dom.ts";
import type { Draft } from "./draft.ts";
import { embedOf, isEmbed } from "./embeds.ts";
import { type Blocks, emptyTrail, forget } from "./far-blocks.ts";
import { cameByHover } from "./hover.ts";
import { backgroundAlpha, withUntouchables } from "./paint.ts";
import { inkedText, visibilityOf } from "./sight.ts";
import { follow, takeChanges } from "./staleness.ts";
import { fillsMostOfView } from "./touch-target.ts";
import { validationBubble, watchValidation } from "./validation.ts";
import { type Walk, walkPage } from "./walk.ts";

export interface Snapshot
  extends Pick<PageReport, "nodes" | "scale" | "floating" | "animated" | "moving" | "embeds"> {
  drafts: Map<number, Draft>;
}

/** A slide, or a face of a card, is as large as the box that it is placed in. */
function fillsItsPlace(layer: Element): boolean {
  if (!(layer instanceof HTMLElement)) return false;
  const { offsetParent, offsetWidth, offsetHeight } = native(layer);
  const place = offsetParent && native(offsetParent);
  return place?.clientWidth === offsetWidth && place.clientHeight === offsetHeight;
}

/** Not a page, a sticky heading, a slide or a row of a virtual list, though each is positioned as a toast is. */
function floats(layer: Element, drafts: Draft[]): boolean {
  const style = getComputedStyle(layer);
  // An app's shell, or its body, is often pinned to the display. It has nothing to float over.
  const holdsAll = (): boolean =>
    drafts.every(({ element, children }) => children.length > 0 || holds(layer, element));
  if (fillsMostOfView(boxOf(layer)) && (backgroundAlpha(style) >= 0.95 || holdsAll())) return false;
  if (style.position !== "absolute" || Number(style.zIndex) > 0) return style.position !== "sticky";
  const inList = (at: Element): boolean =>
    at !== overflowRoot() && /auto|scroll/.test(getComputedStyle(at).overflowY);
  return !fillsItsPlace(layer) && ![...lineage(layer)].slice(1).some(inList);
}

/** Where all that is in view of a layer is covered, scrolling it would bring nothing to light. */
function coverBuriedLayers(nodes: ScreenNode[], leaves: ScreenNode[]): void {
  const windowsWith = (visibility: string): Set<number> =>
    new Set(leaves.filter((leaf) => leaf.visibility === visibility).map((leaf) => leaf.window));
  const [covered, visible] = [windowsWith("covered"), windowsWith("visible")];
  if (covered.size === 0) return;
  for (const [index, node] of nodes.entries())
    if (covered.has(node.window) && !visible.has(node.window))
      nodes[index] = { ...node, visibility: "covered" };
}

function embedsAmong(drafts: Map<number, Draft>, { positioned }: Walk): Snapshot["embeds"] {
  const frames = [...drafts.values()].filter(isEmbed);
  if (frames.length === 0) return undefined;
  const suspects = [
    ...positioned.map((element) => boxOf(element)),
    ...[...drafts.values()].map(({ rect }) => rect),
  ];
  return frames.map((draft) => embedOf(refOf(draft.source), draft, suspects));
}

function nodeOf(draft: Draft, parent: number | undefined, visibility: ScreenNode["visibility"]): ScreenNode {
  const { role, label, hint, value, id, state } = draft;
  const [ref, window] = [refOf(draft.source), draft.layer ? refOf(draft.layer) : 0];
  const bounds = toScreen(intersect(draft.rect, draft.clip.reach));
  return {
    ref,
    parent,
    window,
    role,
    text: draft.phrase?.text,
    label,
    hint,
    value,
    id,
    bounds,
    visibility,
    state,
  };
}

type Listed = [ScreenNode, Draft][];

/** A block that is out of view needs no hit test, and keeps its nodes for as long as it stays where it is. */
const listings = new WeakMap<Draft, { view: string; listed: Listed }>();

function listedAfar(draft: Draft, parent: number | undefined, listed: Listed = []): Listed {
  const node = nodeOf(draft, parent, "offscreen");
  listed.push([node, draft]);
  for (const child of draft.children) listedAfar(child, node.ref, listed);
  return listed;
}

const largePage = 1_000;
let blocks: Blocks | undefined;
let lastSize = 0;
let last = new Map<number, Draft>();

export function takeSnapshot(shadowRoots: Set<ShadowRoot>): Snapshot {
  for (const root of [document, ...shadowRoots]) watchValidation(root);
  const animations = readAnimations([document, ...shadowRoots]);
  // Reading a small page whole costs less than telling what has changed in it.
  if (!blocks && Math.max(lastSize, document.getElementsByTagName("*").length) > largePage)
    blocks = { kept: new WeakMap(), stirred: true };
  const far = blocks;
  if (far) far.stirred = takeChanges([document, ...shadowRoots], animations, (node) => forget(far, node));
  const walk: Walk = { ...emptyTrail(), animations, shadowRoots, blocks };
  const roots = walkPage(walk);
  lastSize = walk.elements.length;
  if (blocks) for (const root of shadowRoots) follow(root);
  const bubble = validationBubble();
  const isHovering = document.querySelector(":hover") !== null;
  const nodes: ScreenNode[] = [];
  const leaves: ScreenNode[] = [];
  const drafts = new Map<number, Draft>();

  const view = JSON.stringify([viewport(), scale()]);
  const add = (node: ScreenNode, draft: Draft): void => {
    nodes.push(node);
    drafts.set(node.ref, draft);
    if (draft.children.length === 0) leaves.push(node);
  };

  const list = (draft: Draft, parent: number | undefined): ScreenNode | undefined => {
    if (!draft.far) return listAnew(draft, parent);
    let listing = listings.get(draft);
    if (listing?.view !== view || listing.listed[0]?.[0].parent !== parent) {
      listing = { view, listed: listedAfar(draft, parent) };
      listings.set(draft, listing);
    }
    for (const [node, inner] of listing.listed) add(node, inner);
    return listing.listed[0]?.[0];
  };

  const listAnew = (draft: Draft, parent: number | undefined): ScreenNode | undefined => {
    const own = bubble.includes(draft)
      ? "visible"
      : draft.children.length === 0
        ? visibilityOf(draft, walk)
        : "offscreen";
    // A button whose words cannot be seen is still there to be tapped.
    if (own === "unpainted" || (own === "inkless" && !draft.state.clickable)) return undefined;
    const ref = refOf(draft.source);
    const known = last.get(ref);
    if (isHovering && (known ? known.state.hovered : own !== "offscreen" && cameByHover(draft)))
      draft.state.hovered = true;
    const node = nodeOf(draft, parent, own === "inkless" ? "visible" : own);
    if (own === "inkless" || (own === "visible" && !bubble.includes(draft))) node.text = inkedText(draft);
    add(node, draft);
    if (draft.children.length > 0) {
      const inside = new Set(draft.children.map((child) => list(child, ref)?.visibility));
      node.visibility = inside.has("visible") ? "visible" : inside.has("covered") ? "covered" : "offscreen";
      if (nodes.at(-1) === node) {
        // None of what is in it is painted.
        const bare = draft.state.clickable ? visibilityOf(draft, walk) : "unpainted";
        if (bare === "unpainted" || bare === "inkless") return void drafts.delete(nodes.pop()?.ref ?? ref);
        node.visibility = bare;
      }
    }
    return node;
  };
  const embeds = withUntouchables(new Set(walk.untouchables), () => {
    for (const root of [...roots, ...bubble]) list(root, undefined);
    return embedsAmong(drafts, walk);
  });
  coverBuriedLayers(nodes, leaves);
  last = drafts;

  const all = [...drafts.values()];
  const layers = [...new Set(all.map((draft) => draft.layer))].filter((layer) => !!layer);
  const playing = [...animations.playing];
  return {
    nodes,
    drafts,
    scale: scale(),
    floating: layers.filter((layer) => floats(layer, all)).map(refOf),
    animated: layers.filter((layer) => playing.some((element) => holds(layer, element))).map(refOf),
    moving: animations.short,
    embeds,
  };
}
