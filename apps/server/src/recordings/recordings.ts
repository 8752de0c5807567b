import type { CaseRecordings, DeviceKind, RecordedStep, RunReplay } from "@tapproof/api/recordings";
import { parseKindOf } from "@tapproof/cases";
import { alignRecording, literalStepsOf, type Recordings, readRecording } from "@tapproof/engine";
import { MessageError, message, notFound, reasonOf } from "@tapproof/messages";
import { type CaseRecording, type StepRecording, twinFields } from "@tapproof/results";
import { mergeRecording } from "@tapproof/runner";
import type { Db } from "../database/connection.ts";
import { storableJson } from "../database/storable.ts";
import { isDiskFull } from "../disk.ts";
import { type CurrentCase, currentCase, LockedRecording, type Slot } from "./locked-recording.ts";
import { RecordingTransfer } from "./transfer.ts";

export function slotOf(caseId: string, phone: boolean): Slot {
  return { caseId, device: phone ? "phone" : "browser" };
}

/** The recordings of stored cases. They go by the case's id, so a rename or an import keeps them. */
export class RecordingStore {
  readonly transfer: RecordingTransfer;

  constructor(private readonly db: Db) {
    this.transfer = new RecordingTransfer(db);
  }

  /** For one attempt. It is read once, and what the attempt saves is merged with what is stored by then. */
  async open(
    slot: Slot,
    use: Pick<Recordings, "mode" | "strict">,
    origin?: { runId: string; runIndex: number },
  ): Promise<Recordings> {
    const base = (await this.db.recording.findUnique({ where: { caseId_device: slot } }))?.body;
    const save: Recordings["save"] = (mine, isOtherRows) =>
      LockedRecording.hold(this.db, slot, (locked) => {
        const { current, stored } = locked;
        const overwrite = use.mode === "again";
        const merge = { steps: current.steps, base, mine: readRecording(storableJson(mine)), stored };
        return locked.write(mergeRecording({ ...merge, overwrite, isOtherRows }), origin);
      }).catch((error: unknown) => {
        throw isDiskFull(error) ? new MessageError(message("server.disk-full")) : error;
      });
    return { ...use, load: async () => base, save };
  }

  async of(caseId: string): Promise<CaseRecordings> {
    const { version } = (await this.db.testCase.findUnique({ where: { id: caseId } })) ?? notFound("case");
    const current = await currentCase(this.db, caseId);
    if (!current) return { version, recordings: [] };
    const rows = await this.db.recording.findMany({ where: { caseId }, orderBy: { device: "asc" } });
    const recordings = rows.map(({ device, body, updatedAt }) => {
      const facts = { device: device as DeviceKind, updatedAt: updatedAt.toISOString() };
      try {
        return { ...facts, steps: freeFormSteps(current, readRecording(body)) };
      } catch (error) {
        return { ...facts, steps: [], ...twinFields("trouble", reasonOf(error)) };
      }
    });
    return { version: current.version, recordings };
  }

  /** It answers with the case's name. */
  async forget(slot: Slot): Promise<string> {
    const name = await LockedRecording.hold(this.db, slot, async ({ tx, current }) =>
      (await tx.recording.deleteMany({ where: slot })).count > 0 ? current.name : undefined,
    );
    return name ?? notFound("recording");
  }

  async inRun(runId: string): Promise<RunReplay> {
    if (!(await this.db.run.count({ where: { id: runId } }))) notFound("run");
    const { _sum } = await this.db.runCase.aggregate({
      where: { runId },
      _sum: { healed: true, irreducible: true },
    });
    return { healed: _sum.healed ?? 0, irreducible: _sum.irreducible ?? 0 };
  }
}

function freeFormSteps({ steps }: CurrentCase, recording: CaseRecording): RecordedStep[] {
  const recorded = alignRecording(steps, recording.steps);
  return steps.flatMap(({ kind, text, place, flow, phone }, index) => {
    if (parseKindOf({ kind, text }) !== "free") return [];
    const step: StepRecording = recorded[index] ?? { step: text, kind };
    const parts = step.takes?.flatMap((take) => [take, ...(take.plan ?? [])]) ?? [];
    const literal = literalStepsOf(step);
    const { irreducible, irreducibleMessage } = parts.find((part) => part.irreducible) ?? {};
    return {
      ...{ kind, text, place, flow, phone },
      takes: step.takes?.length ?? 0,
      irreducible,
      irreducibleMessage,
      healRejected: parts.some(({ healRejected }) => healRejected),
      ...(literal.kind === "steps" ? { literal: literal.steps } : twinFields("notLiteral", literal.cause)),
    };
  });
}
