import {
  type Check,
  type Command,
  literalAction,
  literalExpectation,
  suiteLimits,
  type Variables,
} from "@tapproof/cases";
import { wordsOf } from "@tapproof/cases/vocabulary";
import type { Language } from "@tapproof/messages";
import type { ScreenNode } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { fillIn } from "../core/fill-in.ts";
import type { Secrets } from "../core/secrets/secrets.ts";
import { isDisabled, judge } from "../judge/checks.ts";
import type { View } from "../judge/finding.ts";
import { controlOf, locate } from "../locate/locate.ts";
import { describe, namesOf } from "./describe.ts";
import { Naming } from "./naming.ts";

/** A node's description, and the node that a run would find by it. A touch on either has the same effect. */
export interface DescribedNode {
  target: Target;
  node: ScreenNode;
}

/** A step is one line, and spacing makes no difference to what a text names. */
const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Writes literal steps about one screen. It gives none that it has not parsed and followed back to its node. */
export class StepWriter {
  private readonly naming: Naming;

  constructor(
    private readonly view: View,
    private readonly language: Language,
    private readonly variables: Variables,
    private readonly secrets: Secrets,
  ) {
    this.naming = new Naming("", variables, secrets);
  }

  aim(touched: ScreenNode): DescribedNode | undefined {
    const { screen } = this.view;
    const control = controlOf(screen, touched) ?? touched;
    // An icon goes by the name of its button, and a price by that of its card.
    const wordy = namesOf(screen, touched).some((name) => /\p{L}/u.test(name));
    for (const node of wordy ? [touched, control] : [control, touched]) {
      const described = describe(screen, node, "", this.naming);
      if (!described) continue;
      const { text, near } = described.find;
      // "The checkbox", with nothing else to it, could be a name, and so is not a literal target.
      const ordinal = described.find.ordinal ?? (text || near ? undefined : 1);
      const find = { ...described.find, ordinal, text: text && oneLine(text), near: near && oneLine(near) };
      const match = locate(screen, fillIn({ kind: "tap", target: find }, this.variables).target);
      if (match.kind === "one" && (controlOf(screen, match.node) ?? match.node) === control)
        return { target: find, node: match.node };
    }
    return undefined;
  }

  step(command: Command): string | undefined {
    return this.ifFits(literalAction(command, this.language));
  }

  tap({ target, node }: DescribedNode): string | undefined {
    const { checked } = node.state;
    // A step that ticks does nothing to a box that is ticked already, so it holds whatever the box starts as.
    const toggles = checked !== undefined && node.role !== "radio";
    return (
      (toggles && this.step({ kind: "setChecked", target, checked: !checked })) ||
      this.step({ kind: "tap", target })
    );
  }

  /** The most telling expectation that holds of the node now: its state, else its value, else its text. */
  expectation(node: ScreenNode): string | undefined {
    const { screen } = this.view;
    const { value = "", state, role } = node;
    const target = this.aim(node)?.target;
    const about = (check: (target: Target) => Check): string | undefined =>
      target && this.ifHolds(check(target));
    if (state.password) return undefined;
    if (state.checked !== undefined)
      return about((target) => ({ kind: "state", target, state: state.checked ? "checked" : "unchecked" }));
    if (role === "textbox" || role === "select" || role === "slider")
      return about((target) => ({ kind: "value", target, value: this.seen(value) }));
    const disabled =
      isDisabled(screen, node) && about((target) => ({ kind: "state", target, state: "disabled" }));
    const words = wordsOf(screen, node) ?? namesOf(screen, node)[0];
    if (disabled || !words) return disabled || undefined;
    const text = this.seen(words);
    const near = target?.text === text ? target.near : undefined;
    return (
      this.ifHolds({ kind: "shown", target: { text, near } }) ??
      this.ifHolds({ kind: "shown", target: { text } })
    );
  }

  /** `text` comes back as it was sent out, with its secrets masked. */
  notice(text: string): string | undefined {
    const logged = this.view.transients.find((entry) => this.secrets.mask(entry.text) === text);
    return logged && this.ifHolds({ kind: "appears", target: { text: this.seen(logged.text) } });
  }

  private ifHolds(check: Check): string | undefined {
    const holds = judge(this.view, fillIn(check, this.variables)).kind === "holds";
    return holds ? this.ifFits(literalExpectation(check, this.language)) : undefined;
  }

  private ifFits(step: string | undefined): string | undefined {
    return step && step.length <= suiteLimits.maxStepLength && !step.includes("\n") ? step : undefined;
  }

  private seen(text: string): string {
    return oneLine(this.naming.name(text));
  }
}
