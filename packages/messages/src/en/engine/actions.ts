import { capitalized, quotedList } from "./phrasing.ts";

export const actions = {
  "action.typed-differs": ({ name, holds, cleared }: { name: string; holds?: string; cleared: boolean }) =>
    `${capitalized(name)} ${holds === "" ? "is empty" : holds === undefined ? "holds something else" : `holds "${holds}"`} after ${cleared ? "clearing" : "typing"}.`,
  "hint.check-value": "If the field should change what is typed, check its value in the next step.",
  "action.not-toggled": ({ name, checked }: { name: string; checked: boolean }) =>
    `${capitalized(name)} is still ${checked ? "checked" : "unchecked"} after the tap.`,
  "action.other-option": ({ name, shown, option }: { name: string; shown: string; option: string }) =>
    `${capitalized(name)} shows "${shown}" after "${option}" was chosen.`,
  "action.in-round": ({ round, cause }: { round: number; cause: string }) => `In round ${round}: ${cause}`,
  "action.after-rounds": ({ rounds, cause }: { rounds: number; cause: string }) =>
    `After all ${rounds} rounds: ${cause}`,
  "action.file-missing": ({ file }: { file: string }) =>
    `The file "${file}" did not come with the suite.\nList it under "files".`,
  "action.no-permission-asked": "The system did not ask for a permission.",
  "action.no-chooser-opened": ({ name }: { name: string }) => `${capitalized(name)} opened no file chooser.`,
  "action.no-chooser": ({ file }: { file: string }) =>
    `No file chooser is open.\nName what opens it: Upload "${file}" to "Choose file".`,
  "action.bad-location": ({ latitude, longitude }: { latitude: string; longitude: string }) =>
    `${latitude}, ${longitude} is no location.\nGive a latitude from -90 to 90, and a longitude from -180 to 180.`,
  "action.interrupt-stays": ({ when }: { when: string }) => `An interrupt does not go away: ${when}`,
  "case.interrupt-free-form": ({ step }: { step: string }) => `An interrupt's steps must be literal: ${step}`,
  "note.interrupt": ({ when }: { when: string }) => `Dealt with an interrupt: ${when}`,
  "note.condition-false": ({ otherwise }: { otherwise: boolean }) =>
    `The condition did not hold, so ${otherwise ? "the other action was" : "nothing was"} done.`,
  "note.condition-held": ({ round, most }: { round: number; most: number }) =>
    `The condition held after ${round} of at most ${most} rounds.`,
  "note.remembered": ({ variable, value }: { variable: string; value: string }) =>
    `Remembered ${variable} = ${value}.`,
  "note.scrolled-to-ends": "Scrolled each list to both its ends.",
  "note.keyboard-closed": "Closed the keyboard, which was in the way.",
  "note.waited": ({ what }: { what: string }) => `Waited for ${what}.`,
  "note.script-error": ({ error }: { error: string }) => `The page threw an error: ${error}`,
  "gesture.bad-date": ({ text }: { text: string }) =>
    `"${text}" is not a date.\nWrite it year first, as in 2024-06-15.`,
  "gesture.bad-time": ({ text }: { text: string }) =>
    `"${text}" is not a time.\nWrite it as in 14:30 or 2:30 pm.`,
  "gesture.bad-pattern": ({ text }: { text: string }) =>
    `"${text}" is not a pattern.\nGive two to nine dots from 1 to 9, as in 1-2-3-6-9.`,
  "gesture.targets-apart": ({ name }: { name: string }) =>
    `${capitalized(name)} is not in view together with the gesture's other targets.\nScroll until they all are, or go in several steps.`,
  "gesture.targets-moved": "The gesture's targets had moved or were covered each time it was about to begin.",
  "gesture.not-settable": ({ name, value }: { name: string; value: string }) =>
    `${capitalized(name)} is no slider, field or stepper, and a tap on it offered no "${value}".\nWrite the taps that set it.`,
  "gesture.changed-when-left": ({ name, from, to }: { name: string; from: number; to: number }) =>
    `${capitalized(name)} went from ${from} to ${to} when it was left.`,
  "gesture.at-limit": ({ name, value, upper }: { name: string; value: number; upper: boolean }) =>
    `${capitalized(name)} goes no ${upper ? "higher" : "lower"} than ${value}.`,
  "slider.bad-number": ({ text }: { text: string }) => `"${text}" is not a number to set a slider to.`,
  "slider.no-value": ({ name }: { name: string }) =>
    `${capitalized(name)} does not tell its value as a number.\nDrag it by a share of the screen, and check what the app shows.`,
  "slider.slipped": ({ name, from, to }: { name: string; from: number; to: number }) =>
    `${capitalized(name)} went from ${from} to ${to} when it was let go.`,
  "slider.stuck": ({ name, value }: { name: string; value: number }) =>
    `${capitalized(name)} stays at ${value} when it is dragged.`,
  "slider.skips": ({
    name,
    below,
    above,
    wanted,
  }: {
    name: string;
    below: number;
    above: number;
    wanted: number;
  }) =>
    `${capitalized(name)} could be dragged to ${below} and to ${above}, but not to ${wanted}.\nGive a value that it stops at.`,
  "note.slider": ({ value }: { value: string }) => `The slider reads ${value}.`,
  "stepper.skips": ({ name, wanted, value }: { name: string; wanted: number; value: number }) =>
    `${capitalized(name)} steps past ${wanted}, to ${value}.\nGive a value that it stops at.`,
  "stepper.too-far": ({ name, value, taps }: { name: string; value: number; taps: number }) =>
    `${capitalized(name)} is at ${value} after ${taps} taps, which is all that a step makes.`,
  "stepper.unreadable": ({ name }: { name: string }) =>
    `${capitalized(name)} could not be read after a tap.\nTap "+" or "-" next to it.`,
  "note.stepper": ({ value }: { value: number }) => `The stepper reads ${value}.`,
  "wheel.none": "No wheel could be made out on the screen.\nOpen the picker in the step before.",
  "wheel.not-a-wheel":
    "What looked like a wheel did not come to rest on a row.\nIf it is a list, tap the row.",
  "wheel.not-reached": ({ wanted, turns }: { wanted: string; turns: number }) =>
    `The wheel did not reach "${wanted}" in ${turns} turns.`,
  "wheel.slipped": ({ wanted, shown }: { wanted: string; shown: string }) =>
    `The wheel does not stay on "${wanted}": it is on "${shown}".`,
  "wheel.no-row": ({ wanted, rows, more }: { wanted: string; rows: string[]; more: number }) =>
    `The wheel has no row "${wanted}". It has ${quotedList(rows)}${more > 0 ? ` and ${more} more` : ""}.`,
  "wheel.too-few": ({ count }: { count: number }) =>
    `The picker has only ${count} wheel${count > 1 ? "s" : ""}.`,
  "wheel.moved-by-other": ({ from, to }: { from: string; to: string }) =>
    `A wheel went from "${from}" to "${to}" when another was turned.`,
  "wheel.several": ({ count, value }: { count: number; value: string }) =>
    `There are ${count} wheels.\nSay which one: Turn the first wheel to "${value}".`,
  "wheel.date-unclear": ({ texts }: { texts: string[] }) =>
    `The wheels read ${quotedList(texts)}, which does not tell year, month and day apart.\nGive each wheel its row, from the left: Set the wheels to "…", "…".`,
  "wheel.time-unclear": ({ count, time }: { count: number; time: string }) =>
    `${count} wheels could be those of the time ${time}.\nGive each wheel its row, from the left: Set the wheels to "…", "…".`,
  "note.wheel": ({ text }: { text: string }) => `The wheel reads "${text}".`,
};
