import { type Check, patternMatcher, type TextCheck } from "@tapproof/cases";
import { linesOf, type Reading, readings } from "@tapproof/cases/vocabulary";
import { excerpt, type Message, message } from "@tapproof/messages";
import { fold, gap, type Screen, sameRow, type Transient, textKey, treeOf } from "@tapproof/protocol";
import { standingIn } from "../locate/clauses.ts";
import { describeTarget } from "../locate/explain.ts";
import { actsAs, anchorsFor } from "../locate/locate.ts";
import { nextTo } from "../locate/neighbours.ts";
import { contains } from "../locate/wording.ts";
import type { View } from "./finding.ts";
import { negationBefore, negationInLog, readAfter } from "./negated.ts";

/* Which texts, on a screen and in the log, a check is about. */

export function isAbsence({ kind }: Check): boolean {
  return kind === "notShown" || kind === "gone" || kind === "neverAppears";
}

export function isTextCheck(check: Check): check is TextCheck {
  return ["shown", "appears", "appearsAnew"].includes(check.kind) || isAbsence(check);
}

/** It asks for a text as it stands, and not for a part or a pattern. */
const isPlain = ({ containing, matching }: TextCheck): boolean => !containing && !matching;

/** Whether a text says what the check is about. */
export function fitsCheck({
  target: { text: wanted = "" },
  containing,
  matching,
}: TextCheck): (text: string) => boolean {
  if (containing) return (text) => contains(text, wanted);
  const key = textKey(wanted);
  if (!matching) return (text) => textKey(text).includes(key) && standingIn(text, wanted) === "whole";
  const fits = patternMatcher(wanted);
  return (text) => linesOf(text).some(fits);
}

export function nameOf({ target, containing, matching }: TextCheck): Message {
  const name = describeTarget(target);
  if (matching) return message("name.matching", { name });
  return containing ? message("name.containing", { name }) : name;
}

function partsTouch({ parts }: Reading): boolean {
  return parts.every(({ bounds }, at) => {
    const last = parts[at - 1]?.bounds;
    return !last || (sameRow(last, bounds) && gap(last, bounds) < 0.2 * last.height);
  });
}

/** Pieces that touch, as "12" and ".50" may, have no space between them. */
function asDrawn(reading: Reading): string {
  const { text, parts } = reading;
  return parts.length > 1 && partsTouch(reading)
    ? text.replace(/(?<=\d[.,]) (?=\d)|(?<=\d) (?=[.,]\d)/g, "")
    : text;
}

/** The dash of an empty cell, or a stepper's button, is no minus sign for the number beside it. */
function makesUpSign(reading: Reading, wanted: string): boolean {
  return /^-\S/.test(fold(wanted)) && fold(reading.parts[0]?.text ?? "") === "-" && !partsTouch(reading);
}

/** Each place once: a text that one element or one line holds is not matched again in the row or card around it. */
function readingsFor(screen: Screen, check: TextCheck): Reading[] {
  const { text: wanted = "" } = check.target;
  const [key, fits] = [textKey(wanted), fitsCheck(check)];
  const holding = readings(screen).filter((reading) =>
    isPlain(check) ? reading.key.includes(key) : fits(reading.text),
  );
  const single = holding.filter(({ parts }) => parts.length === 1);
  const holders = new Set(single.map(({ node }) => node));
  const sayers = new Set(single.filter((reading) => reading.key === key).map(({ node }) => node));
  return holding.filter((reading) => {
    const { node, parts } = reading;
    const isInner = parts.length === 1 ? sayers.has(node) : parts.some((part) => holders.has(part));
    return (reading.key === key || !isInner) && fits(asDrawn(reading)) && !makesUpSign(reading, wanted);
  });
}

export function matchesOn(screen: Screen, check: TextCheck): Reading[] {
  const { role, near, ordinal } = check.target;
  const fits = fitsCheck(check);
  let found = readingsFor(screen, check).filter(({ text, parts }) => {
    const negation = negationBefore(screen, parts[0]);
    return negation === undefined || fits(readAfter(negation, text));
  });
  // The words of a picture that did not load are drawn, and the picture is not.
  if (role === "image" && found.some(({ node }) => node.state.broken))
    found = found.filter(({ node }) => node.role === "image" && !node.state.broken);
  if (role) {
    const typed = found.filter(({ node }) =>
      treeOf(screen)
        .lineage(node)
        .some((at) => actsAs(at, role)),
    );
    // The tree seldom knows what looks like a heading or an item, but it does know its controls.
    if (typed.length > 0 || ["button", "link"].includes(role)) found = typed;
  }
  if (near !== undefined) {
    const beside = nextTo(screen, anchorsFor(screen, near), [...new Set(found.map(({ node }) => node))]);
    found = found.filter(({ node }) => beside.includes(node));
  }
  if (ordinal === undefined) return found;
  const node = [...new Set(found.map((reading) => reading.node))].at(ordinal > 0 ? ordinal - 1 : ordinal);
  return found.filter((reading) => reading.node === node);
}

/** The log knows only words, so it cannot vouch for a place or a position. */
export function logged(
  { screen, transients }: View,
  check: TextCheck,
  change: Transient["change"],
): Transient[] {
  const { text: wanted = "", near, ordinal } = check.target;
  if (near !== undefined || ordinal !== undefined) return [];
  const fits = fitsCheck(check);
  // A line is logged when any piece of it is new, so what one element of it says may have been there all along.
  const isInPiece = (): boolean => screen.nodes.some(({ text }) => text !== undefined && fits(text));
  return transients.filter(({ text, joined, ...entry }, index) => {
    if (entry.change !== change || !fits(text)) return false;
    if (joined) return textKey(text) === textKey(wanted) || check.matching || !isInPiece();
    return fits(readAfter(negationInLog(transients, index), text));
  });
}

/** The lines, in view or in the log, that have the wanted text as a mere part. The shortest come first. */
export function longerTexts({ screen, transients }: View, check: TextCheck): string[] {
  if (!isPlain(check)) return [];
  const { text: wanted = "" } = check.target;
  const key = textKey(wanted);
  const inView = readings(screen).filter(
    ({ visibility, parts, ...reading }) =>
      visibility === "visible" &&
      reading.key.includes(key) &&
      (parts.length === 1 ||
        parts.every(
          ({ text = "", bounds }) =>
            !textKey(text).includes(key) && sameRow(bounds, parts[0]?.bounds ?? bounds),
        )),
  );
  const came = transients.filter(({ change, joined }) => change === "came" && !joined);
  return [...new Set([...came, ...inView].flatMap(({ text }) => linesOf(text)))]
    .filter((text) => textKey(text).includes(key) && standingIn(text, wanted) === "part")
    .sort((a, b) => a.length - b.length);
}

export function seenAt({ text, atMs, notice }: Transient): Message {
  return message("evidence.came", { text: excerpt(text), notice, ms: atMs });
}

/** What a reason says of a text that is only a part of `longer`, with the step that would accept it. */
export function onlyInPart(check: TextCheck, longer: string): Message {
  const forms = {
    appears: "form.appears",
    appearsAnew: "form.appears-again",
    gone: "form.disappears",
  } as const;
  const form = forms[check.kind as keyof typeof forms] ?? (check.still ? "form.still-shown" : "form.shown");
  const step = message(form, { name: nameOf({ ...check, containing: true }) });
  return message("check.only-part", { name: nameOf(check), longer: excerpt(longer), step });
}
