import { EventEmitter } from "node:events";
import type { CDPSession } from "playwright-core";

/** The DevTools session of a tab, or of a frame that has a process of its own. */
export type DevTools = Pick<CDPSession, "send" | "on">;

/** A frame's process that has not answered by now is not waited for, so that it cannot hold up the page around it. */
const stalledAfterMs = 2_000;

interface Message {
  id?: number;
  result?: unknown;
  error?: { message: string };
  method?: string;
  params?: unknown;
}

/**
 * The session of a frame from another site, whose messages travel inside those of the session around it. Playwright
 * hands out such a session only once the frame's scripts are running, and their first requests would go unseen.
 */
export class FrameSession {
  readonly cdp: DevTools;
  /** Tells of "stall" when the process stops or starts answering, and of "end". */
  readonly news = new EventEmitter<{ stall: []; end: [] }>();
  private readonly events = new EventEmitter();
  private readonly unanswered = new Map<number, (answer: Message) => void>();
  private lastId = 0;
  private overdue = 0;
  private ended = false;

  constructor(
    private readonly outer: DevTools,
    private readonly sessionId: string,
    /** The id of the session's outermost frame, which may hold others of its own site. */
    readonly frameId: string,
  ) {
    this.cdp = { send: this.send.bind(this), on: this.events.on.bind(this.events) } as unknown as DevTools;
  }

  get stalled(): boolean {
    return this.overdue > 0;
  }

  /** Answers with undefined once the process is taken for stalled. The work is still done if the process recovers. */
  unlessStalled<T>(work: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      const count = (more: number): void => {
        const was = this.stalled;
        this.overdue += more;
        if (was !== this.stalled) this.news.emit("stall");
      };
      const giveUp = (): void => {
        count(1);
        void work.catch(() => undefined).then(() => count(-1));
        resolve(undefined);
      };
      const timer = setTimeout(giveUp, stalledAfterMs).unref();
      void work.then(resolve, reject).then(() => clearTimeout(timer));
      if (this.stalled) resolve(undefined);
    });
  }

  receive(json: string): void {
    const message: Message = JSON.parse(json);
    if (message.method) this.events.emit(message.method, message.params);
    else this.unanswered.get(message.id ?? 0)?.(message);
  }

  end(): void {
    this.ended = true;
    this.news.emit("end");
    for (const answer of this.unanswered.values()) answer({ error: { message: "The frame has gone" } });
  }

  private send(method: string, params?: object): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      const answer = ({ result, error }: Message): void => {
        this.unanswered.delete(id);
        if (error) reject(new Error(`${method}: ${error.message}`));
        else resolve(result);
      };
      if (this.ended) return answer({ error: { message: "The frame has gone" } });
      this.unanswered.set(id, answer);
      const message = JSON.stringify({ id, method, params });
      this.outer
        .send("Target.sendMessageToTarget", { sessionId: this.sessionId, message })
        .catch((error: Error) => answer({ error }));
    });
  }
}

/**
 * Gives `attached` the session of each frame that leaves this one's process. The frame's page is held back until that
 * session is sent `Runtime.runIfWaitingForDebugger`. `owner` is the frame's session that `cdp` belongs to, if any.
 */
export function attachToFrames(
  cdp: DevTools,
  owner: FrameSession | undefined,
  attached: (session: FrameSession) => void,
): Promise<unknown> {
  const sessions = new Map<string, FrameSession>();
  const end = (sessionId: string): void => {
    sessions.get(sessionId)?.end();
    sessions.delete(sessionId);
  };
  cdp.on("Target.attachedToTarget", ({ sessionId, targetInfo }) => {
    const session = new FrameSession(cdp, sessionId, targetInfo.targetId);
    sessions.set(sessionId, session);
    attached(session);
  });
  cdp.on("Target.receivedMessageFromTarget", ({ sessionId, message }) =>
    sessions.get(sessionId)?.receive(message),
  );
  cdp.on("Target.detachedFromTarget", ({ sessionId }) => end(sessionId));
  owner?.news.on("end", () => [...sessions.keys()].forEach(end));
  return cdp.send("Target.setAutoAttach", {
    autoAttach: true,
    waitForDebuggerOnStart: true,
    flatten: false,
    filter: [{ type: "iframe" }],
  });
}
