import type { ChannelSettings, Notice, NoticeOf } from "@tapproof/api/notifications";
import { type Reasoned, reasonIn } from "@tapproof/results";

/** A message in plain text. Its lines come in order of worth, so that the last can be left off. */
export interface ChatText {
  title: string;
  lines: string[];
  link?: string;
}

const en = {
  status: { passed: "Passed", failed: "Failed", error: "Error", cancelled: "Cancelled" },
  project: (name: string) => `Project: ${name}`,
  schedule: (name: string) => `Schedule: ${name}`,
  startedBy: (name: string) => `Started by: ${name}`,
  counts: (passed: number, failed: number, error: number) =>
    `Passed ${passed} · Failed ${failed} · Error ${error}`,
  flaky: (count: number) => `Flaky ${count}`,
  excused: (count: number) => `Quarantined ${count}`,
  skippedCases: (count: number) => `Skipped ${count}`,
  manual: (count: number) => `To do by hand ${count}`,
  took: (minutes: number, seconds: number) => (minutes ? `${minutes} min ${seconds} s` : `${seconds} s`),
  since: (run: number, broken: number, fixed: number) =>
    `Since #${run}: ${broken} newly not passing, ${fixed} fixed`,
  healed: (steps: number) => `Healed steps: ${steps}. Check them under Review.`,
  errorMeans: "An error means that Tapproof could not tell. It is not a verdict on the app.",
  isNew: "new",
  reason: (why: Reasoned) => reasonIn(why, "en"),
  notRun: { skipped: "Schedule skipped", missed: "Schedule missed", refused: "Schedule could not start" },
  skipped: "Its last run was still going.",
  missed: (times: number) => `No server was up at ${times} of its times.`,
  test: "Test message",
  testBody: "News of this project's runs will come here.",
};

const zh: typeof en = {
  status: { passed: "通过", failed: "失败", error: "异常", cancelled: "已取消" },
  project: (name) => `项目：${name}`,
  schedule: (name) => `定时任务：${name}`,
  startedBy: (name) => `发起人：${name}`,
  counts: (passed, failed, error) => `通过 ${passed} · 失败 ${failed} · 异常 ${error}`,
  flaky: (count) => `不稳定 ${count}`,
  excused: (count) => `已隔离 ${count}`,
  skippedCases: (count) => `已跳过 ${count}`,
  manual: (count) => `待人工执行 ${count}`,
  took: (minutes, seconds) => (minutes ? `${minutes} 分 ${seconds} 秒` : `${seconds} 秒`),
  since: (run, broken, fixed) => `对比 #${run}：新增未通过 ${broken} 个，已修复 ${fixed} 个`,
  healed: (steps) => `${steps} 个步骤发生了自愈，请在“审核”中确认。`,
  errorMeans: "“异常”表示 Tapproof 无法判断，不代表应用有问题。",
  isNew: "新增",
  reason: (why) => reasonIn(why, "zh"),
  notRun: { skipped: "定时任务已跳过", missed: "定时任务已错过", refused: "定时任务无法启动" },
  skipped: "上一次运行尚未结束。",
  missed: (times) => `服务器未运行，错过 ${times} 次。`,
  test: "测试消息",
  testBody: "本项目的运行结果将发送到这里。",
};

const marks = { passed: "✅", failed: "❌", error: "⚠️", cancelled: "⏹️" };

/** Users' text stays within its line, and cannot mention anyone or open a tag in any of the chat services. */
function plain(text: string, most = 80): string {
  const letters = [...text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim()];
  const short = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
  return short.replaceAll("@", "＠").replaceAll("<", "＜").replaceAll(">", "＞");
}

function ofRun(
  { run, project, schedule, before, healed, cases }: NoticeOf<"run.ended">,
  t: typeof en,
): ChatText {
  const { passed, failed, error, flaky, excused, skipped, manual } = run.counts;
  const status = run.cancelled ? "cancelled" : run.status;
  const seconds = Math.round(run.durationMs / 1_000);
  const figures = [
    t.counts(passed, failed, error),
    flaky > 0 && t.flaky(flaky),
    excused > 0 && t.excused(excused),
    skipped > 0 && t.skippedCases(skipped),
    manual > 0 && t.manual(manual),
    t.took(Math.floor(seconds / 60), seconds % 60),
  ];
  const lines = [
    figures.filter(Boolean).join(" · "),
    t.project(plain(project.name)),
    schedule ? t.schedule(plain(schedule.name)) : t.startedBy(plain(run.startedBy)),
    run.reason && plain(t.reason(run), 200),
    status === "error" && t.errorMeans,
    before && before.broken + before.fixed > 0 && t.since(before.number, before.broken, before.fixed),
    healed && t.healed(healed),
    ...cases.map(
      ({ name, status, isNew, ...why }) =>
        `${marks[status]} ${t.status[status]}${isNew ? ` (${t.isNew})` : ""} · ${plain(name)}: ${plain(t.reason(why), 160)}`,
    ),
    failed + error - excused > cases.length && !run.cancelled && "…",
  ];
  const named = run.name && run.name !== schedule?.name ? ` · ${plain(run.name, 40)}` : "";
  const title = `${marks[status]} ${t.status[status]} · ${plain(run.suiteName)} #${run.number}${named}`;
  return { title, lines: lines.filter((line) => typeof line === "string") };
}

function ofFiring(
  { project, schedule, outcome, times, reason, cause }: NoticeOf<"schedule.notRun">,
  t: typeof en,
): ChatText {
  const why = {
    skipped: t.skipped,
    missed: t.missed(times),
    refused: plain(t.reason({ reason, cause }), 300),
  }[outcome];
  return {
    title: `${marks.error} ${t.notRun[outcome]} · ${plain(schedule.name)}`,
    lines: [why, t.project(plain(project.name))],
  };
}

export function word(notice: Notice, language: ChannelSettings["language"]): ChatText {
  const t = { en, zh }[language];
  const { title, lines } =
    notice.event === "run.ended"
      ? ofRun(notice, t)
      : notice.event === "schedule.notRun"
        ? ofFiring(notice, t)
        : { title: t.test, lines: [t.testBody, t.project(plain(notice.project.name))] };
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
