import { area } from "@tapproof/protocol";
import { type Host, PageFrame } from "./page-frame.ts";
import { type PageReport, type systemEvents, worldName } from "./report.ts";
import { stitch } from "./stitch.ts";
import { framePage, type Work } from "./work.ts";
import type { WorkReport } from "./work-report.ts";

/** Each frame has this many refs to itself, so a ref also says which frame its node is in. */
const refsPerFrame = 1e9;

export interface Branch {
  frame: { id: string; parentId?: string };
  childFrames?: Branch[];
}

const inView = ({ embed }: PageFrame): boolean => embed !== undefined && area(embed.view) > 0;

/** The frames of one tab, read as one page. One from another site is in another process. */
export class FrameTree {
  readonly main: PageFrame;
  private readonly frames = new Map<string, PageFrame>();
  private readonly awaited = new Set<PageFrame>();
  private count = 0;
  private linking: Promise<unknown> = Promise.resolve();

  constructor(
    host: Host,
    tree: Branch,
    private readonly listener: { work: Work; workChanged(): void },
    /** Called when the frames that can be read have changed, though none has sent a report. */
    private readonly changed: () => void,
  ) {
    this.main = this.add(host, tree, undefined);
    this.follow(host);
  }

  /** Keeps up with the frames of one session. */
  follow(host: Host): void {
    const { cdp, remote } = host;
    cdp.on("Page.frameAttached", ({ frameId, parentFrameId }) =>
      this.graft(host, { frame: { id: frameId, parentId: parentFrameId } }),
    );
    // The frame's next document is in another process, whose session may have told of it already.
    const left = (frame: PageFrame): void => {
      if (frame.host !== host) return;
      this.removeChildren(frame);
      frame.forgetWorlds();
      frame.forgetDocument();
    };
    cdp.on("Page.frameDetached", ({ frameId, reason }) =>
      this.update(frameId, reason === "swap" ? left : (frame) => this.remove(frame)),
    );
    remote?.news.on("end", () => this.update(remote.frameId, left));
    remote?.news.on("stall", () => this.update(remote.frameId, () => this.awaitLoading()));
    const setLeaving = (id: string, leaving: boolean): void =>
      this.update(id, (frame) => Object.assign(frame, { leaving }));
    cdp.on("Page.frameStartedLoading", ({ frameId }) => setLeaving(frameId, true));
    cdp.on("Page.frameStoppedLoading", ({ frameId }) => setLeaving(frameId, false));
    cdp.on("Page.frameNavigated", ({ frame: { id } }) => {
      this.removeChildren(this.frames.get(id));
      this.update(id, (frame) => {
        frame.moveTo(host);
        frame.forgetDocument();
        frame.leaving = false;
      });
    });
    cdp.on("Runtime.executionContextsCleared", () => {
      for (const frame of this.frames.values()) if (frame.host === host) frame.forgetWorlds();
    });
    cdp.on("Runtime.executionContextDestroyed", ({ executionContextId }) =>
      this.withWorld(host, executionContextId)?.forgetWorlds(),
    );
    cdp.on("Runtime.executionContextCreated", ({ context: { id, name, auxData } }) => {
      const frame = this.frames.get(auxData?.frameId ?? "");
      if (!frame || !(auxData?.isDefault || name === worldName)) return;
      frame.moveTo(host);
      frame[auxData?.isDefault ? "ownWorld" : "world"] = id;
      // Our script runs once both worlds exist, the page's and ours. Either may come first.
      if (frame.world === undefined || frame.ownWorld === undefined) return;
      frame.watched = false;
      if (frame.parent) this.link();
    });
  }

  /** Adds those of a session's frames that are not yet known. */
  graft(host: Host, branch: Branch): void {
    const parent = this.frames.get(branch.frame.parentId ?? "");
    if (parent) this.add(host, branch, parent);
  }

  /** The embedded frames that are drawn, each after its parent. */
  get shown(): PageFrame[] {
    return this.frames.size === 1 ? [] : [...this.frames.values()].filter((frame) => frame.embed);
  }

  get all(): PageFrame[] {
    return [...this.frames.values()];
  }

  /** A frame that is not drawn is mostly a tracker's, but may be writing for the page, as a payment's does. */
  get work(): WorkReport[] {
    return this.all.flatMap(({ work, parent, embed }) => {
      if (!work || !parent || embed) return work ?? [];
      return { jobs: work.jobs.filter(({ kind }) => kind === "write"), listens: false };
    });
  }

  withId(id: string | undefined): PageFrame | undefined {
    return this.frames.get(id ?? "");
  }

  withWorld(host: Host, world: number): PageFrame | undefined {
    return this.all.find(
      (frame) => frame.host === host && (frame.world === world || frame.ownWorld === world),
    );
  }

  /** The frame that a ref belongs to, unless that frame has gone. */
  holding(ref: number): PageFrame | undefined {
    if (ref < refsPerFrame) return this.main;
    return this.all.find(({ firstRef }) => ref >= firstRef && ref < firstRef + refsPerFrame);
  }

  /** A frame's page, with those in it. */
  read(frame = this.main): PageReport | undefined {
    if (!frame.report?.embeds) return frame.report;
    const inner = new Map<number, PageReport>();
    const stalled = new Set<number>();
    for (const child of this.shown.filter(({ parent }) => parent === frame)) {
      if (child.stalled && child.embed) {
        stalled.add(child.embed.ref);
        continue;
      }
      const [page, embed] = [this.read(child), child.embed];
      if (!page || !embed || page.unreadable || page.parsing || page.url.startsWith("chrome-error:"))
        continue;
      const stillToCome = page.url === "about:blank" && (embed.addressed || child.leaving);
      if (!stillToCome || page.nodes.length > 0) inner.set(embed.ref, page);
    }
    return stitch(frame.report, inner, stalled);
  }

  /** Has the page report after its next frame, and then each frame that is drawn. */
  async flush(): Promise<void> {
    await this.main.look("flush");
    if (this.frames.size === 1) return;
    await this.linked();
    await this.lookInFrames();
    if (this.shown.some(({ host }) => host.remote)) {
      // A message from one process to another arrives after its sender has answered.
      await this.main.look("flush");
      await this.lookInFrames();
    }
    await this.linked();
  }

  /** Fires a system event in each frame, and waits for those that can be acted on. */
  async tell(news: keyof typeof systemEvents): Promise<void> {
    await Promise.all(
      this.all.map((frame) => {
        const told = frame.call("tell", news);
        return !frame.parent || (frame.embed && !frame.inTransit) ? told : undefined;
      }),
    );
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

  /** Another process draws in its own time, and not at all while its frame is out of view. */
  private async lookInFrames(): Promise<void> {
    const present = this.shown.filter(({ inTransit }) => !inTransit);
    await Promise.all(
      present.map((frame) => frame.look(frame.host.remote && inView(frame) ? "flush" : "look")),
    );
  }

  private async linked(): Promise<void> {
    // Each round may uncover the frames of one more level.
    for (let seen: unknown, rounds = 0; seen !== this.linking && rounds < 10; rounds++) {
      seen = this.linking;
      await seen;
    }
  }

  /** A page that is on its way into a frame in view is waited for as a request is, and so is one that has stalled. */
  private awaitLoading(): void {
    const { work } = this.listener;
    const loading = this.shown.filter(
      (frame) => inView(frame) && (frame.leaving || frame.stalled || frame.report?.parsing),
    );
    for (const frame of this.awaited) {
      if (loading.includes(frame)) continue;
      this.awaited.delete(frame);
      work.ended(frame.id, Date.now());
    }
    for (const frame of loading.filter((one) => !this.awaited.has(one))) {
      this.awaited.add(frame);
      work.started(frame.id, framePage, Date.now());
    }
    this.listener.workChanged();
  }

  private update(id: string, change: (frame: PageFrame) => unknown): void {
    const frame = this.frames.get(id);
    if (!frame?.parent) return;
    const wasShown = frame.embed !== undefined;
    change(frame);
    this.link();
    if (wasShown) this.changed();
  }

  private remove(frame: PageFrame): void {
    this.removeChildren(frame);
    this.frames.delete(frame.id);
  }

  private removeChildren(parent: PageFrame | undefined): void {
    if (!parent) return;
    for (const frame of this.frames.values()) if (frame.parent === parent) this.remove(frame);
  }

  private add(
    host: Host,
    { frame: { id }, childFrames = [] }: Branch,
    parent: PageFrame | undefined,
  ): PageFrame {
    const frame = this.frames.get(id) ?? new PageFrame(host, id, parent, this.count++ * refsPerFrame);
    this.frames.set(id, frame);
    for (const child of childFrames) this.add(host, child, frame);
    return frame;
  }
}
