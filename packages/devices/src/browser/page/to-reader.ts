import { listeningEvent } from "../report.ts";

const { dispatchEvent, MouseEvent } = window;
const mostKept = 5_000;
let unheard: (() => void)[] = [];

/** Hands an element to the world that reads the page. False if that is not listening yet, as in a new tab. */
export function sendToReader(type: string, relatedTarget: EventTarget): boolean {
  return !dispatchEvent.call(window, new MouseEvent(type, { relatedTarget, cancelable: true }));
}

/** Makes the attempt now, and if it fails, again once the reader is listening. */
export function retryUntilHeard(attempt: () => boolean): void {
  if (!attempt() && unheard.length < mostKept) unheard.push(attempt);
}

export function onceListening(then: () => void): void {
  addEventListener(listeningEvent, () => {
    for (const attempt of unheard) attempt();
    unheard = [];
    then();
  });
}
