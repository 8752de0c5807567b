import type { Notice, NoticeOf } from "@tapproof/api/notifications";
import { type Language, type Message, message, say } from "@tapproof/messages";
import { reasonIn } from "@tapproof/results";

/** A message in plain text. The most important lines come first, so that the last can be left off. */
export interface ChatText {
  title: string;
  lines: string[];
  link?: string;
}

const marks = { passed: "✅", failed: "❌", error: "⚠️", cancelled: "⏹️" };

/** Users' text stays within its line, and cannot mention anyone or open a tag in any of the chat services. */
function plain(text: string, most = 80): string {
  const letters = [...text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim()];
  const short = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
  return short.replaceAll("@", "＠").replaceAll("<", "＜").replaceAll(">", "＞");
}

function projectLine({ name }: Notice["project"], language: Language): string {
  return say(message("notice.project", { name: plain(name) }), language);
}

function ofRun(
  { run, project, schedule, before, healed, cases }: NoticeOf<"run.ended">,
  language: Language,
): ChatText {
  const t = (line: Message): string => say(line, language);
  const { passed, failed, error, flaky, excused, skipped, manual } = run.counts;
  const status = run.cancelled ? "cancelled" : run.status;
  const seconds = Math.round(run.durationMs / 1_000);
  const figures = [
    t(message("notice.counts", { passed, failed, error })),
    flaky > 0 && t(message("notice.flaky", { count: flaky })),
    excused > 0 && t(message("notice.quarantined", { count: excused })),
    skipped > 0 && t(message("notice.skipped", { count: skipped })),
    manual > 0 && t(message("notice.manual", { count: manual })),
    t(message("notice.took", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 })),
  ];
  const lines = [
    figures.filter(Boolean).join(" · "),
    projectLine(project, language),
    t(
      message(schedule ? "notice.schedule" : "notice.started-by", {
        name: plain(schedule?.name ?? run.startedBy),
      }),
    ),
    run.reason && plain(reasonIn(run, language), 200),
    status === "error" && t(message("notice.what-error-means")),
    before && before.broken + before.fixed > 0 && t(message("notice.since", before)),
    healed && t(message("notice.healed", { count: healed })),
    ...cases.map(
      ({ name, status, isNew, ...why }) =>
        `${marks[status]} ${t(message("notice.status", { status, isNew }))} · ${plain(name)}: ${plain(reasonIn(why, language), 160)}`,
    ),
    failed + error - excused > cases.length && !run.cancelled && "…",
  ];
  const named = run.name && run.name !== schedule?.name ? ` · ${plain(run.name, 40)}` : "";
  const title = `${marks[status]} ${t(message("notice.status", { status }))} · ${plain(run.suiteName)} #${run.number}${named}`;
  return { title, lines: lines.filter((line) => typeof line === "string") };
}

function ofFiring(
  { project, schedule, outcome, times, reason, cause }: NoticeOf<"schedule.notRun">,
  language: Language,
): ChatText {
  const t = (line: Message): string => say(line, language);
  const why = {
    skipped: t(message("notice.still-running")),
    missed: t(message("notice.server-was-down", { times })),
    refused: plain(reasonIn({ reason, cause }, language), 300),
  }[outcome];
  return {
    title: `${marks.error} ${t(message(`notice.schedule-${outcome}`))} · ${plain(schedule.name)}`,
    lines: [why, projectLine(project, language)],
  };
}

export function word(notice: Notice, language: Language): ChatText {
  const { title, lines } =
    notice.event === "run.ended"
      ? ofRun(notice, language)
      : notice.event === "schedule.notRun"
        ? ofFiring(notice, language)
        : {
            title: say(message("notice.test"), language),
            lines: [say(message("notice.test-body"), language), projectLine(notice.project, language)],
          };
  // Feishu and DingTalk bots can be set to take only messages with a keyword, so every message has this one.
  return { title: `[Tapproof] ${title}`, lines, link: notice.link };
}

/** Within `mostBytes` of UTF-8. The title and the link are always kept. */
export function asText({ title, lines, link }: ChatText, mostBytes: number): string {
  for (let kept = lines.length; ; kept--) {
    const text = [title, ...lines.slice(0, kept), kept < lines.length && "…", link]
      .filter(Boolean)
      .join("\n");
    if (kept === 0 || Buffer.byteLength(text) <= mostBytes) return text;
  }
}
