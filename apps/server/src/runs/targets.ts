import { ownBrowser } from "@tapproof/api/devices";
import { chooseAccounts } from "@tapproof/engine";

const together = "together:";

/** A queued case names who may run it. Each lane of the server's own browser runs its cases one at a time. */
export const targetOf = {
  device: (id: string): string => `device:${id}`,
  pool: (name: string): string => `pool:${name}`,
  lane: (runId: string, lane: number): string => `${ownBrowser}:${runId}:${lane}`,
  /** One target for each of a case's phones. After a lane they are `ownBrowser`, which is any that is free. */
  together: (seats: string[]): string =>
    seats.length === 1 ? `${seats[0]}` : together + JSON.stringify(seats),
};

export function seatsOf(target: string): [string, ...string[]] {
  return target.startsWith(together) ? JSON.parse(target.slice(together.length)) : [target];
}

export const isLane = (target: string): boolean => seatsOf(target)[0].startsWith(`${ownBrowser}:`);

/** The target, if it is one named device. A pool or a lane stands for whichever is free. */
export function pinnedTarget(target: string): string | null {
  const [first] = seatsOf(target);
  return first.startsWith(targetOf.device("")) ? first : null;
}

export function targetsServedBy({ id, pools }: { id: string; pools: string[] }): string[] {
  return [targetOf.device(id), ...pools.map(targetOf.pool)];
}

/** A different device for each seat, if there is any way to have them. */
export function seat<Seated extends { id: string; pools: string[] }>(
  seats: string[],
  devices: Seated[],
): Seated[] | undefined {
  const fitting = seats.map((wanted) =>
    devices.filter((one) => targetsServedBy(one).includes(wanted)).map(({ id }) => id),
  );
  return chooseAccounts(fitting, new Set())?.flatMap((id) => devices.find((one) => one.id === id) ?? []);
}
