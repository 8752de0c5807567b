import { area } from "@tapproof/protocol";
import type { CDPSession } from "playwright-core";
import { PageFrame } from "./page-frame.ts";
import { type PageReport, worldName } from "./report.ts";
import { stitch } from "./stitch.ts";
import type { Work } from "./work.ts";
import type { WorkReport } from "./work-report.ts";

/** Each frame has this many refs to itself, so a ref also says which frame its node is in. */
const refsPerFrame = 1e9;

interface Branch {
  frame: { id: string };
  childFrames?: Branch[];
}

/** The frames of one tab, read as one page. All are in the tab's own process, whatever their origin. */
export class FrameTree {
  readonly main: PageFrame;
  private readonly frames = new Map<string, PageFrame>();
  private readonly awaited = new Set<PageFrame>();
  private count = 0;
  private linking: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly cdp: CDPSession,
    tree: Branch,
    private readonly listener: { work: Work; stirred(): void },
    /** What can be read has changed, with no report to say so. */
    private readonly changed: () => void,
  ) {
    this.main = this.add(tree, undefined);
    cdp.on("Page.frameAttached", ({ frameId, parentFrameId }) => {
      const parent = this.frames.get(parentFrameId);
      if (parent && !this.frames.has(frameId)) this.add({ frame: { id: frameId } }, parent);
    });
    cdp.on("Page.frameDetached", ({ frameId }) => this.update(frameId, () => this.frames.delete(frameId)));
    const setLeaving = (id: string, leaving: boolean): void =>
      this.update(id, (frame) => Object.assign(frame, { leaving }));
    cdp.on("Page.frameStartedLoading", ({ frameId }) => setLeaving(frameId, true));
    cdp.on("Page.frameStoppedLoading", ({ frameId }) => setLeaving(frameId, false));
    cdp.on("Page.frameNavigated", ({ frame: { id } }) => {
      for (const frame of this.frames.values()) if (frame.parent?.id === id) this.frames.delete(frame.id);
      this.update(id, (frame) =>
        Object.assign(frame, { report: undefined, work: undefined, watched: false, leaving: false }),
      );
    });
    cdp.on("Runtime.executionContextCreated", ({ context: { id, name, auxData } }) => {
      const frame = this.frames.get(auxData?.frameId ?? "");
      if (frame && auxData?.isDefault) frame.ownWorld = id;
      if (!frame || name !== worldName) return;
      frame.world = id;
      frame.watched = false;
      if (frame.parent) this.link();
    });
  }

  /** The embedded frames that are drawn, each after its parent. */
  get shown(): PageFrame[] {
    return this.frames.size === 1 ? [] : [...this.frames.values()].filter((frame) => frame.embed);
  }

  get all(): PageFrame[] {
    return [...this.frames.values()];
  }

  /** A frame that is not drawn is a tracker's. */
  get work(): WorkReport[] {
    return [this.main, ...this.shown].flatMap(({ work }) => work ?? []);
  }

  withId(id: string | undefined): PageFrame | undefined {
    return this.frames.get(id ?? "");
  }

  withWorld(world: number): PageFrame | undefined {
    return this.all.find((frame) => frame.world === world || frame.ownWorld === world);
  }

  /** Undefined if that frame has gone. */
  holding(ref: number): PageFrame | undefined {
    if (ref < refsPerFrame) return this.main;
    return this.all.find(({ firstRef }) => ref >= firstRef && ref < firstRef + refsPerFrame);
  }

  /** A frame's page, with those in it. */
  read(frame = this.main): PageReport | undefined {
    if (!frame.report?.embeds) return frame.report;
    const inner = new Map<number, PageReport>();
    for (const child of this.shown.filter(({ parent }) => parent === frame)) {
      const [page, embed] = [this.read(child), child.embed];
      if (!page || !embed || page.unreadable || page.parsing || page.url.startsWith("chrome-error:"))
        continue;
      const stillToCome = page.url === "about:blank" && (embed.addressed || child.leaving);
      if (!stillToCome || page.nodes.length > 0) inner.set(embed.ref, page);
    }
    return stitch(frame.report, inner);
  }

  /** Has the page report after its next frame, and then each frame that is drawn. */
  async flush(): Promise<void> {
    await this.main.look("flush");
    if (this.frames.size === 1) return;
    await this.linked();
    await Promise.all(this.shown.map((frame) => frame.look("look")));
    await this.linked();
  }

  /** Starts to read the frames that have come to be drawn. */
  link(): void {
    if (this.frames.size === 1 && this.awaited.size === 0) return;
    this.awaitLoading();
    const unowned = (frame: PageFrame): boolean =>
      frame.owner === undefined && frame.parent?.report?.embeds !== undefined;
    const unwatched = (frame: PageFrame): boolean => !frame.watched && frame.embed !== undefined;
    if (!this.all.some((frame) => unowned(frame) || unwatched(frame))) return;
    this.linking = this.linking.then(async () => {
      // A frame may go at any time.
      await Promise.allSettled(this.all.filter(unowned).map((frame) => frame.findOwner()));
      const starting = this.all.filter(unwatched);
      for (const frame of starting) frame.watched = true;
      this.awaitLoading();
      await Promise.all(starting.map((frame) => frame.call("watchFrom", frame.firstRef)));
    });
  }

  private async linked(): Promise<void> {
    // Each round may uncover the frames of one more level.
    for (let seen: unknown, rounds = 0; seen !== this.linking && rounds < 10; rounds++) {
      seen = this.linking;
      await seen;
    }
  }

  /** A page that is on its way into a frame in view is waited for as a request is. */
  private awaitLoading(): void {
    const { work } = this.listener;
    const loading = this.shown.filter(
      ({ embed, leaving, report }) => embed && area(embed.view) > 0 && (leaving || report?.parsing),
    );
    for (const frame of this.awaited) {
      if (loading.includes(frame)) continue;
      this.awaited.delete(frame);
      work.ended(frame.id, Date.now());
    }
    for (const frame of loading.filter((one) => !this.awaited.has(one))) {
      this.awaited.add(frame);
      work.started(frame.id, "GET of a frame's page", Date.now());
    }
    this.listener.stirred();
  }

  private update(id: string, change: (frame: PageFrame) => unknown): void {
    const frame = this.frames.get(id);
    if (!frame?.parent) return;
    const wasShown = frame.embed !== undefined;
    change(frame);
    this.link();
    if (wasShown) this.changed();
  }

  private add({ frame: { id }, childFrames = [] }: Branch, parent: PageFrame | undefined): PageFrame {
    const frame = new PageFrame(this.cdp, id, parent, this.count++ * refsPerFrame);
    this.frames.set(id, frame);
    for (const child of childFrames) this.add(child, frame);
    return frame;
  }
}
