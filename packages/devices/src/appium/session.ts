import { message } from "@tapproof/messages";
import { type AppiumCapabilities, DeviceError } from "@tapproof/protocol";
import { z } from "zod";
import { type Fetch, WebDriverClient, WebDriverError } from "./client.ts";

export interface AppiumSettings {
  url: string;
  capabilities: AppiumCapabilities;
  fetch?: Fetch;
}

/** The first session on an iPhone builds WebDriverAgent, and a grid may queue. */
const openingMs = 290_000;
const closingMs = 15_000;
const openedSchema = z.object({
  sessionId: z.string().min(1),
  capabilities: z.record(z.string(), z.unknown()),
});

function secretsIn(value: unknown, secret = false): string[] {
  if (typeof value === "string") return secret ? [value] : [];
  return Object.entries(value ?? {}).flatMap(([name, inner]) =>
    secretsIn(inner, /key|token|secret|password/i.test(name)),
  );
}

/** One session at a time. One that is lost stays lost until `connect`, so that no case goes on in a new one. */
export class Session {
  /** The capabilities that the server granted. */
  granted: AppiumCapabilities = {};
  /** A case has run in this session. */
  used = false;
  private readonly client: WebDriverClient;
  private path: string | undefined;
  private opening: Promise<void> | undefined;
  private readonly closing = new AbortController();

  constructor(
    private readonly settings: AppiumSettings,
    private readonly defaults: AppiumCapabilities,
  ) {
    this.client = new WebDriverClient(
      new URL(settings.url),
      secretsIn(settings.capabilities),
      settings.fetch,
    );
  }

  async connect(signal: AbortSignal): Promise<void> {
    if (this.path) {
      const lost = await this.get("/window/rect", signal).then(
        () => false,
        (error: unknown) => error instanceof WebDriverError && error.code === "lost",
      );
      if (!lost) return;
      await this.end();
    }
    // A caller that gives up leaves it to open for the next, or it would hold the phone with nobody to end it.
    this.opening ??= this.open().finally(() => {
      this.opening = undefined;
    });
    const { opening } = this;
    await new Promise((done, fail) => {
      const giveUp = (): void => fail(signal.reason);
      opening.then(done, fail).finally(() => signal.removeEventListener("abort", giveUp));
      if (signal.aborted) giveUp();
      else signal.addEventListener("abort", giveUp);
    });
  }

  get(path: string, signal: AbortSignal): Promise<unknown> {
    return this.send(path, undefined, signal);
  }

  post(path: string, body: object, signal: AbortSignal): Promise<unknown> {
    return this.send(path, body, signal);
  }

  /** One of a driver's own commands. */
  mobile(name: string, args: object, signal: AbortSignal): Promise<unknown> {
    return this.post("/execute/sync", { script: `mobile: ${name}`, args: [args] }, signal);
  }

  async end(): Promise<void> {
    const { path } = this;
    this.path = undefined;
    if (path)
      await this.client.command(path, "delete", AbortSignal.timeout(closingMs)).catch(() => undefined);
  }

  async close(): Promise<void> {
    const impatient = setTimeout(() => this.closing.abort(), closingMs);
    await this.opening?.catch(() => undefined);
    clearTimeout(impatient);
    await this.end();
  }

  private async send(path: string, body: object | undefined, signal: AbortSignal): Promise<unknown> {
    if (!this.path) throw new DeviceError("lost", message("appium.no-session"));
    return this.client.command(this.path + path, body, signal);
  }

  private async open(): Promise<void> {
    const alwaysMatch = { ...this.defaults, ...this.settings.capabilities };
    const body = { capabilities: { alwaysMatch, firstMatch: [{}] } };
    const opened = openedSchema.safeParse(
      await this.client.command("/session", body, this.closing.signal, openingMs),
    ).data;
    if (!opened) throw new DeviceError("unavailable", message("appium.not-w3c"));
    this.path = `/session/${encodeURIComponent(opened.sessionId)}`;
    [this.granted, this.used] = [opened.capabilities, false];
  }
}
