import type { Browser } from "playwright-core";
import { Crashes } from "./crashes.ts";
import type { Gate } from "./gate.ts";
import { launchBrowser, phoneSession } from "./launch.ts";
import { Session } from "./session.ts";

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
    return Session.open(await phoneSession(browser, this.gate), url, crashes, this.gate);
  }

  close(): Promise<void> {
    return this.running.browser.close();
  }
}
