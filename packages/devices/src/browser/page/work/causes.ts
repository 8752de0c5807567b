import { systemEvents } from "../../report.ts";
import { type ChangeCause, type Job, type JobKind, type WorkReport, workEvents } from "../../work-report.ts";

/*
 * Follows cause and effect through a page's scripts. Whatever calls a script back first says whose work that is, and
 * the answer holds to the end of the task, so across every `await`. Work that is started meanwhile inherits it. A task
 * of no known cause is taken for the last action's, which can only make a step wait longer.
 */

export interface Cause extends Omit<ChangeCause, "recurring" | "at">, Pick<Job, "loading" | "failedAt"> {
  /** The signatures of the work that led here. */
  chain: readonly string[];
  /** Some work in that chain has repeated, as in a loop. */
  looping?: boolean;
  /** The server sent it unasked, so more may come at any time. */
  pushed?: boolean;
}

export interface Work extends Job {
  cause: Cause;
  /** Equal for each round of a loop. */
  signature?: string;
}

/** Taken before the page can replace them. */
const { dispatchEvent, CustomEvent, Event, setTimeout } = window;
const { stringify } = JSON;
const postTask = scheduler.postTask.bind(scheduler);
export const now = Date.now;
/** Taken before it is wrapped, so that listeners of ours do not pass for a script that drags a list. */
const { addEventListener } = window;

const longestChain = 12;
const mostReported = 100;
const touches = ["pointerdown", "pointerup", "touchstart", "touchend", "click", "keydown", "beforeinput"];

const outstanding = new Set<Work>();
const facts: Omit<WorkReport, "jobs"> = { listens: false };
let action: Cause = { origin: now(), loading: true, via: "action", framed: false, chain: [] };
let running: Cause | undefined;
/** What made the changes that the reader has yet to report. */
let changer: Cause | undefined;
let lastChange = { cause: action, at: 0 };
let taskEndAsked = false;
let stale = false;
let send = (_json: string): void => {};

export const lastAction = (): Cause => action;
export const currentCause = (): Cause => running ?? action;

/** Of the loops that are older than the last action, only the timers that an action set going are watched. */
const matters = ({ origin, repeated, failedAt, loading, delayMs }: Work): boolean =>
  origin === action.origin || !repeated || failedAt !== undefined || (!loading && Boolean(delayMs));

function endTask(): void {
  taskEndAsked = false;
  running = undefined;
  if (!stale) return;
  stale = false;
  const all = [...outstanding].filter(matters);
  const [requests, others] = [
    all.filter(({ endpoint }) => endpoint),
    all.filter(({ endpoint }) => !endpoint),
  ];
  const jobs = [...requests.slice(-mostReported), ...others.slice(-mostReported)].map(
    ({ cause: _cause, signature: _signature, ...job }) => job,
  );
  send(stringify({ ...facts, jobs } satisfies WorkReport));
}

function atTaskEnd(): void {
  if (taskEndAsked) return;
  taskEndAsked = true;
  void postTask(endTask, { priority: "user-blocking" });
}

function report(): void {
  stale = true;
  atTaskEnd();
}

export function noteFacts(news: Partial<typeof facts>): void {
  if (Object.entries(news).every(([name, value]) => Reflect.get(facts, name) === value)) return;
  Object.assign(facts, news);
  report();
}

export function enter(cause: Cause): void {
  running = cause;
  atTaskEnd();
}

type Details = Pick<Work, "signature" | "delayMs" | "endpoint">;

export function begin(kind: JobKind, details: Details = {}, cause = currentCause()): Work {
  const { origin, loading, failedAt, chain, looping = false } = cause;
  const repeated = looping || (details.signature !== undefined && chain.includes(details.signature));
  const work = { kind, origin, loading, failedAt, startedAt: now(), repeated, cause, ...details };
  outstanding.add(work);
  if (matters(work)) report();
  return work;
}

/** Ends the work, and answers whether it was still under way. */
export function end(work: Work | undefined): boolean {
  if (!work || !outstanding.delete(work)) return false;
  if (matters(work)) report();
  return true;
}

/** Ends the work after `ms` at the latest, for work whose end may raise no event. */
export function endWithin(ms: number, work: Work): Work {
  setTimeout(() => end(work), ms);
  return work;
}

/** What the page does from here to the end of the task follows from this work. */
export function resume({ cause, signature, repeated }: Work, news: Partial<Cause> = {}): void {
  const { chain } = cause;
  // A framework hands its work on by the same code again and again, with no wait.
  const looping = cause.looping || (repeated && news.via !== undefined);
  const known = signature === undefined || chain.includes(signature);
  enter({ ...cause, looping, chain: known ? chain : [...chain.slice(-longestChain), signature], ...news });
}

/** Ends the work when the promise settles, and resumes its cause for whoever awaits the answer. */
export function follow<T>(work: Work, promise: Promise<T>, news?: Partial<Cause>): Promise<T> {
  return promise.finally(() => {
    end(work);
    resume(work, news);
  });
}

/** Whether a cause is a loop's. Retries repeat too, but still belong to their action. */
function recurs({ origin, chain, pushed, failedAt }: Cause): boolean {
  if (failedAt !== undefined) return false;
  if (pushed || chain.length === 0) return pushed === true;
  for (const work of outstanding)
    if (work.origin === origin && work.signature && chain.includes(work.signature)) return true;
  return false;
}

/** An animation is told of a frame after the change that set it off. */
export function causeOfLastChange(): Cause {
  return now() - lastChange.at < 200 ? lastChange.cause : action;
}

function tell(answer: ChangeCause | "loop" | "once"): void {
  dispatchEvent.call(window, new CustomEvent(workEvents.told, { detail: stringify(answer) }));
}

function onChanged(): void {
  const cause = currentCause();
  lastChange = { cause, at: now() };
  // Changes that are read together go to the latest action among them.
  if (!changer || cause.origin >= changer.origin) changer = cause;
  if (cause.origin < action.origin) tell(recurs(cause) ? "loop" : "once");
}

function tellCause(): void {
  const animation = changer ? undefined : [...outstanding].findLast(({ kind }) => kind === "animation");
  const cause = changer ?? animation?.cause;
  const at = changer && lastChange.at;
  changer = undefined;
  if (!cause) return;
  tell({ origin: cause.origin, via: cause.via, framed: cause.framed, recurring: recurs(cause), at });
}

export function tellWrite(): void {
  dispatchEvent.call(window, new Event(workEvents.wrote));
}

export function beginAction(): void {
  action = { origin: now(), loading: false, via: "action", framed: false, chain: [] };
  running = undefined;
}

/** Calling it again adds no listener twice. */
export function followCauses(sender: typeof send): void {
  send = sender;
  addEventListener(systemEvents.acted, beginAction);
  addEventListener(workEvents.changed, onChanged);
  addEventListener(workEvents.asked, tellCause);
  for (const type of touches) addEventListener(type, onTouch, { capture: true, passive: true });
}

/** A touch may come between a task and the note that it has ended. */
function onTouch({ isTrusted }: Event): void {
  if (isTrusted) running = undefined;
}
