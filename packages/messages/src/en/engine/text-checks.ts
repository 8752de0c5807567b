import { capitalized } from "./phrasing.ts";

export const textChecks = {
  "check.not-shown": ({ name }: { name: string }) => `${capitalized(name)} is not shown.`,
  "check.not-shown-loading": ({ name }: { name: string }) =>
    `${capitalized(name)} is not shown; the screen is still loading.`,
  "check.shown": ({ name }: { name: string }) => `${capitalized(name)} is shown.`,
  "check.was-shown": ({ name, sighting }: { name: string; sighting: string }) =>
    `${capitalized(name)} was shown: ${sighting}.`,
  "check.broken-image": ({ name }: { name: string }) => `${capitalized(name)} is broken.`,
  "hint.went-again": ({ sighting }: { sighting: string }) => `${sighting}, and went again.`,
  "hint.use-appears": ({ name }: { name: string }) =>
    `If it is meant to be replaced, write: ${capitalized(name)} appears.`,
  "hint.use-disappears": 'If it is meant to come and go, check that it "disappears".',
  "hint.old-toast": "A toast from before the action said it, and no new one came.",
  "hint.in-field": ({ text }: { text: string }) =>
    `It stands in a field. To check that, write: "FIELD" has the value "${text}".`,
  "check.only-stayed": ({ name }: { name: string }) =>
    `${capitalized(name)} was there before the action and only stayed, so it did not appear.\nIf that is enough, check that it "is shown". If one more should come, say where, or check that it "appears again".`,
  "check.only-old-toast": ({ name }: { name: string }) =>
    `${capitalized(name)} is only in a toast from before the action.`,
  "check.maybe-redrawn": ({ name, before, now }: { name: string; before: number; now: number }) =>
    `${capitalized(name)} may be an old one that was drawn again: there were ${before}, and there are ${now}.\nIf the same message is meant to come again, check that it "appears".`,
  "check.maybe-old": ({ name }: { name: string }) =>
    `${capitalized(name)} may be an old one: the screen was still loading before the action.\nCheck first that it has loaded.`,
  "check.none-new": ({ name, before, now }: { name: string; before: number; now: number }) =>
    `No new ${name} appeared: there were ${before}, and there are ${now}.`,
  "check.new-before-action":
    'No action has come yet, so a new text cannot be told from an old one. Check that it "is shown".',
  "check.only-part": ({ name, longer, step }: { name: string; longer: string; step: string }) =>
    `${capitalized(name)} is only a part of "${longer}".\nIf that is what you mean, quote all of it, or write: ${step}.`,
  "form.shown": ({ name }: { name: string }) => `${name} is shown`,
  "form.still-shown": ({ name }: { name: string }) => `${name} is still shown`,
  "form.appears": ({ name }: { name: string }) => `${name} appears`,
  "form.appears-again": ({ name }: { name: string }) => `${name} appears again`,
  "form.disappears": ({ name }: { name: string }) => `${name} disappears`,
  "check.log-full": ({ name, most }: { name: string; most: number }) =>
    `${capitalized(name)} may have been missed: the screen changed more than ${most} times after one action.\nWatch a shorter span, or check that it "is not shown".`,
  "check.never-there": ({ name, nearest }: { name: string; nearest: string }) =>
    `${capitalized(name)} was never there, so it cannot have disappeared.\n${nearest}\nIf it need not have been there, check that it "is not shown".`,
  "check.absent-maybe-loading": ({ sign, name }: { sign: string; name: string }) =>
    `The screen may still be loading ("${sign}" shows), which does not prove that ${name} is absent.`,
  "check.absent-loading": ({ name }: { name: string }) =>
    `The screen is still loading (a spinner shows), which does not prove that ${name} is absent.`,
  "check.absent-blank": ({ name }: { name: string }) =>
    `The screen is blank, which does not prove that ${name} is absent.`,
  "check.nothing-provable": "The screen is still loading or blank, which proves nothing absent.",
  "check.scrolled-away": ({ name }: { name: string }) =>
    `${capitalized(name)} is on the page, only scrolled out of view.`,
  "check.under-cover": ({ name, cover }: { name: string; cover: string }) =>
    `${capitalized(name)} is still there, under ${cover}.`,
  "check.under-splash": ({ name }: { name: string }) =>
    `${capitalized(name)} is still there, under a screen that may be an advert or a new page.\nClose that first, or check a text that is on it.`,
  "check.maybe-shown": ({ name }: { name: string }) => `${capitalized(name)} may or may not be shown.`,
  "check.maybe-was-shown": ({ name }: { name: string }) =>
    `${capitalized(name)} may or may not have been shown.`,
  "app.absence-in-outage": ({ outage }: { outage: string }) => `Absence cannot be judged: ${outage}.`,
  "check.taken-back": ({ cause }: { cause: string }) =>
    `This held at first, and then the app took it back: ${cause}`,
  "hint.replaced-by": ({ text }: { text: string }) => `"${text}" took its place.`,
  "check.next-case-began": ({ cause }: { cause: string }) =>
    `The next case had begun, and may be the cause.\n${cause}`,
  "evidence.on-screen": ({ text }: { text: string }) => `"${text}" is on screen`,
  "evidence.came": ({ text, ms, notice }: { text: string; ms: number; notice: boolean }) =>
    `"${text}" came up ${notice ? "as a notice " : ""}${ms} ms after the action`,
  "evidence.last-seen": ({ text, ago }: { text: string; ago: number }) =>
    `"${text}" was last seen ${ago === 0 ? "during this step" : `${ago} ${ago === 1 ? "step" : "steps"} back`}`,
  "evidence.one-more": ({ name, now, before }: { name: string; now: number; before: number }) =>
    `${capitalized(name)} is there ${now} times, up from ${before}`,
  "evidence.absent": ({ name }: { name: string }) => `${capitalized(name)} is nowhere on the settled screen`,
  "evidence.unseen-until": ({ name, evidence }: { name: string; evidence: string }) =>
    `${capitalized(name)} was not seen before this held: ${evidence}`,
  "evidence.unseen-for": ({ name, seconds }: { name: string; seconds: number }) =>
    `${capitalized(name)} was not seen since the action, and for ${seconds} s of watching`,
  "evidence.unseen-ever": ({ name }: { name: string }) =>
    `${capitalized(name)} was not seen at any time in the case`,
  "evidence.unseen-in-steps": ({ name, steps }: { name: string; steps: number }) =>
    `${capitalized(name)} was not seen in the last ${steps} steps`,
  "note.part-not-counted": ({ name, longer }: { name: string; longer: string }) =>
    `${capitalized(name)} is a part of "${longer}", which does not count.`,
  "note.part-to-verifier": ({ name, longer }: { name: string; longer: string }) =>
    `${capitalized(name)} is only a part of "${longer}", so the verifier was asked.`,
  "wait.stillness": "the screen to hold still",
  "wait.loading": "loading to end",
  "wait.reaction": "a reaction",
  "wait.answer": ({ endpoint }: { endpoint: string }) => `the answer to ${endpoint}`,
  "app.write-unanswered": ({ endpoint, seconds }: { endpoint: string; seconds: number }) =>
    `${endpoint} had no answer after ${seconds} s, and the server may yet refuse it.`,
  "app.still-waiting": ({ endpoint }: { endpoint: string }) => `The app was still waiting for ${endpoint}.`,
  "note.request-open": ({ endpoint }: { endpoint: string }) => `${endpoint} was still open.`,
  "note.app-unfinished": ({ seconds }: { seconds: number }) => `The app had not finished after ${seconds} s.`,
};
