import {
  type Frame,
  type Observation,
  type Rect,
  type Screen,
  type ScreenNode,
  scaled,
} from "@tapproof/protocol";
import type { Secrets } from "../../core/secrets/secrets.ts";
import { concealMisread } from "../../locate/canvas/guesses.ts";
import { inView, picturesOn } from "../../locate/canvas/pictures.ts";
import type { Imaging } from "../../ports/imaging.ts";
import { type Findings, Overlay } from "./overlay.ts";

/** An observation, and what its pictures showed. */
export interface CanvasReading {
  raw: Observation;
  /** With the drawn nodes. */
  screen: Screen;
  /** The texts that were read for sure. */
  texts: ScreenNode[];
  /** The frame that was read, if any was. */
  frame?: Frame;
}

export const unread = (raw: Observation): CanvasReading => ({ raw, screen: raw.screen, texts: [] });

/** Reads an observation's canvases by OCR, and adds their texts to its screen as nodes. */
export class CanvasReader {
  /** Recorded patches to find in each frame. */
  patches: readonly string[] = [];
  private readonly overlay = new Overlay();

  constructor(
    private readonly imaging: Imaging,
    private readonly secrets: Secrets,
  ) {}

  async read(raw: Observation): Promise<CanvasReading> {
    const pictures = picturesOn(raw.screen);
    const taken = await raw.frames.b;
    // A keyboard's keys would be read as the app's words, and no device says where they are.
    const frame = taken?.rotation === raw.screen.rotation && !raw.screen.keyboard ? taken : undefined;
    const findings: Findings = { lines: new Map(), patches: [] };
    if (frame) {
      const scale = frame.width / raw.screen.width;
      for (const picture of pictures) {
        const lines = await this.imaging.ocr.read(frame, scaled(inView(raw.screen, picture), scale));
        concealMisread(
          lines.map(({ text }) => text),
          this.secrets,
        );
        findings.lines.set(
          picture.ref,
          lines.map((line) => ({ ...line, box: scaled(line.box, 1 / scale) })),
        );
      }
      for (const patch of this.patches)
        for (const box of await this.imaging.ocr.findPatch(frame, patch))
          findings.patches.push({ patch, box: scaled(box, 1 / scale) });
    }
    const screen = this.overlay.onto(raw.screen, pictures, findings);
    return { raw, screen, frame, texts: screen.nodes.filter(({ state, text }) => state.drawn && text) };
  }

  /** Whether the pixels differ within these boxes, which are the pictures unless given. Without both frames, they are taken not to. */
  async differ(one: CanvasReading, other: Frame | undefined, boxes?: Rect[]): Promise<boolean> {
    const { frame, screen } = one;
    if (!frame || !other) return false;
    for (const box of boxes ?? picturesOn(screen).map(({ bounds }) => bounds))
      if (await this.imaging.ocr.differ(frame, other, scaled(box, frame.width / screen.width))) return true;
    return false;
  }
}
