import { parseExpectation, type ScriptStep, scriptOf } from "@tapproof/cases";
import { type Device, DeviceError, type ResetKind, type Screen } from "@tapproof/protocol";
import type { Secrets } from "../core/secrets/secrets.ts";
import type { CasePlan, Services } from "../ports/services.ts";
import { DeviceSession } from "../screen/device-session.ts";

type Role = string | undefined;

interface Phone {
  device: Device;
  session?: DeviceSession;
  /** Another phone or a request has acted since this phone was last observed. */
  stale?: boolean;
  lost?: unknown;
}

export function devicesByRole(
  { testCase }: Pick<CasePlan, "testCase">,
  devices: readonly Device[],
): Map<Role, Device> {
  const roles = testCase.devices?.length ? testCase.devices : [undefined];
  return new Map(devices.slice(0, roles.length).map((device, at) => [roles[at], device]));
}

function looksBack({ step, request }: ScriptStep): boolean {
  const parsed = step.kind === "expectation" && !request ? parseExpectation(step.text) : undefined;
  return parsed?.kind === "literal" && parsed.form.kind === "watch" && parsed.form.steps !== undefined;
}

/** The phones of one attempt at a case, by role. */
export class Phones {
  reset: ResetKind | undefined;
  private readonly phones = new Map<Role, Phone>();
  private opened: Promise<void> | undefined;

  constructor(
    private readonly plan: CasePlan,
    /** Its `signal` is read afresh at each use. */
    private readonly services: Services,
    private readonly secrets: Secrets,
    resumed?: DeviceSession,
  ) {
    for (const [role, device] of devicesByRole(plan, [services.device, ...(services.otherDevices ?? [])]))
      this.phones.set(role, { device, session: this.phones.size === 0 ? resumed : undefined });
  }

  /** Starts the app on each, once. */
  open(): Promise<void> {
    const { plan, services, secrets } = this;
    const start = async (phone: Phone): Promise<void> => {
      phone.session ??= await DeviceSession.start(
        services,
        plan.keepScreen ? undefined : plan.app,
        secrets,
        phone.device,
      ).catch((error: unknown) => {
        phone.lost = error;
        throw error;
      });
      phone.session.keepFullHistory(scriptOf(plan.suite, plan.testCase).some(looksBack));
      this.reset ??= phone.session.latest.reset;
    };
    this.opened ??= Promise.allSettled([...this.phones.values()].map(start)).then((outcomes) => {
      for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    });
    return this.opened;
  }

  /** The sessions of the phones that have started. */
  get sessions(): DeviceSession[] {
    return [...this.phones.values()].flatMap(({ session }) => session ?? []);
  }

  /** A phone's screen as it was last seen. */
  screenOf(role: Role): Screen | undefined {
    return this.phones.get(role)?.session?.screen;
  }

  /** The session for a step, with the screen as it is now. */
  async sessionFor(role: Role): Promise<DeviceSession> {
    const phone = this.phones.get(role);
    if (!phone?.session || phone.lost) throw phone?.lost;
    const { stale } = phone;
    this.markStale();
    phone.stale = false;
    if (stale) await phone.session.look();
    return phone.session;
  }

  /** Each phone is to be observed again before its next step. */
  markStale(): void {
    for (const phone of this.phones.values()) phone.stale = true;
  }

  /** No later step waits for a device that has gone. */
  noteTrouble(role: Role, error: unknown): void {
    const phone = this.phones.get(role);
    if (phone && error instanceof DeviceError && error.code === "lost") phone.lost = error;
  }

  /**
   * Looks at every phone but the one that is about to act. If it does act, the answer is to be called: their
   * expectations then go by what has come since, as if the action were their own.
   */
  async beforeAction(actor?: DeviceSession): Promise<() => void> {
    const others = this.sessions.filter((session) => session !== actor);
    await Promise.all(others.map((session) => session.look()));
    return () => {
      for (const session of others) session.actedElsewhere();
    };
  }
}
