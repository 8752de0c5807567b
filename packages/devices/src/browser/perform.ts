import { message } from "@tapproof/messages";
import {
  type Action,
  DeviceError,
  incidentOf,
  type Key,
  type NodeHandle,
  type Rect,
} from "@tapproof/protocol";
import type { PreparedAction, Refusal } from "../prepared-action.ts";
import { bringIntoView, dragOn } from "./dragging.ts";
import type { Gate } from "./gate.ts";
import { dragAndDrop, playGesture, tapInTime } from "./gesture.ts";
import { type NativeWindow, optionsWindow } from "./native-windows.ts";
import { chooseFile, comeBack, goHome, onPrompt, phoneStep } from "./phone-steps.ts";
import type { Aim } from "./report.ts";
import type { Session } from "./session.ts";
import { fingerOn, swipePath } from "./touch.ts";
import { typeText } from "./typing.ts";

type Aimed = Extract<Aim, { kind: "aimed" }>;

const wholeDisplay = ({ display: { width, height } }: Session): Rect => ({ x: 0, y: 0, width, height });
const keyNames = { enter: "Enter", tab: "Tab", escape: "Escape", backspace: "Backspace" };
/** Taps further apart than this are not read as a double tap. */
const separateTapsMs = 120;

export function addressOf(target: string, gate: Gate | undefined, base?: string): string {
  const url = URL.canParse(target, base) ? new URL(target, base) : undefined;
  const relative = /^[/?#.]/.test(target);
  const protocols = gate ? /^https?:$/ : /^(https?|file):$/;
  if (url && protocols.test(url.protocol) && (relative || URL.canParse(target))) return url.href;
  throw new DeviceError(
    "unsupported",
    message("browser.bad-address", { target, onServer: gate !== undefined }),
  );
}

/** Resolves as soon as the browser has begun; settling waits for the rest. */
export async function navigate(session: Session, url: string): Promise<void> {
  const { tab } = session;
  tab.loading = true;
  const { errorText, loaderId } = await tab.cdp.send("Page.navigate", { url });
  if (!loaderId || errorText) tab.loading = false;
  // What a gate could not reach is reported with its request, which knows where any redirect led.
  if (errorText && !/ABORTED|RESPONSE_CODE|SOCKS/.test(errorText)) {
    session.incident(
      incidentOf(
        "network",
        message("incident.page-not-opened", { url: url.replace(/[?#].*/s, ""), error: errorText }),
      ),
    );
  }
  session.workChanged();
}

async function goBack({ tab, context }: Session): Promise<void> {
  const { currentIndex, entries } = await tab.cdp.send("Page.getNavigationHistory");
  const previous = entries[currentIndex - 1];
  if (previous && previous.url !== "about:blank") {
    await tab.cdp.send("Page.navigateToHistoryEntry", { entryId: previous.id });
  } else if (context.pages().length > 1) await tab.page.close();
}

function pressKey(session: Session, key: Exclude<Key, "home">): PreparedAction {
  return key === "back" ? () => goBack(session) : () => session.tab.page.keyboard.press(keyNames[key]);
}

function onNode(
  session: Session,
  action: Extract<Action, { node?: NodeHandle }>,
  ref: number,
  aimed: Aimed,
  signal: AbortSignal,
): PreparedAction {
  const finger = fingerOn(session.tab);
  const { point, options } = aimed;
  switch (action.kind) {
    case "type":
      return () => typeText(session, ref, aimed, action.text);
    case "upload":
      return async () => {
        session.tab.chooser = undefined;
        await finger.tap(point);
        return chooseFile(session, action.file, signal);
      };
    case "doubleTap":
      return () => finger.doubleTap(point);
    case "longPress":
      return () => finger.longPress(point, () => session.tab.call("contextMenu", ref));
    case "swipe":
      return () => finger.swipe(...swipePath(aimed.lane, action.direction, wholeDisplay(session)));
    default: {
      const { count = 1, withinMs = Number.POSITIVE_INFINITY } = action.kind === "tap" ? action : {};
      const choose = (index: number): Promise<unknown> => session.tab.call("pick", ref, index);
      if (options) return async () => session.show(optionsWindow(options, choose, session.display));
      if (aimed.picker) return async () => undefined;
      const gapMs = Math.min(separateTapsMs, withinMs / (2 * count));
      const taps = Array.from({ length: count }, (_, index) => ({ ...point, atMs: index * gapMs }));
      return () => (count === 1 ? finger.tap(point) : tapInTime(session.tab, taps, withinMs));
    }
  }
}

function onNativeWindow(session: Session, native: NativeWindow, action: Action): PreparedAction | Refusal {
  const closing = (prepared: PreparedAction | undefined): PreparedAction => {
    return async () => {
      if (prepared) session.show(undefined);
      await prepared?.();
    };
  };
  if (action.kind === "key") {
    const dismissing = action.key === "back" || action.key === "escape";
    return closing(action.key === "enter" ? native.confirm : dismissing ? native.dismiss : undefined);
  }
  const node = native.nodes.find(({ ref }) => "node" in action && ref === action.node?.ref);
  if (!node) return { kind: "refused", reason: "covered" };
  if (action.kind !== "type") return closing(native.press(node.ref));
  return async () => {
    native.nodes[native.nodes.indexOf(node)] = { ...node, value: action.text };
    session.show(native);
  };
}

/** Checks that the action can be done on the page as it is now. */
export async function prepare(
  session: Session,
  action: Action,
  signal: AbortSignal,
): Promise<PreparedAction | Refusal> {
  const stopped = session.away && session.pageUrl() === "about:blank";
  if (action.kind === "restart" || action.kind === "stop" || (action.kind === "resume" && stopped)) {
    await session.closeTabs();
    if (action.kind === "stop") return () => goHome(session);
    return () => navigate(session, session.app);
  }
  if (
    action.kind !== "reveal" &&
    !session.frozen &&
    session.tracker.screen.nodes.some(({ interim }) => interim)
  )
    await session.during(
      Promise.all(session.tab.frames.all.map((frame) => frame.call("forgetDrawing"))),
      signal,
    );
  const own = phoneStep(session, action) ?? onPrompt(session, action);
  if (own) return own;
  // A link brings the app forward.
  if (action.kind === "open") await session.during(comeBack(session), signal);
  const { tab, native, locationPrompt, display } = session;
  if (native) return onNativeWindow(session, native, action);
  // On a phone too, a touch elsewhere turns the question down.
  if (locationPrompt.prompt.length > 0) await session.during(locationPrompt.answer(false), signal);
  switch (action.kind) {
    case "open": {
      const url = addressOf(action.target, session.gate, stopped ? session.app : tab.page.url());
      return () => navigate(session, url);
    }
    case "reload":
      return async () => {
        tab.loading = true;
        await tab.cdp.send("Page.reload");
      };
    case "key":
      return pressKey(session, action.key as Exclude<Key, "home">);
    case "gesture": {
      const aims: Aimed[] = [];
      for (const node of action.nodes ?? []) {
        const aim = await session.during(tab.call("aim", node, false), signal);
        if (aim?.kind !== "aimed") return aim ?? { kind: "refused", reason: "gone" };
        aims.push(aim);
      }
      const [stroke, second] = action.strokes;
      if (stroke && !second && aims.length === 2 && aims[0]?.draggable) return () => dragAndDrop(tab, stroke);
      return () => playGesture(tab, action, signal);
    }
    case "tapAt":
      return () => fingerOn(session.tab).tap(action.point);
    case "scroll":
      return async () =>
        (await dragOn(session, action.node?.ref, action.direction)) ||
        tab.call("scroll", action.direction, action.node?.ref);
    case "sweep":
      // A sweep outlasts the time that a page has to answer in, so the device runs it separately.
      return async () => undefined;
    case "reveal":
      return () => bringIntoView(session, action.node.ref);
  }
  if (action.kind === "swipe" && !action.node) {
    const middle = { ...wholeDisplay(session), y: display.height * 0.15, height: display.height * 0.7 };
    return () => fingerOn(session.tab).swipe(...swipePath(middle, action.direction, wholeDisplay(session)));
  }
  if (action.kind === "upload" && !action.node && tab.chooser)
    return () => chooseFile(session, action.file, signal);
  if (!("node" in action) || !action.node) return { kind: "refused", reason: "gone" };
  const oneTap = action.kind === "tap" && (action.count ?? 1) === 1;
  const aim = await session.during(tab.call("aim", action.node, oneTap), signal);
  if (!aim) return { kind: "refused", reason: "gone" };
  return aim.kind === "refused" ? aim : onNode(session, action, action.node.ref, aim, signal);
}
