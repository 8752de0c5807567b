import { languageOf } from "@tapproof/cases";
import { message } from "@tapproof/messages";
import {
  type CaseRecording,
  type RecordedPart,
  type RecordedSubGoal,
  type Review,
  twinFields,
} from "@tapproof/results";
import { digest } from "../core/digest.ts";
import { printRecorded, targetIn } from "./recording/stored-action.ts";

function pendingIn(recording: CaseRecording): { review: Review; part: RecordedPart }[] {
  return recording.steps.flatMap(({ step, takes = [] }, index) =>
    takes.flatMap((take) =>
      (take.plan ?? [take]).flatMap((part: Partial<RecordedSubGoal>, at) => {
        const { actions = [], heal, checks, reviewed } = part;
        const pending = (review: Omit<Review, "id" | "index" | "step">) => {
          const id = digest(
            JSON.stringify([recording.suite, recording.case, index, at, take.values, review]),
          );
          return { review: { id: id.slice(0, 8), index, step, ...review }, part };
        };
        const [before = [], after = []] = [actions, heal?.actions].map((list) =>
          list?.map((action) => printRecorded(action, languageOf(step))),
        );
        const targets = heal && {
          oldTarget: targetIn(actions[heal.from]),
          newTarget: targetIn(heal.actions[heal.from]),
        };
        return [
          ...(heal ? [pending({ kind: "heal", part: part.goal, before, after, ...targets })] : []),
          ...(checks && !reviewed
            ? [pending({ kind: "checks", part: part.checkpoint, before: [], after: checks })]
            : []),
        ];
      }),
    ),
  );
}

/** The heals and the reduced checks that nobody has yet accepted or rejected. */
export function reviewsOf(recording: CaseRecording): Review[] {
  return pendingIn(recording).map(({ review }) => review);
}

/**
 * The recording once a review is decided, or nothing if it has no such review. A rejected heal makes the step fail
 * while its target stays lost. Rejected checks leave the expectation to the model.
 */
export function decideReview(
  recording: CaseRecording,
  id: string,
  decision: "accept" | "reject",
): CaseRecording | undefined {
  const decided = structuredClone(recording);
  const found = pendingIn(decided).find(({ review }) => review.id === id);
  if (!found) return undefined;
  const { review, part } = found;
  const { actions, given } = part.heal ?? {};
  const changes: Record<`${typeof decision} ${Review["kind"]}`, RecordedPart> = {
    "accept heal": { actions, given: actions?.length === 0 ? given : undefined, heal: undefined },
    "reject heal": { healRejected: true, heal: undefined },
    "accept checks": { reviewed: true },
    "reject checks": {
      checks: undefined,
      before: undefined,
      notices: undefined,
      ...twinFields("irreducible", message("irreducible.rejected")),
    },
  };
  Object.assign(part, changes[`${decision} ${review.kind}`]);
  return decided;
}
