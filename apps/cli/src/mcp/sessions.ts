import { join } from "node:path";
import {
  type DeviceLine,
  type SessionHandle,
  type Sessions,
  type StoredSuite,
  type TargetArguments,
  ToolError,
} from "@tapproof/mcp";
import { message, Refusal } from "@tapproof/messages";
import { modelsFromEnv } from "@tapproof/models";
import { BaselineFiles, MemoryFile, resolveTarget } from "@tapproof/runner";
import { OpenSessions, Session } from "@tapproof/sessions";
import type { McpConfig } from "./config.ts";
import type { LocalDevices } from "./local-devices.ts";

/** The sessions of one client, on this computer's devices. */
export class LocalSessions implements Sessions {
  private readonly sessions = new OpenSessions();
  /** By id, in the order in which they began. Those that have ended stay. */
  private readonly handles = new Map<string, SessionHandle>();

  constructor(
    private readonly config: McpConfig,
    private readonly local: LocalDevices,
    private readonly log: (error: unknown) => void,
  ) {}

  get hasOwnApp(): boolean {
    return this.config.hasOwnApp;
  }

  async devices(): Promise<DeviceLine[]> {
    return this.local.list();
  }

  async start(
    given: TargetArguments,
    stored: StoredSuite | undefined,
    signal: AbortSignal,
  ): Promise<SessionHandle> {
    const { secrets, settings, recordingsDir, suitesDir, idleMs } = this.config;
    const lease = this.local.take(given);
    const device = await lease.open(signal).catch(async (error: unknown) => {
      await lease.release();
      throw error;
    });
    const { phone } = lease;
    const [suite, file] = [stored?.settings ?? {}, stored && join(suitesDir, stored.id)];
    const variables = { ...this.config.variables, ...given.variables };
    const options = { url: given.url, app: given.app, variables, secrets, phone, eitherKind: true };
    const target = resolveTarget(suite, { ...options, hasOwnApp: phone && this.hasOwnApp }, file);
    const memory = new MemoryFile(join(recordingsDir, "memory.yaml"));
    const baselines = file === undefined ? undefined : new BaselineFiles(file);
    const session = new Session({
      ...{ device, phone, settings, http: fetch },
      input: async () => ({ suite, suiteId: stored?.id, target, ownVariables: variables }),
      models: async () => modelsFromEnv(process.env),
      stores: async () => ({ memory, baselines }),
    });
    const { sessions } = this;
    const id = `s${this.handles.size + 1}`;
    const handle: SessionHandle = {
      id,
      device: lease.name,
      send: (name, argument) => sessions.commandsOf(id)(name, argument).catch(withRemedy),
      transcript: async () => sessions.transcript(id),
      end: () => sessions.end(id, message("session.ended")),
    };
    this.handles.set(id, handle);
    await sessions.start(id, session, {
      idle: { ms: idleMs, reason: message("session.idle-seconds", { seconds: idleMs / 1_000 }) },
      release: () => lease.release().catch(this.log),
    });
    return handle;
  }

  async find(id = `s${this.handles.size}`): Promise<SessionHandle | undefined> {
    return this.handles.get(id);
  }

  close(): Promise<void> {
    return this.sessions.endAll(message("session.stopping"));
  }
}

function withRemedy(error: unknown): never {
  if (!(error instanceof Refusal && error.kind === "gone")) throw error;
  throw new ToolError(`${error.message} Call start_session to go on. save_session still has its steps.`);
}
