import { EventEmitter, once } from "node:events";
import type { Browser } from "playwright-core";

/** How long after a page's own notice of its end the browser may take to say why. */
const causeLateMs = 1_000;

/** Tells a renderer that was killed from outside, which is no fault of the app's, from one that crashed. */
export class Crashes {
  private readonly statuses = new Map<string, string>();
  private readonly told = new EventEmitter().setMaxListeners(0);

  static async watch(browser: Browser): Promise<Crashes> {
    const crashes = new Crashes();
    const cdp = await browser.newBrowserCDPSession();
    cdp.on("Target.targetCrashed", ({ targetId, status }) => {
      crashes.statuses.set(targetId, status);
      crashes.told.emit("crash");
    });
    await cdp.send("Target.setDiscoverTargets", {
      discover: true,
      filter: [{ type: "page" }, { type: "iframe" }],
    });
    return crashes;
  }

  /** A target has the id of its outermost frame. If the browser gives no cause for any of them, the app is not blamed. */
  async isAppsOwn(targetIds: string[]): Promise<boolean> {
    const signal = AbortSignal.timeout(causeLateMs);
    while (!signal.aborted && !targetIds.some((id) => this.statuses.has(id)))
      await once(this.told, "crash", { signal }).catch(() => undefined);
    const statuses = targetIds.map((id) => this.statuses.get(id));
    for (const id of targetIds) this.statuses.delete(id);
    return statuses.some((status) => status === "crashed" || status === "oom");
  }
}
