import { message } from "@tapproof/messages";
import {
  type Action,
  type ActOptions,
  type ActOutcome,
  actionSchema,
  type Capabilities,
  type Device,
  DeviceError,
  endOf,
  type Observation,
  type WriteGuard,
} from "@tapproof/protocol";
import { type BrowserOptions, BrowserProcess } from "./browser-process.ts";
import { firstLine } from "./launch.ts";
import { addressOf, navigate, prepare } from "./perform.ts";
import type { Session } from "./session.ts";
import { awaitChange, lookNow, settle } from "./settle.ts";
import { sweep } from "./sweep.ts";
import { readBack } from "./typing.ts";

export type { BrowserOptions };

export const browserActions: Capabilities["actions"] = actionSchema.options
  .map((option) => option.shape.kind.value)
  .filter((kind) => kind !== "notifications");

/** A figure may follow a moving finger from frame to frame. */
function changesDue(action: Action): number {
  if (action.kind === "gesture")
    return action.strokes.reduce((sum, stroke) => sum + (stroke.length > 2 ? endOf(stroke) / 8 : 1), 0);
  return action.kind === "tap" ? (action.count ?? 1) : action.kind === "doubleTap" ? 2 : 1;
}

/** All that a touch or a key sets off begins in the page. The rest, such as going back, begins in the browser. */
function isInput(action: Action): boolean {
  if (action.kind === "key") return action.key !== "back" && action.key !== "home";
  return ["tap", "doubleTap", "longPress", "tapAt", "gesture", "swipe", "type"].includes(action.kind);
}

/** Chromium at the size of a phone. */
class BrowserDevice implements Device {
  readonly capabilities: Capabilities = {
    name: "browser",
    // Each system draws text in its own fonts.
    model: `browser ${process.platform}`,
    actions: browserActions,
  };
  private current: Session | undefined;

  constructor(
    private readonly browser: BrowserProcess,
    /** A fork leaves the browser open. */
    private readonly ownsBrowser: boolean,
  ) {}

  reset(app: string, signal: AbortSignal): Promise<Observation> {
    return this.guarded(signal, async () => {
      const url = addressOf(app, this.browser.gate);
      await this.endSession();
      // A fork is made only when a further case is to follow.
      const session = await this.browser.openSession(url, !this.ownsBrowser);
      this.current = session;
      let status = 0;
      session.tab.page.on("response", (response) => {
        if (response.request().isNavigationRequest() && !response.frame().parentFrame())
          status = response.status();
      });
      session.begin();
      await session.during(navigate(session, url), signal);
      const observation = await settle(session, signal);
      const outage = observation.incidents.findLast(({ kind }) => kind === "network");
      const empty = observation.screen.nodes.length === 0;
      // A single-page app is sometimes served as a host's "not found" page, so a 404 with controls on it may be the app.
      const usable = observation.screen.nodes.some((node) => node.state.clickable);
      if ((outage && empty) || status >= 500 || (status >= 400 && !usable)) {
        const why =
          outage?.cause ?? message("incident.http-status", { endpoint: url.replace(/[?#].*/s, ""), status });
        throw new DeviceError("unreachable", message("browser.app-not-opened", { why }));
      }
      return observation;
    });
  }

  observe(signal: AbortSignal): Promise<Observation> {
    return this.guarded(signal, async () => this.session.withEndedLog(await lookNow(this.session, signal)));
  }

  act(action: Action, { reactionWindowMs }: ActOptions, signal: AbortSignal): Promise<ActOutcome> {
    return this.guarded(signal, async () => {
      const { session } = this;
      await session.camera.finish();
      const prepared = await prepare(session, action, signal);
      if (typeof prepared !== "function") return prepared;
      session.tab.missed = false;
      session.endedLog = session.tracker.transients;
      session.begin(["scroll", "sweep", "reveal", "swipe"].includes(action.kind));
      session.tracker.ambient.expectChanges(changesDue(action));
      if (!session.frozen) await session.during(session.tab.call("tell", "acted"), signal);
      const answer = await session.during(
        prepared().catch((error: unknown) => this.unlessTabClosed(error)),
        signal,
      );
      const swept = action.kind === "sweep" ? await sweep(session, action, signal) : undefined;
      // A page that is loaded anew has reacted, even if it looks the same.
      if (session.tab.loading) session.tracker.reacted = true;
      const reaction = { by: Date.now() + reactionWindowMs, followed: isInput(action) };
      const observation = await settle(session, signal, reaction);
      if (session.tab.missed) return { kind: "refused", reason: "covered" };
      const noChooser = action.kind === "upload" && answer === false ? "" : undefined;
      const fieldHolds = action.kind === "type" ? await readBack(session, action, signal) : noChooser;
      return { kind: "done", observation: session.withEndedLog({ ...observation, swept }), fieldHolds };
    });
  }

  waitForChange(revision: number, timeoutMs: number, signal: AbortSignal): Promise<Observation> {
    return this.guarded(signal, () => awaitChange(this.session, revision, timeoutMs, signal));
  }

  fork(): Device {
    return new BrowserDevice(this.browser, false);
  }

  guardWrites(): WriteGuard {
    return this.browser.guardWrites();
  }

  async close(): Promise<void> {
    if (!this.ownsBrowser) return this.endSession();
    await this.current?.camera.finish();
    await this.browser.close();
  }

  private async endSession(): Promise<void> {
    await this.current?.camera.finish();
    await this.current?.context.close().catch(() => undefined);
  }

  private get session(): Session {
    if (this.current) return this.current;
    throw new DeviceError("unavailable", message("browser.no-page"));
  }

  /** A tap may close its own tab, or crash it, before the browser has acknowledged the tap. */
  private unlessTabClosed(error: unknown): void {
    if (!/closed|crashed/i.test(firstLine(error))) throw error;
  }

  private async guarded<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    try {
      return await work();
    } catch (cause) {
      if (cause instanceof DeviceError || signal.aborted) throw cause;
      throw new DeviceError("lost", message("browser.not-answering", { error: firstLine(cause) }), { cause });
    }
  }
}

export async function openBrowser(options: BrowserOptions = {}): Promise<Device> {
  return new BrowserDevice(await BrowserProcess.start(options), true);
}
