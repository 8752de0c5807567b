import type { WriteGuard } from "@tapproof/protocol";
import type { Browser } from "playwright-core";
import { Crashes } from "./crashes.ts";
import type { Gate } from "./gate.ts";
import { launchBrowser, phoneSession } from "./launch.ts";
import { Session } from "./session.ts";
import { BrowserWriteGuard } from "./writes/guard.ts";

export interface BrowserOptions {
  executablePath?: string;
  gate?: Gate;
}

interface Running {
  browser: Browser;
  crashes: Crashes;
}

async function launch({ executablePath, gate }: BrowserOptions): Promise<Running> {
  const browser = await launchBrowser(executablePath, gate);
  return { browser, crashes: await Crashes.watch(browser) };
}

/** One Chromium, which is started again if it has died. */
export class BrowserProcess {
  private guard: BrowserWriteGuard | undefined;

  private constructor(
    private running: Running,
    private readonly options: BrowserOptions,
  ) {}

  static async start(options: BrowserOptions): Promise<BrowserProcess> {
    return new BrowserProcess(await launch(options), options);
  }

  get gate(): Gate | undefined {
    return this.options.gate;
  }

  async openSession(url: string): Promise<Session> {
    if (!this.running.browser.isConnected()) this.running = await launch(this.options);
    const { browser, crashes } = this.running;
    const context = await phoneSession(browser, this.gate);
    await this.guard?.cover(browser, context, url);
    return Session.open(context, url, crashes, this.gate);
  }

  guardWrites(): WriteGuard {
    this.guard = new BrowserWriteGuard(() => {
      this.guard = undefined;
    });
    return this.guard;
  }

  close(): Promise<void> {
    return this.running.browser.close();
  }
}
