import type { Position, Step, Suite } from "../suite.ts";
import type { Path } from "./normalize.ts";
import type { StepJson, SuiteJson } from "./schema.ts";

/** The suite that JSON stands for, once `suiteSchema` has found it good. */
export function suiteFromJson(
  json: SuiteJson,
  positionOf: (path: Path) => Position | undefined = () => undefined,
): Suite {
  const steps = (list: StepJson[] | undefined, ...path: Path): Step[] =>
    (list ?? []).map((step, index) => ({
      ...(typeof step === "string"
        ? { kind: "action", text: step }
        : { kind: "expectation", text: step.expect }),
      position: positionOf([...path, index]),
    }));
  return {
    name: json.suite ?? "Suite",
    ...(json.app !== undefined && { app: json.app }),
    ...(json.url !== undefined && { url: json.url }),
    variables: json.variables ?? {},
    ...(json.secrets?.length && { secrets: json.secrets }),
    ...(json.accounts && { accounts: json.accounts }),
    ...(json.files && { files: json.files }),
    ...(json.include?.length && { include: json.include }),
    ...(json.flows?.length && {
      flows: json.flows.map((flow, index) => ({
        name: flow.name,
        parameters: flow.parameters ?? [],
        steps: steps(flow.steps, "flows", index, "steps"),
        position: positionOf(["flows", index]),
      })),
    }),
    interrupts: (json.interrupts ?? []).map((interrupt, index) => ({
      when: {
        kind: "expectation",
        text: interrupt.when,
        position: positionOf(["interrupts", index, "when"]),
      },
      do: steps(interrupt.do, "interrupts", index, "do"),
    })),
    setup: steps(json.setup, "setup"),
    teardown: steps(json.teardown, "teardown"),
    cases: json.cases.map(
      ({ name, id, module, priority, retry, precondition, notes, unsupported, ...lists }, index) => ({
        name,
        ...(id && { id }),
        ...(module && { module }),
        ...(priority && { priority }),
        ...(precondition && { precondition }),
        ...(notes && { notes }),
        ...(unsupported && { unsupported }),
        ...(lists.skip && { skip: lists.skip }),
        ...(lists.manual && { manual: lists.manual }),
        ...(lists.devices?.length && { devices: lists.devices }),
        ...(lists.dataFile && { dataFile: lists.dataFile }),
        ...(retry && { retry }),
        tags: lists.tags ?? [],
        data: lists.data ?? [],
        setup: steps(lists.setup, "cases", index, "setup"),
        steps: steps(lists.steps, "cases", index, "steps"),
        teardown: steps(lists.teardown, "cases", index, "teardown"),
        position: positionOf(["cases", index]),
      }),
    ),
  };
}
