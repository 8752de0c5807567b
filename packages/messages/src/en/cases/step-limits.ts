const patternForms = "Use *, <text>, <number>, <digits>, <6 digits> or <letters>";

/** Why a step that is worded as a literal one is refused. */
export const stepLimits = {
  "step.soft-action": "Only an expectation can be soft: the steps after an action depend on it.",
  "step.waits-too-long": ({ minutes }: { minutes: number }) =>
    `A step may wait for at most ${minutes} minutes.`,
  "step.looks-back-too-far": ({ most }: { most: number }) =>
    `A check may look back over a whole number of steps, from 1 to ${most}.`,
  "step.bad-repeat-count": ({ most }: { most: number }) =>
    `A step may repeat a whole number of times, from 1 to ${most}.`,
  "step.bad-tap-count": ({ most }: { most: number }) =>
    `A step may tap a whole number of times, from 1 to ${most}.`,
  "step.bad-tap-time": ({ seconds }: { seconds: number }) =>
    `The time for a run of taps must be above zero and at most ${seconds} seconds.`,
  "step.pinch-too-far": "One pinch may zoom by at most 5 times. Repeat the step for more.",
  "step.bad-rotation": "Two fingers may rotate by 1 to 360 degrees.",
  "step.held-too-long": "A drag may be held for at most 20 seconds.",
  "step.drag-too-far": "A drag may go at most 100% of the screen.",
  "step.bad-location": "A location is a latitude from -90 to 90, and then a longitude from -180 to 180.",
  "step.unreadable-visual-check":
    'This visual check cannot be read. Quote each name, as in: The screen matches the baseline "cart", ignoring "Clock" and the top 10%, with a tolerance of 0.5%.',
  "step.bad-baseline-name": "A baseline's name has a letter or a digit, and at most 100 characters.",
  "step.mask-covers-all": "A mask must leave something to compare.",
  "step.tolerance-too-high": ({ most }: { most: number }) =>
    `A tolerance may be at most ${most}%. Leave out what changes with "ignoring" instead.`,
  "step.unknown-placeholder": ({ placeholder }: { placeholder: string }) =>
    `${placeholder} stands for nothing in a pattern. ${patternForms}, or \\< for the sign itself.`,
  "step.regular-expression": `A pattern is not a regular expression. ${patternForms}.`,
};
