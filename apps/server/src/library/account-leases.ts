import { randomUUID } from "node:crypto";
import { type Accounts, type AccountsWanted, chooseAccounts, type HeldAccounts } from "@tapproof/engine";
import { MessageError, message } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Topic } from "../database/bus.ts";
import type { Lease, Leases } from "../devices/leases.ts";

const [account, ticket] = ["account:", "account-ticket:"];
const accountsFreed: Topic<null> = "accounts-freed";

/**
 * Keeps cases on any server from sharing an account. A case in the queue has a ticket, which is a lease that lists
 * what it would take, and later cases leave those alone. So one that needs two accounts is not overtaken for ever.
 */
export class AccountLeases implements Accounts {
  private readonly waiting = new Set<() => void>();

  constructor(
    private readonly core: Core,
    private readonly leases: Leases,
  ) {
    const wakeAll = async (): Promise<void> => {
      for (const wake of this.waiting) wake();
    };
    core.bus.on(accountsFreed, wakeAll);
    // A server that dies publishes nothing, so waiting cases also poll.
    core.lifetime.every(core.times.beatMs, "Looking for free accounts", wakeAll);
  }

  async take(wanted: AccountsWanted, signal: AbortSignal, onWait = (): void => {}): Promise<HeldAccounts> {
    const mine = await this.leases.take(ticket + randomUUID(), [...new Set(wanted.flat())].join(" "));
    if (!mine) throw new MessageError(message("case.database-lost"));
    const stop = AbortSignal.any([signal, mine.signal]);
    let changed = (): void => {};
    const wake = (): void => changed();
    this.waiting.add(wake);
    stop.addEventListener("abort", wake);
    try {
      for (;;) {
        stop.throwIfAborted();
        const change = new Promise<void>((resolve) => {
          changed = resolve;
        });
        const keys = chooseAccounts(wanted, await this.reservedAccounts(mine));
        const held = keys && (await this.takeAll(keys));
        if (held) return held;
        onWait();
        await change;
      }
    } finally {
      this.waiting.delete(wake);
      stop.removeEventListener("abort", wake);
      await this.release([mine]);
    }
  }

  private async reservedAccounts({ epoch }: Lease): Promise<Set<string>> {
    const rows = await this.core.db.lease.findMany({
      where: {
        OR: [{ key: { startsWith: account } }, { key: { startsWith: ticket }, epoch: { lt: epoch } }],
      },
      select: { key: true, holder: true },
    });
    return new Set(
      rows.flatMap(({ key, holder }) =>
        key.startsWith(ticket) ? holder.split(" ") : key.slice(account.length),
      ),
    );
  }

  private async takeAll(keys: string[]): Promise<HeldAccounts | undefined> {
    const held: Lease[] = [];
    try {
      for (const key of keys) {
        const lease = await this.leases.take(account + key, "a case");
        if (!lease) return undefined;
        held.push(lease);
      }
      return { keys, release: () => this.release(held) };
    } finally {
      if (held.length > 0 && held.length < keys.length) await this.release(held);
    }
  }

  private async release(held: Lease[]): Promise<void> {
    for (const lease of held) await lease.release();
    this.core.bus.publish(accountsFreed, null);
  }
}
