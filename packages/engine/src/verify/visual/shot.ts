import type { Look, Mask } from "@tapproof/cases";
import { area, intersect, type Rect, type Screen, type ScreenNode } from "@tapproof/protocol";
import { inView } from "../../judge/checks.ts";
import { type Trouble, unclear } from "../../judge/finding.ts";
import { matchesOn } from "../../judge/text-checks.ts";
import { describeTarget } from "../../locate/explain.ts";
import { anchorsFor, isInView, locate } from "../../locate/locate.ts";
import { valuesNextTo } from "../../locate/values.ts";
import type { Bitmap, BitmapCodec } from "../../ports/baselines.ts";
import { nodesShowing } from "../../screen/redaction/showing.ts";
import type { StepContext } from "../../step/context.ts";
import { crop, erase } from "./bitmap.ts";

export interface Shot {
  kind: "shot";
  bitmap: Bitmap;
  profile: string;
  /** Where it was cut from, in screen units. */
  region: Rect;
}

/** In pixels. Letters reach a little past their box, and JPEG smears them further. */
const maskMargin = 8;
/** The share of a phone's height that is left out for its status bar, whose clock no app controls. */
const statusBar = { upright: 0.06, onItsSide: 0.07 };

/** A name as baselines are filed under it: the same however it was spaced or capitalised. */
export function baselineName(written: string): string {
  return written.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, "-");
}

function maskedNodes(screen: Screen, mask: Exclude<Mask, { percent: number }>): readonly ScreenNode[] {
  if (mask.kind === "text") return matchesOn(screen, mask.check).flatMap(({ parts }) => parts);
  if (mask.kind === "element") {
    const match = locate(screen, mask.target);
    return match.kind === "one" ? [match.node] : match.kind === "several" ? match.nodes : [];
  }
  const values = valuesNextTo(screen, mask.near, "text");
  const anchors = anchorsFor(screen, mask.near, isInView);
  // The same words may stand elsewhere too, and a label may share its node with its value.
  return anchors.map((anchor) => {
    const apart = ({ bounds }: ScreenNode): number => Math.abs(bounds.y - anchor.bounds.y);
    const saying = screen.nodes.filter(({ text = "" }) => values.includes(text));
    return saying.toSorted((a, b) => apart(a) - apart(b))[0] ?? anchor;
  });
}

function maskedBoxes(screen: Screen, mask: Mask): Rect[] {
  if (!("percent" in mask))
    return maskedNodes(screen, mask).flatMap(({ bounds, visibility }) =>
      visibility === "visible" ? bounds : [],
    );
  const height = (screen.height * mask.percent) / 100;
  return [{ x: 0, y: mask.kind === "top" ? 0 : screen.height - height, width: screen.width, height }];
}

function regionOf(screen: Screen, { element: target }: Look): Rect | Trouble {
  const display = { x: 0, y: 0, width: screen.width, height: screen.height };
  if (!target) return display;
  const node = inView(screen, target, locate(screen, target));
  if ("kind" in node) return node;
  const region = intersect(node.bounds, display);
  return area(region) >= 4 ? region : unclear("visual.no-size", { name: describeTarget(target) });
}

/** What the check is about, cut from the device's last frame, with its masks and any secret erased. */
export async function takeShot(ctx: StepContext, look: Look, codec: BitmapCodec): Promise<Shot | Trouble> {
  const { session, secrets } = ctx;
  const { screen } = session;
  const region = regionOf(screen, look);
  if ("kind" in region) return region;
  const frame = await session.frames.b;
  if (!frame || frame.rotation !== screen.rotation) {
    const withheld = (await session.latest.frames.b) !== undefined;
    return unclear(withheld ? "visual.picture-withheld" : "visual.no-picture");
  }
  const whole = await codec.decode(frame.image);
  const scale = whole.width / screen.width;
  const inPixels = ({ x, y, width, height }: Rect, margin: number): Rect => ({
    x: Math.round(x * scale) - margin,
    y: Math.round(y * scale) - margin,
    width: Math.max(1, Math.round(width * scale)) + 2 * margin,
    height: Math.max(1, Math.round(height * scale)) + 2 * margin,
  });
  for (const mask of look.masks)
    for (const box of maskedBoxes(screen, mask))
      erase(whole, inPixels(box, "percent" in mask ? 0 : maskMargin));
  for (const { bounds } of nodesShowing(screen, secrets)) erase(whole, inPixels(bounds, 2 * maskMargin));
  if (!look.element && !URL.canParse(screen.activity)) {
    const share = screen.width < screen.height ? statusBar.upright : statusBar.onItsSide;
    erase(whole, inPixels({ ...region, height: screen.height * share }, 0));
  }
  const { name, model = name } = session.capabilities;
  const words = `${model} ${whole.width}x${whole.height}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const profile = words.join("-").slice(-60);
  return { kind: "shot", bitmap: crop(whole, inPixels(region, 0)), profile, region };
}
