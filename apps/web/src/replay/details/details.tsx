import { Tabs } from "@mantine/core";
import type { Rect } from "@tapproof/protocol";
import { Caption } from "../../ui/text.tsx";
import classes from "../replay.module.css";
import type { ReplayStep } from "../steps.ts";
import { useReplayStrings } from "../strings.ts";
import { Exchanges } from "./exchanges.tsx";
import { NodeTree } from "./node-tree.tsx";
import { StepFacts } from "./step-facts.tsx";
import { TransientLog } from "./transient-log.tsx";

export function Details({ step, onInspect }: { step: ReplayStep; onInspect(box: Rect | undefined): void }) {
  const t = useReplayStrings();
  const { screen, exchanges = [], transients = [] } = step.stored ?? {};
  // A joined entry of the transient log only repeats the text of other entries.
  const log = transients.filter(({ joined }) => !joined);
  const tabs = [
    { name: "step", count: 0, panel: <StepFacts step={step} /> },
    { name: "log", count: log.length, panel: <TransientLog log={log} /> },
    { name: "tree", count: 0, panel: <NodeTree screen={screen} onInspect={onInspect} /> },
    { name: "model", count: exchanges.length, panel: <Exchanges key={step.index} exchanges={exchanges} /> },
  ] as const;
  return (
    <Tabs defaultValue="step" keepMounted={false} className={classes.details} radius={0}>
      <Tabs.List grow style={{ flexWrap: "nowrap" }}>
        {tabs.map(({ name, count }) => (
          <Tabs.Tab key={name} value={name} px={6}>
            {t.tabs[name]}
            {count > 0 && (
              <Caption span lh={1}>
                {` ${count}`}
              </Caption>
            )}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map(({ name, panel }) => (
        <Tabs.Panel key={name} value={name} tabIndex={0}>
          {panel}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
