import { type Command, readNumber } from "@tapproof/cases";
import { excerpt } from "@tapproof/messages";
import { type Role, type Screen, sameRow } from "@tapproof/protocol";
import type { Target } from "@tapproof/results";
import { Stop } from "../../core/stop.ts";
import { type Match, matchOf } from "../../locate/locate.ts";
import type { StepContext } from "../../step/context.ts";
import { awaitCalm } from "../../verify/expect.ts";
import { type Aim, type CarryOut, type CommandOptions, find, nameOf, nodeFor } from "../reach/aim.ts";
import { actOn, awaitTarget, tapOn } from "../reach/targets.ts";
import { dateParts, standardForm, timeParts } from "./calendar.ts";
import { wheelsOn } from "./find-wheels.ts";
import { slideTo } from "./slider.ts";
import { mostPresses, stepperAt, stepTo } from "./stepper.ts";
import { awaitWheels, chooseOnWheel, turnEach, turnWheels } from "./wheel.ts";

/** A thumb may be anywhere along its track, so only its height ties it to a caption. */
function byCaption(screen: Screen, { target }: Aim): Aim | undefined {
  const caption = target.text !== undefined && nodeFor(screen, { target: { ...target, role: undefined } });
  if (!caption) return undefined;
  const { bounds, window } = caption;
  const near = screen.nodes.filter(({ role, visibility, bounds: own }) => {
    const below = own.y - bounds.y - bounds.height;
    return (
      role === "slider" &&
      visibility !== "covered" &&
      (sameRow(own, bounds) || (below >= -2 && below < screen.height * 0.06))
    );
  });
  const [slider] = near;
  if (!slider || near.length > 1 || (window !== 0 && slider.window === 0)) return undefined;
  const seek = (now: Screen): Match => matchOf(now.nodes.find(({ ref }) => ref === slider.ref));
  return { target: { ...target, role: "slider" }, seek };
}

/** The control that a name stands for. Its caption may be all that bears the name. */
function controlNamed(screen: Screen, aim: Aim, roles: Role[]): Aim {
  if (aim.seek) return aim;
  if (aim.target.role)
    return (
      (aim.target.role === "slider" && find(screen, aim).kind === "none" && byCaption(screen, aim)) || aim
    );
  const withRole = (role: Role): Aim => ({ target: { ...aim.target, role } });
  const own = nodeFor(screen, aim);
  if (own && roles.includes(own.role)) return withRole(own.role);
  // A field that merely stands near belongs to another name.
  if (own && (own.role === "button" || stepperAt(screen, aim)?.figure.role === "text")) return aim;
  return (
    roles.map(withRole).find((one) => find(screen, one).kind !== "none") ??
    (roles.includes("slider") ? byCaption(screen, aim) : undefined) ??
    aim
  );
}

async function awaitControl(ctx: StepContext, aim: Aim, roles: Role[]): Promise<[Aim, Role]> {
  const seek = (screen: Screen): Match => find(screen, controlNamed(screen, aim, roles));
  const { role } = await awaitTarget(ctx, { ...aim, seek });
  return [controlNamed(ctx.session.screen, aim, roles), role];
}

async function open(ctx: StepContext, { target, seek }: Aim): Promise<void> {
  await actOn(ctx, target, tapOn, { seek });
}

const typing = (text: string, target: Target): Command => ({ kind: "type", text, target });

/** Into a date or time field, or else on the wheels that are up, or that a tap on the target brings up. */
export async function pickMoment(
  ctx: StepContext,
  how: "date" | "time",
  written: string,
  aim: Aim | undefined,
  carryOut: CarryOut,
  { noEffectDue }: CommandOptions,
): Promise<unknown> {
  const value = standardForm(how, written);
  if (aim) {
    const [control, role] = await awaitControl(ctx, aim, ["textbox"]);
    // A field may be only the face of a picker, which a tap shows.
    if (role !== "textbox" || wheelsOn(ctx.session.screen).length === 0) await open(ctx, control);
    if (role === "textbox" && wheelsOn(ctx.session.screen).length === 0)
      return carryOut(ctx, typing(value, control.target), { seek: control.seek, noEffectDue });
  }
  const wheels = await awaitWheels(ctx);
  return turnEach(ctx, how === "date" ? dateParts(wheels, value) : timeParts(wheels, value));
}

export async function setValue(
  ctx: StepContext,
  aim: Aim,
  value: string,
  carryOut: CarryOut,
  { noEffectDue }: CommandOptions,
): Promise<unknown> {
  const [control, role] = await awaitControl(ctx, aim, ["slider", "textbox", "select"]);
  const found = nodeFor(ctx.session.screen, control);
  const column = wheelsOn(ctx.session.screen).findIndex(({ node }) => node === found);
  if (column >= 0) return turnWheels(ctx, [value], column + 1);
  if (role === "slider") return slideTo(ctx, control, value);
  if (/^\d{4}[-/.年]\d\d?[-/.月]\d\d?日?$/.test(value))
    return pickMoment(ctx, "date", value, control, carryOut, { noEffectDue });
  if (role !== "select" && /^\d\d?:\d\d$/.test(value))
    return pickMoment(ctx, "time", value, control, carryOut, { noEffectDue });
  const { target, seek } = control;
  if (role === "select") return carryOut(ctx, { kind: "select", option: value, target }, { noEffectDue });
  const stepper = stepperAt(ctx.session.screen, control);
  const wanted = Number(value);
  if (
    stepper &&
    value.trim() &&
    Math.abs(wanted - stepper.value) <= (role === "textbox" ? mostPresses : Infinity)
  )
    return stepTo(ctx, control, stepper, wanted, { noEffectDue });
  const choose = chooserOf(ctx, value);
  if (role !== "textbox") {
    await open(ctx, control);
    if (await choose()) return undefined;
    throw Stop.error("gesture.not-settable", { name: nameOf(control), value: excerpt(value) });
  }
  try {
    await carryOut(ctx, typing(value, target), { seek, noEffectDue });
  } catch (error) {
    // A field that takes no typing may be the face of a picker.
    if (error instanceof Stop && error.status === "failed" && (await choose())) return undefined;
    throw error;
  }
  return leaveField(ctx, control);
}

/** A web page takes a field's value only once the focus has left it, and may then put it right. */
async function leaveField(ctx: StepContext, control: Aim): Promise<void> {
  const { session } = ctx;
  const held = (): string | undefined => nodeFor(session.screen, control)?.value;
  const typed = held();
  if (!session.screen.activity.includes("://") || typed === undefined) return;
  await session.act({ kind: "key", key: "tab" }, { reactionDue: false, aside: true });
  const [was, is] = [typed, held() ?? typed].map((text) => readNumber(text));
  if (was?.kind === "one" && is?.kind === "one" && was.value !== is.value)
    throw Stop.failed("gesture.changed-when-left", { name: nameOf(control), from: was.value, to: is.value });
}

/** To be called before a tap. Only what that brings up is a choice: the same figure may stand anywhere on the page. */
function chooserOf(ctx: StepContext, value: string): () => Promise<boolean> {
  const { session } = ctx;
  const before = new Set(
    session.screen.nodes.flatMap(({ ref, visibility }) => (visibility === "covered" ? [] : ref)),
  );
  const wheelsBefore = wheelsOn(session.screen).length;
  const target = { text: value };
  const seek = (screen: Screen): Match =>
    find({ ...screen, nodes: screen.nodes.filter(({ ref }) => !before.has(ref)) }, { target });
  return async () => {
    await awaitCalm(ctx);
    session.beginStep();
    if (wheelsOn(session.screen).length > wheelsBefore && (await chooseOnWheel(ctx, value))) return true;
    if (seek(session.screen).kind === "none") return false;
    await open(ctx, { target, seek });
    return true;
  };
}
