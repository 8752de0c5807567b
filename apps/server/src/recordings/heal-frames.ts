import type { HealShots, TargetShot } from "@tapproof/api/recordings";
import { centre, holdsPoint } from "@tapproof/protocol";
import type { CaseResult, CaseTrace, RecordedTarget, Review } from "@tapproof/results";
import type { Db } from "../database/connection.ts";
import { Prisma } from "../database/generated/client.ts";
import { unpackTrace } from "../database/traces.ts";
import type { Slot } from "./locked-recording.ts";

export interface Attempt {
  result: CaseResult;
  trace: CaseTrace;
}

/** How many of a case's latest passes are searched for the old target. */
const mostPasses = 10;

/**
 * Gives each heal that an attempt has just proposed a frame of the new target, from that attempt, and one of the
 * old, from a pass before it. They are chosen now because retention spares only the latest pass.
 */
export async function illustrateHeals(db: Db, slot: Slot, attempt: Attempt): Promise<void> {
  if (!attempt.result.steps.some(({ heal }) => heal)) return;
  const rows = await db.review.findMany({
    where: { recording: slot, kind: "heal", shots: { equals: Prisma.DbNull } },
  });
  for (const { id, body } of rows) {
    const review = body as Review;
    if (!attempt.result.steps.some(({ text, heal }) => heal && text === review.step)) continue;
    const shots: HealShots = { old: await oldShot(db, slot, review), new: shotIn(attempt, review, "new") };
    const images = [shots.old, shots.new].flatMap((shot) => shot?.frame.file ?? []);
    await db.review.updateMany({ where: { id }, data: { shots, images } });
  }
}

async function oldShot(db: Db, { caseId, device }: Slot, review: Review): Promise<TargetShot | undefined> {
  const passes = await db.$queryRaw<{ id: number }[]>`
    SELECT a.id FROM "RunCase" c JOIN "Attempt" a ON a."runCaseId" = c.id AND a.number = c.deciding
    WHERE c."caseId" = ${caseId} AND c.status = 'passed' AND a.trace IS NOT NULL
      AND ${device === "phone"} = EXISTS (SELECT FROM "Device" WHERE name = a.device AND kind <> 'browser')
    ORDER BY c.id DESC LIMIT ${mostPasses}`;
  for (const where of passes) {
    const { result, trace } = (await db.attempt.findUnique({ where })) ?? {};
    const shot =
      trace && shotIn({ result: result as CaseResult, trace: await unpackTrace(trace) }, review, "old");
    if (shot) return shot;
  }
  return undefined;
}

/** The frame on which the step aimed at the target. Rather none, than one that may show another action. */
function shotIn({ result, trace }: Attempt, review: Review, side: "old" | "new"): TargetShot | undefined {
  const target: RecordedTarget | undefined = side === "old" ? review.oldTarget : review.newTarget;
  if (!target) return undefined;
  const steps = (trace.attempts.at(-1)?.steps ?? []).filter(
    ({ index, text }) => text === review.step && Boolean(result.steps[index]?.heal) === (side === "new"),
  );
  const step = steps.length > 1 ? steps.find(({ index }) => index === review.index) : steps[0];
  if (!step?.screen) return undefined;
  const { acts = [], screen } = step;
  const parts = result.steps[step.index]?.subGoals ?? [];
  const at = parts.findIndex(({ goal }) => goal === review.part);
  const own = at < 0 ? acts : acts.slice(parts[at]?.firstAct, parts[at + 1]?.firstAct);
  const shots = own.map(({ frame, box }): TargetShot | undefined => {
    if (!frame || !box) return undefined;
    // By the longer side, since the device may have turned between the frame and the Screen.
    const unit = Math.max(screen.width, screen.height) / Math.max(frame.width, frame.height) / 100;
    const [across, down] = [frame.width * unit, frame.height * unit];
    return {
      frame,
      box: { x: box.x / across, y: box.y / down, width: box.width / across, height: box.height / down },
    };
  });
  const fits = (shot?: TargetShot): boolean =>
    shot !== undefined && holdsPoint(shot.box, centre(target.position));
  const words = side === "old" ? review.before : review.after;
  const differing = shots[words.findIndex((_, place) => review.before[place] !== review.after[place])];
  if (shots.length === words.length && fits(differing)) return differing;
  const fitting = shots.filter(fits);
  return fitting.length === 1 ? fitting[0] : undefined;
}
