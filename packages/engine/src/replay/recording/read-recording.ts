import { MessageError, message, verbatim } from "@tapproof/messages";
import { type CaseRecording, caseRecordingSchema, recordingVersion } from "@tapproof/results";
import { z } from "zod";
import { DamagedRecording } from "../../ports/recordings.ts";

const versioned = z.object({ formatVersion: z.number() });

/** Throws `DamagedRecording`, or another error for a later version's, which must not be written over. */
export function readRecording(stored: unknown): CaseRecording {
  const version = versioned.safeParse(stored).data?.formatVersion ?? 0;
  if (version > recordingVersion) throw new MessageError(message("replay.later-version", { version }));
  const { data, error } = caseRecordingSchema.safeParse(stored);
  if (data) return data;
  const [{ path = [], message: problem = "" } = {}] = error.issues;
  throw new DamagedRecording(verbatim([path.join("."), problem.slice(0, 200)].filter(Boolean).join(": ")));
}
