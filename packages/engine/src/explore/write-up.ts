import { literalExpectation, suiteToJson, variablesIn } from "@tapproof/cases";
import { type Language, say } from "@tapproof/messages";
import {
  type Exploration,
  type ExploreFinding,
  type FindingKind,
  findingKinds,
  type ProposedCase,
  summaryOf,
} from "@tapproof/results";
import { quote } from "../locate/wording.ts";
import type { SuspectedFault } from "./finding-log.ts";
import type { Control, MappedScreen, ScreenMap } from "./screen-map.ts";
import type { ExploreStart, StepDriver } from "./step-driver.ts";
import { distinctBy, stepsOf } from "./trails.ts";
import type { Visit } from "./visits.ts";
import type { Writes } from "./writes.ts";

type Both = Record<Language, string>;
type WriteUp = Pick<Exploration, "screens" | "links" | "findings" | "avoided" | "held" | "cases" | "suite">;

/** The name of the case that guards against a finding, and what it expects where the finding names nothing. */
function guardOf(
  kind: FindingKind,
  screen: string,
  control = screen,
): { name: Both; expect: Both } | undefined {
  const shows = { en: "The app shows a screen with content", zh: "应用显示有内容的页面" };
  const changes = { en: "The screen changes", zh: "屏幕发生变化" };
  const names: Partial<Record<FindingKind, Both>> = {
    crash: { en: `${control} does not crash the app`, zh: `${control}不会导致崩溃` },
    blank: { en: `${control} leads to no blank screen`, zh: `${control}不会导致白屏` },
    "error-page": { en: `${control} leads to no error page`, zh: `${control}不会打开错误页` },
    stuck: { en: `${screen} finishes loading`, zh: `${screen}加载完成` },
    dead: { en: `${control} responds`, zh: `${control}有响应` },
  };
  const name = names[kind];
  return name && { name, expect: kind === "dead" ? changes : shows };
}

/** All that is known so far, with no secret in it. */
export function writeUp(
  origin: ExploreStart,
  driver: StepDriver,
  screenMap: ScreenMap,
  found: SuspectedFault[],
  visits: Map<MappedScreen, Visit | undefined>,
  writes: Writes,
): WriteUp {
  const { secrets, language } = driver;
  const shown = (text: string): string => secrets.mask(text).slice(0, 300);
  const titleOf = ({ name, title, place }: MappedScreen): string => shown(name ?? (title || place));
  const sorted = found.toSorted((a, b) => findingKinds.indexOf(a.kind) - findingKinds.indexOf(b.kind));
  const nameOf = (control: Control | undefined): string | undefined =>
    control && shown(control.name || control.role);
  const findings = sorted.map((one): ExploreFinding => {
    const { kind, mapped, detail, trail, state, shot, boxes } = one;
    const control = nameOf(one.control);
    return {
      ...{ kind, screen: mapped.id, control, detail: detail && shown(detail) },
      summary: say(summaryOf({ kind, control, boxes }, titleOf(mapped)), "en"),
      ...{ steps: stepsOf(trail), reproduced: state === "reproduced", shot, boxes },
    };
  });

  const setup = origin.setup.map(({ kind, text }) =>
    kind === "action" ? secrets.maskWritten(text) : { expect: text },
  );
  const names = new Set<string>();
  const propose = (
    wanted: string,
    tag: string,
    steps: string[],
    expect: string,
    notes?: string,
  ): ProposedCase => {
    let name = wanted;
    for (let count = 2; names.has(name); count++) name = `${wanted} (${count})`;
    names.add(name);
    return {
      name,
      tags: ["explored", tag],
      notes,
      ...(setup.length > 0 && { setup }),
      steps: [...steps, { expect }],
    };
  };
  // A bar that every screen has is gone only when the whole app is.
  const bar = screenMap.controls.find(
    (control) =>
      control.name &&
      screenMap.screens.length > 2 &&
      screenMap.screens.every((mapped) => mapped.dialog || mapped.controls.get(control.key) === control),
  );
  const barIsShown =
    bar && literalExpectation({ kind: "shown", target: { text: shown(bar.name) } }, language);
  const guards = sorted.flatMap((one, at) => {
    const control = nameOf(one.control);
    const guard =
      one.state === "reproduced" && guardOf(one.kind, quote(titleOf(one.mapped)), control && quote(control));
    if (!guard) return [];
    const expect = one.expect ?? (one.bare ? barIsShown : undefined) ?? guard.expect[language];
    return propose(guard.name[language], one.kind, stepsOf(one.trail), expect, findings[at]?.summary);
  });
  const tours = [...visits].flatMap(([mapped, visit]) => {
    const name = language === "zh" ? `打开${quote(titleOf(mapped))}` : `${quote(titleOf(mapped))} opens`;
    // A run would send the write that was held back.
    const sendsWrite = visit?.trail.some(({ missed }) => missed);
    return visit && !sendsWrite ? propose(name, "screen", stepsOf(visit.trail), visit.expect) : [];
  });
  const cases = [...guards, ...tours];

  const links = screenMap.controls.flatMap(({ moves, mapped }) =>
    moves.flatMap(({ to, steps }) =>
      to && to !== mapped ? { from: mapped.id, to: to.id, step: steps.at(-1) ?? "" } : [],
    ),
  );
  const avoided = screenMap.controls.flatMap(({ avoided, mapped, name, role }) =>
    avoided
      ? {
          screen: mapped.id,
          control: shown(name || role),
          why: avoided.why,
          detail: avoided.detail && shown(avoided.detail),
        }
      : [],
  );
  writes.collect();
  const held = [...writes.listed.values()].map(({ request, control }) => ({
    request: shown(request),
    screen: control?.mapped.id,
    control: nameOf(control),
  }));
  return {
    screens: screenMap.screens.map((mapped) => {
      const own = [...mapped.controls.values()].filter(
        (control) => control.mapped === mapped && !control.avoided,
      );
      const tried = own.filter(({ moves }) => moves.length > 0).length;
      return {
        id: mapped.id,
        title: titleOf(mapped),
        place: shown(mapped.place),
        shot: mapped.shot,
        controls: own.length,
        tried,
      };
    }),
    links: distinctBy(links.toReversed(), ({ from, to }) => `${from} ${to}`).reverse(),
    findings,
    avoided: distinctBy(avoided, ({ screen, control }) => `${screen} ${control}`),
    cases,
    suite: suiteFor(origin, driver, cases),
    held: distinctBy(held, (one) => JSON.stringify(one)),
  };
}

function suiteFor(
  { suite, app, variables }: ExploreStart,
  { secrets }: StepDriver,
  cases: ProposedCase[],
): Exploration["suite"] {
  const { setup, flows, interrupts, files } = suiteToJson({ ...suite, cases: [] });
  const masked = JSON.stringify({ flows, interrupts, setup }, (_, part) =>
    typeof part === "string" ? secrets.maskWritten(part) : part,
  );
  const used = [...new Set(variablesIn(masked + JSON.stringify(cases)))].filter((name) =>
    Object.hasOwn(variables, name),
  );
  const isPlain = (name: string): boolean => !secrets.isSecret(name) && !secrets.names.has(name);
  const [plain, hidden] = [used.filter(isPlain), used.filter((name) => !isPlain(name))];
  return {
    ...(app && { [URL.canParse(app) ? "url" : "app"]: secrets.mask(app) }),
    ...(plain.length > 0 && {
      variables: Object.fromEntries(plain.map((name) => [name, secrets.mask(variables[name] ?? "")])),
    }),
    ...(hidden.length > 0 && { secrets: hidden }),
    ...(files && /upload|上传/i.test(masked) && { files }),
    ...JSON.parse(masked),
  };
}
