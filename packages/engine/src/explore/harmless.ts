import type { Variables } from "@tapproof/cases";
import { soundsLike } from "@tapproof/cases/vocabulary";
import { type Screen, type ScreenNode, treeOf } from "@tapproof/protocol";
import { dialogOf, type FoundControl, isSearch, isWithin, titleNodeOf } from "./controls.ts";
import { isCredential } from "./values.ts";

const leastRows = 3;
const footFrom = 0.8;

/** Whether the control sends a sign-in form whose password, or else whose account, the user has given. */
export function signsIn(
  screen: Screen,
  { kind, name, words, fields }: FoundControl,
  variables: Variables,
): boolean {
  const passwords = fields.filter(({ state }) => state.password);
  const given = (passwords.length > 0 ? passwords : fields).some((field) =>
    isCredential(screen, field, variables),
  );
  if (!given || passwords.length > 1) return false;
  const namesSignIn = (text: string): boolean =>
    soundsLike("signIn", text) && !soundsLike("otherAccountForm", text);
  // The words of Enter are those of every control after its field.
  if (kind === "submit" ? soundsLike("signIn", name) : words.some(namesSignIn)) return true;
  return (
    (kind === "enter" || soundsLike("onwardControl", name)) && namesSignIn(titleNodeOf(screen)?.text ?? "")
  );
}

/** One of several things in a list, with more to it than a name. A line of a menu may do anything. */
function isRowOfList(screen: Screen, node: ScreenNode): boolean {
  const tree = treeOf(screen);
  const [, parent] = tree.lineage(node);
  const row =
    node.role === "item" ? node : parent?.role === "list" && node.role === "group" ? node : undefined;
  if (!row || !parent || tree.children(parent).length < leastRows) return false;
  const parts = screen.nodes.filter((part) => isWithin(screen, part, row));
  return (
    parts.filter(({ text }) => text).length > 1 && parts.every(({ state }) => state.checked === undefined)
  );
}

/**
 * A bar of tabs that calls itself none: its buttons stand side by side at the foot of the screen, and one is selected.
 * Further up, such a row is as likely to set a status or a rating.
 */
function isInBar(screen: Screen, node: ScreenNode): boolean {
  const peers = screen.nodes.filter(({ parent, role }) => parent === node.parent && role === node.role);
  return (
    peers.length > 1 &&
    node.bounds.y > footFrom * screen.height &&
    peers.every(({ bounds, state }) => bounds.y === node.bounds.y && state.checked === undefined) &&
    peers.filter(({ state }) => state.selected).length === 1
  );
}

/** Whether the control only navigates, as far as the tree tells. */
export function navigates(screen: Screen, { kind, name, node }: FoundControl): boolean {
  if (kind === "enter") return isSearch(screen, node);
  if (kind !== "tap" || node.state.checked !== undefined) return false;
  if (soundsLike("navigatingControl", name)) return true;
  const dialog = dialogOf(screen);
  if (dialog) return soundsLike("dismissingControl", name) && isWithin(screen, node, dialog);
  return node.role === "tab" || node.role === "link" || isInBar(screen, node) || isRowOfList(screen, node);
}
