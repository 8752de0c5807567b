import { type PageApi, systemEvents } from "../report.ts";
import { noteDrawing } from "./canvases.ts";
import { countRefsFrom, noteClosedRoot, refOf } from "./dom.ts";
import { dragAlong, dragTowards, withListsHeld } from "./drags.ts";
import { pick, readBack, selectContents } from "./fields.ts";
import { PageWatcher } from "./page-watcher.ts";
import { advance, aim, isUnderFinger, pageScroller, reveal, scroll } from "./reach.ts";
import { guardNextTouch } from "./touch-guard.ts";

/*
 * The reader: it runs in an isolated world, which the page's scripts cannot see, reports the page whenever it changes,
 * and answers the device's calls.
 */

const watcher = new PageWatcher();
const { reporter, schedule } = watcher;
/** The next touch is meant for a frame in this page. */
let guardsEmbed = false;

const element = (ref: number | undefined): Element | undefined =>
  reporter.latest.pageNodes.get(ref ?? 0)?.element;

const api: PageApi = {
  async flush() {
    await schedule.awaitFrame();
    return api.look();
  },
  look() {
    guardsEmbed = false;
    schedule.readNow();
    reporter.capturing = false;
    return watcher.mayHaveClosedRoots && document.readyState !== "loading";
  },
  async expose() {
    // What the last task has started or changed is reported first, or the screenshot might be taken in vain.
    await scheduler.postTask(() => schedule.readIfStale());
    reporter.capturing = true;
  },
  searched() {
    watcher.mayHaveClosedRoots = false;
  },
  watchFrom(firstRef) {
    countRefsFrom(firstRef);
    watcher.watch();
    Object.assign(reporter.sent, { nodes: [], page: "" });
    api.look();
  },
  guardEmbed() {
    guardsEmbed = true;
    guardNextTouch(() => guardsEmbed);
  },
  aim(handle, guarded) {
    if (!schedule.isFresh || !isUnderFinger(reporter.latest.pageNodes.get(handle.ref))) schedule.readNow();
    const aimed = aim(reporter.latest, handle);
    const isCovered = (): boolean => {
      if (schedule.isOverdue) schedule.readNow();
      const now = aim(reporter.latest, handle);
      return now.kind === "refused" && now.reason === "covered";
    };
    // A list or a picker opens with no touch, and the guard must not be left for a later one.
    const touches = aimed.kind === "aimed" && !aimed.options && !aimed.picker;
    guardNextTouch(guarded && touches ? isCovered : undefined);
    return aimed;
  },
  reveal(ref) {
    const pageNode = reporter.latest.pageNodes.get(ref);
    if (pageNode) withListsHeld(pageNode, () => reveal(pageNode));
    return pageNode !== undefined;
  },
  contextMenu(ref) {
    const init = { bubbles: true, cancelable: true, composed: true, pointerType: "touch" };
    element(ref)?.dispatchEvent(new PointerEvent("contextmenu", init));
  },
  scroll: (direction, ref) => scroll(direction, element(ref)),
  advance: (ref, direction) => advance(direction, ref === undefined ? pageScroller() : element(ref)),
  forgetDrawing: () => noteDrawing(reporter.latest, true),
  drag(ref, direction) {
    if (direction) return dragAlong(element(ref), direction);
    const pageNode = reporter.latest.pageNodes.get(ref ?? 0);
    return pageNode && dragTowards(pageNode);
  },
  selectContents: (ref) => selectContents(element(ref)),
  pick: (ref, choice) => pick(element(ref), choice),
  tell: (news) => void dispatchEvent(new Event(systemEvents[news])),
  contents: (ref) => readBack(element(ref)),
};

// An element with this id would be found on the window too, but not as its own.
if (!Object.hasOwn(globalThis, "tapproof")) {
  Object.assign(globalThis, { tapproof: { ...api, refOf, noteClosedRoot } });
  if (window === top) watcher.watch();
  else watcher.listenToHooks();
}
