import { phrasesOf } from "@tapproof/cases/vocabulary";
import { fold, type Screen, type ScreenNode } from "@tapproof/protocol";

// Ids hold in any language. iOS and some vendors have none, and are known by their words. The best answer is first.
const answers = {
  allow: {
    ids: ["allow", "allow_foreground_only", "allow_always", "allow_all", "allow_one_time"],
    words: [...phrasesOf("permissionAllow"), ...phrasesOf("permissionOk")],
  },
  deny: {
    ids: ["deny", "deny_and_dont_ask_again", "no_upgrade"],
    words: phrasesOf("permissionDeny"),
  },
};

const packed = (text: string): string => fold(text).replaceAll(" ", "");

function button({ nodes }: Screen, { ids, words }: typeof answers.allow): ScreenNode | undefined {
  const shown = nodes.filter(({ visibility }) => visibility === "visible");
  return [
    ...ids.map((name) => shown.find(({ id }) => id === `permission_${name}_button`)),
    ...words
      .map(packed)
      .map((word) => shown.findLast(({ text, label }) => packed(text ?? label ?? "") === word)),
  ].find(Boolean);
}

/** The button that gives this answer in the system's dialog. An app's own "Allow" is never taken for it. */
export function permissionButton(screen: Screen, allow: boolean): ScreenNode | undefined {
  const system =
    /\.(permissioncontroller|packageinstaller)$|^com\.lbe\.security\.miui$|^com\.apple\.springboard$/;
  const deny = system.test(screen.app) ? button(screen, answers.deny) : undefined;
  return deny && allow ? button(screen, answers.allow) : deny;
}
