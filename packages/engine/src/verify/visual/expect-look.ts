import type { Look } from "@tapproof/cases";
import { excerpt, lines, type Message, message, reasonOf, sentences } from "@tapproof/messages";
import type { Frame } from "@tapproof/protocol";
import type { VisualPicture, VisualResult } from "@tapproof/results";
import { again, waitOr } from "../../core/deadline.ts";
import { Stop, stopFor } from "../../core/stop.ts";
import { describeTarget } from "../../locate/explain.ts";
import { isLoading } from "../../locate/loading.ts";
import type { BaselineKey, Baselines, Bitmap } from "../../ports/baselines.ts";
import type { StepContext } from "../../step/context.ts";
import { awaitCalm, type Proof } from "../expect.ts";
import { withChanges } from "./bitmap.ts";
import { type Comparison, compare } from "./compare.ts";
import { baselineName, type Shot, takeShot } from "./shot.ts";

/** Pixels change with no event, so a picture is taken again. An even pace could fall in step with a caret's blink. */
const pauseAfter = (looks: number): number => 100 + ((looks * 170) % 450);
/** However short the timeout, it takes a few pictures to know a still screen from a moving one. */
const fewestLooks = 4;
/** With less of the picture left than this, a pass would show nothing. */
const leastCompared = 0.02;

function percent(part: number, whole: number): number {
  return Number(((100 * part) / whole).toPrecision(2));
}

/** One visual check: pictures are taken until one matches, or the step's time is up. */
class LookCheck {
  private readonly name: string;
  private readonly subject: Message;
  private readonly loaded = new Map<string, Bitmap | undefined>();

  constructor(
    private readonly ctx: StepContext,
    private readonly look: Look,
    private readonly baselines: Baselines,
  ) {
    this.name = baselineName(ctx.secrets.mask(look.baseline));
    this.subject = look.element ? describeTarget(look.element) : message("name.screen");
  }

  async judge(): Promise<Proof> {
    const { ctx, look } = this;
    const { session, deadline } = ctx;
    let [last, still]: (Shot | undefined)[] = [];
    let looks = 0;
    return deadline.retry(async () => {
      looks++;
      await session.look();
      await awaitCalm(ctx);
      const shot = await takeShot(ctx, look, this.baselines.codec);
      const timeIsUp = deadline.passed && looks >= fewestLooks;
      if (shot.kind === "shot") {
        this.refuseBlank(shot);
        const baseline = await this.baselineFor(shot);
        const comparison = baseline && this.compare(baseline, shot);
        if (baseline && comparison && this.tolerates(comparison))
          return this.pass(shot, baseline, comparison);
        const moved = last && this.compare(last.bitmap, shot);
        if (moved && this.tolerates(moved)) still = shot;
        // A blinking caret moves now and then, and the screen is still for all that.
        if (still && (timeIsUp || (!baseline && !isLoading(session.screen)))) throw await this.offer(still);
        if (timeIsUp) throw this.restless(shot, moved);
        last = shot;
      } else if (timeIsUp) throw stopFor(shot);
      return waitOr<never>(() => again, { until: deadline.after(pauseAfter(looks)) });
    });
  }

  private compare(earlier: Bitmap, { bitmap }: Shot): Comparison | undefined {
    return compare(earlier, bitmap, this.look.element ? 1 : 0);
  }

  private tolerates({ count, compared, changed }: Comparison): boolean {
    return compared >= leastCompared * changed.length && 100 * count <= this.look.tolerance * compared;
  }

  private refuseBlank({ bitmap: { data } }: Shot): void {
    let shown = 0;
    for (let at = 3; at < data.length; at += 4) if (data[at]) shown += 4;
    if (shown < leastCompared * data.length) throw Stop.error("visual.all-masked");
  }

  private keyOf({ profile }: Shot): BaselineKey {
    return { name: this.name, profile };
  }

  private async baselineFor(shot: Shot): Promise<Bitmap | undefined> {
    if (!this.loaded.has(shot.profile)) {
      const { codec } = this.baselines;
      const baseline = await this.baselines
        .load(this.keyOf(shot))
        .then((image) => image && codec.decode(image))
        .catch(this.trouble("visual.unreadable"));
      this.loaded.set(shot.profile, baseline);
    }
    return this.loaded.get(shot.profile);
  }

  private trouble(code: "visual.unreadable" | "visual.not-proposed"): (error: unknown) => never {
    return (error) => {
      throw Stop.error(code, { baseline: excerpt(this.name), error: reasonOf(error) });
    };
  }

  private async pass(shot: Shot, baseline: Bitmap, { count, compared, changed }: Comparison): Promise<Proof> {
    await this.baselines.withdraw(this.keyOf(shot)).catch(() => undefined);
    this.keep(shot, "same", { baseline });
    this.ctx.report.highlight([{ frame: "b", box: shot.region }]);
    const evidence = message("evidence.looks-same", {
      name: this.subject,
      baseline: excerpt(this.name),
      profile: shot.profile,
      differing: percent(count, compared),
      masked: percent(changed.length - compared, changed.length),
    });
    return { evidence };
  }

  /** Proposes the picture as the baseline, and says why the step does not pass. */
  private async offer(shot: Shot): Promise<Stop> {
    const { baselines, subject, look } = this;
    const { bitmap: actual, profile } = shot;
    const baseline = await this.baselineFor(shot);
    const comparison = baseline && this.compare(baseline, shot);
    const diff = comparison && withChanges(comparison.over, comparison.changed);
    this.keep(shot, baseline ? "different" : "new", { baseline, actual, diff });
    this.point(shot, comparison);
    const advice = await baselines
      .propose(this.keyOf(shot), {
        width: actual.width,
        height: actual.height,
        image: await baselines.codec.encode(actual, "png"),
        diff: diff && (await baselines.codec.encode(diff, "png")),
      })
      .catch(baseline ? () => message("visual.not-kept") : this.trouble("visual.not-proposed"));
    const named = { name: subject, baseline: excerpt(this.name) };
    if (!baseline)
      return new Stop(
        "error",
        lines(message("visual.no-baseline", { baseline: named.baseline, profile }), advice),
      );
    const sizeOf = ({ width, height }: Bitmap): string => `${width}×${height}`;
    const how = comparison
      ? message("visual.differs", {
          ...named,
          pixels: comparison.count,
          percent: percent(comparison.count, comparison.compared),
          tolerance: look.tolerance,
        })
      : message("visual.other-size", { ...named, size: sizeOf(actual), before: sizeOf(baseline) });
    return new Stop("failed", lines(how, advice));
  }

  private restless(shot: Shot, moved: Comparison | undefined): Stop {
    this.point(shot, moved);
    return Stop.error("visual.restless", { name: this.subject });
  }

  /** Marks what differs on the step's frame. */
  private point({ region, bitmap }: Shot, { box }: Pick<Comparison, "box"> = {}): void {
    const scale = region.width / bitmap.width;
    const inUnits = box && {
      x: region.x + box.x * scale,
      y: region.y + box.y * scale,
      width: box.width * scale,
      height: box.height * scale,
    };
    this.ctx.report.highlight([{ frame: "b", box: inUnits ?? region }]);
  }

  private keep(
    shot: Shot,
    outcome: VisualResult["outcome"],
    bitmaps: Partial<Record<VisualPicture, Bitmap>>,
  ): void {
    const { ctx, baselines } = this;
    const { elapsedMs: atMs, screen } = ctx.session.latest;
    const frameOf = ({ width, height, data }: Bitmap): Promise<Frame | undefined> =>
      baselines.codec.encode({ width, height, data }, "jpeg").then(
        (image) => ({ image, width, height, rotation: screen.rotation, atMs }),
        () => undefined,
      );
    ctx.report.add({ visual: { ...this.keyOf(shot), outcome } });
    ctx.report.showPictures(
      Object.fromEntries(
        Object.entries(bitmaps).flatMap(([which, bitmap]) => (bitmap ? [[which, frameOf(bitmap)]] : [])),
      ),
    );
  }
}

/** Judges a screen or an element against its approved baseline. With none, it is an `error`. */
export async function expectLook(ctx: StepContext, look: Look): Promise<Proof> {
  const { baselines } = ctx.services;
  if (!baselines)
    throw new Stop("error", sentences(message("visual.no-suite"), message("remedy.save-in-suite")));
  await awaitCalm(ctx);
  ctx.deadline.renew();
  return new LookCheck(ctx, look, baselines).judge();
}
