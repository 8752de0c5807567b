import { faintest } from "./colour.ts";
import { native } from "./dom.ts";

/** A longer animation is a decoration or a toast's whole life, and is not waited for. */
const longestTransitionMs = 1_000;

export interface Animations {
  /** Elements that an animation with an end is playing on. */
  playing: Set<Element>;
  /** Elements that are fading in or out. They count as visible, however few frames are drawn meanwhile. */
  fading: Set<Element>;
  spinning: Set<Element>;
  /** Elements that brighten and dim without end. */
  pulsing: Set<Element>;
  short: boolean;
}

const loadingName = /spin|load|skeleton|shimmer/i;
/** CSS properties whose animation moves nothing and hides nothing. */
const cosmetic = /color$|shadow$|^outline|^text-decoration|^filter$/;

export function readAnimations(roots: Iterable<Document | ShadowRoot>): Animations {
  const found: Animations = {
    playing: new Set(),
    fading: new Set(),
    spinning: new Set(),
    pulsing: new Set(),
    short: false,
  };
  for (const animation of [...roots].flatMap((root) => root.getAnimations())) {
    const { effect } = animation;
    if (animation.playState !== "running" || !(effect instanceof KeyframeEffect) || !effect.target) continue;
    if (animation instanceof CSSTransition && cosmetic.test(animation.transitionProperty)) continue;
    const { endTime, progress } = effect.getComputedTiming();
    if (typeof endTime !== "number") continue;
    const frames = effect.getKeyframes();
    if (endTime === Number.POSITIVE_INFINITY) {
      const name = animation instanceof CSSAnimation ? animation.animationName : "";
      const turns = frames.some((frame) => /360deg|1turn/.test(`${frame.transform} ${frame.rotate}`));
      const brisk = Number(effect.getTiming().duration) <= 3_000;
      const named = loadingName.test(`${name} ${native(effect.target).getAttribute("class")}`);
      if (brisk && (turns || named)) found.spinning.add(effect.target);
      const pulses = frames.some(
        (frame) => frame.opacity ?? frame.backgroundPositionX ?? frame.backgroundColor,
      );
      if (brisk && pulses && !frames.some((frame) => frame.transform)) found.pulsing.add(effect.target);
      continue;
    }
    found.playing.add(effect.target);
    found.short ||= endTime <= (animation instanceof CSSTransition ? 2 : 1) * longestTransitionMs;
    const begun = progress !== null && Number(animation.currentTime) >= (effect.getTiming().delay ?? 0);
    if (begun && !effect.pseudoElement && frames.some((frame) => Number(frame.opacity) >= faintest)) {
      found.fading.add(effect.target);
    }
  }
  return found;
}
