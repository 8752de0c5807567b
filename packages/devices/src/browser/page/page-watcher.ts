import { canvasEvents, listenerEvent, listeningEvent, missedBinding, shadowEvents } from "../report.ts";
import { workEvents } from "../work-report.ts";
import { noteChange } from "./change-cause.ts";
import { lineage, native, noteClosedRoot } from "./dom.ts";
import { ReportSchedule } from "./report-schedule.ts";
import { Reporter } from "./reporter.ts";
import { listened, liveRegions } from "./semantics.ts";
import { noteMutations, noteTick, watchSlides } from "./slides.ts";
import { watchTouches } from "./touch-guard.ts";

const watched = { subtree: true, childList: true, attributes: true, characterData: true };
const changeEvents = [
  ...["input", "change", "focusin", "focusout", "toggle", "load", "DOMContentLoaded", "scroll"],
  ...["transitionrun", "transitionend", "transitioncancel", "animationstart", "animationend"],
  ...["invalid", "error", canvasEvents.changed],
];

const tellMissed = (): void => Reflect.get(globalThis, missedBinding)("");

/** A toast may be gone again before a deferred report. */
function touchesNotice(records: MutationRecord[]): boolean {
  const isNotice = (at: Element): boolean =>
    native(at).matches(liveRegions) || getComputedStyle(at).position === "fixed";
  return [...records.slice(0, 10), ...records.slice(-10)]
    .flatMap((record) => [record.target, native(record.target).parentNode, record.addedNodes[0]])
    .some((node) => node instanceof Element && [...lineage(node)].slice(0, 4).some(isNotice));
}

/** Hears of each change to the page, and schedules a report of it. */
export class PageWatcher {
  readonly reporter = new Reporter((root) => this.watchRoot(root));
  readonly schedule = new ReportSchedule(() => {
    this.reporter.noteMutations(this.observer.takeRecords());
    return this.reporter.report();
  });
  /** HTML may have declared closed shadow roots, which only the browser can find. */
  mayHaveClosedRoots = true;
  /** Undefined until `watch`. A page that is written anew gets another root element, and loses its listeners. */
  private documentElement: Element | null | undefined;
  /** A loose node that the page's world is about to put in a closed root, to show us that root. */
  private probe: Node | undefined;

  private readonly observer: MutationObserver = new MutationObserver((records) => {
    if (this.documentElement !== document.documentElement) this.watch();
    this.reporter.noteMutations(records);
    const { old, urgent } = noteChange();
    if (old) noteTick(records);
    else noteMutations(records);
    // A page that is still being parsed is drawn in pieces that nobody sees.
    if (document.readyState === "loading") this.schedule.atNextFrame();
    else this.schedule.afterTask(urgent || (this.schedule.isOverBudget && touchesNotice(records)));
  });

  /** Calling it again adds no listener twice. */
  watch(): void {
    this.mayHaveClosedRoots ||= this.documentElement !== document.documentElement;
    this.documentElement = document.documentElement;
    this.watchRoot(document);
    watchTouches(tellMissed);
    this.listenToHooks();
    for (const type of ["hashchange", "popstate", "resize", "pageshow"])
      addEventListener(type, this.onChange);
    addEventListener(workEvents.wrote, this.onFieldWritten);
  }

  listenToHooks(): void {
    for (const type of [listenerEvent, ...Object.values(shadowEvents)]) addEventListener(type, this.onHook);
    dispatchEvent(new Event(listeningEvent));
  }

  /** Most events do not leave a shadow root, so each root has its own listeners. */
  private watchRoot(root: Document | ShadowRoot): void {
    this.observer.observe(root, watched);
    watchSlides(root);
    for (const type of changeEvents)
      root.addEventListener(type, this.onChange, { capture: true, passive: true });
  }

  private readonly onChange = (event: Event): void => {
    const { reporter, schedule } = this;
    // The device has had other pages' reports while this one was in the back-forward cache.
    if (event instanceof PageTransitionEvent && event.persisted) reporter.sent.nodes = [];
    if (event.type === "pageshow") reporter.sent.page = "";
    if (event.type === "scroll") reporter.scrolledAt = performance.now();
    reporter.noteChange();
    if (event.type.startsWith("focus")) schedule.afterFocus();
    else schedule.atNextFrame();
  };

  private readonly onFieldWritten = (): void => {
    this.reporter.noteChange();
    this.schedule.afterTask(noteChange().urgent);
  };

  /** Takes an element that the page's own world sends over. */
  private readonly onHook = (event: Event): void => {
    if (!(event instanceof MouseEvent && event.relatedTarget instanceof Node)) return;
    event.preventDefault();
    if (event.type === listenerEvent) listened.add(event.relatedTarget);
    else if (event.type === shadowEvents.parsed) this.mayHaveClosedRoots = true;
    else if (event.type === shadowEvents.probe) this.probe = event.relatedTarget;
    else {
      const root = this.probe?.getRootNode();
      if (root instanceof ShadowRoot) noteClosedRoot(root);
      this.probe = undefined;
      if (this.documentElement !== undefined) this.schedule.atNextFrame();
    }
  };
}
