/* What the script that follows a page's work tells the device, and the script that reads the page. */

export const workBinding = "__tapproofWork";

/** Fired on the window, between the two worlds. */
export const workEvents = {
  /** The reader has seen a change. It is told whether an earlier action's work made it. */
  changed: "tapproof-changed",
  /** A script has changed a field, which raises no event of the browser's. */
  wrote: "tapproof-wrote",
  /** The reader asks what made the changes since it last asked. */
  asked: "tapproof-cause-asked",
  /** The answer to either, as JSON in its `detail`. */
  told: "tapproof-cause-told",
} as const;

export type JobKind =
  /** A request that reads. It lasts until its answer, and again while the body is read. */
  | "read"
  | "write"
  | "stream"
  /** A socket's first data, or its reply, which it may never give. */
  | "reply"
  /** A picture that is loading, and that no script of the app's waits for. */
  | "picture"
  /** A message to a worker, which may never reply. */
  | "worker"
  | "timer"
  | "interval"
  | "animation"
  /** Something that the browser hands back in a moment, such as a tap's click or a read of storage. */
  | "handover";

/** One piece of work that a page has under way. Times are milliseconds of the machine's clock. */
export interface Job {
  kind: JobKind;
  /** When the action began that led to it, or the page began to load. */
  origin: number;
  /** The page's loading led to it, with no touch since. */
  loading: boolean;
  startedAt: number;
  /** How long a timer or an animation runs. */
  delayMs?: number;
  /** A request's method and address. */
  endpoint?: string;
  /** It is a further round of a loop, or follows from one. */
  repeated: boolean;
  /** When the answer that led to it came, if that was a failure. */
  failedAt?: number;
}

export interface WorkReport {
  jobs: Job[];
  /** The last request that failed, by its origin. */
  failure?: { origin: number; at: number };
  /** When an action last sent the server something. */
  wroteAt?: number;
  /** The page hears from its server unasked: by a socket, a stream or polling. */
  listens: boolean;
}

/** What made a change. */
export interface ChangeCause {
  origin: number;
  /** The last thing that was waited for on the way to it. */
  via: "action" | "timer" | "answer";
  /** Work of the same kind is to follow, as in a loop. */
  recurring: boolean;
  /** It was drawn frame by frame, and such a loop may draw anything. */
  framed: boolean;
  /** When a script made it. It may be read much later. */
  at?: number;
}

/** Near enough to tell an app's own hosts from its trackers'. */
export function site(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname.split(".").slice(-2).join(".") : "";
}

/** Without its query, which may hold a secret. */
export function endpointOf(method: string, url: string): string {
  return `${method} ${url.split(/[?#]/, 1)[0]?.slice(0, 200)}`;
}
