import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import {
  type CaseTrace,
  type ReportCase,
  type ReportFootage,
  type ReportIndex,
  reportParts,
} from "@tapproof/results";

/** What mail and chat tools take as an attachment, and a phone opens with ease. */
export const htmlLimitBytes = 25_000_000;

/** Where a replay is kept. Either may have been removed since. */
export interface FootageSource {
  trace(): Promise<CaseTrace | undefined>;
  image(file: string): Promise<Uint8Array | undefined>;
}

export interface HtmlCase extends Omit<ReportCase, "footage" | "lastPass" | "trimmed"> {
  footage?: FootageSource;
  lastPass?: FootageSource;
}

export interface HtmlRun extends Omit<ReportIndex, "formatVersion" | "limitBytes" | "cases"> {
  cases: HtmlCase[];
}

interface Replay {
  owner: ReportCase;
  as: "footage" | "lastPass";
  source: FootageSource;
}

/** Room for the ids that the index gains once it is known what fits. */
const bytesPerCase = 24;

/**
 * One page that needs nothing else. Every verdict is in it. Replays are added, those of the cases that did not
 * pass first, until the next would take it over the limit. `viewer` is the built dist/report.html.
 */
export async function toHtml(run: HtmlRun, viewer: string, limitBytes = htmlLimitBytes): Promise<string> {
  const replays: Replay[] = [];
  const cases = run.cases.map(({ footage, lastPass, result: { artifacts, steps, ...result }, ...facts }) => {
    // Paths of this computer are of no use to the reader, and none of their business.
    const owner: ReportCase = {
      ...facts,
      result: { ...result, steps: steps.map(({ frames, ...step }) => step) },
    };
    if (footage) replays.push({ owner, as: "footage", source: footage });
    if (lastPass) replays.push({ owner, as: "lastPass", source: lastPass });
    return owner;
  });
  const index: ReportIndex = { ...run, formatVersion: 1, limitBytes, cases };
  const fixed = Buffer.byteLength(viewer) + (await packed(reportParts.index, index)).length;
  const parts = new Parts(limitBytes - fixed - bytesPerCase * cases.length);

  const rank = ({ owner, as }: Replay) => (as === "lastPass" ? 1 : owner.result.status === "passed" ? 2 : 0);
  for (const [number, replay] of replays.toSorted((a, b) => rank(a) - rank(b)).entries()) {
    const kept = await parts.addFootage(`t${number}`, replay.source);
    if (kept === "whole" || kept === "part") replay.owner[replay.as] = `t${number}`;
    if ((kept === "part" || kept === "no room") && replay.as === "footage") replay.owner.trimmed = true;
  }
  const data = [await packed(reportParts.index, index), ...parts.elements.values()].join("");
  return viewer.replace(reportParts.placeholder, () => data);
}

class Parts {
  readonly elements = new Map<string, string>();
  /** Once something has not fitted, nothing of a lower rank is even read. */
  private full = false;

  constructor(private room: number) {}

  async addFootage(id: string, source: FootageSource): Promise<"whole" | "part" | "no room" | "gone"> {
    if (this.full) return "no room";
    const trace = await source.trace();
    if (!trace) return "gone";
    const images = new Map<string, { id: string; image: Uint8Array }>();
    for (const file of filesOf(trace)) {
      const image = await source.image(file);
      if (image)
        images.set(file, { id: `i${createHash("sha256").update(image).digest("hex").slice(0, 24)}`, image });
    }
    const footage: ReportFootage = {
      trace,
      images: Object.fromEntries([...images].map(([file, { id }]) => [file, id])),
    };
    if (!this.add(id, await packed(id, footage))) return "no room";
    return [...images.values()].every(({ id, image }) => this.add(id, element(id, image))) ? "whole" : "part";
  }

  private add(id: string, text: string): boolean {
    if (this.elements.has(id)) return true;
    this.full ||= text.length > this.room;
    if (this.full) return false;
    this.room -= text.length;
    this.elements.set(id, text);
    return true;
  }
}

/** From the end, where a case fails, since the first frames are the ones to lose. */
function filesOf({ attempts }: CaseTrace): Set<string> {
  const frames = attempts
    .flatMap(({ steps }) => steps)
    .flatMap(({ acts = [], frames: { a, b }, pictures = {} }) => [
      ...acts.map(({ frame }) => frame),
      a,
      b,
      ...Object.values(pictures),
    ]);
  return new Set(frames.flatMap((frame) => frame?.file ?? []).reverse());
}

/** Base64 has no character that could end the element, whatever a case or a screen says. */
export function element(id: string, bytes: Uint8Array): string {
  return `<script type="text/plain" id="${id}">${Buffer.from(bytes).toString("base64")}</script>\n`;
}

export async function packed(id: string, value: object): Promise<string> {
  return element(id, await promisify(gzip)(JSON.stringify(value)));
}
