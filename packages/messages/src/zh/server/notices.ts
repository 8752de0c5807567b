import type { notices as english } from "../../en/server/notices.ts";
import type { Translation } from "../../translation.ts";

export const notices: Translation<typeof english> = {
  "notice.status": ({ status, isNew }) =>
    `${{ passed: "通过", failed: "失败", error: "异常", cancelled: "已取消" }[status]}${isNew ? " (新增)" : ""}`,
  "notice.project": ({ name }) => `项目：${name}`,
  "notice.schedule": ({ name }) => `定时任务：${name}`,
  "notice.started-by": ({ name }) => `发起人：${name}`,
  "notice.counts": ({ passed, failed, error }) => `通过 ${passed} · 失败 ${failed} · 异常 ${error}`,
  "notice.flaky": ({ count }) => `不稳定 ${count}`,
  "notice.quarantined": ({ count }) => `已隔离 ${count}`,
  "notice.skipped": ({ count }) => `已跳过 ${count}`,
  "notice.manual": ({ count }) => `待人工执行 ${count}`,
  "notice.took": ({ minutes, seconds }) => (minutes ? `${minutes} 分 ${seconds} 秒` : `${seconds} 秒`),
  "notice.since": ({ number, broken, fixed }) =>
    `对比 #${number}：新增未通过 ${broken} 个，已修复 ${fixed} 个`,
  "notice.healed": ({ count }) => `${count} 个步骤发生了自愈，请在“审核”中确认。`,
  "notice.what-error-means": "“异常”表示 Tapproof 无法判断，不代表应用有问题。",
  "notice.schedule-skipped": "定时任务已跳过",
  "notice.schedule-missed": "定时任务已错过",
  "notice.schedule-refused": "定时任务无法启动",
  "notice.still-running": "上一次运行尚未结束。",
  "notice.server-was-down": ({ times }) => `服务器未运行，错过 ${times} 次。`,
  "notice.test": "测试消息",
  "notice.test-body": "本项目的运行结果将发送到这里。",
};
