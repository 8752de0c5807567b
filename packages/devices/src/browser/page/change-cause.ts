import { type ChangeCause, workEvents } from "../work-report.ts";

/* The reader's side of telling what made a change. Only the page's own world can follow its scripts. */

function ask<Answer>(question: string): Answer | undefined {
  let answer: Answer | undefined;
  const told = (event: Event): void => {
    if (event instanceof CustomEvent) answer = JSON.parse(event.detail);
  };
  addEventListener(workEvents.told, told);
  dispatchEvent(new Event(question));
  removeEventListener(workEvents.told, told);
  return answer;
}

/**
 * To be called in the task that made the change. It is `old` if an earlier action's work made it, and then `urgent`
 * unless that is a loop: read together with the last action's changes, it would be taken for one of them.
 */
export function noteChange(): { old: boolean; urgent: boolean } {
  const work = ask<"loop" | "once">(workEvents.changed);
  return { old: work !== undefined, urgent: work === "once" };
}

/** The cause of the changes since this was last called, if it is known. */
export function takeCause(): ChangeCause | undefined {
  return ask(workEvents.asked);
}
