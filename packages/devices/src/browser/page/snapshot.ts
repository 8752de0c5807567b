import { intersect, type ScreenNode } from "@tapproof/protocol";
import type { PageReport } from "../report.ts";
import { readAnimations } from "./animations.ts";
import { overflowRoot, scale, toScreen, viewport } from "./clipping.ts";
import { boxOf, holds, lineage, native, refOf } from "./dom.ts";
import { embedOf, isEmbed } from "./embeds.ts";
import { type Blocks, emptyWalkLog, forget } from "./far-blocks.ts";
import { cameByHover } from "./hover.ts";
import type { PageNode } from "./page-node.ts";
import { backgroundAlpha, withUntouchables } from "./paint.ts";
import { follow, takeChanges } from "./staleness.ts";
import { fillsMostOfView } from "./touch-target.ts";
import { validationBubble, watchValidation } from "./validation.ts";
import { inkedText, visibilityOf } from "./visibility.ts";
import { type Walk, walkPage } from "./walk.ts";

export interface Snapshot
  extends Pick<PageReport, "nodes" | "scale" | "floating" | "animated" | "moving" | "embeds"> {
  pageNodes: Map<number, PageNode>;
}

/** A slide, or a face of a card, is as large as the box that it is placed in. */
function fillsItsPlace(layer: Element): boolean {
  if (!(layer instanceof HTMLElement)) return false;
  const { offsetParent, offsetWidth, offsetHeight } = native(layer);
  const place = offsetParent && native(offsetParent);
  return place?.clientWidth === offsetWidth && place.clientHeight === offsetHeight;
}

/** Not a page, a sticky heading, a slide or a row of a virtual list, though each is positioned as a toast is. */
function floats(layer: Element, pageNodes: PageNode[]): boolean {
  const style = getComputedStyle(layer);
  // An app's shell, or its body, is often pinned to the display. It has nothing to float over.
  const holdsAll = (): boolean =>
    pageNodes.every(({ element, children }) => children.length > 0 || holds(layer, element));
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

function embedsAmong(pageNodes: Map<number, PageNode>, { positioned }: Walk): Snapshot["embeds"] {
  const frames = [...pageNodes.values()].filter(isEmbed);
  if (frames.length === 0) return undefined;
  const suspects = [
    ...positioned.map((element) => boxOf(element)),
    ...[...pageNodes.values()].map(({ rect }) => rect),
  ];
  return frames.map((pageNode) => embedOf(refOf(pageNode.source), pageNode, suspects));
}

function nodeOf(
  pageNode: PageNode,
  parent: number | undefined,
  visibility: ScreenNode["visibility"],
): ScreenNode {
  const { role, label, hint, value, id, state } = pageNode;
  const [ref, window] = [refOf(pageNode.source), pageNode.layer ? refOf(pageNode.layer) : 0];
  const bounds = toScreen(intersect(pageNode.rect, pageNode.clip.reach));
  return {
    ref,
    parent,
    window,
    role,
    text: pageNode.phrase?.text,
    label,
    hint,
    value,
    id,
    bounds,
    visibility,
    state,
  };
}

type Listed = [ScreenNode, PageNode][];

/** A block that is out of view needs no hit test, and keeps its nodes for as long as it stays where it is. */
const listings = new WeakMap<PageNode, { view: string; listed: Listed }>();

function listedAfar(pageNode: PageNode, parent: number | undefined, listed: Listed = []): Listed {
  const node = nodeOf(pageNode, parent, "offscreen");
  listed.push([node, pageNode]);
  for (const child of pageNode.children) listedAfar(child, node.ref, listed);
  return listed;
}

const largePage = 1_000;
let blocks: Blocks | undefined;
let lastSize = 0;
let last = new Map<number, PageNode>();

export function takeSnapshot(shadowRoots: Set<ShadowRoot>): Snapshot {
  for (const root of [document, ...shadowRoots]) watchValidation(root);
  const animations = readAnimations([document, ...shadowRoots]);
  // Reading a small page whole costs less than telling what has changed in it.
  if (!blocks && Math.max(lastSize, document.getElementsByTagName("*").length) > largePage)
    blocks = { kept: new WeakMap(), anyChange: true };
  const far = blocks;
  if (far) far.anyChange = takeChanges([document, ...shadowRoots], animations, (node) => forget(far, node));
  const walk: Walk = { ...emptyWalkLog(), animations, shadowRoots, blocks };
  const roots = walkPage(walk);
  lastSize = walk.elements.length;
  if (blocks) for (const root of shadowRoots) follow(root);
  const bubble = validationBubble();
  const isHovering = document.querySelector(":hover") !== null;
  const nodes: ScreenNode[] = [];
  const leaves: ScreenNode[] = [];
  const pageNodes = new Map<number, PageNode>();

  const view = JSON.stringify([viewport(), scale()]);
  const add = (node: ScreenNode, pageNode: PageNode): void => {
    nodes.push(node);
    pageNodes.set(node.ref, pageNode);
    if (pageNode.children.length === 0) leaves.push(node);
  };

  const list = (pageNode: PageNode, parent: number | undefined): ScreenNode | undefined => {
    if (!pageNode.far) return listAnew(pageNode, parent);
    let listing = listings.get(pageNode);
    if (listing?.view !== view || listing.listed[0]?.[0].parent !== parent) {
      listing = { view, listed: listedAfar(pageNode, parent) };
      listings.set(pageNode, listing);
    }
    for (const [node, inner] of listing.listed) add(node, inner);
    return listing.listed[0]?.[0];
  };

  const listAnew = (pageNode: PageNode, parent: number | undefined): ScreenNode | undefined => {
    const own = bubble.includes(pageNode)
      ? "visible"
      : pageNode.children.length === 0
        ? visibilityOf(pageNode, walk)
        : "offscreen";
    // A button whose words cannot be seen is still there to be tapped.
    if (own === "unpainted" || (own === "inkless" && !pageNode.state.clickable)) return undefined;
    const ref = refOf(pageNode.source);
    const known = last.get(ref);
    if (isHovering && (known ? known.state.hovered : own !== "offscreen" && cameByHover(pageNode)))
      pageNode.state.hovered = true;
    const node = nodeOf(pageNode, parent, own === "inkless" ? "visible" : own);
    if (own === "inkless" || (own === "visible" && !bubble.includes(pageNode)))
      node.text = inkedText(pageNode);
    add(node, pageNode);
    if (pageNode.children.length > 0) {
      const inside = new Set(pageNode.children.map((child) => list(child, ref)?.visibility));
      node.visibility = inside.has("visible") ? "visible" : inside.has("covered") ? "covered" : "offscreen";
      if (nodes.at(-1) === node) {
        // None of what is in it is painted.
        const bare = pageNode.state.clickable ? visibilityOf(pageNode, walk) : "unpainted";
        if (bare === "unpainted" || bare === "inkless") return void pageNodes.delete(nodes.pop()?.ref ?? ref);
        node.visibility = bare;
      }
    }
    return node;
  };
  const embeds = withUntouchables(new Set(walk.untouchables), () => {
    for (const root of [...roots, ...bubble]) list(root, undefined);
    return embedsAmong(pageNodes, walk);
  });
  coverBuriedLayers(nodes, leaves);
  last = pageNodes;

  const all = [...pageNodes.values()];
  const layers = [...new Set(all.map((pageNode) => pageNode.layer))].filter((layer) => !!layer);
  const playing = [...animations.playing];
  return {
    nodes,
    pageNodes,
    scale: scale(),
    floating: layers.filter((layer) => floats(layer, all)).map(refOf),
    animated: layers.filter((layer) => playing.some((element) => holds(layer, element))).map(refOf),
    moving: animations.short,
    embeds,
  };
}
