import { openCheckedBrowser } from "@tapproof/devices";
import type { Device } from "@tapproof/protocol";
import type { AllowList } from "../allow-list/allow-list.ts";
import type { Core } from "../core.ts";
import { wholeNumber } from "../options.ts";

const idleMs = 5 * 60_000;

/** The server's own browsers. One that has been used is kept warm for a while. */
export class OwnBrowsers {
  /** How many runs may use one at once. Live sessions may use as many again. */
  readonly most: number;
  private readonly idle: { browser: Device; since: number }[] = [];

  constructor(
    { lifetime, options }: Core,
    private readonly allowList: AllowList,
  ) {
    this.most = wholeNumber(options.env, "TAPPROOF_BROWSERS", 4, [1, 100]);
    lifetime.onStop(() => this.closeIdle(Number.POSITIVE_INFINITY));
    lifetime.every(idleMs / 5, "Closing idle browsers", () => this.closeIdle(performance.now() - idleMs));
  }

  async borrow(): Promise<Device> {
    return this.idle.pop()?.browser ?? openCheckedBrowser(await this.allowList.browserOptions());
  }

  async giveBack(browser: Device, healthy: boolean): Promise<void> {
    if (healthy) this.idle.push({ browser, since: performance.now() });
    else await browser.close().catch(() => undefined);
  }

  private async closeIdle(before: number): Promise<void> {
    const stale = this.idle.splice(0, this.idle.filter(({ since }) => since < before).length);
    await Promise.all(stale.map(({ browser }) => browser.close()));
  }
}
