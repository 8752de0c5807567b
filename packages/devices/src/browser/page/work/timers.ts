import { begin, type Cause, causeOfLastChange, end, endWithin, enter, resume, type Work } from "./causes.ts";
import { wrapMethod } from "./wrap.ts";

/* Timers, frames and animations are followed, and run just when they would have. */

/** A shorter timer only hands the work on, as a framework does before it draws. */
const shortestWaitMs = 25;
const mostAnimations = 30;
const { toString: sourceOf } = Function.prototype;

/** A promise's `resolve` and a bound function all read alike, so there the delay tells timers apart. */
function signatureOf(callback: unknown, delayMs: number): string {
  const source = sourceOf.call(callback).slice(0, 200);
  return source.includes("[native code]") ? `after ${delayMs}` : source;
}

const afterWaiting = (ms: number): Partial<Cause> =>
  ms >= shortestWaitMs ? { via: "timer", framed: false } : {};

export function followTimers(): void {
  const timers = new Map<number, Work>();
  for (const [name, kind] of [
    ["setTimeout", "timer"],
    ["setInterval", "interval"],
  ] as const) {
    wrapMethod(window as Window, name, (set, [handler, delay, ...rest]) => {
      if (typeof handler !== "function") return set(handler, delay, ...rest);
      const delayMs = Math.max(0, Number(delay) | 0);
      const details = { delayMs, signature: signatureOf(handler, delayMs) };
      let work = begin(kind, details);
      const fire = (): void => {
        end(work);
        resume(work, afterWaiting(delayMs));
        if (kind === "timer") timers.delete(id);
        else {
          work = begin(kind, details);
          timers.set(id, work);
        }
        handler.apply(window, rest);
      };
      const id = set(fire, delay);
      timers.set(id, work);
      return id;
    });
  }
  for (const name of ["clearTimeout", "clearInterval"] as const) clearing(name, timers);

  for (const [ask, cancel] of [
    ["requestAnimationFrame", "cancelAnimationFrame"],
    ["requestIdleCallback", "cancelIdleCallback"],
  ] as const) {
    const asked = new Map<number, Work>();
    wrapMethod(window as Window, ask as "requestAnimationFrame", (request, [callback, ...options]) => {
      if (typeof callback !== "function") return request(callback);
      const work = begin("timer", { delayMs: 0, signature: signatureOf(callback, 0) });
      const id = request(
        (time) => {
          asked.delete(id);
          end(work);
          resume(work, work.repeated ? { framed: true } : {});
          callback(time);
        },
        ...options,
      );
      asked.set(id, work);
      return id;
    });
    clearing(cancel, asked);
  }
}

function clearing(
  name: "clearTimeout" | "clearInterval" | "cancelAnimationFrame" | "cancelIdleCallback",
  works: Map<number, Work>,
): void {
  wrapMethod(window as Window, name as "cancelAnimationFrame", (clear, [id]) => {
    end(works.get(Number(id)));
    works.delete(Number(id));
    clear(id);
  });
}

const followed = new WeakSet<Animation>();
const causesOfStyle = new WeakMap<EventTarget, Cause>();
let playing = 0;

function followAnimation(animation: Animation, cause?: Cause): void {
  const { endTime } = animation.effect?.getComputedTiming() ?? {};
  if (followed.has(animation) || typeof endTime !== "number" || !Number.isFinite(endTime)) return;
  followed.add(animation);
  playing++;
  // A paused animation never finishes.
  const work = endWithin(endTime + 1_000, begin("animation", { delayMs: endTime }, cause));
  const ended = (): void => {
    playing--;
    end(work);
    resume(work, afterWaiting(endTime));
  };
  animation.finished.then(ended, ended);
  animation.addEventListener("finish", () => resume(work, afterWaiting(endTime)));
}

function onStyleStart(event: Event): void {
  const { target } = event;
  const subtree = "pseudoElement" in event && event.pseudoElement !== "";
  if (!(target instanceof Element)) return;
  const cause = causeOfLastChange();
  causesOfStyle.set(target, cause);
  if (playing < mostAnimations)
    for (const animation of target.getAnimations({ subtree })) followAnimation(animation, cause);
}

function onStyleEnd({ target }: Event): void {
  const cause = target && causesOfStyle.get(target);
  if (cause) enter({ ...cause, via: "timer" });
}

export function followScriptedAnimations(): void {
  wrapMethod(Element.prototype, "animate", (animate, args) => {
    const animation = animate(...args);
    followAnimation(animation);
    return animation;
  });
}

export function followStyleAnimations(): void {
  const early = { capture: true, passive: true };
  for (const type of ["transitionrun", "animationstart"]) addEventListener(type, onStyleStart, early);
  for (const type of ["transitionend", "animationend"]) addEventListener(type, onStyleEnd, early);
}
