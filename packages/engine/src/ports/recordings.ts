import { MessageError } from "@tapproof/messages";
import type { CaseRecording, RecordingMode, Take } from "@tapproof/results";

/** Whether a take of the step at this index is for another data row than the one that ran. */
export type IsOtherRows = (index: number, take: Take) => boolean;

/** Where the recording of one case is kept. Its data rows share it. */
export interface Recordings {
  mode: RecordingMode;
  /** A case that healed is `failed`. */
  strict?: boolean;
  /** What was saved, unchecked, or nothing. It throws `DamagedRecording` if that cannot even be parsed. */
  load(): Promise<unknown>;
  /** Called only after a pass, and only if something has changed. The store merges it with what it holds by then. */
  save(recording: CaseRecording, isOtherRows?: IsOtherRows): Promise<void>;
}

export class DamagedRecording extends MessageError {
  override readonly name = "DamagedRecording";
}
