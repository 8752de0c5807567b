import { ownBrowser } from "@tapproof/api/devices";
import { chooseAccounts } from "@tapproof/engine";

const together = "together:";

/** A queued case's target says what may run it: a device, a pool, or a lane, which is one own browser of one run. */
export const targetOf = {
  device: (id: string): string => `device:${id}`,
  pool: (name: string): string => `pool:${name}`,
  lane: (runId: string, lane: number): string => `${ownBrowser}:${runId}:${lane}`,
  /** One target for each of a case's phones. After a lane they are `ownBrowser`, which is any that is free. */
  together: (roleTargets: string[]): string =>
    roleTargets.length === 1 ? `${roleTargets[0]}` : together + JSON.stringify(roleTargets),
};

export function roleTargetsOf(target: string): [string, ...string[]] {
  return target.startsWith(together) ? JSON.parse(target.slice(together.length)) : [target];
}

export const isLane = (target: string): boolean => roleTargetsOf(target)[0].startsWith(`${ownBrowser}:`);

/** The target, if it is one named device. A pool or a lane stands for whichever is free. */
export function pinnedTarget(target: string): string | null {
  const [first] = roleTargetsOf(target);
  return first.startsWith(targetOf.device("")) ? first : null;
}

export function targetsServedBy({ id, pools }: { id: string; pools: string[] }): string[] {
  return [targetOf.device(id), ...pools.map(targetOf.pool)];
}

/** A different device for each role's target, if there is such an assignment. */
export function assignDevices<Assigned extends { id: string; pools: string[] }>(
  roleTargets: string[],
  devices: Assigned[],
): Assigned[] | undefined {
  const fitting = roleTargets.map((wanted) =>
    devices.filter((one) => targetsServedBy(one).includes(wanted)).map(({ id }) => id),
  );
  return chooseAccounts(fitting, new Set())?.flatMap((id) => devices.find((one) => one.id === id) ?? []);
}
