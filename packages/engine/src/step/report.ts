import type { Highlight, ModelExchange, StepResult, StepTrace } from "@tapproof/results";
import type { Held } from "../judge/pass-watch.ts";

/** What a step's result says of how it was carried out. */
type Facts = Pick<
  StepResult,
  | "via"
  | "miss"
  | "missMessage"
  | "heal"
  | "checks"
  | "irreducible"
  | "irreducibleMessage"
  | "subGoals"
  | "visual"
>;

/** Collects what a step's result and trace show even if the step throws. What only a pass has is returned instead. */
export class StepReport {
  private known: Facts = { via: "literal" };
  private shown: Pick<StepTrace, "highlights" | "pictures"> = {};
  private readonly asked: ModelExchange[] = [];
  private readonly held: (Held & { timesActed: number })[] = [];

  get facts(): Readonly<Facts> {
    return this.known;
  }

  get exchanges(): readonly ModelExchange[] {
    return this.asked;
  }

  get trace(): Pick<StepTrace, "highlights" | "pictures" | "exchanges"> {
    return { exchanges: [...this.asked], ...this.shown };
  }

  add(facts: Partial<Facts>): void {
    Object.assign(this.known, facts);
  }

  addExchange(exchange: ModelExchange): void {
    this.asked.push(exchange);
  }

  /** Marks where the evidence for the verdict is. */
  highlight(highlights: Highlight[]): void {
    this.shown.highlights = highlights;
  }

  showPictures(pictures: StepTrace["pictures"]): void {
    this.shown.pictures = pictures;
  }

  /** A check has held, after the session's `timesActed` actions. The app may yet take it back. */
  hold(held: Held, { timesActed }: { timesActed: number }): void {
    this.held.push({ ...held, timesActed });
  }

  /** The checks that no later action of the step has followed, on which its pass rests. */
  heldSinceLastAction(session: { timesActed: number }): Held[] {
    return this.held.filter(({ timesActed }) => timesActed === session.timesActed);
  }
}
