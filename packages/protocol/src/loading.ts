import type { Screen, ScreenNode } from "./screen.ts";
import { fold } from "./text.ts";

const plainly = /^(loading|(正在)?(努力|拼命)?加载中?)\.*$|\bplease wait\b|请稍[候后等](?!再|重)/;
const work =
  "load|reload|sav|send|submitt|process|upload|download|fetch|gett|connect|reconnect|sign|logg|search|check|verify|updat|refresh|sync|prepar|creat|delet|generat|wait|plac|calculat|redirect";
/**
 * Without its dots, "Processing" or "处理中" is as likely the name of a tab. A teaser that is cut short has dots too, but
 * runs on for longer: only a verb of work may have more than one word after it.
 */
const withDots = new RegExp(
  String.raw`^((?!coming|\w*thing|warning|spring|morning|evening)\w+ing( \S+)?|(${work})ing( [^\s:.]+){2,4}(?<! (an?|the|of|for|and|with))|正在[^:,、《"]{1,10}|[^:,、《"]{1,8}中) ?\.{3,}$`,
);

/** "Loading", "Saving…", "加载中，请稍候". */
export function saysLoading(text: string): boolean {
  const words = fold(text);
  return words.length <= 40 && (plainly.test(words) || withDots.test(words));
}

/** The spinners and "Loading…" texts in view. */
export function loadingSigns({ nodes }: Pick<Screen, "nodes">): ScreenNode[] {
  return nodes.filter(
    ({ role, value, text, visibility }) =>
      visibility === "visible" &&
      (role === "progress" ? value === undefined : text !== undefined && saysLoading(text)),
  );
}
