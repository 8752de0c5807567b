import type { LiveView } from "@tapproof/api/live";
import { type Message, message, Refusal, reasonOf } from "@tapproof/messages";
import type { Transcript } from "./journal.ts";
import type { Session } from "./session.ts";

export type CommandName = "perform" | "restart" | "run" | "cancel" | "look" | "step" | "cancelStep";
export type ArgumentOf<Name extends CommandName> = Parameters<Session[Name]>[0];
export type AnswerOf<Name extends CommandName> = Awaited<ReturnType<Session[Name]>>;

/** Has one session carry out a command, wherever that session is. */
export type SendCommand = <Name extends CommandName>(
  name: Name,
  argument: ArgumentOf<Name>,
) => Promise<AnswerOf<Name>>;

export interface SessionLifetime {
  /** The session ends after this long with no command. */
  idle: { ms: number; reason: Message };
  /** Once a client has followed the screen, the session ends if none does for this long. */
  unwatchedMs?: number;
  /** The device has been taken away. */
  lost?: AbortSignal;
  /** Gives the device back, and never throws. With `trouble`, the device needs a check before its next use. */
  release(reason: Message, trouble: Message | undefined): Promise<void>;
}

interface Entry {
  session: Session;
  lifetime: SessionLifetime;
  idleTimer: NodeJS.Timeout;
  unwatchedTimer?: NodeJS.Timeout;
  reason?: Message;
  released?: Promise<void>;
}

/** Under the time after which proxies commonly drop a silent request. */
const longestViewMs = 20_000;
const mostPast = 100;

export function sessionEnded(reason: Message): Refusal {
  return new Refusal("gone", reason, { code: "ended" });
}

export function withReconnect(reason: Message): Message {
  return message("sentences", { parts: [reason, message("session.connect-again")] });
}

/** The sessions of one process, from their start until their devices are given back. */
export class OpenSessions {
  private readonly open = new Map<string, Entry>();
  /** Of the sessions that ended last, so that one which was left idle can still be saved. */
  private readonly past = new Map<string, { reason: Message; transcript: Transcript }>();

  /** Opens the app. If that throws, the session has ended. */
  async start(id: string, session: Session, lifetime: SessionLifetime): Promise<void> {
    const { idle, lost } = lifetime;
    const idleTimer = setTimeout(() => session.queue.busy || this.end(id, idle.reason), idle.ms);
    session.onIdle = () => idleTimer.refresh();
    this.open.set(id, { session, lifetime, idleTimer });
    const lose = (): void =>
      void this.end(id, message("session.device-lost", { cause: reasonOf(lost?.reason) }));
    if (lost?.aborted) lose();
    else lost?.addEventListener("abort", lose);
    try {
      await session.restart();
    } catch (error) {
      await this.end(id, message("session.not-started"));
      throw error;
    }
  }

  commandsOf(id: string): SendCommand {
    return async (name, argument) => {
      const { session, idleTimer } = this.entryOf(id);
      idleTimer.refresh();
      return Reflect.apply(session[name], session, [argument]);
    };
  }

  /** With `after`, it waits a while for a later version. */
  async view(id: string, after: number | undefined): Promise<LiveView> {
    const entry = this.entryOf(id);
    const { unwatchedMs = 2 * longestViewMs } = entry.lifetime;
    if (after !== undefined) {
      clearTimeout(entry.unwatchedTimer);
      const unwatched = withReconnect(message("session.unwatched"));
      entry.unwatchedTimer = setTimeout(() => this.end(id, unwatched), unwatchedMs);
    }
    const view = await entry.session.feed.view(after, Math.min(longestViewMs, unwatchedMs / 2));
    if (entry.reason) throw sessionEnded(entry.reason);
    return view;
  }

  transcript(id: string): Transcript | undefined {
    return this.open.get(id)?.session.journal.transcript() ?? this.past.get(id)?.transcript;
  }

  has(id: string): boolean {
    return this.open.has(id);
  }

  /** Answers once the device has been given back. It never throws. */
  async end(id: string, reason: Message): Promise<void> {
    const entry = this.open.get(id);
    if (!entry) return;
    entry.reason ??= reason;
    entry.released ??= this.release(id, entry, reason);
    return entry.released;
  }

  async endAll(reason: Message): Promise<void> {
    await Promise.all([...this.open.keys()].map((id) => this.end(id, reason)));
  }

  private entryOf(id: string): Entry {
    const entry = this.open.get(id);
    if (entry && !entry.reason) return entry;
    throw sessionEnded((entry ?? this.past.get(id))?.reason ?? withReconnect(message("session.ended")));
  }

  private async release(id: string, entry: Entry, reason: Message): Promise<void> {
    const { session, lifetime } = entry;
    session.feed.wake();
    await session.queue.end(sessionEnded(reason));
    clearTimeout(entry.idleTimer);
    clearTimeout(entry.unwatchedTimer);
    await lifetime.release(reason, session.deviceTrouble);
    const transcript = session.journal.transcript();
    if (transcript) this.past.set(id, { reason, transcript });
    for (const oldest of [...this.past.keys()].slice(0, -mostPast)) this.past.delete(oldest);
    this.open.delete(id);
  }
}
