import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { type Message, message, verbatim } from "@tapproof/messages";
import {
  decodeServerMessage,
  encodeFrame,
  type Frame,
  finalCloseCodes,
  type Hello,
  protocolVersion,
  wireLimits,
} from "@tapproof/protocol";
import { WebSocket } from "ws";
import { dropWhenSilent, hangUp, send } from "../socket.ts";
import { type Answer, type Answers, errorOutcome } from "./answers.ts";

export interface Attempt {
  url: string;
  token: string;
  createConnection?: () => Duplex;
  hello: Hello;
  answers: Answers;
  pingMs: number;
  signal: AbortSignal;
  onWelcome(): void;
}

export interface Ending {
  /** Trying again would not help. */
  final: boolean;
  reason: Message;
}

const welcomeMs = 15_000;
const goingAway = 1001;

const badToken = message("join.bad-token");
const badVersion = message("join.bad-version");
const finalReasons: Record<number, Message> = {
  [finalCloseCodes.badVersion]: badVersion,
  [finalCloseCodes.revoked]: message("join.revoked"),
  [finalCloseCodes.replaced]: message("join.replaced"),
};

const tooLarge = errorOutcome("unreadable", message("join.screen-too-large", { most: wireLimits.textBytes }));

function sendFrame(socket: WebSocket, number: number, frame: Frame | undefined): void {
  const bytes = frame && encodeFrame({ number, frame });
  if (bytes && bytes.length <= wireLimits.binaryBytes) socket.send(bytes);
  else
    send(socket, {
      type: "no-frame",
      frame: number,
      reason: bytes ? "It is too large." : "It was not taken.",
    });
}

/** Returns a function that sends a result, and then any of its frames that the previous result did not have. */
function replier(socket: WebSocket): (answer: Answer) => void {
  let sent: Answer["frames"] = new Map();
  return ({ id, outcome, frames }) => {
    const text = JSON.stringify({ type: "result", id, outcome });
    if (Buffer.byteLength(text) > wireLimits.textBytes)
      return send(socket, { type: "result", id, outcome: tooLarge });
    socket.send(text);
    for (const [number, frame] of frames) {
      if (!sent.has(number)) void frame.then((taken) => sendFrame(socket, number, taken));
    }
    if (frames.size > 0) sent = frames;
  };
}

/** Connects once, and serves requests until the socket closes. */
export function connect(attempt: Attempt): Promise<Ending> {
  const { url, token, createConnection, hello, answers, pingMs, signal, onWelcome } = attempt;
  const socket = new WebSocket(url, {
    headers: { Authorization: `Bearer ${token}` },
    maxPayload: wireLimits.textBytes,
    perMessageDeflate: false,
    createConnection: createConnection as (() => Socket) | undefined,
  });
  const reply = replier(socket);
  let ending: Ending | undefined;
  const drop = (final: boolean, reason: Message): void => {
    ending ??= { final, reason };
    socket.terminate();
  };
  const leave = (): void => void hangUp(socket, goingAway, "The device is stopping.");
  const unwelcome = setTimeout(() => drop(false, message("join.no-welcome")), welcomeMs);

  signal.addEventListener("abort", leave);
  socket.on("error", (error: NodeJS.ErrnoException) =>
    drop(false, verbatim(error.message || String(error.code))),
  );
  socket.on("unexpected-response", (_, { statusCode }) => {
    const refused = statusCode === 401 || statusCode === 403;
    drop(refused, refused ? badToken : message("join.http-status", { status: Number(statusCode) }));
  });
  socket.on("open", () => {
    dropWhenSilent(socket, pingMs);
    send(socket, hello);
  });
  socket.on("message", (data: Buffer, binary) => {
    const decoded = binary ? undefined : decodeServerMessage(data);
    if (decoded?.kind === "invalid" && decoded.type === "request" && decoded.id) {
      const outcome = errorOutcome("unsupported", message("join.unknown-request", { why: decoded.reason }));
      send(socket, { type: "result", id: decoded.id, outcome });
    }
    if (decoded?.kind !== "message") return;
    const { message: received } = decoded;
    if (received.type === "request") void answers.to(received).then(reply);
    else if (received.type === "cancel") answers.cancel(received.id);
    else if (received.protocol !== protocolVersion) drop(true, badVersion);
    else {
      clearTimeout(unwelcome);
      onWelcome();
    }
  });

  return new Promise((resolve) => {
    socket.once("close", (code) => {
      clearTimeout(unwelcome);
      signal.removeEventListener("abort", leave);
      const final = finalReasons[code];
      resolve(
        final ? { final: true, reason: final } : (ending ?? { final: false, reason: message("join.closed") }),
      );
    });
  });
}
