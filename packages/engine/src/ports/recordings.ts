import type { CaseRecording, RecordingMode } from "@tapproof/results";

/** Where the recording of one case is kept. Its data rows share it. */
export interface Recordings {
  mode: RecordingMode;
  /** A case that healed is `failed`. */
  strict?: boolean;
  /** What was saved, unchecked, or nothing. It throws `DamagedRecording` if that cannot even be parsed. */
  load(): Promise<unknown>;
  /** Called only after a pass, and only if something has changed. */
  save(recording: CaseRecording): Promise<void>;
}

export class DamagedRecording extends Error {
  override readonly name = "DamagedRecording";
}
