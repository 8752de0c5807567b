import { askBinding, askPath, sourceKey, withOwnSource } from "../writes/names.ts";

/* Runs first in every page, frame and worker while writes are guarded. The browser cannot pause a socket's messages. */

interface Channel {
  url?: string;
  send(data: unknown): void;
}

const plainFetch = self.fetch.bind(self);

async function maySend(url: string, text: string): Promise<boolean> {
  const question = JSON.stringify({ url, text });
  const ask: unknown = Reflect.get(self, askBinding);
  if (typeof ask === "function") return ask(question);
  const answer = await plainFetch(self.origin + askPath, { method: "POST", body: question });
  return (await answer.text()) === "true";
}

function guardSending(prototype: Channel | undefined): void {
  if (!prototype) return;
  const { send } = prototype;
  // Messages keep their order, and one that could not be asked about is not sent.
  let turn: Promise<unknown> = Promise.resolve();
  prototype.send = function (data) {
    const answer = maySend(this.url ?? "", typeof data === "string" ? data : "").catch(() => false);
    turn = turn.then(async () => (await answer) && send.call(this, data)).catch(() => undefined);
  };
}

/** The device adds this script to a worker that comes from the network. One that the page makes up gets it here. */
function guardOwnWorkers(source: string): void {
  const blobs = new Map<string, Blob>();
  const { createObjectURL, revokeObjectURL } = URL;
  URL.createObjectURL = (object) => {
    const url = createObjectURL(object);
    if (object instanceof Blob) blobs.set(url, object);
    return url;
  };
  URL.revokeObjectURL = (url) => {
    blobs.delete(url);
    revokeObjectURL(url);
  };
  const guarded = new Map<string, string>();
  const guard = (url: string, isModule: boolean): string => {
    const quoted = JSON.stringify(url);
    const script = blobs.get(url) ?? (isModule ? `import ${quoted};` : `importScripts(${quoted});`);
    // Shared workers are one and the same only if their address is.
    const known =
      guarded.get(url) ?? createObjectURL(new Blob([source, script], { type: "text/javascript" }));
    guarded.set(url, known);
    return known;
  };
  for (const name of ["Worker", "SharedWorker"].filter((name) => name in self)) {
    const construct: ProxyHandler<typeof Worker>["construct"] = (target, [url, options], newTarget) =>
      Reflect.construct(
        target,
        [/^(blob|data):/.test(url) ? guard(String(url), options?.type === "module") : url, options],
        newTarget,
      );
    Reflect.set(self, name, new Proxy(Reflect.get(self, name), { construct }));
  }
}

const installed = Symbol.for(`${sourceKey} installed`);
if (!(installed in self)) {
  Object.defineProperty(self, installed, {});
  for (const name of ["WebSocket", "RTCDataChannel"]) guardSending(Reflect.get(self, name)?.prototype);
  // Apps fall back on a WebSocket, since other browsers lack these.
  for (const name of ["WebSocketStream", "WebTransport"]) Reflect.deleteProperty(self, name);
  guardOwnWorkers(withOwnSource(Reflect.get(self, Symbol.for(sourceKey))));
}
