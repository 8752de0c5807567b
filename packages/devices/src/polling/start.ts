import { message } from "@tapproof/messages";
import { unsupported } from "./driver.ts";

export type Start = { kind: "app"; app: string } | { kind: "link"; link: string };

/** These reach files and private screens, which a link on a web page cannot. */
const barredSchemes = ["intent:", "android-app:", "file:", "content:", "data:", "javascript:", "tapproof:"];

/** What a case starts on or opens. Neither kind can be taken for a command's option. */
export function readStart(target: string): Start {
  const text = target.trim();
  if (/^[a-z][\w-]*(\.[\w-]+)+$/i.test(text)) return { kind: "app", app: text };
  const url = /^[a-z][a-z\d+.-]*:(?! )/i.test(text) ? URL.parse(text) : null;
  if (!url) {
    throw unsupported(message("phone.bad-target"));
  }
  if (barredSchemes.includes(url.protocol))
    throw unsupported(message("phone.barred-scheme", { scheme: url.protocol }));
  return { kind: "link", link: url.href };
}
