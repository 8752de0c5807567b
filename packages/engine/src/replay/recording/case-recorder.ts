import { type Step, type Variables, variablesIn } from "@tapproof/cases";
import { type Message, message, reasonOf } from "@tapproof/messages";
import {
  type CaseRecording,
  caseRecordingSchema,
  type Effect,
  recordingVersion,
  type StepRecording,
  type Take,
} from "@tapproof/results";
import { maskData } from "../../core/secrets/mask-data.ts";
import { replaceSpans } from "../../core/secrets/matcher.ts";
import type { Secrets } from "../../core/secrets/secrets.ts";
import { departure, effectOf, readsOtherwise } from "../../describe/effects.ts";
import { Naming } from "../../describe/naming.ts";
import { DamagedRecording, type Recordings } from "../../ports/recordings.ts";
import type { CasePlan } from "../../ports/services.ts";
import type { Reaction } from "../../screen/action-log.ts";
import { align, hiddenCharacter } from "./align.ts";
import { readRecording } from "./read-recording.ts";

/** One step's place in the case's recording. The step changes `recording` in place, and it is saved if the case passes. */
export interface RecordingSlot {
  recorder: CaseRecorder;
  recording: StepRecording;
  naming: Naming;
  /** Why the step has no recording, should it need one. */
  miss: Message | undefined;
}

interface Watched {
  holder: { effect?: Effect };
  reaction: Reaction;
  naming: Naming;
  words: string;
}

export function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Loads a case's recording, lends each step its part, and saves it after a pass. */
export class CaseRecorder {
  readonly warnings: Message[] = [];
  writes: boolean;
  /** A step has made its choice afresh, so recorded checks may be about what it chose last time. */
  choseAnew = false;
  private loaded: CaseRecording | undefined;
  private miss: Message | undefined;
  private recorded: (StepRecording | undefined)[] = [];
  private slots: RecordingSlot[] = [];
  private watched: Watched[] = [];
  /** The secrets that have their value before the first step, so that any step can name them. */
  private secretsAtStart = new Set<string>();

  constructor(
    private readonly store: Recordings | undefined,
    private readonly plan: CasePlan,
    private readonly steps: readonly Step[],
    private readonly secrets: Secrets,
  ) {
    this.writes = (store?.mode === "read-write" || store?.mode === "again") && plan.fromStep === undefined;
  }

  async load(): Promise<void> {
    const { store } = this;
    if (store?.mode === "again") this.miss = message("miss.recording-again");
    if (!store || store.mode === "off" || store.mode === "again") return;
    try {
      const stored = await store.load();
      this.loaded = stored === undefined ? undefined : readRecording(stored);
      this.recorded = align(this.steps, this.loaded?.steps ?? []);
      this.miss = this.loaded ? message("miss.step-edited") : message("miss.no-recording");
    } catch (error) {
      const damaged = error instanceof DamagedRecording;
      this.writes &&= damaged;
      this.miss = message(damaged ? "miss.damaged" : "miss.unreadable", { error: reasonOf(error) });
      this.warnings.push(this.writes ? message("replay.made-anew", { miss: this.miss }) : this.miss);
    }
  }

  /** Forgets what an earlier attempt did. */
  rewind(variablesAt: (index: number) => Variables): readonly RecordingSlot[] {
    const earlier = new Set<string>();
    this.watched = [];
    this.secretsAtStart = new Set(this.secrets.values.keys());
    this.choseAnew = false;
    this.slots = this.steps.map(({ kind, text }, index) => {
      const recorded = this.recorded[index];
      const naming = new Naming(text, variablesAt(index), this.secrets, [...earlier]);
      for (const name of variablesIn(text)) earlier.add(name);
      const miss = recorded ? message("miss.nothing-recorded") : this.miss;
      return { recorder: this, recording: { ...structuredClone(recorded), step: text, kind }, naming, miss };
    });
    return this.slots;
  }

  /** Compares what follows an action with `holder.effect`, and fills that in when the case has passed. */
  watch(watched: Watched): void {
    this.watched.push(watched);
  }

  /** The first action of this run that the app answered otherwise than in the recording. */
  departure(): Message | undefined {
    for (const { holder, reaction, naming, words } of this.watched) {
      const how = holder.effect && departure(holder.effect, reaction, naming);
      if (how) return message("effect.of-step", { step: words, effect: how });
    }
    return undefined;
  }

  lastReadOtherwise(): boolean {
    const last = this.watched.at(-1);
    return (
      last?.holder.effect !== undefined && readsOtherwise(last.holder.effect, last.reaction, last.naming)
    );
  }

  async save(): Promise<void> {
    if (!this.writes) return;
    try {
      this.fillInEffects();
      const steps = this.slots.map((slot) => this.withoutSecrets(slot));
      if (JSON.stringify(this.whole(steps)) === JSON.stringify(this.loaded)) return;
      await this.store?.save(this.whole(steps), (index, take) => this.isOtherRows(index, take));
    } catch (error) {
      this.warnings.push(message("replay.not-saved", { error: reasonOf(error) }));
    }
  }

  /** The recording of just these steps, as it stands. */
  cut(indexes: readonly number[]): StepRecording[] {
    this.fillInEffects();
    return indexes.flatMap((index) => this.slots[index] ?? []).map((slot) => this.withoutSecrets(slot));
  }

  /** The variables that differ from one data row to the next. */
  get columns(): string[] {
    return this.isShared ? Object.keys(this.plan.testCase.data[0] ?? {}) : [];
  }

  private get isShared(): boolean {
    return this.plan.hasOtherRows ?? this.plan.testCase.data.length > 1;
  }

  private whole(steps: StepRecording[]): CaseRecording {
    const { suite, testCase } = this.plan;
    return caseRecordingSchema.parse({
      formatVersion: recordingVersion,
      suite: suite.name,
      case: testCase.name,
      steps,
    });
  }

  private isOtherRows(index: number, { values }: Take): boolean {
    return this.isShared && values !== undefined && !this.slots[index]?.naming.hasValues(values);
  }

  /** A recorded effect stays unless it is plainly out of date, so that a run does not rewrite a committed file. */
  private fillInEffects(): void {
    for (const { holder, reaction, naming } of this.watched) {
      const { effect } = holder;
      const outdated = effect === "none" || (effect && !this.isShared && departure(effect, reaction, naming));
      if (!effect || (reaction.reacted && outdated)) holder.effect = effectOf(reaction, naming);
    }
  }

  /** Only by the end of the case are all of its secrets known. */
  private withoutSecrets({ recording: { step, kind, effect, takes }, naming }: RecordingSlot): StepRecording {
    const { secrets } = this;
    if (secrets.values.size === 0) return { step, kind, effect, takes: takes?.length ? takes : undefined };
    const hide = (text: string, spans = naming.secretsIn(text)): string =>
      replaceSpans(text, spans, ({ start, end }) => hiddenCharacter.repeat(end - start));
    const isClean = (data: unknown): boolean =>
      JSON.stringify(maskData(data, secrets, hide)) === JSON.stringify(data);
    // An effect only helps a replay, so it can go where the rest must stay.
    const lightened = (take: Take): Take =>
      JSON.parse(JSON.stringify(take, (key, part) => (key === "effect" && !isClean(part) ? {} : part)));
    const named = (take: Take): Take => ({
      ...maskData(take, secrets, (text) => naming.nameSecrets(text, this.secretsAtStart)),
      values: take.values,
    });
    const kept = (takes ?? [])
      .map((take) => lightened(named(take)))
      .filter(({ values: _digests, ...take }) => isClean(take));
    const shown = hide(step);
    if (kept.length < (takes?.length ?? 0))
      this.warnings.push(message("replay.holds-secret", { step: shown }));
    return {
      step: shown,
      kind,
      effect: isClean(effect) ? effect : {},
      takes: kept.length > 0 ? kept : undefined,
    };
  }
}
