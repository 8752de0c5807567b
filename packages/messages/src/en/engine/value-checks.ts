import { capitalized, quotedList } from "./phrasing.ts";

export const valueChecks = {
  "evidence.state": ({ name, state }: { name: string; state: string }) => `${capitalized(name)} is ${state}`,
  "state.enabled": "enabled",
  "state.disabled": "disabled",
  "state.checked": "checked",
  "state.unchecked": "unchecked",
  "state.mixed": "partly checked",
  "check.other-state": ({ name, state }: { name: string; state: string }) =>
    `${capitalized(name)} is ${state}.`,
  "check.enabled-unknown": ({ name }: { name: string }) =>
    `${capitalized(name)} is plain text to the device, which cannot tell whether it is enabled.\nTap it and check what follows, or describe how it looks.`,
  "check.checked-unknown": ({ name }: { name: string }) =>
    `${capitalized(name)} does not tell the device whether it is checked.\nCheck a text that shows it, or describe how it looks.`,
  "check.nothing-next-to": ({ near, isNumber }: { near: string; isNumber: boolean }) =>
    `There is no ${isNumber ? "number" : "text"} next to "${near}".`,
  "check.several-next-to": ({
    near,
    texts,
    isNumber,
  }: {
    near: string;
    texts: string[];
    isNumber: boolean;
  }) =>
    `More than one ${isNumber ? "number" : "text"} is next to "${near}": ${quotedList(texts)}.\nName a text that is closer to the one you mean.`,
  "check.number-unreadable": ({ near, text, why }: { near: string; text: string; why: string }) =>
    `The number next to "${near}" cannot be read from "${text}": ${why}`,
  "check.maybe-negative": "it may be a count, or a negative amount",
  "check.holds-no-number": "it holds none",
  "check.password-field": ({ name }: { name: string }) =>
    `${capitalized(name)} is a password field, whose value never leaves the device.`,
  "evidence.value": ({ name, value }: { name: string; value: string }) =>
    `${capitalized(name)} ${value === "" ? "is empty" : `has the value "${value}"`}`,
  "evidence.number-next-to": ({ near, value }: { near: string; value: string }) =>
    `The number next to "${near}" is ${value}`,
  "evidence.text-next-to": ({ near, value }: { near: string; value: string }) =>
    `The text next to "${near}" is "${value}"`,
  "evidence.number": ({ written, value }: { written: string; value: string }) => `${written} is ${value}`,
  "evidence.text": ({ written, value }: { written: string; value: string }) => `${written} is "${value}"`,
  "check.out-of-bounds": ({ found, bound }: { found: string; bound: string }) =>
    `${found}; it should be ${bound}.`,
  "check.other-text": ({ found, wanted }: { found: string; wanted: string }) => `${found}, not "${wanted}".`,
  "check.no-match": ({ found, wanted }: { found: string; wanted: string }) =>
    `${found}, which does not match "${wanted}".`,
  "check.unwanted-text": ({ found }: { found: string }) => `${found}, which it should not be.`,
  "bound.exactly": ({ value }: { value: string }) => value,
  "bound.other-than": ({ value }: { value: string }) => `other than ${value}`,
  "bound.less-than": ({ value }: { value: string }) => `less than ${value}`,
  "bound.at-most": ({ value }: { value: string }) => `at most ${value}`,
  "bound.more-than": ({ value }: { value: string }) => `more than ${value}`,
  "bound.at-least": ({ value }: { value: string }) => `at least ${value}`,
  "bound.between": ({ low, high }: { low: string; high: string }) => `between ${low} and ${high}`,
  "evidence.count": ({ name, count }: { name: string; count: number }) =>
    `${capitalized(name)} is in view ${count === 1 ? "once" : `${count} times`}`,
  "check.count-unsure": ({ found, bound }: { found: string; bound: string }) =>
    `${found}, and should be ${bound}.`,
  "check.count-unread": ({ found }: { found: string }) => `${found}.`,
  "hint.count-loading": "The screen is still loading, which proves no count.",
  "hint.count-cut-list":
    'Its list scrolls, and the device does not say what is out of view. Check for "at least" a number.',
  "hint.count-hidden": ({ count, cover }: { count: number; cover?: string }) =>
    `${count} more ${count === 1 ? "is" : "are"} ${cover ? `covered by ${cover}` : "scrolled out of view"}, which proves no count.`,
  "order.down": ({ name }: { name: string }) => `above ${name}`,
  "order.across": ({ name }: { name: string }) => `to the left of ${name}`,
  "order.reading": ({ name }: { name: string }) => `before ${name}`,
  "check.out-of-order": ({ name, place }: { name: string; place: string }) =>
    `${capitalized(name)} is not ${place}.`,
  "check.direction-unclear": ({ name, other }: { name: string; other: string }) =>
    `${capitalized(name)} is on one line with ${other}, which may be read from either side.\nCheck that one "is to the left of" the other.`,
  "evidence.order": ({ name, places }: { name: string; places: string[] }) =>
    `${capitalized(name)} is ${places.join(", which is ")}`,
  "check.no-action-yet": "No action has come yet, so there is no screen to compare with.",
  "check.unchanged": "No text, value or control has changed since the last action.",
  "hint.canvas-may-change": "A canvas may have. Say what it should show.",
  "evidence.changed": ({ text }: { text: string }) => `"${text}" is new or has changed`,
  "evidence.gone": ({ text }: { text: string }) => `"${text}" has gone`,
  "evidence.toast": ({ text }: { text: string }) => `"${text}" came up`,
  "evidence.all": ({ parts }: { parts: string[] }) => parts.join("; "),
};
