import { once } from "node:events";
import type { Browser } from "playwright-core";

/** How long after a page's own notice of its end the browser may take to say why. */
const causeLateMs = 1_000;

/** Tells a renderer that was killed from outside, which is no fault of the app's, from one that crashed. */
export class Crashes {
  private readonly statuses = new Map<string, string>();
  private readonly told = new EventTarget();

  static async watch(browser: Browser): Promise<Crashes> {
    const crashes = new Crashes();
    const cdp = await browser.newBrowserCDPSession();
    cdp.on("Target.targetCrashed", ({ targetId, status }) => {
      crashes.statuses.set(targetId, status);
      crashes.told.dispatchEvent(new Event(targetId));
    });
    await cdp.send("Target.setDiscoverTargets", { discover: true, filter: [{ type: "page" }] });
    return crashes;
  }

  /** A page's target has the id of its main frame. With no word of the cause, the app is not blamed. */
  async isAppsOwn(targetId: string): Promise<boolean> {
    if (!this.statuses.has(targetId))
      await once(this.told, targetId, { signal: AbortSignal.timeout(causeLateMs) }).catch(() => undefined);
    const status = this.statuses.get(targetId);
    this.statuses.delete(targetId);
    return status === "crashed" || status === "oom";
  }
}
