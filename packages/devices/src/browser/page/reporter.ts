import { changesBetween, isUnchanged } from "../node-changes.ts";
import { reportBinding, type SentReport } from "../report.ts";
import { noteDrawing } from "./canvases.ts";
import { takeCause } from "./change-cause.ts";
import { holds, native } from "./dom.ts";
import { pageScrolls } from "./reach.ts";
import { asOneReading } from "./reading.ts";
import { liveRegions } from "./semantics.ts";
import { slidingAmong } from "./slides.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";

const scrollLingersMs = 60;

/** Reads the page, and sends the device what has changed since the last report. */
export class Reporter {
  latest: Snapshot = { nodes: [], pageNodes: new Map(), scale: 1, floating: [], animated: [], moving: false };
  scrolledAt = Number.NEGATIVE_INFINITY;
  /** A screenshot is being taken, so the next change is reported even if no node shows it. */
  capturing = false;
  /** What the device has: the last report's nodes, and the rest of it as JSON. */
  readonly sent = { nodes: [] as Snapshot["nodes"], page: "" };
  private readonly shadowRoots = new Set<ShadowRoot>();
  /** The texts and elements that were written since the last report. */
  private readonly written = new Set<Node>();

  constructor(private readonly onNewRoot: (root: ShadowRoot) => void) {}

  noteChange(): void {
    if (this.capturing) this.sent.page = "";
    this.capturing = false;
  }

  noteMutations(records: MutationRecord[]): void {
    if (records.length > 0) this.noteChange();
    for (const record of records) {
      if (record.type === "characterData") this.written.add(record.target);
      // Several siblings at once are a page being redrawn.
      const added = [...record.addedNodes];
      const redrawn =
        added.filter((node) => node instanceof Element).length > 1 && record.removedNodes.length > 1;
      if (!redrawn && this.written.size < 200) for (const node of added) this.written.add(node);
    }
  }

  /** Answers whether the page is moving, and so must be read again at its next frame. */
  report(): boolean {
    const scrolling = performance.now() - this.scrolledAt < scrollLingersMs;
    const unreadable = this.read();
    const { pageNodes, nodes, ...layout } = this.latest;
    const { sent } = this;
    const moving = layout.moving || scrolling;
    const parsing = window !== top && document.readyState === "loading";
    const [scrolls, sliding] = [window !== top && pageScrolls(), slidingAmong(pageNodes)];
    const page = JSON.stringify({
      ...layout,
      url: location.href,
      moving,
      unreadable,
      parsing,
      scrolls,
      sliding,
    });
    const news: Pick<SentReport, "rewritten" | "cause" | "changes"> = {
      rewritten: this.rewrittenNotices(),
      cause: takeCause(),
      changes: changesBetween(sent.nodes, nodes),
    };
    if (page !== sent.page || news.rewritten.length > 0 || !isUnchanged(sent.nodes, news.changes)) {
      Reflect.get(globalThis, reportBinding)(`${page.slice(0, -1)},${JSON.stringify(news).slice(1)}`);
      // A canvas's node is written to between readings.
      sent.nodes = nodes.map((node) => (node.role === "surface" ? { ...node } : node));
    }
    sent.page = page;
    this.written.clear();
    return moving || layout.animated.length > 0;
  }

  /** Answers with why the page could not be read, if it could not. */
  private read(): string | undefined {
    const { shadowRoots } = this;
    const knownRoots = shadowRoots.size;
    try {
      this.latest = asOneReading(() => takeSnapshot(shadowRoots));
      noteDrawing(this.latest);
      return undefined;
    } catch (error) {
      return error instanceof Error ? error.message : String(error);
    } finally {
      for (const root of [...shadowRoots].slice(knownRoots)) this.onNewRoot(root);
      for (const root of shadowRoots) if (!root.host.isConnected) shadowRoots.delete(root);
    }
  }

  /** A notice that is redrawn along with the whole page around it has said nothing new. */
  private rewrittenNotices(): number[] {
    const changes = [...this.written].flatMap((node) =>
      node instanceof Element ? node : (node.parentElement ?? []),
    );
    const refs: number[] = [];
    for (const [ref, { element, layer, phrase, state }] of changes.length > 0 ? this.latest.pageNodes : []) {
      const notice = phrase && (state.live ? (native(element).closest(liveRegions) ?? layer) : layer);
      if (!notice) continue;
      const alone = (change: Element): boolean =>
        holds(notice, change) || native(change).textContent === native(notice).textContent;
      if (changes.some((change) => holds(change, element) && alone(change))) refs.push(ref);
    }
    return refs;
  }
}
