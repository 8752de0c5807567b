import { literalExpectation } from "@tapproof/cases";
import { soundsLike } from "@tapproof/cases/vocabulary";
import { message, say } from "@tapproof/messages";
import { type Screen, treeOf } from "@tapproof/protocol";
import { namesOf } from "../describe/describe.ts";
import { loadingSigns } from "../locate/loading.ts";
import { findControls, isLasting, isWithin, targetsOn, titleNodeOf } from "./controls.ts";
import { deadControlSymptom } from "./dead-controls.ts";
import type { Control, ScreenMap, Symptom } from "./screen-map.ts";
import type { StepDriver } from "./step-driver.ts";

/** WCAG 2.2's least target, on a display whose short side is 412 units. */
const leastTarget = 24;
const shortSide = 412;

/** Nothing is in view, unless it is the bar that every screen has. */
function isBlank(screenMap: ScreenMap, screen: Screen, atStart: boolean): boolean {
  const bar = atStart ? [] : findControls(screen).flatMap((one) => (screenMap.shared(one) ? one.node : []));
  const content = screen.nodes.filter(
    (node) =>
      node.visibility === "visible" &&
      isLasting(node) &&
      (node.text ||
        node.label ||
        node.state.clickable ||
        !["group", "list", "item", "text"].includes(node.role)),
  );
  const own = content.filter((node) => !bar.some((control) => isWithin(screen, node, control)));
  // A start screen of nothing but buttons is not its own bar.
  return (
    own.length === 0 &&
    bar.every(({ bounds }) => bounds.y > screen.height * 0.8) &&
    (content.length === 0 || screenMap.recognise(screen) !== screenMap.screens[0])
  );
}

/** Some hosts serve a whole single-page app with a 404, so that alone is no fault. */
function errorPageOn({ session, screen, secrets, language }: StepDriver): Symptom | undefined {
  const url = screen.activity.replace(/[?#].*/s, "");
  const status = session.latest.diagnostics?.find(({ answer }) => answer?.url === url)?.answer?.status ?? 0;
  const title = titleNodeOf(screen)?.text;
  const isMissing = targetsOn(screen).length === 0 || soundsLike("notFound", title ?? "");
  // A request that a working page sends to its own address may fail too.
  const isNew = session.before?.activity !== screen.activity;
  if (!isNew || !(status >= 500 || ((status === 404 || status === 410) && isMissing))) return undefined;
  const expect =
    title && literalExpectation({ kind: "notShown", target: { text: secrets.mask(title) } }, language);
  return { kind: "error-page", detail: `HTTP ${status}`, boxes: [], expect };
}

/** Waits for the last move to have had its effect, and says what is wrong. `control` is the one that it used. */
export async function examine(
  driver: StepDriver,
  screenMap: ScreenMap,
  control: Control | undefined,
  patient = true,
): Promise<Symptom[]> {
  const { session } = driver;
  const blank = (): boolean => isBlank(screenMap, driver.screen, !control);
  // An empty tree from a device that warns of its limits may be the device's doing.
  const unreadable = (): boolean =>
    Boolean(session.latest.warnings?.length) && isBlank(screenMap, driver.screen, true);
  const threw = (): boolean => driver.scriptErrors.length > 0 && session.latest.settled;
  await driver.waitWhile(() => {
    if (driver.outside || session.incidents.outage) return false;
    if (blank()) return !threw() && !unreadable();
    return (
      (patient && loadingSigns(driver.screen).length > 0) ||
      (control !== undefined && !session.latest.reacted && !session.calm)
    );
  });
  if (driver.fatal) return [{ kind: "crash", detail: say(driver.fatal, "en"), boxes: [], bare: true }];
  if (driver.outside) return [];
  if (session.incidents.outage) {
    driver.warn(message("explore.outage", { outage: session.incidents.outage }));
    return [];
  }
  const errors = driver.scriptErrors;
  if (blank() && !unreadable()) {
    const bare = isBlank(screenMap, driver.screen, true);
    return [{ kind: errors.length > 0 ? "crash" : "blank", detail: errors[0], boxes: [], bare }];
  }
  const errorPage = errorPageOn(driver);
  if (errorPage) return [errorPage];
  const symptoms = errors.map((detail): Symptom => ({ kind: "script-error", detail, boxes: [] }));
  const signs = patient ? loadingSigns(driver.screen) : [];
  if (signs.length > 0) {
    const text = signs[0]?.text ?? signs[0]?.label;
    const target = text ? { text: driver.secrets.mask(text) } : { role: "progress" as const, ordinal: 1 };
    const expect = literalExpectation({ kind: "gone", target }, driver.language);
    symptoms.push({ kind: "stuck", boxes: signs.map(({ bounds }) => bounds), expect });
  }
  const dead = symptoms.length === 0 && control && (await deadControlSymptom(driver, control));
  return dead ? [dead] : symptoms;
}

/** What keeps some people from using the controls in view. A control of the start screen counts only there. */
export function flawsOn(screenMap: ScreenMap, screen: Screen, atStart: boolean): Symptom[] {
  const tree = treeOf(screen);
  const start = atStart ? [] : findControls(screen).flatMap((one) => (screenMap.shared(one) ? one.node : []));
  const all = targetsOn(screen);
  // A tap on the row around it does as well.
  const targets = all.filter(
    (node) =>
      node.visibility === "visible" &&
      !start.includes(node) &&
      (node.role === "button" ||
        !tree
          .lineage(node)
          .slice(1)
          .some((outer) => all.includes(outer))),
  );
  const least = (leastTarget * Math.min(screen.width, screen.height)) / shortSide - 0.5;
  const flawed = {
    unlabelled: targets.filter(
      (node) =>
        node.role !== "group" &&
        !screen.nodes.some((part) => (part.text || part.label || part.hint) && isWithin(screen, part, node)),
    ),
    // A box's label takes taps too, and a link in a sentence is as small as its words.
    tiny: targets.filter(
      ({ bounds, state, label, role, text }) =>
        Math.max(bounds.width, bounds.height) < least &&
        !(state.checked !== undefined && label) &&
        !(role === "link" && text),
    ),
  };
  return (["unlabelled", "tiny"] as const).flatMap((kind) => {
    const names = flawed[kind].map((node) => namesOf(screen, node)[0] ?? node.id ?? node.role);
    const detail = [...new Set(names)].slice(0, 5).join(", ");
    return names.length > 0 ? { kind, detail, boxes: flawed[kind].map(({ bounds }) => bounds) } : [];
  });
}
