import { soundsLike } from "@tapproof/cases/vocabulary";
import { type ScreenNode, treeOf } from "@tapproof/protocol";
import { isDisabled } from "../judge/checks.ts";
import { captionOf, type FoundControl, findControls, isSearch, steady, targetsOn } from "./controls.ts";
import type { DenyList } from "./deny-list.ts";
import { signsIn } from "./harmless.ts";
import type { Control, MappedScreen } from "./screen-map.ts";
import type { StepDriver } from "./step-driver.ts";
import { fieldNames, givenValue, madeUpValue } from "./values.ts";
import type { Writes } from "./writes.ts";

const mostFields = 20;
const mostChoices = 3;

/** The steps that were done. They are not `whole` if the control itself could not be used. */
export interface Operated {
  steps: string[];
  whole: boolean;
  signsIn?: boolean;
}

/** Uses a control on the screen as it is, with whatever it needs filled in first. */
export async function operate(
  driver: StepDriver,
  denyList: DenyList,
  writes: Writes,
  mapped: MappedScreen,
  control: Control,
): Promise<Operated> {
  const steps: string[] = [];
  const take = async (step: string | undefined): Promise<boolean> =>
    step !== undefined && (await driver.step(step)) && steps.push(step) > 0;
  const on = (action: "tap" | "tick", node: ScreenNode): Promise<boolean> => {
    const { writer } = driver;
    const target = writer.aim(node)?.target;
    return take(
      target &&
        writer.step(
          action === "tap" ? { kind: "tap", target } : { kind: "setChecked", target, checked: true },
        ),
    );
  };
  // The rows of a list share a key, so the very node is put to the deny-list.
  const find = (): FoundControl | undefined =>
    findControls(driver.screen).find(
      ({ key, words, question }) => key === control.key && !denyList.ruleOut(words, question),
    );

  driver.beginMove();
  writes.beginMove(control);
  if (control.kind === "scroll")
    return { steps, whole: await take(driver.writer.step({ kind: "scroll", direction: "down" })) };
  for (let at = 0; at < mostFields; at++) {
    const field = find()?.fields[at];
    if (!field) break;
    const { screen, writer, variables, language } = driver;
    const given = givenValue(screen, field, variables);
    // What the app already holds is the user's, and is kept.
    if (field.value && !(control.kind === "enter" && isSearch(screen, field))) continue;
    const advised = mapped.values.get(steady(fieldNames(screen, field)[0] ?? ""));
    const text = given ?? advised ?? madeUpValue(screen, field, language === "zh");
    const target = writer.aim(field)?.target;
    const type = (text: string): Promise<boolean> =>
      take(target && writer.step({ kind: "type", text, target }));
    // The tree does not tell that a field takes only figures.
    if (!(await type(text)) && given === undefined) await type("1");
  }
  for (let choices = 0; control.kind === "submit" && choices < mostChoices; choices++) {
    const list = targetsOn(driver.screen).find(
      ({ role, value = "" }) => role === "select" && soundsLike("unchosenOption", value),
    );
    if (!list || !find() || denyList.ruleOut(fieldNames(driver.screen, list)) || !(await on("tap", list)))
      break;
    const option = targetsOn(driver.screen).find(
      ({ role, text = "", state }) =>
        role === "option" &&
        !state.disabled &&
        !soundsLike("unchosenOption", text) &&
        !denyList.ruleOut([text]),
    );
    if (!option || !(await on("tap", option))) break;
  }
  for (let ticks = 0; ticks < mostChoices; ticks++) {
    const { screen } = driver;
    const button = find()?.node;
    if (!button) break;
    const wordsOf = (box: ScreenNode): string[] =>
      [box, ...treeOf(screen).children(box)].flatMap((node) => fieldNames(screen, node));
    const isDue = (box: ScreenNode): boolean =>
      isDisabled(screen, button) ||
      (control.kind === "submit" && wordsOf(box).some((text) => soundsLike("consentControl", text)));
    const box = targetsOn(screen).findLast(
      (node) => node.role === "checkbox" && node.state.checked === false && isDue(node),
    );
    if (!box || denyList.ruleOut([], wordsOf(box)) || !(await on("tick", box))) break;
  }
  if (driver.fatal) return { steps, whole: true };
  const { screen, writer, variables } = driver;
  const found = find();
  if (!found || isDisabled(screen, found.node)) return { steps, whole: false };
  const target = writer.aim(captionOf(screen, found.node))?.target;
  const last =
    control.kind === "enter"
      ? steps.length > 0 && writer.step({ kind: "key", key: "enter" })
      : target && writer.step({ kind: "tap", target });
  if (!last) return { steps, whole: false };
  if (!signsIn(screen, found, variables)) return { steps, whole: await take(last) };
  const whole = await writes.signIn(last);
  return { steps: whole ? [...steps, last] : steps, whole, signsIn: whole };
}
