import { Badge, type BadgeProps, UnstyledButton } from "@mantine/core";
import type { StepResult } from "@tapproof/results";
import { useEffect, useRef } from "react";
import { StatusIcon } from "../ui/status.tsx";
import { Caption } from "../ui/text.tsx";
import { Duration } from "../ui/time.tsx";
import classes from "./replay.module.css";
import { diagnosticsOf, flowOf, phoneOf, type ReplayStep } from "./steps.ts";
import { useReplayStrings } from "./strings.ts";

const viaColors = { literal: "gray", replay: "teal", model: "violet", healed: "orange" };

export function ViaBadge({ via, ...props }: { via: StepResult["via"] } & BadgeProps) {
  return (
    <Badge color={viaColors[via]} {...props}>
      {useReplayStrings().via[via]}
    </Badge>
  );
}

interface Props {
  steps: ReplayStep[];
  current: ReplayStep;
  onShow(step: ReplayStep): void;
}

export function StepList({ steps, current, onShow }: Props) {
  const t = useReplayStrings();
  const list = useRef<HTMLOListElement>(null);
  const place = steps.indexOf(current);
  useEffect(() => {
    const row = list.current?.children[place];
    if (!list.current || !(row instanceof HTMLElement)) return;
    // `scrollIntoView` would move the page too, and take the picture out of sight on a phone.
    const { scrollTop, clientHeight } = list.current;
    list.current.scrollTop = Math.min(
      row.offsetTop,
      Math.max(scrollTop, row.offsetTop + row.offsetHeight - clientHeight),
    );
  }, [place]);
  return (
    <ol ref={list} className={classes.steps} aria-label={t.steps} data-playback>
      {steps.map((step, at) => {
        const { result } = step;
        const ran = result && step.status !== "skipped";
        return (
          <li key={step.index}>
            {result && result.phase !== (steps[at - 1]?.result?.phase ?? "steps") && (
              <Caption fw={600} px="sm" pt="xs" pb={2}>
                {t.phases[result.phase]}
              </Caption>
            )}
            {flowOf(step) && flowOf(step) !== flowOf(steps[at - 1]) && (
              <Caption px="sm" pt={6} className="user-text">{`${t.flow}: ${flowOf(step)}`}</Caption>
            )}
            <UnstyledButton
              data-in-flow={flowOf(step) ? "" : undefined}
              className={classes.step}
              aria-current={step === current ? "step" : undefined}
              data-status={step.status}
              onClick={() => onShow(step)}
            >
              <small>{step.index + 1}</small>
              <StatusIcon status={step.status} />
              <span className="user-text">
                {phoneOf(step) && (
                  <Badge color="indigo" size="xs" mr={6}>
                    {phoneOf(step)}
                  </Badge>
                )}
                {result?.kind === "expectation" && <b>{t.expect} </b>}
                {step.text}
                {result?.soft && (
                  <Badge color="orange" size="xs" ml={6}>
                    {t.soft}
                  </Badge>
                )}
                {diagnosticsOf(step).length > 0 && (
                  <Badge color="yellow" size="xs" ml={6} title={t.diagnostics}>
                    {t.logged(diagnosticsOf(step).length)}
                  </Badge>
                )}
                {ran && result.via !== "literal" && <ViaBadge via={result.via} size="xs" ml={6} />}
              </span>
              <small>{ran && <Duration ms={result.durationMs} />}</small>
            </UnstyledButton>
          </li>
        );
      })}
    </ol>
  );
}
