import { message, say } from "@tapproof/messages";
import {
  DeviceError,
  type Incident,
  incidentOf,
  type Observation,
  type Screen,
  type Transient,
} from "@tapproof/protocol";
import type { BrowserContext, Dialog, Page } from "playwright-core";
import { showsSurface } from "../settling/surface.ts";
import { Tracker } from "../settling/tracker.ts";
import { Wakeup } from "../settling/wakeup.ts";
import { Camera } from "./camera.ts";
import { ChangeLog } from "./change-log.ts";
import type { Crashes } from "./crashes.ts";
import { Diagnostics } from "./diagnostics.ts";
import { type Gate, reportBlocks } from "./gate.ts";
import { displays } from "./launch.ts";
import { LocationPrompt } from "./location-prompt.ts";
import { dialogWindow, type NativeWindow } from "./native-windows.ts";
import hooksScript from "./page/hooks.ts?page-script";
import { mostElements, type PageReport, tooManyElements } from "./report.ts";
import { reportServerErrors } from "./server-errors.ts";
import { Tab, type TabListener } from "./tab.ts";
import { newTabPage, Work } from "./work.ts";
import { site } from "./work-report.ts";

/** A page whose scripts answer nothing for this long has hung. */
const notRespondingMs = 15_000;
const mostIncidents = 20;
const newTab = "new tab";

const blank: Screen = {
  app: "",
  activity: "",
  trail: [],
  keyboard: false,
  ...displays.portrait,
  nodes: [],
};

/** One case's browser session: its tabs and native windows, seen as one Screen. */
export class Session implements TabListener {
  readonly tracker = new Tracker(blank);
  readonly work = new Work();
  readonly wakeup = new Wakeup();
  readonly camera = new Camera(
    () => (this.frozen || this.away ? undefined : this.tabs.at(-1)?.cdp),
    () => this.display,
  );
  readonly locationPrompt: LocationPrompt = new LocationPrompt(this);
  display = displays.portrait;
  /** The home screen is in front. */
  away = false;
  /** The case has cut the network itself. */
  wentOffline = false;
  native: NativeWindow | undefined;
  /** New tabs that are not yet ready to be read. */
  opening = 0;
  /** The last observation reported pending work, so the end of that work ends a wait. */
  toldPending = false;
  /** The previous action's log, kept until the next observation reports it. */
  endedLog: Transient[] | undefined;
  private readonly tabs: Tab[] = [];
  private readonly diagnostics: Diagnostics;
  private readonly changes = new ChangeLog();
  /** The screen as it was last recorded, without the states that the tracker adds. */
  private screen = blank;
  private incidents: Incident[] = [];
  /** A blocked request to the app's own site. It is reported for the rest of the case, as the app still lacks it. */
  private blocked: Incident | undefined;
  private readonly adoptions = new WeakMap<Page, Promise<void>>();
  private trail: string[] = [];
  private dead = false;
  private killed = false;

  private constructor(
    readonly context: BrowserContext,
    /** The URL that the case starts on. */
    readonly app: string,
    readonly gate: Gate | undefined,
    private readonly crashes: Crashes,
  ) {
    this.diagnostics = new Diagnostics(context);
  }

  static async open(context: BrowserContext, app: string, crashes: Crashes, gate?: Gate): Promise<Session> {
    const session = new Session(context, app, gate, crashes);
    if (gate)
      reportBlocks(context, gate, (incident, url) => {
        if ([app, session.pageUrl()].some((own) => site(own) === site(url))) session.blocked ??= incident;
        session.incident(incident);
      });
    reportServerErrors(context, (incident) => session.incident(incident));
    await session.adopt(await context.newPage(), true);
    // The scripts of a tab that a page opens have run by the time we are told of it.
    await context.addInitScript(hooksScript);
    context.on("page", (page) =>
      session.adoptions.set(
        page,
        session.adopt(page).catch(() => undefined),
      ),
    );
    context.on("close", () => session.wakeup.notify());
    return session;
  }

  /** The tab in front. */
  get tab(): Tab {
    const tab = this.tabs.at(-1);
    if (this.killed) throw new DeviceError("lost", message("browser.page-killed"));
    if (tab && this.context.browser()?.isConnected()) return tab;
    throw new DeviceError("lost", message("browser.closed"));
  }

  get isAlive(): boolean {
    return !this.dead && this.tabs.length > 0 && this.context.browser()?.isConnected() === true;
  }

  /** The page's scripts cannot run: a dialog is up, or the page has crashed or hung. */
  get frozen(): boolean {
    return this.dead || this.native?.blocking === true;
  }

  /** Called just before an action. */
  begin(scrolling = false): void {
    const now = Date.now();
    if (!this.dead) this.incidents = this.blocked ? [this.blocked] : [];
    this.tracker.begin(now, scrolling);
    this.work.begin(now);
    this.changes.begin();
    this.camera.begin(now, this.work.action === 0);
    this.diagnostics.begin();
  }

  /** Waits for work on the page, but not past a dialog, a crash or a hang, which would hold it up for ever. */
  async during<T>(work: Promise<T>, signal: AbortSignal): Promise<T | undefined> {
    let ended = false;
    const end = (): void => {
      ended = true;
      this.wakeup.notify();
    };
    work.then(end, end);
    let deadline = Date.now() + notRespondingMs;
    while (!ended && !this.frozen) {
      // Between two documents nothing answers, which is the network's doing.
      if (this.tab.loading) return undefined;
      if (Date.now() >= deadline) {
        await this.context.cookies();
        if (!ended) this.incident(incidentOf("not-responding", message("incident.page-not-responding")));
        deadline = Number.POSITIVE_INFINITY;
      } else await this.wakeup.wait(Math.min(deadline - Date.now(), 1_000), signal);
    }
    return ended ? work : undefined;
  }

  observation(settled: boolean): Observation {
    const unreadable = this.tab.report?.unreadable;
    if (unreadable) {
      const why =
        unreadable === tooManyElements
          ? message("browser.too-many-elements", { most: mostElements })
          : unreadable;
      throw new DeviceError("unreadable", message("browser.page-unreadable", { why }));
    }
    const { work, frozen } = this;
    const now = Date.now();
    const pending = frozen ? undefined : work.pending(now)?.what;
    const { screen, revision, transients, reacted, actedAt } = this.tracker;
    const [elapsedMs, incidents] = [now - actedAt, [...this.incidents]];
    this.toldPending = pending !== undefined;
    const frames = this.camera.frames(revision, showsSurface(screen));
    const diagnostics = this.diagnostics.tell();
    return {
      screen,
      revision,
      elapsedMs,
      transients,
      reacted,
      settled,
      pending: pending && say(pending, "en"),
      pendingMessage: pending,
      work: {
        action: work.action,
        dueAtMs: frozen ? [] : work.dueAtMs(now),
        earlier: frozen ? [] : work.earlier(now),
        unanswered: frozen ? undefined : work.unanswered(now),
        failedAtMs: work.failedAtMs(work.action),
        listens: work.mayHear,
        changes: this.changes.tell(),
      },
      incidents,
      diagnostics,
      frames,
    };
  }

  withEndedLog(observation: Observation): Observation {
    const { endedLog } = this;
    this.endedLog = undefined;
    return endedLog ? { ...observation, endedLog } : observation;
  }

  show(native: NativeWindow | undefined): void {
    this.native = native;
    this.record();
  }

  redraw(): void {
    this.record();
  }

  /** Leaves one blank tab, as when the browser has been ended and started again. */
  async closeTabs(): Promise<void> {
    const old = this.context.pages();
    await this.adoptions.get(await this.context.newPage());
    await Promise.all(old.map((page) => page.close()));
    this.away = false;
    this.locationPrompt.prompt = [];
    this.work.clear();
    this.show(undefined);
  }

  asksLocation(tab: Tab): void {
    this.locationPrompt.asked(tab);
  }

  pageUrl(): string {
    return this.tabs.at(-1)?.page.url() ?? "";
  }

  inFront(tab: Tab): boolean {
    return tab === this.tabs.at(-1);
  }

  reported(tab: Tab, cause: PageReport | undefined): void {
    if (this.inFront(tab)) this.record(cause);
  }

  /** The browser tells of a new tab only once its page begins to arrive. */
  opens(url: string): void {
    this.work.started(newTab, url.startsWith("http") ? newTabPage : undefined, Date.now());
    this.wakeup.notify();
  }

  dialog(dialog: Dialog): void {
    if (dialog.type() === "beforeunload") dialog.accept().catch(() => undefined);
    else this.show(dialogWindow(dialog, this.display));
  }

  async crashed(targetIds: string[]): Promise<void> {
    if (await this.crashes.isAppsOwn(targetIds))
      return this.incident(incidentOf("crash", message("incident.page-crashed")));
    this.killed = true;
    this.dead = true;
    this.tracker.revision++;
    this.wakeup.notify();
  }

  incident(incident: Incident): void {
    if (this.wentOffline && incident.cause?.params?.error === "net::ERR_INTERNET_DISCONNECTED") return;
    const fatal = incident.kind === "crash" || incident.kind === "not-responding";
    this.dead ||= fatal;
    const noisy = /^(script|server)-error$/.test(incident.kind) && this.incidents.length >= mostIncidents;
    if (!noisy && !this.incidents.some(({ message }) => message === incident.message))
      this.incidents.push(incident);
    if (fatal || incident.kind === "error-page") this.tracker.revision++;
    this.wakeup.notify();
  }

  workChanged(): void {
    this.work.setReports(this.tabs.at(-1)?.frames.work ?? [], Date.now());
    this.tracker.setTimers(this.work.timers);
    this.wakeup.notify();
  }

  private async adopt(page: Page, unused = false): Promise<void> {
    this.opening++;
    this.work.ended(newTab, Date.now());
    try {
      const tab = await Tab.attach(page, this, unused);
      // A pop-up window asks for a size of its own, and a phone gives it the whole display.
      const { width, height } = page.viewportSize() ?? {};
      if (width !== this.display.width || height !== this.display.height)
        await page.setViewportSize(this.display);
      if (page.url().startsWith("chrome-error:"))
        this.incident(incidentOf("network", message("incident.tab-not-opened")));
      // One that a script writes into may never be finished.
      if (page.url() !== "about:blank")
        await page.waitForLoadState("domcontentloaded").catch(() => undefined);
      if (page.isClosed()) return;
      this.tabs.push(tab);
      this.tracker.reacted = true;
      page.on("close", () => {
        this.tabs.splice(this.tabs.indexOf(tab), 1);
        this.record();
        this.workChanged();
      });
      this.record();
      this.workChanged();
    } finally {
      this.opening--;
      this.wakeup.notify();
    }
  }

  /** There is no `source` when the page's last report is only being shown again. */
  private record(source?: PageReport): void {
    const report = this.tabs.at(-1)?.report;
    const native = this.native?.nodes ?? this.locationPrompt.prompt;
    // The browser's own error page says nothing about the app.
    const empty = report?.url.startsWith("about:") && report.nodes.length === 0;
    const own = empty || report?.url.startsWith("chrome-error:") ? undefined : report;
    const activity = own?.url ?? this.trail.at(-1) ?? this.pageUrl();
    if (own && activity !== this.trail.at(-1)) this.trail = [...this.trail.slice(-4), activity];
    const page = (own?.nodes ?? []).map((node) =>
      this.native ? { ...node, visibility: "covered" as const } : node,
    );
    const app = URL.canParse(activity) ? new URL(activity).origin : "";
    const { work, screen: before } = this;
    const screen = {
      ...blank,
      ...this.display,
      app,
      activity,
      trail: this.trail,
      nodes: [...page, ...native],
    };
    this.screen = screen;
    work.movedOn ||= activity !== before.activity;
    const cause = own && source?.cause;
    const action = cause ? work.actionBehind(cause) : work.action;
    if (
      cause &&
      (cause.via !== "action" || cause.recurring || action < work.action || this.changes.answered)
    ) {
      const { via, recurring } = cause;
      const failedAtMs = work.failedAtMs(action);
      this.changes.note(before, screen, { action, during: work.action, via, recurring, failedAtMs });
    }
    const noticed = this.tracker.record(
      {
        screen,
        background: action < work.action && !cause?.framed,
        floating: [...(own?.floating ?? []), ...native.slice(0, 1).map((node) => node.ref)],
        rewritten: source?.rewritten ?? [],
        animated: own?.animated ?? [],
        sliding: own?.sliding,
        madeAt: cause?.at,
      },
      Date.now(),
    );
    work.textCameAt = this.tracker.textCameAt;
    if (noticed) this.camera.sawNotice(own?.moving === true);
    else if (this.tracker.reacted) this.camera.sawReaction();
    this.wakeup.notify();
  }
}
