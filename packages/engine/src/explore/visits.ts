import { titleNodeOf } from "./controls.ts";
import type { Navigation } from "./navigation.ts";
import type { MappedScreen, Trail } from "./screen-map.ts";
import type { StepDriver } from "./step-driver.ts";
import { compact, distinctTrails, shortcuts } from "./trails.ts";

/** A way to a screen, and an expectation that held at its end. */
export interface Visit {
  trail: Trail;
  expect: string;
}

/** Finds a short way to each screen that has none yet, by trying it from a fresh start. */
export async function tryVisits(
  driver: StepDriver,
  navigation: Navigation,
  visits: Map<MappedScreen, Visit | undefined>,
): Promise<void> {
  for (const mapped of navigation.screenMap.screens) {
    if (visits.has(mapped) || mapped.broken) continue;
    const last = mapped.trail.at(-1);
    const before = last && visits.get(last.from)?.trail;
    const ways = [
      ...(last && before ? [[...before, last]] : []),
      ...shortcuts(navigation.screenMap, mapped.trail),
      compact(mapped.trail),
    ];
    let visit: Visit | undefined;
    for (const trail of distinctTrails(ways)) {
      if (!(await navigation.replay(trail))) continue;
      await navigation.resume();
      if (!navigation.here || navigation.screenMap.recognise(driver.screen) !== mapped) continue;
      const title = titleNodeOf(driver.screen);
      const expect = title && driver.writer.expectation(title);
      visit = expect ? { trail, expect } : undefined;
      break;
    }
    visits.set(mapped, visit);
  }
}
