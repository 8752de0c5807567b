import type { Frame, Frames } from "@tapproof/protocol";
import type { CDPSession } from "playwright-core";
import type { Display } from "./launch.ts";

/** Frame A is taken by now even if nothing has happened. */
const latestFrameAMs = 350;
/** Time for a toast to fade in. */
const fadeInMs = 120;
/** Frame A waits this long after a reaction. Most settle sooner, and then one picture serves as both frames. */
const afterReactionMs = 150;
/** Frame A waits only this long after a notice, which is less than any toast lasts. */
const afterNoticeMs = 40;
const giveUpMs = 2_000;

/** Takes frames A and B of one action after another. */
export class Camera {
  private a: Promise<Frame | undefined> | undefined;
  private b: { revision: number; frame: Promise<Frame | undefined> } | undefined;
  private early: Camera["b"];
  /** What frame A has been asked for. A notice outranks a reaction. */
  private aShows: "nothing" | "reaction" | "notice" = "nothing";
  private timer: NodeJS.Timeout | undefined;
  private startedAt = 0;
  private last: Promise<unknown> = Promise.resolve();

  /** `tabSession` gives nothing while the page cannot be drawn. */
  constructor(
    private readonly tabSession: () => CDPSession | undefined,
    private readonly display: () => Display,
  ) {}

  /** A frame that is still being taken would otherwise show the next action. */
  async finish(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    await this.last;
  }

  /** While the app is first `opening`, there is nothing to see until it has settled. */
  begin(now: number, opening: boolean): void {
    this.a = undefined;
    this.aShows = opening ? "notice" : "nothing";
    this.startedAt = now;
    if (!opening) this.takeAIn(latestFrameAMs);
  }

  sawReaction(): void {
    if (this.a || this.aShows !== "nothing") return;
    this.aShows = "reaction";
    this.takeAIn(afterReactionMs);
  }

  sawNotice(fadingIn: boolean): void {
    if (this.aShows === "notice") return;
    this.aShows = "notice";
    this.takeAIn(fadingIn ? fadeInMs : afterNoticeMs);
  }

  hasB(revision: number): boolean {
    return this.b?.revision === revision;
  }

  /** Takes a picture that becomes frame B if the screen keeps still, and frame A too if that has not been taken. */
  takeEarly(revision: number): void {
    this.early = { revision, frame: this.take() };
    if (this.timer && this.aShows !== "nothing") this.useAsA(this.early.frame);
  }

  /** Once the screen has settled, keeps the early picture as frame B if the revision is still the same. */
  keepEarly(revision: number): void {
    if (this.early?.revision === revision) this.b = this.early;
    this.early = undefined;
  }

  /** Pixels may change while the tree stays as it is. */
  forgetB(): void {
    this.b = undefined;
  }

  /** With `anew`, frame B is taken again although the tree is as it was: a canvas changes unseen. */
  frames(revision: number, anew: boolean): Frames {
    if (anew || this.b?.revision !== revision) this.b = { revision, frame: this.take() };
    if ((this.timer || !this.a) && this.aShows !== "nothing") this.useAsA(this.b.frame);
    return { a: this.a, b: this.b.frame };
  }

  private useAsA(frame: Promise<Frame | undefined>): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.a = frame;
  }

  private takeAIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      // Frame B never comes before frame A.
      this.early = undefined;
      this.useAsA(this.take());
    }, ms).unref();
  }

  private take(): Promise<Frame | undefined> {
    const { startedAt } = this;
    const display = this.display();
    const shot = this.tabSession()
      ?.send("Page.captureScreenshot", { format: "jpeg", quality: 70, optimizeForSpeed: true })
      .then(({ data }) => ({
        image: Buffer.from(data, "base64"),
        ...display,
        atMs: Date.now() - startedAt,
      }))
      .catch(() => undefined);
    const late = new Promise<undefined>((resolve) => setTimeout(() => resolve(undefined), giveUpMs).unref());
    const frame = Promise.race([shot, late]);
    this.last = frame;
    return frame;
  }
}
