import { handOverClosedRoots } from "./declared-roots.ts";
import type { DevTools, FrameSession } from "./frame-session.ts";
import { withChanges } from "./node-changes.ts";
import { type Embed, type PageApi, type PageReport, type SentReport, worldName } from "./report.ts";
import type { WorkReport } from "./work-report.ts";

export type Answer<Name extends keyof PageApi> = Promise<Awaited<ReturnType<PageApi[Name]>> | undefined>;

/** The way to a frame's document: the tab's session, or that of a frame with a process of its own. */
export interface Host {
  cdp: DevTools;
  remote?: FrameSession;
}

/** A tab's own page, or one that is embedded in it, with our script in a world of its own. */
export class PageFrame {
  report: PageReport | undefined;
  work: WorkReport | undefined;
  world: number | undefined;
  /** The world of the page's own scripts. */
  ownWorld: number | undefined;
  /** The ref of its element in the parent. */
  owner: number | undefined;
  /** The reader has been started in the frame's present document. That happens only once the frame is drawn. */
  watched = false;
  /** A new document has been asked for, and has not begun to arrive. */
  leaving = false;
  /** The last report's nodes. The next report is sent as changes to them. */
  private nodes: PageReport["nodes"] = [];

  constructor(
    /** The frame's DevTools session, which changes as the frame goes from one site to another. */
    public host: Host,
    readonly id: string,
    readonly parent: PageFrame | undefined,
    /** Its refs count up from here. */
    readonly firstRef: number,
  ) {}

  /** Where it lies in its parent. Undefined unless it is drawn, as are all the frames around it. */
  get embed(): Embed | undefined {
    const { parent, owner } = this;
    if (parent?.parent && !parent.embed) return undefined;
    return parent?.report?.embeds?.find(({ ref }) => ref === owner);
  }

  /** Its process has stopped answering, so its last report may no longer hold. */
  get stalled(): boolean {
    return this.host.remote?.stalled === true;
  }

  /** Between two documents, a frame with a process of its own answers nothing. */
  get inTransit(): boolean {
    return this.leaving && this.host.remote?.frameId === this.id;
  }

  /** Worlds are numbered by process, so the old numbers would name another frame's. */
  moveTo(host: Host): void {
    if (host === this.host) return;
    this.host = host;
    this.forgetWorlds();
    this.forgetDocument();
  }

  forgetWorlds(): void {
    this.world = undefined;
    this.ownWorld = undefined;
  }

  forgetDocument(): void {
    this.report = undefined;
    this.work = undefined;
    this.watched = false;
  }

  receive({ changes, ...page }: SentReport): PageReport {
    this.nodes = withChanges(this.nodes, changes);
    this.report = { ...page, nodes: this.nodes };
    return this.report;
  }

  /** Answers with undefined if the document went away meanwhile, or has stalled. */
  call<Name extends keyof PageApi>(name: Name, ...args: Parameters<PageApi[Name]>): Answer<Name> {
    return this.unlessStalled(this.ask(name, ...args));
  }

  /** Has the frame report, including any closed shadow roots that its HTML has declared. */
  look(when: "flush" | "look"): Promise<void> {
    return this.unlessStalled(this.search(when));
  }

  /** Only the browser can tell which element holds a frame of another origin. */
  async findOwner(): Promise<void> {
    const { parent } = this;
    this.owner = await parent?.unlessStalled(parent.refOfFrame(this.id));
  }

  private unlessStalled<T>(work: Promise<T>): Promise<T | undefined> {
    return this.host.remote?.unlessStalled(work) ?? work;
  }

  private async ask<Name extends keyof PageApi>(
    name: Name,
    ...args: Parameters<PageApi[Name]>
  ): Answer<Name> {
    const answer = await this.host.cdp
      .send("Runtime.callFunctionOn", {
        functionDeclaration: "(name, ...args) => tapproof[name](...args)",
        executionContextId: this.world,
        arguments: [name, ...args].map((value) => ({ value })),
        returnByValue: true,
        awaitPromise: true,
      })
      .catch(() => undefined);
    return answer?.result.value;
  }

  private async search(when: "flush" | "look"): Promise<void> {
    // The document may go at any time.
    if (this.ownWorld === undefined) await this.startWorlds().catch(() => undefined);
    if (!(await this.ask(when))) return;
    if (await handOverClosedRoots(this.host.cdp, this.world).catch(() => false)) await this.ask("look");
    await this.ask("searched");
  }

  /**
   * Our scripts start along with the page's own world. Once a frame's session has ended, Chromium no longer makes that
   * world for a page with no scripts in the same process, until something asks for one of its nodes there.
   */
  private async startWorlds(): Promise<void> {
    const { cdp } = this.host;
    const { executionContextId } = await cdp.send("Page.createIsolatedWorld", {
      frameId: this.id,
      worldName,
    });
    const { result } = await cdp.send("Runtime.evaluate", {
      expression: "document",
      contextId: executionContextId,
    });
    const { node } = await cdp.send("DOM.describeNode", { objectId: result.objectId });
    await cdp.send("DOM.resolveNode", { backendNodeId: node.backendNodeId });
  }

  private async refOfFrame(frameId: string): Promise<number> {
    const { cdp } = this.host;
    const { backendNodeId } = await cdp.send("DOM.getFrameOwner", { frameId });
    const { object } = await cdp.send("DOM.resolveNode", {
      backendNodeId,
      executionContextId: this.world,
    });
    const { result } = await cdp.send("Runtime.callFunctionOn", {
      functionDeclaration: "function () { return tapproof.refOf(this) }",
      objectId: object.objectId,
    });
    return result.value;
  }
}
