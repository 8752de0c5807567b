import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { message, verbatim } from "@tapproof/messages";
import {
  type DeviceError,
  type DeviceStatus,
  decodeDeviceMessage,
  decodeFrame,
  finalCloseCodes,
  type Hello,
  type Outcome,
  protocolVersion,
  type WireRequest,
  wireLimits,
} from "@tapproof/protocol";
import type { WebSocket } from "ws";
import { FrameInbox } from "./frame-inbox.ts";
import { awaitHello } from "./greeting.ts";
import { linkErrors } from "./link-errors.ts";
import { defaultPingMs, dropWhenSilent, hangUp, send } from "./socket.ts";

export interface LinkTimes {
  pingMs?: number;
  /** How long a request waits for a device that has lost its connection. */
  reconnectMs?: number;
  /** How long a device has to answer, beyond the time that the request itself asks for. */
  answerMs?: number;
  /** How long a promised frame is waited for. */
  frameMs?: number;
  helloMs?: number;
}

export type LinkChange = "connected" | "disconnected" | "status";

type WithoutEnvelope<Request> = Request extends unknown ? Omit<Request, "type" | "id"> : never;
export type Question = WithoutEnvelope<WireRequest>;

interface Pending {
  request: WireRequest;
  allowedMs: number;
  /** Set once the device may have seen the request. */
  sent?: { deadline: number; extended: boolean };
  timer?: NodeJS.Timeout;
  end(result: Outcome | { kind: "thrown"; error: unknown }): void;
}

const goingAway = 1001;
const longestTimerMs = 2 ** 31 - 1;

/** The server's end of the link to one device. It outlives its sockets, and does not care who listens for them. */
export class PortalLink {
  readonly frames: FrameInbox;
  /** How many times a device has connected. */
  connections = 0;
  isHeld = false;
  /** What the device said of itself when it last connected. */
  identity: Hello | undefined;
  /** The last that the device said of its battery. */
  status: DeviceStatus | undefined;
  private readonly times: Required<LinkTimes>;
  private readonly events = new EventEmitter();
  private socket: WebSocket | undefined;
  private pending: Pending | undefined;
  /** The id of a request that was given up while the link was down. It is cancelled when the device is back. */
  private toCancel: string | undefined;
  /** Why the case under way cannot go on. A reset starts the next. */
  private caseLost: DeviceError | undefined;
  /** A reset has waited for the device in vain, so the cases after it do not. */
  private abandoned = false;
  private closed = false;

  constructor(times: LinkTimes = {}) {
    // An answer is allowed longer than the two pings that find a dead socket.
    const { pingMs = defaultPingMs, reconnectMs = 60_000, answerMs = 90_000 } = times;
    const { frameMs = 10_000, helloMs = 10_000 } = times;
    this.times = { pingMs, reconnectMs, answerMs, frameMs, helloMs };
    this.frames = new FrameInbox(frameMs);
  }

  get connected(): boolean {
    return this.socket !== undefined;
  }

  /** A socket that takes over from another is "connected" again, with no "disconnected" between. Returns the way to stop. */
  onChange(listener: (change: LinkChange) => void): () => void {
    this.events.on("news", listener);
    return () => void this.events.off("news", listener);
  }

  /** Takes a socket whose token has been checked, and whose `maxPayload` is `wireLimits.textBytes`. */
  accept(socket: WebSocket): void {
    socket.on("error", (error: NodeJS.ErrnoException) => {
      // The device would send the same answer again after every reconnect.
      if (socket === this.socket && error.code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH") {
        this.fail(linkErrors.garbled(message("link.too-large", { most: wireLimits.textBytes })));
      }
    });
    awaitHello(socket, this.times.helloMs, (hello) => {
      if (this.closed) void hangUp(socket, goingAway, "The server is stopping.");
      else if (this.isHeld && this.identity && this.identity.deviceId !== hello.deviceId) {
        void hangUp(socket, finalCloseCodes.replaced, "Another device is in a run with this token.");
      } else this.adopt(socket, hello);
    });
  }

  /** Waits for a device to be connected. From then until `letGo`, no other device can take its place. */
  async hold(signal: AbortSignal): Promise<Hello> {
    for (;;) {
      signal.throwIfAborted();
      if (this.closed) throw linkErrors.closed();
      if (this.socket && this.identity) {
        this.isHeld = true;
        return this.identity;
      }
      await once(this.events, "change", { signal }).catch(() => undefined);
    }
  }

  letGo(): void {
    this.isHeld = false;
  }

  /** Gets one answer, across reconnects. `expectedMs` is how long the work may rightly take. */
  async ask(question: Question, expectedMs: number, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    if (this.closed) throw linkErrors.closed();
    if (this.pending) throw new Error("A device takes one request at a time.");
    if (this.abandoned) throw linkErrors.away(this.times.reconnectMs);
    if (this.caseLost && ["observe", "act", "wait"].includes(question.op)) throw this.caseLost;
    return new Promise((resolve, reject) => {
      const abort = (): void => this.giveUp(signal.reason);
      const pending: Pending = {
        request: { type: "request", id: randomUUID(), ...question },
        allowedMs: expectedMs + this.times.answerMs,
        end: (result) => {
          clearTimeout(pending.timer);
          signal.removeEventListener("abort", abort);
          this.pending = undefined;
          if (result.kind === "thrown") reject(result.error);
          else resolve(result);
        },
      };
      signal.addEventListener("abort", abort);
      this.pending = pending;
      this.pursue();
    });
  }

  /** The default code leaves the device trying to connect, so that it is there for the next run. */
  async close(code: number = goingAway, reason = "The server is stopping."): Promise<void> {
    const { socket } = this;
    this.closed = true;
    this.giveUp(linkErrors.closed());
    this.events.emit("change");
    if (socket) await hangUp(socket, code, reason);
    this.frames.clear();
  }

  private adopt(socket: WebSocket, hello: Hello): void {
    const [older, before] = [this.socket, this.identity];
    this.socket = socket;
    this.identity = hello;
    this.abandoned = false;
    this.connections++;
    if (before?.deviceId !== hello.deviceId) this.status = undefined;
    if (older) void hangUp(older, finalCloseCodes.replaced, "A newer connection has taken over.");
    if (before && (before.bootId !== hello.bootId || before.deviceId !== hello.deviceId)) this.restarted();

    dropWhenSilent(socket, this.times.pingMs);
    socket.on("message", (data: Buffer, binary) => {
      if (socket === this.socket) this.read(data, binary);
    });
    socket.once("close", () => {
      if (socket !== this.socket) return;
      this.socket = undefined;
      this.pursue();
      this.events.emit("news", "disconnected");
    });
    send(socket, { type: "welcome", protocol: protocolVersion });
    if (this.toCancel) send(socket, { type: "cancel", id: this.toCancel });
    this.toCancel = undefined;
    this.pursue();
    this.events.emit("change");
    this.events.emit("news", "connected");
  }

  private restarted(): void {
    const op = this.pending?.request.op;
    this.frames.clear();
    this.toCancel = undefined;
    this.caseLost = linkErrors.restarted();
    // A reset or a check that has not been sent yet can still go to the restarted device.
    if (this.pending?.sent || (op !== "reset" && op !== "check")) this.fail(this.caseLost);
  }

  /** Sends the unanswered request if there is a socket, and waits for one if not. */
  private pursue(): void {
    const { pending, socket, times } = this;
    if (!pending) return;
    const { request, allowedMs } = pending;
    clearTimeout(pending.timer);
    if (socket) {
      if (request.op === "reset") this.caseLost = undefined;
      pending.sent ??= { deadline: performance.now() + allowedMs, extended: false };
      const leftMs = Math.min(Math.max(pending.sent.deadline - performance.now(), 0), longestTimerMs);
      pending.timer = setTimeout(() => this.loseCase(linkErrors.silent(request.op, allowedMs)), leftMs);
      send(socket, request);
      return;
    }
    // Only once, or a device that keeps coming and going could hold a request for ever.
    if (pending.sent?.extended === false) {
      pending.sent = { deadline: pending.sent.deadline + times.reconnectMs, extended: true };
    }
    pending.timer = setTimeout(() => {
      this.abandoned = request.op === "reset";
      this.loseCase(linkErrors.away(times.reconnectMs));
    }, times.reconnectMs);
  }

  private read(data: Buffer, binary: boolean): void {
    if (binary) {
      const decoded = decodeFrame(data);
      if (decoded.kind === "message") this.frames.arrived(decoded.message);
      return;
    }
    const decoded = decodeDeviceMessage(data);
    const awaited = this.pending?.request.id;
    if (decoded.kind === "invalid") {
      const { type = "result", id = awaited, reason } = decoded;
      if (type === "result" && id === awaited) this.fail(linkErrors.garbled(verbatim(reason)));
    } else if (decoded.kind === "message") {
      const { message } = decoded;
      if (message.type === "status") this.heard(message);
      if (message.type === "no-frame") this.frames.withdrawn(message.frame);
      if (message.type === "result" && message.id === awaited) this.answered(message.outcome);
    }
  }

  private heard(status: DeviceStatus): void {
    if (isDeepStrictEqual(status, this.status)) return;
    this.status = status;
    this.events.emit("news", "status");
  }

  private answered(outcome: Outcome): void {
    // A frame can be in the same packet as its result, and so be read before the asker wakes.
    if (outcome.kind === "seen")
      for (const number of Object.values(outcome.frames)) this.frames.expect(number);
    this.pending?.end(outcome);
  }

  private loseCase(error: DeviceError): void {
    this.caseLost = error;
    this.giveUp(error);
  }

  private giveUp(error: unknown): void {
    if (this.pending?.sent) {
      const { id } = this.pending.request;
      if (this.socket) send(this.socket, { type: "cancel", id });
      else this.toCancel = id;
    }
    this.fail(error);
  }

  private fail(error: unknown): void {
    this.pending?.end({ kind: "thrown", error });
  }
}
