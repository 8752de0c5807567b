import type { Message } from "@tapproof/messages";
import type { Rect } from "@tapproof/protocol";
import type { VisualResult } from "@tapproof/results";

/** Four bytes a pixel: red, green, blue, and an alpha of 0 where the picture is masked. */
export interface Bitmap {
  data: Uint8Array;
  width: number;
  height: number;
}

export interface BitmapCodec {
  decode(image: Uint8Array): Promise<Bitmap>;
  /** A JPEG shows what is masked in grey. */
  encode(bitmap: Bitmap, format: "png" | "jpeg"): Promise<Uint8Array>;
}

export type BaselineKey = Pick<VisualResult, "name" | "profile">;

/** What a check saw, for a person to approve. */
export interface Candidate extends Pick<Rect, "width" | "height"> {
  /** PNG. */
  image: Uint8Array;
  /** PNG. There is none without a baseline. */
  diff?: Uint8Array;
}

/** The approved pictures of one suite. A run only proposes, and never changes one. */
export interface Baselines {
  codec: BitmapCodec;
  /** PNG. */
  load(key: BaselineKey): Promise<Uint8Array | undefined>;
  /** Answers with a sentence that says how to approve it. */
  propose(key: BaselineKey, candidate: Candidate): Promise<Message>;
  /** The check holds again, so what it proposed before is out of date. */
  withdraw(key: BaselineKey): Promise<void>;
}
