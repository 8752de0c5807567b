import type { CDPSession } from "playwright-core";
import { handOverClosedRoots } from "./declared-roots.ts";
import { withChanges } from "./node-changes.ts";
import type { Embed, PageApi, PageReport, SentReport } from "./report.ts";
import type { WorkReport } from "./work-report.ts";

export type Answer<Name extends keyof PageApi> = Promise<Awaited<ReturnType<PageApi[Name]>> | undefined>;

/** A tab's own page, or one that is embedded in it, with our script in a world of its own. */
export class PageFrame {
  report: PageReport | undefined;
  work: WorkReport | undefined;
  world: number | undefined;
  /** The world of the page's own scripts. */
  ownWorld: number | undefined;
  /** The ref of its element in the parent. */
  owner: number | undefined;
  /** It has been told to report its present document. A frame that is never drawn never is. */
  watched = false;
  /** A new document has been asked for, and has not begun to arrive. */
  leaving = false;
  /** Those of the last report, which the next one builds on. */
  private nodes: PageReport["nodes"] = [];

  constructor(
    private readonly cdp: CDPSession,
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

  receive({ changes, ...page }: SentReport): PageReport {
    this.nodes = withChanges(this.nodes, changes);
    this.report = { ...page, nodes: this.nodes };
    return this.report;
  }

  /** Answers with undefined if the document went away meanwhile. */
  async call<Name extends keyof PageApi>(name: Name, ...args: Parameters<PageApi[Name]>): Answer<Name> {
    const answer = await this.cdp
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

  /** Has it report, with all that its HTML has declared. */
  async look(when: "flush" | "look"): Promise<void> {
    if (!(await this.call(when))) return;
    // The document may go at any time.
    if (await handOverClosedRoots(this.cdp, this.world).catch(() => false)) await this.call("look");
    await this.call("searched");
  }

  /** Only the browser can tell which element holds a frame of another origin. */
  async findOwner(): Promise<void> {
    const { cdp } = this;
    const { backendNodeId } = await cdp.send("DOM.getFrameOwner", { frameId: this.id });
    const { object } = await cdp.send("DOM.resolveNode", {
      backendNodeId,
      executionContextId: this.parent?.world,
    });
    const { result } = await cdp.send("Runtime.callFunctionOn", {
      functionDeclaration: "function () { return tapproof.refOf(this) }",
      objectId: object.objectId,
    });
    this.owner = result.value;
  }
}
