import { fold, type Screen, type ScreenNode } from "@tapproof/protocol";
import { soundsLike } from "./vocabulary.ts";

/** "Loading", "Saving…", "加载中，请稍候". */
export function saysLoading(text: string): boolean {
  const words = fold(text);
  return words.length <= 40 && soundsLike("loading", words);
}

/** The spinners and "Loading…" texts in view. */
export function loadingSigns({ nodes }: Pick<Screen, "nodes">): ScreenNode[] {
  return nodes.filter(
    ({ role, value, text, visibility }) =>
      visibility === "visible" &&
      (role === "progress" ? value === undefined : text !== undefined && saysLoading(text)),
  );
}
