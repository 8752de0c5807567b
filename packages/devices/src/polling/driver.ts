import type { Message } from "@tapproof/messages";
import {
  type Action,
  DeviceError,
  type Hello,
  type Incident,
  type Key,
  type Orientation,
  type ScreenNode,
  type Stroke,
} from "@tapproof/protocol";
import type { Surroundings } from "../page-source/reader.ts";
import type { Size } from "../page-source/view.ts";

export type Identity = Pick<Hello, "kind" | "model" | "os">;

/** The basic commands of one kind of phone that sends no events. `PollingDevice` does the rest. */
export interface Driver {
  readonly name: string;
  readonly identity: Identity;
  readonly actions: readonly Action["kind"][];
  /** A warning of what the driver cannot see, for each case's report. */
  readonly caveat: Message;
  /** Called between cases, when a connection that was lost can be made anew. */
  connect(signal: AbortSignal): Promise<void>;
  /** The app that it was set up with, if it knows that by name. */
  readonly ownApp?: string;
  /** Starts that app afresh without knowing its name. */
  renew(signal: AbortSignal): Promise<void>;
  source(signal: AbortSignal): Promise<string>;
  surroundings(signal: AbortSignal): Promise<Surroundings>;
  /** A PNG. */
  screenshot(signal: AbortSignal): Promise<Uint8Array>;
  /** The crashes and ANRs of the app that have not been told of yet. */
  faults(app: string, signal: AbortSignal): Promise<Incident[]>;
  isRunning(app: string, signal: AbortSignal): Promise<boolean>;
  touch(strokes: Stroke[], signal: AbortSignal): Promise<void>;
  /** Replaces what the field with the focus holds. */
  type(text: string, field: ScreenNode, signal: AbortSignal): Promise<void>;
  press(key: Exclude<Key, "escape">, display: Size, signal: AbortSignal): Promise<void>;
  hideKeyboard(signal: AbortSignal): Promise<void>;
  /** Starts the app, or brings it back as it was left. */
  start(app: string, signal: AbortSignal): Promise<void>;
  stop(app: string, signal: AbortSignal): Promise<void>;
  clear(app: string, signal: AbortSignal): Promise<void>;
  /** Gives the app every permission that it asks for. */
  grant(app: string, signal: AbortSignal): Promise<void>;
  openLink(link: string, signal: AbortSignal): Promise<void>;
  openNotifications(signal: AbortSignal): Promise<void>;
  rotate(orientation: Orientation, signal: AbortSignal): Promise<Undo>;
  setOnline(online: boolean, signal: AbortSignal): Promise<Undo>;
  setLocation(latitude: number, longitude: number, signal: AbortSignal): Promise<Undo>;
  close(): Promise<void>;
}

export type Undo = (signal: AbortSignal) => Promise<unknown>;

export const unsupported = (reason: Message): DeviceError => new DeviceError("unsupported", reason);

/** What any driver can do. */
export const touchActions: readonly Action["kind"][] = [
  "tap",
  "doubleTap",
  "longPress",
  "tapAt",
  "type",
  "key",
  "swipe",
  "scroll",
  "reveal",
];

export const appActions: readonly Action["kind"][] = [
  "open",
  "resume",
  "restart",
  "stop",
  "hideKeyboard",
  "permission",
  "rotate",
];

export const androidKeyCodes = { enter: 66, back: 4, home: 3, tab: 61, backspace: 67 } as const;
