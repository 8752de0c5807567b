import { endpointOf, type JobKind } from "../../work-report.ts";
import {
  begin,
  type Cause,
  currentCause,
  end,
  endWithin,
  enter,
  noteFacts,
  now,
  resume,
  type Work,
} from "./causes.ts";
import { wrapConstructor, wrapMethod } from "./wrap.ts";

/* Sockets, event streams and workers. Their messages say nothing of what they answer, so the next is taken for it. */

/** A reply that comes later than this is taken for news. */
const longestReplyMs = 10_000;

/** A socket, a stream, a port or a worker that messages come in from. */
class MessageSource {
  private awaited: Work[] = [];
  /** The cause of the last message sent on it, or else of its opening. */
  private cause = currentCause();

  expect(kind: JobKind, endpoint?: string, signature?: string): Work {
    const work = endWithin(longestReplyMs, begin(kind, { endpoint, signature }));
    // A heartbeat's message does not replace the cause of a later action's message.
    if (work.origin >= this.cause.origin) this.cause = work.cause;
    this.awaited = [...this.awaited.slice(-20), work];
    return work;
  }

  readonly heard = (): void => {
    const open = this.awaited.splice(0).filter(end);
    const latest = open.toSorted((a, b) => a.origin - b.origin).at(-1);
    // Where several have asked, this may answer only the first. The rest are watched for, and no longer waited for.
    const rest = open.slice(1).filter(({ startedAt }) => now() < startedAt + longestReplyMs);
    this.awaited = rest.map(({ cause, startedAt, repeated }) => {
      const work = Object.assign(begin("worker", {}, cause), { startedAt, repeated });
      return endWithin(startedAt + longestReplyMs - now(), work);
    });
    const isReply = open.length > 0 && open.every(({ origin }) => origin === latest?.origin);
    const news: Partial<Cause> = { via: "answer", framed: false, failedAt: undefined, pushed: !isReply };
    if (latest) resume(latest, news);
    else enter({ ...this.cause, ...news });
  };

  close(): void {
    for (const work of this.awaited.splice(0)) end(work);
  }
}

const lines = new WeakMap<object, MessageSource>();

function listenTo(target: EventTarget, ...types: string[]): MessageSource {
  const line = new MessageSource();
  lines.set(target, line);
  for (const type of types) target.addEventListener(type, line.heard);
  return line;
}

const lineOf = (target: EventTarget): MessageSource => lines.get(target) ?? listenTo(target, "message");

function followSockets(): void {
  wrapConstructor("WebSocket", (socket) => {
    const endpoint = endpointOf("WebSocket", socket.url);
    const opening = listenTo(socket, "message", "close").expect("reply", endpoint, endpoint);
    socket.addEventListener("open", () => resume(opening));
    noteFacts({ listens: true });
  });
  wrapMethod(WebSocket.prototype, "send", (send, [data], socket) => {
    send(data);
    if (socket.readyState !== socket.OPEN) return;
    const said = `${socket.url} ${typeof data === "string" ? data.slice(0, 100) : ""}`;
    const work = lines.get(socket)?.expect("reply", endpointOf("WebSocket", socket.url), said);
    if (work && !work.loading && !work.repeated) noteFacts({ wroteAt: now() });
  });
}

function followEventStreams(): void {
  const streams = new WeakMap<object, { line: MessageSource; next: () => void }>();
  wrapConstructor("EventSource", (source) => {
    const endpoint = endpointOf("GET", source.url);
    const line = listenTo(source, "message", "error");
    const { cause } = line.expect("stream", endpoint);
    const next = (): void => {
      if (source.readyState !== source.OPEN || currentCause().origin !== cause.origin) return;
      line.expect("stream", endpoint).repeated = true;
    };
    source.addEventListener("message", next);
    streams.set(source, { line, next });
    noteFacts({ listens: true });
  });
  // An event stream's events may have any name.
  const { addEventListener } = EventTarget.prototype;
  wrapMethod(EventSource.prototype as EventTarget, "addEventListener", (add, args, source) => {
    const stream = args[0] === "open" ? undefined : streams.get(source);
    for (const ours of stream ? [stream.line.heard, stream.next] : [])
      addEventListener.call(source, args[0], ours);
    add(...args);
  });
}

function followWorkers(): void {
  wrapConstructor("Worker", (worker) => listenTo(worker, "message", "error"));
  wrapConstructor("SharedWorker", ({ port }) => {
    listenTo(port, "message");
    // A shared worker may hold a socket for the page.
    noteFacts({ listens: true });
  });
  wrapConstructor("BroadcastChannel", (channel) => listenTo(channel, "message"));
  wrapMethod(Worker.prototype, "postMessage", (post, args, worker) => {
    post(...args);
    lines.get(worker)?.expect("worker", undefined, "worker");
  });
  // Only a secure page has service workers.
  wrapMethod(window.ServiceWorker?.prototype, "postMessage", (post, args) => {
    post(...args);
    lineOf(navigator.serviceWorker).expect("worker", undefined, "worker");
  });
}

/** Frameworks send themselves a message to draw in a task of its own. Any other port leads to a worker or a frame. */
function followPorts(): void {
  const peers = new WeakMap<MessagePort, MessagePort>();
  const handovers = new WeakMap<MessagePort, Work[]>();
  wrapConstructor("MessageChannel", ({ port1, port2 }) => {
    peers.set(port1, port2).set(port2, port1);
    for (const port of [port1, port2]) {
      const queue: Work[] = [];
      handovers.set(port, queue);
      port.addEventListener("message", () => {
        const work = queue.shift();
        end(work);
        if (work) resume(work);
        else lines.get(port)?.heard();
      });
    }
  });
  wrapMethod(MessagePort.prototype, "postMessage", (post, args, port) => {
    post(...args);
    const peer = peers.get(port);
    if (peer?.onmessage) return void handovers.get(peer)?.push(begin("handover"));
    if (peer && !lines.has(port)) lines.set(port, new MessageSource());
    lineOf(port).expect("worker", undefined, "worker");
  });
}

export function followMessages(): void {
  followSockets();
  followEventStreams();
  followWorkers();
  followPorts();
  for (const [closable, name] of [
    [WebSocket.prototype, "close"],
    [EventSource.prototype, "close"],
    [Worker.prototype, "terminate"],
  ] as const) {
    wrapMethod(closable as WebSocket, name as "close", (close, args, self) => {
      close(...args);
      lines.get(self)?.close();
    });
  }
}
