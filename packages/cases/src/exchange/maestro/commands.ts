import { type Message, message } from "@tapproof/messages";
import type { Tree } from "../../file/tree.ts";
import { midSentence } from "../../grammar/print-parts.ts";
import { printNamed } from "../../steps/print.ts";
import type { Command } from "../../verbs/command.ts";
import { Arguments, quoted, selectorOf, targetOf, Unsupported } from "./values.ts";

/** The state that earlier commands leave, on which the meaning of the next one depends. */
export interface FlowState {
  /** The app that the case starts in. */
  app?: string;
  hasActed: boolean;
  /** The target of the last tap. */
  focus?: string;
  /** What has been typed since then. Null once part of it is erased. */
  typed?: string | null;
  /** What has been seen since the last action. */
  seen: Set<string>;
}

export type Translation =
  { actions: string[] } | { expectations: string[]; free?: boolean } | { leftOut: Message };

interface MaestroCommand {
  /** The key that a bare value stands for. */
  main?: string;
  translate(args: Arguments, state: FlowState): Translation;
}

const backspace = printNamed({ kind: "key", key: "backspace" });
const waitingOptions = ["retryTapIfNoChange", "waitToSettleTimeoutMs", "waitUntilVisible", "delay"];

const act = (command: Command<string>): Translation => ({ actions: [printNamed(command)] });

function touch(kind: "tap" | "doubleTap" | "longPress"): MaestroCommand {
  return {
    main: "text",
    translate(args, state) {
      const target = targetOf(args);
      const count = kind === "tap" ? (args.count("repeat") ?? 1) : 1;
      args.skip(...waitingOptions);
      Object.assign(state, { focus: target, typed: undefined });
      // The printer takes a count of 0 for none given, and would write one tap.
      if (count === 0) throw new Unsupported(message("maestro.no-literal-step"));
      const step = printNamed(count === 1 ? { kind, target } : { kind: "tap", target, count });
      return { actions: [args.flag("optional") ? `If ${target} is shown, ${midSentence(step)}` : step] };
    },
  };
}

function visible(args: Arguments, state: FlowState): string[] {
  const { target, containing } = selectorOf(args);
  state.seen.add(target);
  if (containing) return [`Text containing ${target} is shown`];
  const [enabled, checked] = [args.flag("enabled"), args.flag("checked")];
  return [
    `${target} is shown`,
    ...(enabled === undefined ? [] : [`${target} is ${enabled ? "enabled" : "disabled"}`]),
    ...(checked === undefined ? [] : [`${target} is ${checked ? "checked" : "not checked"}`]),
  ];
}

/** "Is not shown" fails on a toast that came and went, so a text that the flow has just seen gets "is no longer shown". */
function notVisible(args: Arguments, state: FlowState, waits = false): string[] {
  const { target, containing } = selectorOf(args);
  const shown = `is ${waits || state.seen.has(target) ? "no longer" : "not"} shown`;
  return [`${containing ? "Text containing " : ""}${target} ${shown}`];
}

/** Reads a selector that stands under a key of its own. */
export function within<T>(tree: Tree | undefined, { env }: Arguments, read: (args: Arguments) => T): T {
  const args = new Arguments(tree, env, "text");
  const result = read(args);
  args.finish();
  return result;
}

function needless(leftOut: Message): MaestroCommand {
  return {
    translate(args) {
      args.skip(...args.keys());
      return { leftOut };
    },
  };
}

function beforeStart(
  args: Arguments,
  state: FlowState,
  what: "started" | "stopped" | "cleared",
): Translation {
  const app = args.text("appId");
  if (state.hasActed || (app !== undefined && app !== state.app))
    throw new Unsupported(message("maestro.app-within-case", { what }));
  const clears = args.flag("clearState") || what === "cleared";
  args.skip("stopApp", "clearKeychain");
  return { leftOut: message("maestro.fresh-app", { clears }) };
}

export const commands: Record<string, MaestroCommand> = {
  launchApp: {
    main: "appId",
    translate(args, state) {
      const stops = args.flag("stopApp") !== false;
      if (!state.hasActed) return beforeStart(args, state, "started");
      const app = args.text("appId") ?? state.app ?? "";
      if (!stops) return { actions: [`Open ${quoted(app)}`] };
      if (args.flag("clearState") || app !== (state.app ?? ""))
        throw new Unsupported(message("maestro.app-within-case", { what: "started" }));
      return act({ kind: "restart" });
    },
  },
  stopApp: { main: "appId", translate: (args, state) => beforeStart(args, state, "stopped") },
  clearState: { main: "appId", translate: (args, state) => beforeStart(args, state, "cleared") },
  tapOn: touch("tap"),
  doubleTapOn: touch("doubleTap"),
  longPressOn: touch("longPress"),
  inputText: {
    main: "text",
    translate(args, state) {
      if (state.typed === null) throw new Unsupported(message("maestro.typing-after-erase"));
      // Maestro adds to the field, while a step replaces what it holds.
      state.typed = (state.typed ?? "") + (args.text("text") ?? "");
      return { actions: [`Type ${quoted(state.typed)}`] };
    },
  },
  eraseText: {
    main: "charactersToErase",
    translate(args, state) {
      const count = args.count("charactersToErase") ?? 50;
      state.typed = count < 20 ? null : undefined;
      if (count < 20) return { actions: Array.from({ length: count }, () => backspace) };
      if (!state.focus) throw new Unsupported(message("maestro.no-field"));
      return act({ kind: "clear", target: state.focus });
    },
  },
  pressKey: {
    main: "key",
    translate(args, state) {
      const key = args.text("key") ?? "";
      state.typed = /backspace/i.test(key) ? null : undefined;
      if (/^tab$/i.test(key)) state.focus = undefined;
      if (!/^(?:enter|back|home|tab|escape|backspace)$/i.test(key))
        throw new Unsupported(message("maestro.unknown-button", { key }));
      return { actions: [`Press ${key}`] };
    },
  },
  back: { translate: () => act({ kind: "key", key: "back" }) },
  scroll: { translate: () => act({ kind: "scroll", direction: "down" }) },
  scrollUntilVisible: {
    translate(args) {
      args.skip("direction", "timeout", "speed", "visibilityPercentage", "centerElement", ...waitingOptions);
      return act({ kind: "scrollTo", target: within(args.tree("element"), args, targetOf) });
    },
  },
  swipe: {
    translate(args) {
      const [direction, from] = [args.text("direction"), args.tree("from")];
      args.skip("duration", ...waitingOptions);
      if (!direction) throw new Unsupported(message("maestro.swipe-points"));
      return {
        actions: [`Swipe ${direction.toLowerCase()}${from ? ` on ${within(from, args, targetOf)}` : ""}`],
      };
    },
  },
  openLink: {
    main: "link",
    translate(args) {
      args.skip("autoVerify");
      return { actions: [`Open ${quoted(args.text("link") ?? "")}`] };
    },
  },
  assertVisible: { main: "text", translate: (args, state) => ({ expectations: visible(args, state) }) },
  assertNotVisible: { main: "text", translate: (args, state) => ({ expectations: notVisible(args, state) }) },
  extendedWaitUntil: {
    translate(args, state) {
      const [shown, gone] = [args.tree("visible"), args.tree("notVisible")];
      const ms = args.count("timeout");
      if (!shown && !gone) throw new Unsupported(message("maestro.empty-wait"));
      return {
        expectations: [
          ...(shown ? within(shown, args, (inner) => visible(inner, state)) : []),
          ...(gone ? within(gone, args, (inner) => notVisible(inner, state, true)) : []),
        ].map((text) => (ms ? `${text} within ${ms / 1000} seconds` : text)),
      };
    },
  },
  setOrientation: {
    main: "orientation",
    translate(args) {
      const way = /^(portrait$|landscape)/i.exec(args.text("orientation") ?? "")?.[0];
      if (!way) throw new Unsupported(message("maestro.orientation"));
      return act({ kind: "rotate", orientation: /^p/i.test(way) ? "portrait" : "landscape" });
    },
  },
  setLocation: {
    translate: (args) =>
      act({
        kind: "location",
        latitude: args.text("latitude") ?? "",
        longitude: args.text("longitude") ?? "",
      }),
  },
  setAirplaneMode: {
    main: "value",
    translate(args) {
      const mode = args.text("value");
      if (mode !== "enabled" && mode !== "disabled") throw new Unsupported(message("maestro.airplane-mode"));
      return act({ kind: "network", online: mode === "disabled" });
    },
  },
  assertWithAI: {
    main: "assertion",
    translate: (args) => ({ expectations: [args.text("assertion") ?? ""], free: true }),
  },
  waitForAnimationToEnd: needless(message("maestro.always-settles")),
  hideKeyboard: needless(message("maestro.keyboard-closed")),
  takeScreenshot: needless(message("maestro.frames-kept")),
  startRecording: needless(message("maestro.frames-kept")),
  stopRecording: needless(message("maestro.frames-kept")),
};
