import { endpointOf, site } from "../../work-report.ts";
import {
  begin,
  type Cause,
  currentCause,
  end,
  follow,
  lastAction,
  noteFacts,
  now,
  resume,
  type Work,
} from "./causes.ts";
import { wrapAccessor, wrapConstructor, wrapMethod } from "./wrap.ts";

/* The requests that a page's scripts make, from their start to the end of their bodies. */

interface Asked {
  method: string;
  url: string;
}

const answered: Partial<Cause> = { via: "answer", framed: false, pushed: false };

function resolved(url: unknown): string {
  return URL.canParse(String(url), document.baseURI) ? new URL(String(url), document.baseURI).href : "";
}

/** The endpoints that the page writes to by itself, and for any other, the last action during which a loop wrote to it. */
const routine = new Set<string>();
const sentDuring = new Map<string, number>();

/**
 * A queue or a scheduler that has run all along does the work of each new action too, and nothing shows that. So what
 * a loop writes is the last action's, until it has been sent twice with no action between.
 */
function causeOfWrite(endpoint: string): Cause {
  const [cause, action] = [currentCause(), lastAction()];
  if (cause.failedAt !== undefined && cause.chain.includes(endpoint) && !cause.loading) return cause;
  const isShared =
    cause.origin < action.origin && (cause.looping || cause.loading || cause.chain.includes(endpoint));
  if (action.loading || (isShared && sentDuring.get(endpoint) === action.origin)) routine.add(endpoint);
  if (!isShared || routine.has(endpoint)) return cause;
  sentDuring.set(endpoint, action.origin);
  return action;
}

function beginRequest({ method, url }: Asked): Work {
  const endpoint = endpointOf(method.toUpperCase(), url);
  const reads = /^(GET|HEAD|OPTIONS) /.test(endpoint);
  const cause = reads ? currentCause() : causeOfWrite(endpoint);
  // What a page sends as it loads is nothing that a person asked to have saved.
  const writes = !reads && !cause.loading;
  const work = begin(writes ? "write" : "read", { endpoint, signature: endpoint }, cause);
  if (writes && !work.repeated) noteFacts({ wroteAt: now() });
  if (work.repeated && work.failedAt === undefined) noteFacts({ listens: true });
  return work;
}

/** Status 0 is no answer at all, which an app's trackers often get, and it does without. */
function outcome(work: Work, url: string, status: number): Partial<Cause> {
  const failed = status >= 400 || (status === 0 && site(url) === site(location.href));
  if (failed) noteFacts({ failure: { origin: work.origin, at: now() } });
  return { ...answered, failedAt: failed ? now() : undefined };
}

/** The request behind each answer, and behind each stream and reader of its body. */
const sources = new WeakMap<object, Work>();

function inherit<Made extends object>(from: object, made: Made): Made {
  const source = sources.get(from);
  if (source) sources.set(made, source);
  return made;
}

function followFetch(): void {
  wrapMethod(window as Window, "fetch", (fetch, args) => {
    const [input, init] = args;
    const request = input instanceof Request ? input : undefined;
    const url = request?.url ?? resolved(input);
    const work = beginRequest({ method: String(init?.method ?? request?.method ?? "GET"), url });
    return fetch(...args).then(
      (response) => {
        end(work);
        resume(work, outcome(work, url, response.type === "opaque" ? 200 : response.status || 200));
        sources.set(response, { ...work, cause: currentCause() });
        return response;
      },
      (error: unknown) => {
        end(work);
        const timedOut = error instanceof DOMException && error.name === "TimeoutError";
        const calledOff = (init?.signal ?? request?.signal)?.aborted && !timedOut;
        resume(work, calledOff ? {} : outcome(work, url, 0));
        throw error;
      },
    );
  });
  // A body that the page never reads can change nothing.
  for (const name of ["json", "text", "blob", "arrayBuffer", "formData", "bytes"]) {
    wrapMethod(Response.prototype, name as "json", (read, _, response) => {
      const source = sources.get(response);
      if (!source) return read();
      const { kind, endpoint, signature, startedAt, repeated, cause } = source;
      const work = begin(kind, { endpoint, signature }, cause);
      return follow(Object.assign(work, { startedAt, repeated }), read());
    });
  }
  wrapMethod(Response.prototype, "clone", (clone, _, response) => inherit(response, clone()));
}

function followStreams(): void {
  const heard = new WeakSet<object>();
  const next = <Chunk>(reader: object, chunk: Promise<Chunk>): Promise<Chunk> => {
    const source = sources.get(reader);
    if (!source) return chunk;
    const first = !heard.has(reader);
    heard.add(reader);
    const work = begin("stream", { endpoint: source.endpoint }, source.cause);
    work.repeated = !first;
    return follow(work, chunk, { pushed: !first });
  };
  wrapAccessor(Response.prototype, "body", "get", (response, body) => body && inherit(response, body));
  const streams = ReadableStream.prototype;
  wrapMethod(streams, "pipeThrough", (pipe, args, stream) => inherit(stream, pipe(...args)));
  wrapMethod(streams, "getReader", (get, args, stream) => inherit(stream, get(...args)));
  wrapMethod(ReadableStreamDefaultReader.prototype, "read", (read, _, reader) => next(reader, read()));
  wrapMethod(streams as unknown as AsyncIterable<unknown>, Symbol.asyncIterator, (iterate, _, stream) => {
    const iterator = inherit(stream, iterate());
    wrapMethod(iterator, "next", (read) => next(iterator, read()));
    return iterator;
  });
}

function followXhr(): void {
  const asked = new WeakMap<XMLHttpRequest, Asked & { work?: Work }>();
  wrapConstructor("XMLHttpRequest", (xhr) => {
    let result: Partial<Cause> | undefined;
    const heard = (): void => {
      const { work, url = "" } = asked.get(xhr) ?? {};
      if (!work) return;
      if (xhr.readyState !== xhr.DONE) result = answered;
      else if (end(work)) result = outcome(work, url, xhr.status);
      resume(work, result);
    };
    for (const type of ["readystatechange", "progress", "load", "error", "timeout", "loadend"])
      xhr.addEventListener(type, heard);
  });
  const requests = XMLHttpRequest.prototype;
  wrapMethod(requests, "open", (open, args, xhr) => {
    end(asked.get(xhr)?.work);
    asked.set(xhr, { method: String(args[0]), url: resolved(args[1]) });
    open(...args);
  });
  wrapMethod(requests, "abort", (abort, _, xhr) => {
    end(asked.get(xhr)?.work);
    asked.delete(xhr);
    abort();
  });
  wrapMethod(requests, "send", (send, args, xhr) => {
    const request = xhr.readyState === xhr.OPENED ? asked.get(xhr) : undefined;
    if (!request || request.work) return send(...args);
    const work = beginRequest(request);
    request.work = work;
    try {
      send(...args);
    } catch (error) {
      // A synchronous request tells of its failure in no other way.
      end(work);
      resume(work, outcome(work, request.url, 0));
      throw error;
    }
  });
}

const pictures = new WeakMap<HTMLImageElement, Work>();

function onPicture({ target }: Event): void {
  const work = target instanceof HTMLImageElement ? pictures.get(target) : undefined;
  if (work && end(work)) resume(work, answered);
}

/** Follows the loading of a picture. A lazy picture may never be requested. */
function followPicture(picture: HTMLImageElement, kind: "read" | "picture"): void {
  const endpoint = endpointOf("GET", picture.src);
  if (kind === "picture" && pictures.get(picture)?.endpoint === endpoint) return;
  end(pictures.get(picture));
  if (picture.complete || picture.loading === "lazy" || !picture.src.startsWith("http")) return;
  pictures.set(picture, begin(kind, { endpoint, signature: endpoint }));
  for (const type of ["load", "error"]) picture.addEventListener(type, onPicture, true);
}

function followPictures(): void {
  // A script that loads a picture of its own site waits for it. Those of other sites are mostly trackers.
  // Like the browser, we look only once the script has set the rest, such as `loading`.
  wrapAccessor(HTMLImageElement.prototype, "src", "set", (picture) =>
    queueMicrotask(() =>
      followPicture(picture, site(picture.src) === site(location.href) ? "read" : "picture"),
    ),
  );
  const { getElementsByTagName } = Element.prototype;
  new MutationObserver((records) => {
    for (const node of records.flatMap(({ type, target, addedNodes }) =>
      type === "attributes" ? target : [...addedNodes],
    )) {
      if (node instanceof HTMLImageElement) followPicture(node, "picture");
      else if (node instanceof Element)
        for (const inside of getElementsByTagName.call(node, "img"))
          if (inside instanceof HTMLImageElement) followPicture(inside, "picture");
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["src"] });
}

export function followRequests(): void {
  followFetch();
  followStreams();
  followXhr();
  followPictures();
}
