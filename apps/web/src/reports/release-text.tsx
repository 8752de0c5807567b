import { caveatSchema, type Release } from "@tapproof/api/insight";
import type { Verdict } from "@tapproof/results";
import { useWording } from "../language/wording.ts";
import { useProject } from "../projects/project.tsx";
import { useRunStrings } from "../runs/strings.ts";
import { shownStatus, useRunTitle } from "../runs/summary.tsx";
import { headlineOf } from "../triage/cause.tsx";
import { useTriageStrings } from "../triage/strings.ts";
import { CopyButton } from "../ui/copy-button.tsx";
import { useCommonStrings } from "../ui/strings.ts";
import { useFormat } from "../ui/time.tsx";
import { percent } from "./figures.ts";
import { useReportStrings } from "./strings.ts";

const line = (...parts: (string | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ").replace(/\s+/g, " ");
const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [[title, ...lines.map((one) => `- ${one}`)].join("\n")] : [];

/** The summary as plain text, for a chat or a mail. Its link names the runs, so it shows the same ones next week. */
export function CopyRelease({ release, status }: { release: Release; status: Verdict }) {
  const { at, runs, causes, moreCauses, caveats } = release;
  const { release: t, trends } = useReportStrings();
  const [word, triage, titleOf, project] = [useWording(), useTriageStrings(), useRunTitle(), useProject()];
  const [common, runStrings, format] = [useCommonStrings(), useRunStrings(), useFormat()];
  const sum = (what: Verdict | "total"): number => runs.reduce((all, { counts }) => all + counts[what], 0);
  const passed = `${t.passedOf(sum("passed"), sum("total"))} (${percent(sum("passed") / sum("total"))})`;
  const runLines = runs.map((run) =>
    line(common.status[shownStatus(run)], titleOf(run), format.dateTime(run.createdAt)),
  );
  const reservations = caveatSchema.options.flatMap((kind) =>
    caveats[kind].count > 0 ? line(t.caveats[kind], String(caveats[kind].count)) : [],
  );
  const causeLines = causes.map((cause) => {
    const { title, detail } = headlineOf(cause, word);
    const { label, ticket } = cause.finding ?? {};
    return line(
      `[${label ? triage.labels[label] : triage.noLabel}] ${common.status[cause.status]}`,
      triage.cases(cause.count),
      cause.example.name,
      title === cause.example.failedStep ? triage.stoppedAt + title : title,
      detail.split("\n")[0],
      ticket,
    );
  });
  const text = [
    line(t.title(project.name), format.dateTime(at)),
    line(common.status[status], passed, trends.ofCases(sum("failed"), sum("error"))),
    ...section(runStrings.runs, runLines),
    ...section(t.before, reservations),
    ...section(t.causes, moreCauses > 0 ? [...causeLines, t.moreCauses(moreCauses)] : causeLines),
    `${location.origin}${location.pathname}?runs=${runs.map(({ id }) => id).join(",")}`,
  ].join("\n\n");
  return <CopyButton text={text} label={t.copy} size="sm" />;
}
