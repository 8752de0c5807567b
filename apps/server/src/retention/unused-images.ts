import type { Core } from "../core.ts";
import { type Images, usedAtLagMs } from "../images/images.ts";
import type { Pause } from "./old-runs.ts";

/** How many names are held in memory. Each such lot costs one walk over the attempts. */
const mostCandidates = 200_000;
const rowsAtOnce = 1_000;
const removalsAtOnce = 32;

/** Deletes the images that were last used before `time`, and that no attempt, exploration or open review names. */
export async function deleteUnusedImages(
  core: Core,
  images: Images,
  time: Date,
  pause: Pause,
): Promise<number> {
  // A running attempt names its images only when it ends.
  const { _min } = await core.db.attempt.aggregate({
    where: { status: "running" },
    _min: { startedAt: true },
  });
  const before = new Date(
    Math.min(time.getTime(), (_min.startedAt ?? new Date()).getTime() - 2 * usedAtLagMs),
  );
  let deleted = 0;
  for await (const names of candidateLots(core, before, pause)) {
    if (names.size > 0) await strikeNamed(core, names, pause);
    const unused = [...names];
    for (let from = 0; from < unused.length; from += removalsAtOnce) {
      deleted += await images.removeUnusedSince(before, unused.slice(from, from + removalsAtOnce));
      await pause();
    }
  }
  return deleted;
}

async function* candidateLots({ database }: Core, before: Date, pause: Pause): AsyncGenerator<Set<string>> {
  let names = new Set<string>();
  for (let after = ""; ; await pause()) {
    const { rows } = await database.sql(
      `SELECT name, "usedAt" < $2::text::timestamptz AS old FROM "Image" WHERE name > $1 ORDER BY name LIMIT ${rowsAtOnce}`,
      [after, before.toISOString()],
    );
    for (const { name, old } of rows) if (old) names.add(String(name));
    if (rows.length < rowsAtOnce) break;
    after = String(rows.at(-1)?.name);
    if (names.size < mostCandidates) continue;
    yield names;
    names = new Set();
  }
  yield names;
}

async function strikeNamed({ db }: Core, names: Set<string>, pause: Pause): Promise<void> {
  for (let after: number | undefined = 0; after !== undefined; await pause()) {
    const attempts: { id: number; images: string[] }[] = await db.attempt.findMany({
      where: { id: { gt: after } },
      select: { id: true, images: true },
      orderBy: { id: "asc" },
      take: rowsAtOnce,
    });
    for (const { images } of attempts) for (const name of images) names.delete(name);
    after = attempts.at(-1)?.id;
  }
  const heals = await db.review.findMany({ where: { kind: "heal" }, select: { images: true } });
  const explorations = await db.exploration.findMany({ select: { images: true } });
  for (const { images } of [...heals, ...explorations]) for (const name of images) names.delete(name);
}
