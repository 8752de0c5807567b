import { dragEvents, listenerEvent } from "../report.ts";
import { retryUntilHeard, sendToReader } from "./to-reader.ts";

const dragTypes = new Map([
  ["touchstart", dragEvents.start],
  ["pointerdown", dragEvents.start],
  ["touchmove", dragEvents.move],
  ["pointermove", dragEvents.move],
]);

const sayYes = (question: Event): void => question.preventDefault();

/** A plain element is made tappable, or a list, by a handler alone, which only the page's own world can see. */
export function watchListeners(): void {
  const tell = (element: EventTarget): void => retryUntilHeard(() => sendToReader(listenerEvent, element));

  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, ...args): void {
    if (args[0] === "click" && this instanceof HTMLElement) tell(this);
    const question = dragTypes.get(args[0]);
    if (question) addEventListener.call(this, question, sayYes);
    addEventListener.apply(this, args);
  };

  // The browser defines `ontouchmove` anew after this script has run, so such a handler is looked for when asked.
  for (const [type, name] of dragTypes) {
    const answer = (question: Event): void => {
      const asked = question.composedPath().slice(0, question.bubbles ? undefined : 1);
      if (asked.some((target) => Reflect.get(target, `on${type}`))) sayYes(question);
    };
    addEventListener.call(window, name, answer, true);
  }

  const onclick = Object.getOwnPropertyDescriptor(HTMLElement.prototype, "onclick");
  Object.defineProperty(HTMLElement.prototype, "onclick", {
    ...onclick,
    set(this: HTMLElement, handler: unknown) {
      if (handler) tell(this);
      onclick?.set?.call(this, handler);
    },
  });
}
