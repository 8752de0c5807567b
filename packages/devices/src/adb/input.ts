import { message } from "@tapproof/messages";
import type { Stroke } from "@tapproof/protocol";
import { androidKeyCodes, unsupported } from "../polling/driver.ts";
import { type Command, inTurn, sh } from "./shell.ts";

const [moveEnd, forwardDelete] = [123, 112];
const longestTapMs = 100;
/** Longer texts overflow the queue of key events on slow phones. */
const pieceLength = 100;

/** `input` plays one finger along one line. */
export function touchCommand(strokes: Stroke[]): Command {
  const commands = strokes.flatMap((stroke) => {
    const [from, to] = [stroke[0], stroke.at(-1)];
    if (!from || !to) return [];
    const ends = [from.x, from.y, to.x, to.y].map(Math.round);
    const ms = to.atMs - from.atMs;
    if (ms <= longestTapMs) return sh`input tap ${ends.slice(0, 2)}`;
    // It cannot rest before it lifts, so a drag goes slowly instead.
    return sh`input swipe ${ends} ${stroke.length > 2 ? 2 * ms : ms}`;
  });
  const [first, second] = commands;
  // Each `input` takes long to start, so the two taps of a double tap start side by side.
  if (first && second && commands.length === 2)
    return { line: `${first.line} & sleep 0.15; ${second.line} && wait $!` };
  return inTurn(commands);
}

/** Deletes the `held` characters of the field with the focus, and types. */
export function typeCommand(text: string, held: string): Command {
  if (/[^ -~\n]/.test(text)) {
    throw unsupported(message("adb.only-ascii"));
  }
  const times = (code: number): number[] => Array.from(held, () => code);
  const keys = [
    moveEnd,
    ...times(androidKeyCodes.backspace),
    ...(held.includes("\n") ? times(forwardDelete) : []),
  ];
  // `input text` reads "%s" as a space, and has no escape for it.
  const pieces = text
    .split(/(?<=%)(?=s)/)
    .flatMap((part) => part.match(new RegExp(`\n|.{1,${pieceLength}}`, "g")) ?? []);
  return inTurn([
    sh`input keyevent ${keys}`,
    ...pieces.map((piece) =>
      piece === "\n" ? sh`input keyevent ${androidKeyCodes.enter}` : sh`input text ${piece}`,
    ),
  ]);
}
