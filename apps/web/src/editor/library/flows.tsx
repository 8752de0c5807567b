import { TagsInput } from "@mantine/core";
import type { FlowJson } from "@tapproof/cases";
import { useMemo } from "react";
import { useCan } from "../../people/me.ts";
import { withoutEmpty } from "../drafts/merge.ts";
import { useDraftStrings } from "../drafts/strings.ts";
import { LineReader } from "../lines/reading.ts";
import { StepLines } from "../lines/step-lines.tsx";
import { stepsOf, textOf } from "../lines/text.ts";
import { Cards } from "./cards.tsx";
import { useLibraryStrings } from "./strings.ts";

export type FlowForm = Omit<FlowJson, "steps"> & { steps: string };

export const nameSeparators = [",", "，", " "];

export const flowsToForm = (flows: FlowJson[] = []): FlowForm[] =>
  flows.map((flow) => ({ ...flow, steps: textOf(flow.steps) }));

export const formToFlows = (flows: FlowForm[]): FlowJson[] =>
  flows
    .filter(({ name, steps }) => (name + steps).trim())
    .map(({ name, parameters, steps }) => withoutEmpty({ name, parameters, steps: stepsOf(steps) }));

export const hasHalfFlow = (flows: FlowForm[]): boolean =>
  flows.some(({ name, steps }) => !name.trim() !== !steps.trim());

/** A `LineReader` that is kept, with its cache, until a flow or a role changes. */
export function useReader(flows: FlowJson[], roles?: string[]): LineReader {
  const given = JSON.stringify({ flows: flows.filter(({ name, steps }) => name && steps), roles });
  return useMemo(() => {
    const { flows, roles } = JSON.parse(given);
    return new LineReader(flows, roles);
  }, [given]);
}

export function FlowCards({
  flows,
  variables,
  onChange,
}: {
  flows: FlowForm[];
  variables: string[];
  onChange(flows: FlowForm[]): void;
}) {
  const t = useLibraryStrings();
  const { fields } = useDraftStrings();
  const readOnly = !useCan("tester");
  return (
    <Cards
      items={flows}
      onChange={onChange}
      blank={{ name: "", steps: "" }}
      addLabel={t.addFlow}
      removeLabel={t.removeFlow}
      heading={{ key: "name", label: t.flowName }}
      besideHeading={({ parameters = [] }, change) => (
        <TagsInput
          flex={1}
          label={t.parameters}
          readOnly={readOnly}
          splitChars={nameSeparators}
          value={parameters}
          onChange={(parameters) => change({ parameters })}
        />
      )}
    >
      {({ parameters = [], steps }, change) => (
        <StepLines
          label={fields.steps ?? ""}
          value={steps}
          variables={[...parameters, ...variables]}
          onChange={(steps) => change({ steps })}
        />
      )}
    </Cards>
  );
}
