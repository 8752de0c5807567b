import { shadowEvents } from "../report.ts";
import { retryUntilHeard, sendToReader } from "./to-reader.ts";

/** What can declare a shadow root in HTML, once a page has loaded. */
const parsers = [
  [Element.prototype, "setHTMLUnsafe"],
  [ShadowRoot.prototype, "setHTMLUnsafe"],
  [Document, "parseHTMLUnsafe"],
] as const;

/**
 * No event can carry a closed root out of itself. So the reader is handed a loose node, which is then put in the root
 * for a moment. The root stays closed to the page.
 */
export function watchShadowRoots(): void {
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (this: Element, init): ShadowRoot {
    const root = attachShadow.call(this, init);
    const showClosed = (): boolean => {
      const probe = new Comment();
      if (!sendToReader(shadowEvents.probe, probe)) return false;
      root.append(probe);
      sendToReader(shadowEvents.attached, this);
      probe.remove();
      return true;
    };
    if (root.mode === "closed") retryUntilHeard(showClosed);
    else if (this.isConnected) sendToReader(shadowEvents.attached, this);
    return root;
  };
  for (const [owner, name] of parsers) {
    const parse: unknown = Reflect.get(owner, name);
    if (typeof parse !== "function") continue;
    Reflect.set(owner, name, function (this: unknown, ...html: unknown[]): unknown {
      if (/shadowrootmode/i.test(html.join(""))) sendToReader(shadowEvents.parsed, document);
      return parse.apply(this, html);
    });
  }
}
