import { capitalized } from "./phrasing.ts";

export const pictures = {
  "check.cannot-judge": ({ name }: { name: string }) => `${capitalized(name)} cannot be judged.`,
  "canvas.only-first-read": ({ count }: { count: number }) =>
    `Only the first ${count} canvases out of view were read.`,
  "canvas.longer-line": ({ line, wanted }: { line: string; wanted: string }) =>
    `The canvas has the line "${line}", and pixels do not say where one text ends.\nName the whole line, or check for text containing "${wanted}".`,
  "canvas.similar-text": ({ text }: { text: string }) =>
    `The canvas seems to say "${text}", which looks too much like it to tell them apart.`,
  "canvas.unsure-at": ({ x, y }: { x: number; y: number }) =>
    `Something in the canvas at ${x},${y} may be that text, and could not be read for sure.\nWrite the step in free form, so that a model looks at it.`,
  "canvas.unreadable":
    "The canvas or embedded page cannot be read: it shows no clear text, is not all in view, or gave no screenshot.",
  "canvas.other-script": "Only English and Simplified Chinese are read from a canvas.",
  "canvas.no-roles": ({ role }: { role: string }) => `A canvas has only text to go by, and no ${role}.`,
  "canvas.no-neighbours": "Both are in the canvas, which does not say what belongs together.",
  "canvas.only-text": "The screen holds a canvas, which has only text to go by.",
  "canvas.value-unsure": ({ near, isNumber }: { near: string; isNumber: boolean }) =>
    `The ${isNumber ? "number" : "text"} next to "${near}" could not be read for sure from the canvas.`,
  "canvas.part-unsure": "A part of the canvas could not be read for sure.",
  "canvas.brief-missed": "A canvas is seen only now and then, so a brief text in it can be missed.",
  "canvas.not-read-before": "The canvas was not read before the action.",
  "canvas.flicker":
    'It came and went, and pixels do not tell a toast from a flicker. If it is meant to go, check that it "appears".',
  "canvas.no-state": "It is drawn in a canvas, which does not tell its state.",
  "canvas.too-alike": "The two look too much alike to tell apart in a canvas.",
  "canvas.no-longer-drawn": "It was drawn in a canvas, and is not to be read there now.",
  "hint.check-lasting-text": "Check a text that stays on the screen instead.",
  "canvas.icon-several": ({ count }: { count: number }) =>
    `The recorded icon is in ${count} places in the canvas.`,
  "canvas.icon-not-found": "The recorded icon was not found in the canvas.",
  "canvas.touch-only": "That is drawn in a picture, so it can only be tapped, pressed, swiped or dragged.",
  "visual.not-alone": "A baseline can be compared only in an expectation of its own.",
  "visual.no-suite": "A baseline belongs to a suite, and this step has none.",
  "remedy.save-in-suite": "Save the case in one, and run that.",
  "visual.all-masked": "Masks and secrets cover nearly all of the picture, so there is nothing to compare.",
  "visual.unreadable": ({ baseline, error }: { baseline: string; error: string }) =>
    `The baseline "${baseline}" cannot be read: ${error}`,
  "visual.not-proposed": ({ baseline, error }: { baseline: string; error: string }) =>
    `The baseline "${baseline}" cannot be proposed: ${error}`,
  "visual.not-kept": "The new picture could not be kept.",
  "visual.no-baseline": ({ baseline, profile }: { baseline: string; profile: string }) =>
    `There is no approved baseline "${baseline}" for ${profile}, so nothing was compared.`,
  "visual.differs": ({
    name,
    baseline,
    pixels,
    percent,
    tolerance,
  }: {
    name: string;
    baseline: string;
    pixels: number;
    percent: number;
    tolerance: number;
  }) =>
    `${capitalized(name)} does not match the baseline "${baseline}": ${pixels} pixels (${percent}%) differ, and ${tolerance ? `${tolerance}%` : "none"} may.`,
  "visual.other-size": ({
    name,
    baseline,
    size,
    before,
  }: {
    name: string;
    baseline: string;
    size: string;
    before: string;
  }) =>
    `${capitalized(name)} does not match the baseline "${baseline}": it is ${size} pixels, and was ${before}.`,
  "visual.restless": ({ name }: { name: string }) =>
    `${capitalized(name)} keeps changing, so it cannot be compared with a baseline.\nLeave out what moves, as in: …, ignoring "Clock".`,
  "visual.no-size": ({ name }: { name: string }) => `${capitalized(name)} has no size to compare.`,
  "visual.picture-withheld":
    "There is no picture to compare. The screen was turning, or showed a secret that could not be painted over.",
  "visual.no-picture":
    "There is no picture to compare. The device gave none. A secure screen, or a dialog of the browser's own, cannot be pictured.",
  "evidence.looks-same": ({
    name,
    baseline,
    profile,
    differing,
    masked,
  }: {
    name: string;
    baseline: string;
    profile: string;
    differing: number;
    masked: number;
  }) =>
    `${capitalized(name)} matches the baseline "${baseline}" for ${profile}: ${differing ? `${differing}% of its pixels differ` : "no pixel differs"}${masked ? `, with ${masked}% masked` : ""}`,
  "remedy.approve-in-review":
    "If the new picture is right, approve it in the web app, under Review › Baselines.",
  "remedy.save-to-approve": "Save the case and run it, to have a picture to approve.",
};
