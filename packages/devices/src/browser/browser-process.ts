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
  private spare: Promise<Session | undefined> | undefined;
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

  /** With `another`, the next session for the same app is got ready while this one is in use. */
  async openSession(url: string, another = false): Promise<Session> {
    const { spare } = this;
    this.spare = undefined;
    const ready = await spare;
    const fits = ready?.app === url && !this.guard && ready.isAlive;
    if (!fits) void ready?.context.close().catch(() => undefined);
    const session = fits ? ready : await this.newSession(url);
    if (another) this.spare ??= this.newSession(url).catch(() => undefined);
    return session;
  }

  private async newSession(url: string): Promise<Session> {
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
