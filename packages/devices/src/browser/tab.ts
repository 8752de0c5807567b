import type { Incident } from "@tapproof/protocol";
import type { CDPSession, Dialog, FileChooser, Page } from "playwright-core";
import { aimThrough, scrollThrough } from "./frame-reach.ts";
import { attachToFrames, type FrameSession } from "./frame-session.ts";
import { type Branch, FrameTree } from "./frame-tree.ts";
import { type Display, firstLine } from "./launch.ts";
import { followNetwork, type NetworkListener } from "./network.ts";
import watchScript from "./page/watch.ts?page-script";
import type { Answer, Host } from "./page-frame.ts";
import {
  locationBinding,
  missedBinding,
  type PageApi,
  type PageReport,
  reportBinding,
  worldName,
} from "./report.ts";
import { type WorkReport, workBinding } from "./work-report.ts";

export interface TabListener extends NetworkListener {
  /** `cause` is the report of the page or the frame that changed, if one did. */
  reported(tab: Tab, cause: PageReport | undefined): void;
  /** The page has asked for a new tab. */
  opens(url: string): void;
  display: Display;
  inFront(tab: Tab): boolean;
  dialog(dialog: Dialog): void;
  /** The process of the page or of some frame has ended. The ids are of those that a user would miss. */
  crashed(targetIds: string[]): void;
  asksLocation(tab: Tab): void;
  incident(incident: Incident): void;
}

const leaving = "next page";

/** One page of the browser, with our scripts in it. */
export class Tab {
  /** The last report of the page, with those of its frames stitched in. */
  report: PageReport | undefined;
  /** A new document has been asked for, and cannot be read yet. */
  loading = false;
  /** The file chooser, while it is open. */
  chooser: FileChooser | undefined;
  /** A pop-up came between the aim and the touch, which was kept from the page. */
  missed = false;
  readonly frames: FrameTree;

  private constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
    tree: Branch,
    private readonly listener: TabListener,
  ) {
    this.frames = new FrameTree({ cdp }, tree, listener, () => this.read(undefined));
  }

  /** A page that is `unused` so far is blank, and is about to be sent to the app. */
  static async attach(page: Page, listener: TabListener, unused: boolean): Promise<Tab> {
    page.on("dialog", (dialog) => listener.dialog(dialog));
    page.on("pageerror", (error) => listener.incident({ kind: "script-error", message: firstLine(error) }));
    const cdp = await page.context().newCDPSession(page);
    // In this order, each frame is either in the tree or told of later.
    const [, { frameTree }] = await Promise.all([cdp.send("Page.enable"), cdp.send("Page.getFrameTree")]);
    const tab = new Tab(page, cdp, frameTree, listener);
    page.on("crash", () => listener.crashed([tab.frames.main, ...tab.frames.shown].map(({ id }) => id)));
    page.on("filechooser", (chooser) => {
      tab.chooser = chooser;
      listener.workChanged();
    });
    tab.listen(frameTree.frame.id, listener);
    page.on("close", followNetwork(cdp, tab.frames, listener));
    await tab.instrument(tab.frames.main.host, Promise.resolve(), !unused);
    return tab;
  }

  /** Sends all at once. `known` settles when the session's frames are in the tree, as their children need them to be. */
  private instrument(host: Host, known: Promise<unknown>, runImmediately = true): Promise<unknown> {
    const { cdp, remote } = host;
    this.hearScripts(host);
    return Promise.all([
      cdp.send("Runtime.enable"),
      cdp.send("Network.enable"),
      cdp.send("Runtime.addBinding", { name: workBinding }),
      cdp.send("Runtime.addBinding", { name: locationBinding }),
      cdp.send("Runtime.addBinding", { name: reportBinding, executionContextName: worldName }),
      cdp.send("Runtime.addBinding", { name: missedBinding, executionContextName: worldName }),
      cdp.send("Page.addScriptToEvaluateOnNewDocument", {
        source: watchScript,
        worldName,
        runImmediately,
      }),
      attachToFrames(cdp, remote, (session) => void known.then(() => this.adopt(session))),
    ]);
  }

  /** Takes on a frame that has a process of its own, and then lets its page load. */
  private async adopt(remote: FrameSession): Promise<void> {
    const { cdp } = remote;
    const host = { cdp, remote };
    this.frames.follow(host);
    const abandon = followNetwork(cdp, this.frames, this.listener);
    remote.news.on("end", abandon);
    // A frame may go at any time.
    const known = Promise.allSettled([
      cdp.send("Page.enable"),
      cdp.send("Page.getFrameTree").then(({ frameTree }) => this.frames.graft(host, frameTree)),
    ]);
    await Promise.allSettled([this.instrument(host, known), cdp.send("Runtime.runIfWaitingForDebugger")]);
  }

  private listen(mainFrame: string, listener: TabListener): void {
    const { cdp } = this;
    const setLoading = (frameId: string, loading: boolean): void => {
      if (frameId !== mainFrame) return;
      this.loading = loading;
      listener.work.ended(leaving, Date.now());
      listener.workChanged();
    };
    // The page says at once that it is leaving, and the browser only once it has begun to load the next.
    cdp.on("Page.frameRequestedNavigation", ({ frameId, disposition, url }) => {
      if (frameId === mainFrame && disposition === "currentTab" && /^(https?|file):/.test(url))
        listener.work.started(leaving, undefined, Date.now());
    });
    cdp.on("Page.navigatedWithinDocument", () => listener.work.ended(leaving, Date.now()));
    cdp.on("Page.frameStartedLoading", ({ frameId }) => setLoading(frameId, true));
    cdp.on("Page.frameStoppedLoading", ({ frameId }) => setLoading(frameId, false));
    // Pictures and adverts may take any time, and are not waited for.
    cdp.on("Page.domContentEventFired", () => setLoading(mainFrame, false));
    cdp.on("Page.frameNavigated", ({ frame }) => {
      if (frame.id !== mainFrame) return;
      if (listener.inFront(this)) listener.work.clear();
      this.frames.main.work = undefined;
      listener.workChanged();
      this.chooser = undefined;
    });
  }

  private hearScripts(host: Host): void {
    const { cdp } = host;
    const { listener } = this;
    cdp.on("Page.windowOpen", ({ url }) => listener.opens(url));
    cdp.on("Runtime.bindingCalled", ({ name, payload, executionContextId }) => {
      const frame = this.frames.withWorld(host, executionContextId);
      if (name === reportBinding && frame) {
        const report = frame.receive(JSON.parse(payload));
        this.frames.link();
        if (!frame.parent || frame.embed) this.read(report);
      } else if (name === workBinding && frame) {
        frame.work = parseWork(payload);
        listener.workChanged();
      } else if (name === locationBinding) listener.asksLocation(this);
      else if (name === missedBinding) this.missed = true;
    });
  }

  private read(cause: PageReport | undefined): void {
    this.report = this.frames.read();
    this.listener.reported(this, cause);
  }

  /** Calls the document that holds the node in the arguments. Answers with undefined if that went away meanwhile. */
  call<Name extends keyof PageApi>(name: Name, ...args: Parameters<PageApi[Name]>): Answer<Name> {
    const { frames } = this;
    if (frames.all.length === 1) return frames.main.call(name, ...args);
    const display = { x: 0, y: 0, ...this.listener.display };
    const across: { [Each in keyof PageApi]?: (...args: Parameters<PageApi[Each]>) => Answer<Each> } = {
      flush: () => frames.flush().then(() => false),
      tell: (news) => frames.tell(news),
      aim: (node, guarded) => aimThrough(frames, node, guarded),
      advance: async (ref, direction) => {
        const embedded = frames.shown.find(({ embed }) => embed?.ref === ref);
        return (embedded ?? frames.holding(ref ?? 0))?.call("advance", embedded ? undefined : ref, direction);
      },
      scroll: (direction, ref) => scrollThrough(frames, display, direction, ref),
    };
    const ref = args.find((arg) => typeof arg === "number") ?? 0;
    return across[name]?.(...args) ?? frames.holding(ref)?.call(name, ...args) ?? Promise.resolve(undefined);
  }
}

/** The page's own scripts may get at this binding, and send anything. */
function parseWork(payload: string): WorkReport | undefined {
  try {
    const report: WorkReport = JSON.parse(payload);
    return { ...report, jobs: report.jobs.filter(({ origin, startedAt }) => origin + startedAt > 0) };
  } catch {
    return undefined;
  }
}
