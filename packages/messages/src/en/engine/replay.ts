export const replay = {
  "note.replayed": ({ step }: { step: string }) => `Replayed: ${step}`,
  "note.not-replayed": ({ miss }: { miss: string }) => `Not replayed: ${miss}`,
  "note.pending-heal": ({ cause }: { cause: string }) => `${cause} Used the heal that is waiting for review.`,
  "note.healed-by-description": ({ cause }: { cause: string }) =>
    `${cause} Found it by its other descriptions.`,
  "note.other-size": "Scrolled to what is checked, as it was recorded on a screen of another size.",
  "note.no-checks-recorded": ({ cause }: { cause: string }) => `No checks were recorded: ${cause}`,
  "miss.no-recording": "The case has no recording yet.",
  "miss.recording-again": "It is being recorded again.",
  "miss.step-edited": "The step is new or has been edited since the case was recorded.",
  "miss.nothing-recorded": "The recording holds nothing for this step that can be replayed.",
  "miss.damaged": ({ error }: { error: string }) => `The recording is damaged (${error}).`,
  "miss.unreadable": ({ error }: { error: string }) => `The recording could not be read (${error}).`,
  "miss.no-action": "The recording is damaged: it has no action for this step.",
  "miss.check-not-literal": "The recording is damaged: one of its checks is not a literal expectation.",
  "miss.other-value": ({ variables }: { variables: string[] }) =>
    `It was recorded for another value of ${variables.join(" or ")}.`,
  "miss.no-value": ({ variable }: { variable: string }) =>
    `The recording uses ${variable}, which has no value.`,
  "miss.screen-differs": "What to do depends on what the screen says, and that has changed.",
  "miss.checks-incomplete": ({ gap }: { gap: string }) => `The recorded checks do not cover it: ${gap}`,
  "uncovered.quotation": ({ text }: { text: string }) =>
    `no check says of "${text}" what the statement does.`,
  "uncovered.exact-figure": ({ check }: { check: string }) =>
    `the statement gives an exact figure, and ${check} allows others.`,
  "uncovered.figure": ({ figure }: { figure: number }) => `no check has the figure ${figure}.`,
  "miss.other-choice": "An earlier step made its choice afresh, and the checks are about the recorded one.",
  "miss.check-fails": ({ cause }: { cause: string }) => `A recorded check does not hold: ${cause}`,
  "miss.not-at-once": "The recorded checks did not all hold at once.",
  "miss.other-meaning": ({ text }: { text: string }) => `"${text}" may not mean what the recorded text did.`,
  "miss.held-before": "It is about a change, and its checks held before the action.",
  "miss.other-figures": "The figures before the action are not the recorded ones.",
  "miss.new-notice": ({ text }: { text: string }) => `"${text}" did not come when it was recorded.`,
  "model.needed-to-judge": "Judging the expectation afresh needs a model, and none is set.",
  "model.needed-to-heal": "Healing the step needs a model, and none is set.",
  "model.needed-for-change":
    "The screen is not as it was recorded, so this step needs a model, and none is set.",
  "heal.needs-verifier":
    "What stands in its place was answered with other words, so judging it needs a model, and none is set.",
  "heal.other-answer": ({ observed }: { observed: string }) =>
    `What stands in its place was answered with other words: ${observed}`,
  "heal.other-effect": "What stands in its place does not do the same.",
  "heal.after-departure": ({ departure }: { departure: string }) =>
    `Unlike in the recording, ${departure}, so this is not healed. If the app is meant to be so, record the case again.`,
  "heal.rejected": "A heal of this step was rejected. If the app is meant to be so, record the case again.",
  "heal.quoted": "The step quotes it, so nothing else will do.",
  "heal.astray": ({ effect }: { effect: string }) =>
    `What the model did instead ${effect}. If the app is meant to be so, record the case again.`,
  "effect.of-step": ({ step, effect }: { step: string; effect: string }) => `${step} ${effect}`,
  "effect.elsewhere": ({ now, recorded }: { now: string; recorded: string }) =>
    `led to "${now}", not to "${recorded}"`,
  "effect.notice": ({ text }: { text: string }) => `brought up "${text}"`,
  "effect.none": "did nothing",
  "effect.stayed": "did not leave the page",
  "irreducible.looks": ({ word }: { word: string }) => `It is about how something looks ("${word}").`,
  "irreducible.relation": ({ word }: { word: string }) =>
    `It is about how things on screen relate to each other ("${word}").`,
  "irreducible.picture": "Only the picture shows it.",
  "irreducible.no-check": ({ why }: { why: string }) =>
    `The verifier found no literal check for it.${why && ` ${why}`}`,
  "irreducible.checks-differ": ({ flaw }: { flaw: string }) =>
    `The proposed checks did not mean the same: ${flaw}`,
  "irreducible.rejected": "Its checks were rejected in review.",
  "irreducible.bare-point":
    "It taps a point that only the picture shows, and bare coordinates are never replayed.",
  "irreducible.password": "It types a password that the step does not give. Put the password in a variable.",
  "irreducible.alike": "It acts on something that nothing tells apart from its like.",
  "irreducible.date": "It picks a date by the calendar, which differs from day to day.",
  "irreducible.read-text":
    "It types what it read off the screen, which may differ next time. Remember that in a variable first.",
  "literal.no-actions": "Its actions could not be recorded.",
  "literal.pending-heal": "It has a heal that waits for review. Accept or reject that first.",
  "literal.depends-on-screen": "What it does depends on what the screen says.",
  "literal.no-form": ({ step }: { step: string }) => `No literal step says: ${step}`,
  "literal.no-checks": "It has not been reduced to literal checks.",
  "literal.no-recording": "It has no recording. Run the case until it passes.",
  "literal.password": "It writes out a password. Put that in a variable first.",
  "literal.secret-spelling": "It needs a secret in another spelling, which no literal step can say.",
  "literal.depends-on-value": ({ variables }: { variables: string[] }) =>
    `What it does depends on the value of ${variables.join(" and ")}.`,
  "replay.later-version": ({ version }: { version: number }) =>
    `it is of version ${version}, from a later Tapproof; update this one`,
  "replay.made-anew": ({ miss }: { miss: string }) => `${miss} It is made anew when the case passes.`,
  "replay.not-saved": ({ error }: { error: string }) => `The recording could not be saved: ${error}`,
  "replay.holds-secret": ({ step }: { step: string }) => `Not recorded, as it would hold a secret: ${step}`,
};
