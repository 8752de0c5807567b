import { begin, beginAction, end, endWithin, follow, resume, tellWrite, type Work } from "./causes.ts";
import { wrapAccessor, wrapMethod } from "./wrap.ts";

/* What the browser itself takes a moment over: a tap's click, a step in the history, storage and the like. */

/** Taken before it is wrapped, so that listeners of ours do not pass for a script that drags a list. */
const { addEventListener } = window;
const longestHandoverMs = 1_000;
const longPressMs = 500;
const handover = (): Work => endWithin(longestHandoverMs, begin("handover"));

let landed: Event | undefined;
let awaited: Work | undefined;

function onTouch(event: Event): void {
  if (!event.isTrusted) return;
  const start = landed;
  landed = event.type === "touchstart" ? event : undefined;
  end(awaited);
  if (event.type !== "touchend" || !start || event.timeStamp - start.timeStamp > longPressMs) return;
  // On a page that can be zoomed, the click comes only once the tap is sure not to be a double tap.
  const work = handover();
  awaited = work;
  void scheduler.postTask(() => (start.defaultPrevented || event.defaultPrevented) && end(work));
}

export function followTaps(): void {
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel", "click", "popstate", "pagehide"])
    addEventListener(type, onTouch, { capture: true, passive: true });
}

function followStorage(): void {
  const until = (target: EventTarget, during: string[], ends: string[]): void => {
    const work = handover();
    // The events of a transaction's requests pass through it first.
    for (const type of [...during, ...ends]) target.addEventListener(type, () => resume(work), true);
    for (const type of ends) target.addEventListener(type, () => end(work));
  };
  wrapMethod(IDBFactory.prototype, "open", (open, args) => {
    const request = open(...args);
    until(request, ["upgradeneeded"], ["success", "error"]);
    return request;
  });
  wrapMethod(IDBDatabase.prototype, "transaction", (open, args) => {
    const transaction = open(...args);
    until(transaction, ["success", "error"], ["complete", "abort"]);
    return transaction;
  });
}

/** By interface, the methods that answer with a promise. Some exist only on a secure page. */
const promising = {
  Blob: ["text", "arrayBuffer"],
  Cache: ["match", "put"],
  CacheStorage: ["open", "match"],
  Clipboard: ["read", "readText", "write", "writeText"],
  Scheduler: ["yield"],
  SubtleCrypto: ["digest", "encrypt", "decrypt", "sign", "verify", "importKey", "deriveKey", "deriveBits"],
};

export function followHandovers(): void {
  followStorage();
  for (const [name, methods] of Object.entries(promising)) {
    const owner: Record<string, (...args: unknown[]) => Promise<unknown>> = Reflect.get(
      window,
      name,
    )?.prototype;
    for (const method of methods)
      wrapMethod(owner, method, (call, args) => follow(handover(), call(...args)));
  }
  for (const name of ["back", "forward", "go"] as const) {
    wrapMethod(History.prototype, name as "go", (go, args) => {
      go(...args);
      awaited = handover();
    });
  }
  // The script goes on because a person has answered.
  for (const name of ["alert", "confirm", "prompt"] as const) {
    wrapMethod(window as Window, name as "confirm", (ask, args) => {
      const answer = ask(...args);
      beginAction();
      return answer;
    });
  }
  for (const name of ["value", "checked", "indeterminate"] as const)
    wrapAccessor(HTMLInputElement.prototype, name, "set", tellWrite);
  for (const name of ["value", "selectedIndex"] as const)
    wrapAccessor(HTMLSelectElement.prototype, name, "set", tellWrite);
  wrapAccessor(HTMLOptionElement.prototype, "selected", "set", tellWrite);
  wrapAccessor(HTMLTextAreaElement.prototype, "value", "set", tellWrite);
}
