import type { DeviceConnection } from "../devices/connection.ts";
import type { Fleet, LeasedDevice } from "../devices/fleet.ts";
import { assignDevices, isLane, roleTargetsOf, targetsServedBy } from "../planning/targets.ts";

/** The queued cases of one target. Ids rise, so `oldest` is their place in the queue. */
export interface Backlog {
  target: string;
  oldest: number;
  count: number;
}

interface MultiDeviceCase extends Backlog {
  roleTargets: [string, ...string[]];
  /** No older case waits for any of its devices. */
  due: boolean;
}

const registrations = (connections: DeviceConnection[]) =>
  connections.map((connection) => ({ ...connection.registration, connection }));

/**
 * The queued cases that need several devices which this server could supply. Such a case takes all its
 * devices at once or none, so two never wait for each other. Its devices begin no later case meanwhile, so it is
 * not starved.
 */
export class MultiDeviceCases {
  readonly waiting: MultiDeviceCase[];

  /** `backlogs` come oldest first. `usable` are free, or will be when their case ends. */
  constructor(
    private readonly fleet: Fleet,
    private readonly backlogs: Backlog[] = [],
    usable: DeviceConnection[] = [],
  ) {
    const wanted = new Set<string>();
    this.waiting = backlogs.flatMap((backlog) => {
      const roleTargets = roleTargetsOf(backlog.target);
      const own = isLane(backlog.target) ? [roleTargets[0]] : roleTargets;
      const possible =
        roleTargets.length === 1 ||
        (isLane(backlog.target)
          ? roleTargets.length <= fleet.mostBrowsers
          : assignDevices(roleTargets, registrations(usable)));
      if (!possible) return [];
      const due = !own.some((one) => wanted.has(one));
      for (const one of own) wanted.add(one);
      return roleTargets.length > 1 ? { ...backlog, roleTargets, due } : [];
    });
  }

  /**
   * A driver that serves `targets` may begin only cases older than this. A lane that has yet to take its browser
   * says so with `taking`.
   */
  blockedFrom(targets: string[], taking = 0): number | undefined {
    const inLane = targets.some(isLane);
    return this.waiting.find(({ roleTargets, due, target }) => {
      // A run's cases keep their order, and they all have the same target for their first role.
      if (targets.includes(roleTargets[0])) return true;
      if (!due) return false;
      if (isLane(target)) return inLane && this.fleet.freeBrowsers - taking < roleTargets.length;
      return roleTargets.some((one) => targets.includes(one));
    })?.oldest;
  }

  /** Leases all the devices of a case, in the order of its roles, or none. */
  async takeAll(
    { target, roleTargets, due, oldest }: MultiDeviceCase,
    holder: string,
  ): Promise<LeasedDevice[] | undefined> {
    const { fleet } = this;
    if (!due) return undefined;
    if (isLane(target)) {
      const first = this.waiting.find((waitingCase) => waitingCase.due && isLane(waitingCase.target));
      const ahead = first?.oldest === oldest ? 0 : (first?.roleTargets.length ?? 0);
      if (fleet.freeBrowsers - ahead < roleTargets.length) return undefined;
      // The lane's lease is taken first, so no other server competes for the rest.
      const keys = roleTargets.map((_, at) => (at === 0 ? roleTargets[0] : `${roleTargets[0]}:${at}`));
      return allOrNone(keys, (key) => fleet.takeBrowser(key, holder, "runs"));
    }
    const free = [...fleet.gateway.connections.values()].filter(
      (connection) => connection.ready && this.isNextFor(connection, oldest),
    );
    const assigned = assignDevices(roleTargets, registrations(free));
    return assigned && allOrNone(assigned, ({ connection }) => fleet.takeConnected(connection, holder));
  }

  private isNextFor({ registration }: DeviceConnection, oldest: number): boolean {
    const targets = targetsServedBy(registration);
    const older = this.backlogs.some(
      (backlog) => backlog.oldest < oldest && targets.includes(backlog.target),
    );
    return !older && this.blockedFrom(targets) === oldest;
  }
}

async function allOrNone<Wanted>(
  wanted: Wanted[],
  take: (one: Wanted) => Promise<LeasedDevice | undefined>,
): Promise<LeasedDevice[] | undefined> {
  const taken: LeasedDevice[] = [];
  try {
    for (const each of wanted) {
      const one = await take(each);
      if (!one) return undefined;
      taken.push(one);
    }
    return taken;
  } finally {
    if (taken.length < wanted.length) await Promise.all(taken.map((one) => one.release()));
  }
}
