import { join } from "node:path";
import type { DeviceLine, SessionHandle, Sessions, StoredSuite, Target } from "@tapproof/mcp";
import { Refusal } from "@tapproof/messages";
import { modelsFromEnv } from "@tapproof/models";
import { BaselineFiles, MemoryFile } from "@tapproof/runner";
import { PastTranscripts, Session } from "@tapproof/sessions";
import { withLocalPage } from "../suite-files.ts";
import type { Lease, Rack } from "./rack.ts";
import type { Setup } from "./setup.ts";

interface Held {
  session: Session;
  lease: Lease;
  idle: NodeJS.Timeout;
}

/** The sessions of one client, on this computer's devices. */
export class LocalSessions implements Sessions {
  /** In the order in which they began. One that has ended has why, and a promise that its device is free. */
  private readonly all = new Map<
    string,
    { device: string; held?: Held; ended?: Refusal; freed?: Promise<void> }
  >();
  private readonly past = new PastTranscripts();

  constructor(
    private readonly setup: Setup,
    private readonly rack: Rack,
    private readonly log: (error: unknown) => void,
  ) {}

  get hasOwnApp(): boolean {
    return this.setup.hasOwnApp;
  }

  async devices(): Promise<DeviceLine[]> {
    return this.rack.list();
  }

  async start(target: Target, suite: StoredSuite | undefined, signal: AbortSignal): Promise<SessionHandle> {
    const { variables, secrets, settings, recordingsDir, suitesDir, idleMs } = this.setup;
    const lease = this.rack.take(target);
    const { phone } = lease;
    const device = await lease.open(signal).catch(async (error: unknown) => {
      await lease.release();
      throw error;
    });
    const given = suite ? withLocalPage(suite.settings, join(suitesDir, suite.id)) : {};
    const own = { ...variables, ...target.variables };
    const [address] = [target, given].flatMap(({ app, url }) => (phone && app) || url || []);
    const setting = {
      suite: given,
      suiteId: suite?.id,
      variables: { ...given.variables, ...own },
      own,
      secrets,
      address,
    };
    const memory = new MemoryFile(join(recordingsDir, "memory.yaml"));
    const baselines = suite && new BaselineFiles(join(this.setup.suitesDir, suite.id));
    const session = new Session({
      ...{ device, phone, settings },
      hasOwnApp: phone && this.hasOwnApp,
      http: fetch,
      setting: async () => setting,
      models: async () => modelsFromEnv(process.env),
      knowledge: async () => ({ memory, baselines }),
      allow: async () => {},
    });
    const id = `s${this.all.size + 1}`;
    const idle = setTimeout(() => {
      if (session.turns.busy) idle.refresh();
      else void this.end(id, `Nothing was done for ${idleMs / 1_000} seconds, so the device was given back.`);
    }, idleMs);
    this.all.set(id, { device: lease.name, held: { session, lease, idle } });
    await session.restart().catch(async (error: unknown) => {
      await this.end(id, "The session could not start.");
      throw error;
    });
    return this.handle(id, lease.name);
  }

  async find(id = `s${this.all.size}`): Promise<SessionHandle | undefined> {
    const entry = this.all.get(id);
    return entry && this.handle(id, entry.device);
  }

  async close(): Promise<void> {
    await Promise.all([...this.all.keys()].map((id) => this.end(id, "Tapproof is stopping.")));
  }

  private handle(id: string, device: string): SessionHandle {
    const use = async <Result>(work: (session: Session) => Promise<Result>): Promise<Result> => {
      const { held, ended } = this.all.get(id) ?? {};
      if (!held || ended) throw ended;
      return work(held.session).finally(() => held.idle.refresh());
    };
    return {
      id,
      device,
      look: (withPicture) => use(({ feed }) => feed.look(withPicture)),
      step: (request) => use((session) => session.step(request)),
      cancelStep: async (key) => this.all.get(id)?.held?.session.cancelStep(key),
      transcript: async () => this.all.get(id)?.held?.session.journal.transcript() ?? this.past.get(id),
      end: () => this.end(id, "The session has ended."),
    };
  }

  /** It never throws. */
  private async end(id: string, reason: string): Promise<void> {
    const entry = this.all.get(id);
    if (!entry?.held) return;
    const { session, lease, idle } = entry.held;
    const ended = new Refusal(
      "gone",
      `${reason} Call start_session to go on. save_session still has its steps.`,
    );
    entry.ended ??= ended;
    entry.freed ??= (async () => {
      await session.turns.end(ended);
      await lease.release().catch(this.log);
      clearTimeout(idle);
      this.past.keep(id, session.journal);
      entry.held = undefined;
    })();
    return entry.freed;
  }
}
