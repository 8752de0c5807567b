import { changesBetween, isUnchanged } from "../node-changes.ts";
import {
  canvasEvents,
  listenerEvent,
  listeningEvent,
  missedBinding,
  type PageApi,
  reportBinding,
  type SentReport,
  shadowEvents,
  systemEvents,
} from "../report.ts";
import { workEvents } from "../work-report.ts";
import { noteDrawing } from "./canvases.ts";
import { noteChange, takeCause } from "./change-cause.ts";
import { countRefsFrom, holds, lineage, native, noteClosedRoot, refOf } from "./dom.ts";
import { dragAlong, dragTowards, withListsHeld } from "./drags.ts";
import { pick, readBack, selectContents } from "./fields.ts";
import { advance, aim, isUnderFinger, pageScroller, pageScrolls, reveal, scroll } from "./reach.ts";
import { asOneReading } from "./reading.ts";
import { listened, liveRegions } from "./semantics.ts";
import { noteMutations, noteTick, slidingAmong, watchSlides } from "./slides.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";
import { guardNextTouch, watchTouches } from "./touch-guard.ts";

/* Runs in a world of its own, which the page's scripts cannot see. It reports the page whenever it changes. */

/** The share of the page's time that reading it may take before reports are put off. */
const readingShare = 0.3;
const burstMs = 200;
/** A layer that changes more often than this is an animation, not a toast. */
const mostUrgentPerSecond = 12;
const scrollLingersMs = 60;
/** A reading this young, with no sign of a change since, is aimed by rather than taken anew. */
const freshMs = 100;
/** A tap moves the focus, and what the tap does is mostly there to be read along with that by then. */
const afterFocusMs = 50;
const watched = { subtree: true, childList: true, attributes: true, characterData: true };
const changeEvents = [
  ...["input", "change", "focusin", "focusout", "toggle", "load", "DOMContentLoaded", "scroll"],
  ...["transitionrun", "transitionend", "transitioncancel", "animationstart", "animationend"],
  ...["invalid", "error", canvasEvents.changed],
];

const shadowRoots = new Set<ShadowRoot>();
const written = new Set<Node>();
let latest: Snapshot = { nodes: [], drafts: new Map(), scale: 1, floating: [], animated: [], moving: false };
let readAt = Number.NEGATIVE_INFINITY;
let sent = "";
let sentNodes: Snapshot["nodes"] = [];
let scrolledAt = Number.NEGATIVE_INFINITY;
let budgetMs = burstMs;
let budgetAt = 0;
let urgentAt: number[] = [];
let putOff: number | undefined;
let frameAsked = false;
/** Something has changed since the last reading that counts. Whichever reading comes first takes it in. */
let due = false;
let taskAsked = false;
let urgentDue = false;
let flushes = 0;
let guardsEmbed = false;
let exposed = false;
/** HTML may have declared closed shadow roots, which only the browser can find. */
let unsearched = true;
/** The root element that is being watched. A page that is written anew loses its listeners along with it. */
let watchedRoot: Element | null | undefined;

/** A notice that is redrawn along with the whole page around it has said nothing new. */
function rewrittenNotices({ drafts }: Snapshot): number[] {
  const changes = [...written].flatMap((node) =>
    node instanceof Element ? node : (node.parentElement ?? []),
  );
  const refs: number[] = [];
  for (const [ref, { element, layer, phrase, state }] of changes.length > 0 ? drafts : []) {
    const notice = phrase && (state.live ? (native(element).closest(liveRegions) ?? layer) : layer);
    if (!notice) continue;
    const alone = (change: Element): boolean =>
      holds(notice, change) || native(change).textContent === native(notice).textContent;
    if (changes.some((change) => holds(change, element) && alone(change))) refs.push(ref);
  }
  return refs;
}

function report(): void {
  clearTimeout(putOff);
  putOff = undefined;
  note(observer.takeRecords());
  if (!document.documentElement) return;
  const started = performance.now();
  let unreadable: string | undefined;
  const knownRoots = shadowRoots.size;
  try {
    latest = asOneReading(() => takeSnapshot(shadowRoots));
    noteDrawing(latest);
  } catch (error) {
    unreadable = error instanceof Error ? error.message : String(error);
  }
  for (const root of [...shadowRoots].slice(knownRoots)) watchRoot(root);
  for (const root of shadowRoots) if (!root.host.isConnected) shadowRoots.delete(root);

  const { drafts: _drafts, nodes, ...page } = latest;
  const changes = changesBetween(sentNodes, nodes);
  const moving = page.moving || started - scrolledAt < scrollLingersMs;
  const rewritten = rewrittenNotices(latest);
  const parsing = window !== top && document.readyState === "loading";
  const [scrolls, sliding] = [window !== top && pageScrolls(), slidingAmong(latest.drafts)];
  const state = JSON.stringify({
    ...page,
    url: location.href,
    moving,
    unreadable,
    parsing,
    scrolls,
    sliding,
  });
  const news: Pick<SentReport, "rewritten" | "cause" | "changes"> = {
    rewritten,
    cause: takeCause(),
    changes,
  };
  if (state !== sent || rewritten.length > 0 || !isUnchanged(sentNodes, changes)) {
    Reflect.get(globalThis, reportBinding)(`${state.slice(0, -1)},${JSON.stringify(news).slice(1)}`);
    // A canvas's node is written to between readings.
    sentNodes = nodes.map((node) => (node.role === "surface" ? { ...node } : node));
  }
  sent = state;
  written.clear();
  due = false;
  readAt = performance.now();
  budgetMs -= readAt - started;
  if (moving || page.animated.length > 0) nextFrame();
}

function nextFrame(): void {
  due = true;
  if (frameAsked) return;
  frameAsked = true;
  requestAnimationFrame(() => {
    frameAsked = false;
    if (flushes === 0) reportDue(false);
  });
}

/** Nobody sees what a script does before its task has ended. This comes before any timer that is due by then. */
function afterTask(urgent: boolean): void {
  due = true;
  urgentDue ||= urgent;
  if (taskAsked) return;
  taskAsked = true;
  const read = (): void => {
    const wasUrgent = urgentDue;
    [taskAsked, urgentDue] = [false, false];
    reportDue(wasUrgent);
  };
  void scheduler.postTask(read, { priority: "user-blocking" });
}

function reportDue(urgent: boolean): void {
  if (!due) return;
  const now = performance.now();
  budgetMs = Math.min(burstMs, budgetMs + (now - budgetAt) * readingShare);
  budgetAt = now;
  if (urgent) urgentAt = [...urgentAt.filter((at) => now - at < 1_000), now].slice(-mostUrgentPerSecond - 1);
  if (budgetMs > 0 || (urgent && urgentAt.length <= mostUrgentPerSecond)) report();
  else putOff ??= window.setTimeout(report, Math.min(500, -budgetMs / readingShare));
}

function spoilPicture(): void {
  if (exposed) sent = "";
  exposed = false;
}

function note(records: MutationRecord[]): void {
  if (records.length > 0) spoilPicture();
  for (const record of records) {
    if (record.type === "characterData") written.add(record.target);
    // Several siblings at once are a page being redrawn.
    const added = [...record.addedNodes];
    const redrawn =
      added.filter((node) => node instanceof Element).length > 1 && record.removedNodes.length > 1;
    if (!redrawn && written.size < 200) for (const node of added) written.add(node);
  }
}

/** A toast may be gone again before a report that was put off. */
function touchesNotice(records: MutationRecord[]): boolean {
  const isNotice = (at: Element): boolean =>
    native(at).matches(liveRegions) || getComputedStyle(at).position === "fixed";
  return [...records.slice(0, 10), ...records.slice(-10)]
    .flatMap((record) => [record.target, native(record.target).parentNode, record.addedNodes[0]])
    .some((node) => node instanceof Element && [...lineage(node)].slice(0, 4).some(isNotice));
}

const observer = new MutationObserver((records) => {
  if (watchedRoot !== document.documentElement) watch();
  note(records);
  const { old, urgent } = noteChange();
  if (old) noteTick(records);
  else noteMutations(records);
  // A page that is still being parsed is drawn in pieces that nobody sees.
  if (document.readyState === "loading") nextFrame();
  else afterTask(urgent || (budgetMs <= 0 && touchesNotice(records)));
});

function onChange(event: Event): void {
  const { type } = event;
  // The device has heard from other pages while this one was put away.
  if (event instanceof PageTransitionEvent && event.persisted) sentNodes = [];
  if (type === "scroll") scrolledAt = performance.now();
  if (type === "pageshow") sent = "";
  spoilPicture();
  if (type.startsWith("focus")) {
    due = true;
    setTimeout(reportDue, afterFocusMs, false);
  } else nextFrame();
}

function onWritten(): void {
  spoilPicture();
  afterTask(noteChange().urgent);
}

/** Most events do not leave a shadow root. */
function watchRoot(root: Document | ShadowRoot): void {
  observer.observe(root, watched);
  watchSlides(root);
  for (const type of changeEvents) root.addEventListener(type, onChange, { capture: true, passive: true });
}

let probe: Node | undefined;

/** Takes an element that the page's own world hands over. */
function onHanded(event: Event): void {
  if (!(event instanceof MouseEvent && event.relatedTarget instanceof Node)) return;
  event.preventDefault();
  if (event.type === listenerEvent) listened.add(event.relatedTarget);
  else if (event.type === shadowEvents.parsed) unsearched = true;
  else if (event.type === shadowEvents.probe) probe = event.relatedTarget;
  else {
    const root = probe?.getRootNode();
    if (root instanceof ShadowRoot) noteClosedRoot(root);
    probe = undefined;
    if (watchedRoot !== undefined) nextFrame();
  }
}

function listenToHooks(): void {
  for (const type of [listenerEvent, ...Object.values(shadowEvents)]) addEventListener(type, onHanded);
  dispatchEvent(new Event(listeningEvent));
}

const tellMissed = (): void => Reflect.get(globalThis, missedBinding)("");

/** Calling it again adds no listener twice. */
function watch(): void {
  unsearched ||= watchedRoot !== document.documentElement;
  watchedRoot = document.documentElement;
  watchRoot(document);
  watchTouches(tellMissed);
  listenToHooks();
  for (const type of ["hashchange", "popstate", "resize", "pageshow"]) addEventListener(type, onChange);
  addEventListener(workEvents.wrote, onWritten);
}

const element = (ref: number | undefined): Element | undefined => latest.drafts.get(ref ?? 0)?.element;

const api: PageApi = {
  async flush() {
    flushes++;
    // A tab that is not in front draws no frames.
    await new Promise((resolve) => {
      requestAnimationFrame(resolve);
      setTimeout(resolve, 100);
    });
    flushes--;
    return api.look();
  },
  look() {
    guardsEmbed = false;
    report();
    exposed = false;
    return unsearched && document.readyState !== "loading";
  },
  async expose() {
    // What the last task has started or changed is told first, or the picture might be taken in vain.
    await scheduler.postTask(() => due && report());
    exposed = true;
  },
  searched() {
    unsearched = false;
  },
  watchFrom(firstRef) {
    countRefsFrom(firstRef);
    watch();
    [sent, sentNodes] = ["", []];
    api.look();
  },
  guardEmbed() {
    guardsEmbed = true;
    guardNextTouch(() => guardsEmbed);
  },
  aim(handle, guarded) {
    const fresh = performance.now() - readAt < freshMs && !due && putOff === undefined;
    if (!fresh || !isUnderFinger(latest.drafts.get(handle.ref))) report();
    const aimed = aim(latest, handle);
    const isCovered = (): boolean => {
      if (taskAsked || putOff !== undefined) report();
      const now = aim(latest, handle);
      return now.kind === "refused" && now.reason === "covered";
    };
    // A list or a picker opens with no touch, and the guard must not be left for a later one.
    const touches = aimed.kind === "aimed" && !aimed.options && !aimed.picker;
    guardNextTouch(guarded && touches ? isCovered : undefined);
    return aimed;
  },
  reveal(ref) {
    const draft = latest.drafts.get(ref);
    if (draft) withListsHeld(draft, () => reveal(draft));
    return draft !== undefined;
  },
  contextMenu(ref) {
    const init = { bubbles: true, cancelable: true, composed: true, pointerType: "touch" };
    element(ref)?.dispatchEvent(new PointerEvent("contextmenu", init));
  },
  scroll: (direction, ref) => scroll(direction, element(ref)),
  advance: (ref, direction) => advance(direction, ref === undefined ? pageScroller() : element(ref)),
  forgetDrawing: () => noteDrawing(latest, true),
  drag(ref, direction) {
    if (direction) return dragAlong(element(ref), direction);
    const draft = latest.drafts.get(ref ?? 0);
    return draft && dragTowards(draft);
  },
  selectContents: (ref) => selectContents(element(ref)),
  pick: (ref, choice) => pick(element(ref), choice),
  tell: (news) => void dispatchEvent(new Event(systemEvents[news])),
  contents: (ref) => readBack(element(ref)),
};

// An element with this id would be found on the window too, but not as its own.
if (!Object.hasOwn(globalThis, "tapproof")) {
  Object.assign(globalThis, { tapproof: { ...api, refOf, noteClosedRoot } });
  if (window === top) watch();
  else listenToHooks();
}
