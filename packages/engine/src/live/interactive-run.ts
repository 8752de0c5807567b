import type { Gesture, Recorded, StepLanguage } from "@tapproof/api/live";
import { interpolate, type StepJson, type Variables, variablesIn } from "@tapproof/cases";
import { MessageError, message } from "@tapproof/messages";
import { type Action, centre, type ScreenNode, treeOf } from "@tapproof/protocol";
import type { CaseResult } from "@tapproof/results";
import { handleOf, tapOn } from "../act/reach/targets.ts";
import { Deadline } from "../core/deadline.ts";
import { isEveryday, replaceSpans, type Span } from "../core/secrets/matcher.ts";
import { type Secrets, soundsSecret } from "../core/secrets/secrets.ts";
import { ignoreStop } from "../core/stop.ts";
import { namesOf } from "../describe/describe.ts";
import { StepWriter } from "../describe/step-writer.ts";
import type { CasePlan, Services } from "../ports/services.ts";
import type { Resumed } from "../run/attempt.ts";
import { runCase } from "../run/run-case.ts";
import { startingVariables } from "../run/starting-variables.ts";
import { DeviceSession } from "../screen/device-session.ts";

/** A gesture that was not made, for a reason that its maker can put right. */
export class GestureRefused extends MessageError {}

/**
 * An app that stays open, in which a person's gestures and a case's steps take turns. They share what the steps of a
 * run share (the screen before the last action, its log, remembered values), so a verdict means the same. A crash is
 * for the next step to fail on. Until then the screen is still there to be looked at and used.
 */
export class InteractiveRun {
  private constructor(
    private readonly services: Services,
    private readonly session: DeviceSession,
    /** Gestures and steps add to these. */
    readonly variables: Variables,
    private readonly secrets: Secrets,
  ) {}

  /** `services` is read afresh at each use, so its `signal` may be another for each call. With no `app`, the screen stays as it is. */
  static async start(
    services: Services,
    app: string | undefined,
    variables: Variables,
    secrets: Secrets,
  ): Promise<InteractiveRun> {
    return new InteractiveRun(
      services,
      await DeviceSession.start(services, app, secrets),
      Object.assign(variables, startingVariables(variables, secrets, services.builtInSource)),
      secrets,
    );
  }

  /** Answers once the screen has changed, or after `ms`. */
  async watch(ms: number): Promise<void> {
    let looks = 0;
    await new Deadline(this.session, ms).waitFor(() => looks++ > 0).catch(ignoreStop);
  }

  /** Runs those of a case's steps that `runs` picks by their place, set-up included, on the screen as it is. */
  run(plan: CasePlan, runs: Resumed["runs"], keep?: Resumed["keep"]): Promise<CaseResult> {
    const { session, variables, secrets } = this;
    const testCase = { ...plan.testCase, retry: "never" as const };
    // The actions of a gesture belong to no step.
    session.takeActs();
    return runCase({ ...plan, testCase }, this.services, { session, variables, secrets, runs, keep });
  }

  /** Makes the gesture, and writes it as a step. It lands on the node that the step would find. */
  async perform(gesture: Gesture, language: StepLanguage): Promise<Recorded> {
    const writer = new StepWriter(this.session.view, language, this.variables, this.secrets);
    const expecting = (expect: string | undefined): Recorded => (expect ? { step: { expect } } : {});
    switch (gesture.kind) {
      case "check":
        return expecting(writer.expectation(this.node(gesture.ref)));
      case "checkNotice":
        return expecting(writer.notice(gesture.text));
      case "key":
      case "reload":
      case "scroll":
        return this.act(gesture, writer.step(gesture));
      case "open": {
        const address = this.withoutSecrets(gesture.target);
        const step = address && writer.step({ kind: "open", address });
        return this.act({ kind: "open", target: interpolate(gesture.target, this.variables) }, step);
      }
      case "swipe": {
        const { kind, direction, ref } = gesture;
        const aim = ref === undefined ? undefined : writer.aim(this.node(ref));
        const step = aim && writer.step({ kind, direction, target: aim.target });
        if (aim && step) return this.act({ kind, direction, node: handleOf(aim.node) }, step);
        return this.act({ kind, direction }, writer.step({ kind, direction }));
      }
      case "type":
        return this.type(writer, this.node(gesture.ref), gesture.text);
      case "tap": {
        const node = gesture.ref === undefined ? undefined : this.node(gesture.ref);
        // On these it matters where the finger lands, which no step can say.
        const wordless = node?.state.drawn && !node.text;
        const exact = gesture.point && (wordless || node?.role === "surface" || node?.role === "slider");
        const aim = node && !exact ? writer.aim(node) : undefined;
        const step = aim && writer.tap(aim);
        if (aim && step) return this.act(tapOn(aim.node), step);
        const point = gesture.point ?? (node && centre(node.bounds));
        if (!point) throw new GestureRefused(message("recorder.no-point"));
        return this.act({ kind: "tapAt", point }, undefined);
      }
      case "longPress": {
        const [{ kind }, node] = [gesture, this.node(gesture.ref)];
        const aim = writer.aim(node);
        const step = aim && writer.step({ kind, target: aim.target });
        return this.act({ kind, node: handleOf(aim?.node ?? node) }, step);
      }
    }
  }

  private node(ref: number): ScreenNode {
    const node = treeOf(this.session.screen).node(ref);
    if (!node) throw new GestureRefused(message("recorder.element-gone"));
    return node;
  }

  private async type(writer: StepWriter, node: ScreenNode, typed: string): Promise<Recorded> {
    if (node.role !== "textbox") throw new GestureRefused(message("recorder.not-a-field"));
    const { variables, secrets } = this;
    const target = writer.aim(node)?.target;
    const names = [...namesOf(this.session.screen, node), target?.near ?? ""];
    const hidden = node.state.password === true || names.some(soundsSecret);
    // A password may look like anything. Only one that is nothing but a known variable is taken for that.
    const [named] = variablesIn(typed);
    const isVariable = named !== undefined && typed === `\${${named}}` && Object.hasOwn(variables, named);
    const text = hidden && !isVariable ? typed : interpolate(typed, variables);
    let written = this.withoutSecrets(typed);
    let newVariable: string | undefined;
    if (hidden && text !== "") {
      const known = isVariable ? named : [...secrets.names].find((name) => variables[name] === text);
      const name = known ?? this.freeName();
      if (!known) newVariable = name;
      variables[name] = text;
      secrets.add(text, name);
      written = `\${${name}}`;
    }
    const recorded = await this.act(
      { kind: "type", node: handleOf(node), text },
      target && written !== undefined ? writer.step({ kind: "type", text: written, target }) : undefined,
    );
    return { ...recorded, newVariable };
  }

  /** Nothing if it holds a secret that no variable stands for. An everyday word that only resembles one stays. */
  private withoutSecrets(text: string): string | undefined {
    const { values } = this.secrets;
    const isExact = ({ start, end, value }: Span): boolean => text.slice(start, end) === value;
    const spans = this.secrets.find(text).filter((span) => isExact(span) || !isEveryday(span.value));
    if (spans.some((span) => !isExact(span) || values.get(span.value) === undefined)) return undefined;
    return replaceSpans(text, spans, ({ value }) => `\${${values.get(value)}}`);
  }

  private freeName(): string {
    let name = "password";
    for (let count = 2; Object.hasOwn(this.variables, name); count++) name = `password${count}`;
    return name;
  }

  private async act(action: Action, step: StepJson | undefined): Promise<Recorded> {
    this.session.beginStep();
    // Whoever watches the screen sees a late reaction, so none is waited for here.
    const outcome = await this.session.act(action, { reactionDue: false }).catch(ignoreStop);
    if (outcome?.kind === "refused") throw new GestureRefused(message(`recorder.${outcome.reason}`));
    if (typeof step === "string") this.session.noteActionDone(step);
    return { step };
  }
}
