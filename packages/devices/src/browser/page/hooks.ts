import { locationBinding } from "../report.ts";
import { workBinding } from "../work-report.ts";
import { watchCanvases } from "./canvas-hook.ts";
import { watchListeners } from "./listeners.ts";
import { watchShadowRoots } from "./shadow-hook.ts";
import { askBeforeLocating, followBackground } from "./system.ts";
import { onceListening } from "./to-reader.ts";
import { watchValidityChecks } from "./validity-hook.ts";
import { followCauses } from "./work/causes.ts";
import { followHandovers, followTaps } from "./work/handovers.ts";
import { followMessages } from "./work/messages.ts";
import { followRequests } from "./work/requests.ts";
import { followScriptedAnimations, followStyleAnimations, followTimers } from "./work/timers.ts";

/* Runs beside the page's own scripts, before any of them, in every tab and frame. */

/** Takes a binding out of the page's sight. A new tab gets its bindings only after its first scripts have run. */
function caller(name: string): (payload: string) => void {
  let binding: unknown;
  let waiting: string | undefined;
  const take = (): void => {
    binding ??= Reflect.get(window, name);
    Reflect.deleteProperty(window, name);
    if (typeof binding !== "function" || waiting === undefined) return;
    binding(waiting);
    waiting = undefined;
  };
  take();
  onceListening(take);
  return (payload) => {
    waiting = payload;
    take();
  };
}

// A frame keeps its first, blank window for a page of the same origin.
const hooked = Symbol.for("tapproof");
if (!(hooked in window)) {
  Object.defineProperty(window, hooked, {});
  const ask = caller(locationBinding);
  const send = caller(workBinding);
  const listen = (): void => {
    followCauses(send);
    followTaps();
    followStyleAnimations();
  };
  listen();
  // A page that is written anew loses its listeners.
  new MutationObserver(listen).observe(document, { childList: true });
  followTimers();
  followScriptedAnimations();
  followRequests();
  followMessages();
  followHandovers();
  watchListeners();
  watchCanvases();
  watchShadowRoots();
  watchValidityChecks();
  followBackground();
  askBeforeLocating(() => ask(""));
}
