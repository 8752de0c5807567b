import { PortalDevice, PortalLink } from "@tapproof/devices";
import { type Message, MessageError, message, reasonOf, say } from "@tapproof/messages";
import { DeviceError, type ResetMode } from "@tapproof/protocol";
import type { Core } from "../core.ts";
import { Prisma } from "../database/generated/client.ts";
import { storableJson, storableText } from "../database/storable.ts";
import { deviceChanged } from "./topics.ts";

export interface Registration {
  id: string;
  name: string;
  pools: string[];
  tokenHash: string | null;
}

const longestBackoffMs = 60_000;

/** A registered device that is connected to this server. It checks the device's health, and keeps its row current. */
export class DeviceConnection {
  readonly link: PortalLink;
  /** Writes begun and writes ended. A row that was read while either moved may be out of date. */
  readonly writes = { begun: 0, ended: 0 };
  private readonly closing = new AbortController();
  private state: "unchecked" | "checking" | "ready" | "taken" = "unchecked";
  private trouble: Message | undefined;
  /** Consecutive failures. Each doubles the wait for the next check, so that a faulty device cannot use up a pool's cases. */
  private failures = 0;
  private connectionsSeen = 0;
  private recheck: NodeJS.Timeout | undefined;
  private opened: PortalDevice | undefined;
  private written: Promise<void> = Promise.resolve();
  private writeWaiting = false;
  private claimDue = false;

  constructor(
    private readonly core: Core,
    public registration: Registration,
    private readonly onReady: () => void,
  ) {
    this.link = new PortalLink(core.times);
    this.link.onChange(() => this.linkChanged());
  }

  get ready(): boolean {
    return this.state === "ready" && this.link.connected;
  }

  /** Aborted when the device is revoked, or has gone to another server. */
  get signal(): AbortSignal {
    return this.closing.signal;
  }

  /** Sets a ready device aside for one driver, until `giveBack`. */
  reserve(): boolean {
    if (!this.ready) return false;
    this.state = "taken";
    return true;
  }

  unreserve(): void {
    this.state = "ready";
  }

  async open(mode: ResetMode): Promise<PortalDevice> {
    const patience = AbortSignal.timeout(this.core.times.reconnectMs);
    this.opened = await PortalDevice.hold(this.link, mode, patience).catch((cause: unknown) => {
      throw new DeviceError("lost", message("fleet.connection-lost"), { cause });
    });
    return this.opened;
  }

  /** After trouble the device takes nothing more until it has passed a check. */
  async giveBack(trouble?: Message): Promise<void> {
    const used = await this.closeDevice();
    if (trouble !== undefined) return this.markUnhealthy(trouble);
    if (used) this.failures = 0;
    this.state = "ready";
    this.onReady();
  }

  async close(code: number | undefined, reason: Message): Promise<void> {
    clearTimeout(this.recheck);
    this.closing.abort(new MessageError(reason));
    await this.link.close(code, say(reason, "en"));
    await this.record();
  }

  /** Queues a write of the device's row, with the state at the time of writing. With `claim`, the row names this server. */
  record(claim = false): Promise<void> {
    this.claimDue ||= claim;
    if (this.writeWaiting) return this.written;
    this.writeWaiting = true;
    this.writes.begun++;
    this.written = this.written
      .then(() => this.write())
      .catch((error: unknown) => this.core.log.warn({ err: error }, "A device's state could not be stored"))
      .finally(() => this.writes.ended++);
    return this.written;
  }

  private async write(): Promise<void> {
    const { db, bus, serverId } = this.core;
    const { id, tokenHash } = this.registration;
    const claim = this.claimDue && this.link.connected;
    this.writeWaiting = this.claimDue = false;
    await db.device.updateMany({ where: claim ? { id, tokenHash } : { id, serverId }, data: this.facts() });
    if (claim) bus.publish(deviceChanged, { id });
  }

  private facts(): Prisma.DeviceUpdateManyMutationInput {
    const { connected, identity, status } = this.link;
    const text = (value: string | undefined): string | undefined => value && storableText(value);
    return {
      serverId: connected ? this.core.serverId : null,
      checked: this.checked,
      trouble: this.trouble ? storableText(say(this.trouble, "en"), 1_000) : null,
      troubleMessage: this.trouble ? storableJson(this.trouble) : Prisma.DbNull,
      hardwareId: text(identity?.deviceId),
      kind: identity?.kind,
      model: text(identity?.model),
      os: text(identity?.os),
      portalVersion: text(identity?.version),
      actions: identity && [...identity.actions].map((kind) => storableText(kind)),
      battery: status?.battery?.percent,
      charging: status?.battery?.charging,
      lastSeenAt: new Date(),
    };
  }

  get checked(): boolean {
    return this.state === "ready" || this.state === "taken";
  }

  private linkChanged(): void {
    if (this.signal.aborted) return;
    const fresh = this.link.connections !== this.connectionsSeen;
    this.connectionsSeen = this.link.connections;
    // A device that reconnects during a case goes on with it, and an unhealthy one still waits for its next check.
    if (fresh && (this.state === "ready" || (this.state === "unchecked" && !this.recheck))) void this.check();
    void this.record(fresh);
  }

  private async check(): Promise<void> {
    this.recheck = undefined;
    if (!this.link.connected) return;
    this.state = "checking";
    const trouble = await this.open("relaunch")
      .then((device) => device.check(this.signal))
      .then(() => undefined, reasonOf);
    await this.closeDevice();
    if (trouble !== undefined) return this.markUnhealthy(trouble);
    [this.state, this.trouble] = ["ready", undefined];
    await this.record();
    this.onReady();
  }

  private async closeDevice(): Promise<boolean> {
    const { opened } = this;
    this.opened = undefined;
    await opened?.close();
    return opened !== undefined;
  }

  private async markUnhealthy(trouble: Message): Promise<void> {
    if (this.signal.aborted) return;
    [this.state, this.trouble] = ["unchecked", trouble];
    const backoffMs = Math.min((this.core.times.beatMs / 5) * (2 ** this.failures++ - 1), longestBackoffMs);
    this.recheck = setTimeout(() => void this.check(), backoffMs);
    await this.record();
  }
}
