import type { cases as english } from "../../en/engine/cases.ts";
import type { Translation } from "../../translation.ts";

export const cases: Translation<typeof english> = {
  "case.setup-failed": ({ cause }) => `前置步骤未通过：${cause}`,
  "case.teardown-failed": ({ cause }) => `步骤已通过，但后置步骤未通过：${cause}`,
  "case.healed-in-strict": ({ step }) =>
    `严格模式不允许自愈，而这一步发生了自愈：${step}\n请在“审核”中接受或拒绝这次自愈。`,
  "case.partly-run": ({ from }) => `只运行了第 ${from} 步及之后的步骤。`,
  "case.no-expectation": "此用例没有预期，只能说明各步骤可以执行。",
  "case.no-reason": "未说明原因。",
  "case.skipped": ({ why }) => `已跳过：${why}`,
  "case.manual": ({ why }) => `人工执行：${why}`,
  "case.not-run": ({ cause }) => `未运行。${cause}`,
  "case.not-started-again": ({ earlier, cause }) => `${earlier}\n未重新开始。${cause}`,
  "case.unsupported": ({ why }) => `此用例无法运行。${why}`,
  "case.no-phone-for-role": ({ role }) => `角色“${role}”没有对应的手机。请在每个角色都有手机的地方运行。`,
  "case.device-lacks": ({ device, action }) => `${device} 设备不支持“${action}”。请换一台设备。`,
  "case.device-lacks-in-picture": ({ device, action }) =>
    `${device} 设备不支持“${action}”，而在图片中操作需要它。请升级，或换一台设备。`,
  "hint.at-step": ({ step }) => `所在步骤：${step}`,
  "case.too-few-accounts": ({ wanted }) => `可供 ${wanted} 使用的不同账号太少。请在“accounts”下添加。`,
  "case.accounts-not-returned": "它的账号未能归还。",
  "case.internal-error": ({ error }) => `Tapproof 自身出错：${error}`,
  "app.outage": ({ outage }) => `可能不是应用的问题：${outage}。`,
  "app.incident": ({ incident }) => `${incident}。`,
  "run.stopped": "运行已停止。",
  "run.cancelled": ({ by }) => `运行已被 ${by} 取消。`,
  "run.over-time": ({ seconds }) => `运行已达到 ${seconds} 秒的时限。`,
  "case.over-time": ({ seconds }) => `用例已达到 ${seconds} 秒的时限。请放宽时限，或拆分用例。`,
  "case.server-stopped": "用例运行期间服务器被停止。",
  "case.server-lost": "运行此用例的服务器已失联。",
  "case.database-lost": "服务器与数据库的连接已中断。",
  "case.frames-not-stored": ({ why }) => `它的截图未能保存，因此没有回放。${why ?? "原因见服务器日志。"}`,
  "queue.device-removed": "所用设备已被吊销或删除。",
  "queue.no-device": ({ seconds, states, count }) =>
    `等待 ${seconds} 秒仍没有${count > 1 ? ` ${count} 台同时` : ""}可用的设备。${states}`,
  "queue.devices-apart":
    "它们连接在不同的服务器上，而一个用例的所有手机由同一台服务器驱动。请把它们连到同一台服务器。",
  "queue.device-away": ({ device }) => `“${device}”未连接。`,
  "queue.device-not-ready": ({ device, trouble }) => `“${device}”未就绪：${trouble ?? "它没有响应检查。"}`,
  "queue.too-few-phones": ({ phones, shortage, name }) =>
    `${name === undefined ? "此用例" : `“${name}”`}需要 ${phones} 部手机，而${shortage}`,
  "queue.few-browsers": ({ count }) =>
    `一台服务器最多同时打开 ${count} 个自带浏览器。请调高 TAPPROOF_BROWSERS。`,
  "queue.few-named": ({ count }) => `本次运行只指定了 ${count} 台。请指定更多设备，或指定设备池。`,
  "queue.small-pool": ({ pool, count }) => `设备池“${pool}”只有 ${count} 台。请向其中添加设备。`,
  "note.waiting-for-account": "正在等待空闲的账号。",
  "recorder.no-point": "点击需要“ref”或“point”。",
  "recorder.element-gone": "该元素已不在屏幕上。请重试。",
  "recorder.not-a-field": "该元素不是输入框，无法输入。",
  "recorder.gone": "未执行操作：元素已消失。请重试。",
  "recorder.moved": "未执行操作：元素已移动。请重试。",
  "recorder.covered": "未执行操作：元素被其他内容遮挡。请重试。",
};
