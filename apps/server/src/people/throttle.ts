import { message, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import { hashToken } from "../tokens.ts";
import { minutes } from "./durations.ts";

const windowMs = 15 * minutes;

/** One address cannot use up a name's tries, and so cannot lock its owner out. */
const mostFailures = { address: 100, nameAtAddress: 10, name: 50 };

/** A username is kept only as a hash, since people type their password into that box by mistake. */
const keyOf = (username: string): string => `name:${hashToken(username)}`;

/** Limits guessing, by a count that all servers share. */
export class Throttle {
  constructor(private readonly core: Core) {}

  /** Counts a try before it is checked, so that parallel tries gain nothing. Returns a function that uncounts a good one. */
  async admit(ip: string, username?: string): Promise<() => Promise<void>> {
    const address = `address:${ip}`;
    await this.count(address, mostFailures.address);
    const name = username && keyOf(username);
    if (name) {
      // One locked-out colleague who keeps trying must not use up the whole office's tries.
      await this.count(`${name}:${ip}`, mostFailures.nameAtAddress)
        .then(() => this.count(name, mostFailures.name))
        .catch(async (refusal: unknown) => {
          await this.uncount([address]);
          throw refusal;
        });
    }
    return async () => {
      await this.uncount(name ? [address, name] : [address]);
      if (name) await this.core.db.signInTally.deleteMany({ where: { key: `${name}:${ip}` } });
    };
  }

  async reset(username: string): Promise<void> {
    await this.core.db.signInTally.deleteMany({ where: { key: { startsWith: keyOf(username) } } });
  }

  private async uncount(keys: string[]): Promise<void> {
    for (const key of keys)
      await this.core.db.signInTally.updateMany({ where: { key }, data: { count: { decrement: 1 } } });
  }

  private async count(key: string, most: number): Promise<void> {
    const { rows } = await this.core.database.sql(
      `INSERT INTO "SignInTally" AS tally VALUES ($1, 1, now() + $2::int * interval '1 millisecond')
       ON CONFLICT (key) DO UPDATE SET
         count = CASE WHEN tally."resetsAt" > now() THEN tally.count + 1 ELSE 1 END,
         "resetsAt" = CASE WHEN tally."resetsAt" > now() THEN tally."resetsAt" ELSE excluded."resetsAt" END
       RETURNING count, ceil(extract(epoch FROM "resetsAt" - now()) / 60)::int AS wait`,
      [key, windowMs],
    );
    if (Number(rows[0]?.count) <= most) return;
    const wait = Number(rows[0]?.wait);
    throw new Refusal("too-many", message("people.too-many-tries", { minutes: wait }), {
      code: "too-many-tries",
      details: { minutes: wait },
    });
  }
}
