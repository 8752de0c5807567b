import { type Message, message } from "@tapproof/messages";
import type { WorkUnderWay } from "@tapproof/protocol";
import type { ChangeCause, Job, WorkReport } from "./work-report.ts";

/** A request that takes longer is no longer waited for. */
const longestRequestMs = 10_000;
/** How long to wait for what may never come: a socket's reply, a new page's first data, a picture. */
const arrivalMs = 2_000;
/** A new page that is still asking the same of its server by now is polling. */
const pageDataMs = 3_000;
/** A wait this short, such as a search box's debounce, is a part of the action. */
const momentMs = 500;
const nextChunkMs = 100;
/** A busy machine runs a timer late. */
const lateMs = 2_000;
const mostTimesTold = 20;

export interface Wait {
  what: Message;
  until: number;
}

const dueAt = ({ startedAt, delayMs = 0 }: Job): number => startedAt + delayMs;
const isTimer = ({ kind }: Job): boolean => kind === "timer" || kind === "interval";

/** These stand for the endpoint of a page whose address is not known yet. */
export const newTabPage = "GET of a new tab's page";
export const framePage = "GET of a frame's page";

function describe({ kind, endpoint = "" }: Job): Message {
  if (kind === "picture") return message("pending.picture", { url: endpoint.replace("GET ", "") });
  if (kind === "stream") return message("pending.stream", { endpoint });
  if (endpoint === newTabPage) return message("pending.new-tab");
  if (endpoint === framePage) return message("pending.frame");
  return endpoint ? message("pending.answer", { endpoint }) : message("pending.retry");
}

/** The work that a session's pages have under way, and which of it a step waits for. It keeps no time of its own. */
export class Work {
  /** When the last request that was waited for ended. */
  endedAt = 0;
  /** When the action last brought a text. */
  textCameAt = 0;
  /** The action has led to another address, whose streams and pollers are a new page's. */
  movedOn = false;
  private readonly actions: number[] = [];
  private readonly failures = new Map<number, number>();
  private reports: readonly WorkReport[] = [];
  /** What the browser loads with no script asking: pages, scripts and style sheets. */
  private readonly loads = new Map<string, Job>();

  /** The number of the last action. Opening the app is 0. */
  get action(): number {
    return this.actions.length - 1;
  }

  get actedAt(): number {
    return this.actions.at(-1) ?? 0;
  }

  get listens(): boolean {
    return this.reports.some(({ listens }) => listens);
  }

  /** An interval that has not yet had its turn may be a poller's. */
  get mayHear(): boolean {
    return (
      this.listens ||
      this.jobs.some(
        ({ kind, repeated }) => (kind === "interval" && !repeated) || kind === "read" || kind === "stream",
      )
    );
  }

  private get jobs(): Job[] {
    return [...this.reports.flatMap(({ jobs }) => jobs), ...this.loads.values()];
  }

  /** The timers that may take a toast away. */
  get timers(): Job[] {
    return this.jobs.filter((job) => isTimer(job) && !job.repeated && (job.delayMs ?? 0) >= 25);
  }

  private get own(): Job[] {
    return this.jobs.filter(({ origin }) => origin >= this.actedAt);
  }

  /** Called just before an action. */
  begin(now: number): void {
    this.actions.push(now);
    this.movedOn = false;
  }

  /** Takes the work reports of the page in front, and of its frames that are drawn. */
  setReports(reports: readonly WorkReport[], now: number): void {
    const asking = (): number => this.own.filter(({ kind }) => kind === "read" || kind === "write").length;
    const before = asking();
    this.reports = reports;
    if (asking() < before) this.endedAt = now;
    for (const { failure } of reports) if (failure) this.noteFailure(failure.origin, failure.at);
  }

  noteFailure(origin: number, at: number): void {
    this.failures.set(this.actionAt(origin), at);
  }

  /** With no `endpoint`, it is something that the browser is about to begin. */
  started(id: string, endpoint: string | undefined, now: number): void {
    const posts = this.action > 0 && endpoint?.startsWith("POST ");
    const kind = posts ? "write" : endpoint ? "read" : "handover";
    this.loads.set(id, { kind, endpoint, origin: now, startedAt: now, loading: false, repeated: false });
  }

  ended(id: string, now: number): void {
    if (this.loads.delete(id)) this.endedAt = now;
  }

  /** The page has gone, with all that it had asked for. */
  clear(): void {
    this.loads.clear();
  }

  /** When one of that action's requests last failed, counted from the action. */
  failedAtMs(action: number): number | undefined {
    const at = this.failures.get(action);
    return at === undefined ? undefined : at - (this.actions[action] ?? 0);
  }

  /** What a loop or a socket brings after an action has written to the server may well be its result. */
  actionBehind({ origin, via, recurring }: ChangeCause): number {
    const wrote = this.reports.some(({ wroteAt = 0 }) => wroteAt >= this.actedAt);
    return via === "answer" && recurring && wrote ? this.action : this.actionAt(origin);
  }

  /** Until when settling waits for the action's short-lived work, if any is under way. */
  immediate(now: number): number | undefined {
    return this.own.map((job) => this.immediateUntil(job)).find((until) => until > now);
  }

  /** The network work that is to end before an expectation passes. */
  pending(now: number): Wait | undefined {
    const job = this.jobs.find((one) => this.pendingUntil(one) > now);
    return job && { what: describe(job), until: this.pendingUntil(job) };
  }

  /** Whether data is on its way, such as a list's next rows. */
  asking(now: number): boolean {
    return this.jobs.some((job) => job.kind !== "picture" && this.pendingUntil(job) > now);
  }

  /** A request that is still open, a write before any other. A stream that has fallen silent is open by design. */
  unanswered(now: number): { endpoint: string; write: boolean; ageMs: number } | undefined {
    const isOpen = (job: Job): boolean =>
      job.kind === "read"
        ? !job.repeated
        : job.kind === "stream" && !this.ofNewPage(job) && now - job.startedAt < arrivalMs;
    const job = this.jobs.find((one) => this.isWrite(one)) ?? this.own.find(isOpen);
    return job && { endpoint: job.endpoint ?? "", write: job.kind === "write", ageMs: now - job.startedAt };
  }

  /** When the action's timers, animations and workers are next to have their turn, since the action. */
  dueAtMs(now: number): number[] {
    const times = this.own.flatMap((job) => {
      // A page's clocks and sockets go on for as long as it is open.
      if (job.loading && (job.repeated || job.kind === "interval" || job.delayMs === undefined)) return [];
      if (job.delayMs !== undefined) return dueAt(job);
      return (job.kind === "worker" || job.kind === "reply") && !job.repeated ? now : [];
    });
    const sorted = [...new Set(times.map((time) => time - this.actedAt))].sort((a, b) => a - b);
    return sorted.slice(0, mostTimesTold);
  }

  /** When the timers, animations, workers and open reads of earlier actions are next due. */
  earlier(now: number): WorkUnderWay["earlier"] {
    const told = this.jobs.flatMap((job) => {
      const { kind, origin, loading, repeated, delayMs } = job;
      if (origin >= this.actedAt || loading) return [];
      if (delayMs === undefined && (repeated || (kind !== "read" && kind !== "worker"))) return [];
      const due = delayMs === undefined ? now : dueAt(job);
      return { action: this.actionAt(origin), dueAtMs: due - this.actedAt };
    });
    return told.sort((a, b) => a.dueAtMs - b.dueAtMs).slice(0, mostTimesTold);
  }

  /** Whether anything that the action started may have its turn by then. */
  mayActBy(time: number, now: number): boolean {
    return this.pending(now) !== undefined || this.dueAtMs(now).some((ms) => this.actedAt + ms <= time);
  }

  private actionAt(time: number): number {
    return Math.max(
      0,
      this.actions.findLastIndex((at) => at <= time),
    );
  }

  private ofNewPage({ loading }: Job): boolean {
    return loading || this.movedOn;
  }

  /** An earlier action's write counts too: a later check may rest on it. */
  private isWrite({ kind, origin, repeated, startedAt }: Job): boolean {
    return (
      kind === "write" && (!repeated || (origin >= this.actedAt && startedAt < origin + longestRequestMs))
    );
  }

  /** A timer that follows a failure, unless the app has said something since: then it is that message's. */
  private isRetry(job: Job): boolean {
    const { failedAt = 0, origin } = job;
    return isTimer(job) && failedAt > this.textCameAt && dueAt(job) <= origin + longestRequestMs;
  }

  private pendingUntil(job: Job): number {
    const { kind, origin, startedAt, repeated } = job;
    if (this.isWrite(job)) return startedAt + longestRequestMs;
    if (origin < this.actedAt) return 0;
    if (this.isRetry(job)) return dueAt(job) + lateMs;
    if (kind === "reply" || kind === "picture") return repeated ? 0 : startedAt + arrivalMs;
    if (kind === "stream" && this.ofNewPage(job))
      return repeated ? Math.min(startedAt + nextChunkMs, origin + pageDataMs) : startedAt + arrivalMs;
    if (kind === "read" && !repeated) return startedAt + longestRequestMs;
    if (kind !== "read" && kind !== "stream") return 0;
    return origin + (this.ofNewPage(job) && job.failedAt === undefined ? pageDataMs : longestRequestMs);
  }

  private immediateUntil(job: Job): number {
    const { kind, startedAt, repeated, delayMs = 0 } = job;
    if (kind === "handover") return startedAt + lateMs;
    if (isTimer(job) && !repeated && delayMs <= momentMs) return dueAt(job) + lateMs;
    if (kind === "picture" || (kind === "stream" && repeated)) return 0;
    const until = this.pendingUntil(job);
    return kind === "reply" && !this.ofNewPage(job) ? Math.min(until, startedAt + momentMs) : until;
  }
}
