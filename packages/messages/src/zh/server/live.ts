import type { live as english } from "../../en/server/live.ts";
import type { Translation } from "../../translation.ts";

export const live: Translation<typeof english> = {
  "live.no-device": ({ name, remedy }) => `没有名为“${name}”的设备。${remedy}`,
  "live.see-devices-page": "可在“设备”页面查看所有设备。",
  "live.not-owner": ({ owner }) => `这是 ${owner} 的会话。请另开一个自己的会话。`,
  "live.environment-needs-project": "环境属于某个项目。请同时提供“suiteId”或“projectId”。",
  "live.server-stopped": "服务器已停止。",
  "live.holder-stopped": "占用该设备的服务器已停止。",
  "live.holder-failed": "占用该设备的服务器出错了，详情见其日志。",
  "live.other-key":
    "占用该设备的服务器无法读取本服务器的消息。请为所有服务器设置相同的 TAPPROOF_SECRET_KEY。",
  "live.server-stopping": "本服务器正在停止，请重试。",
  "live.no-apk": "本服务器没有 APK。请用“./start.sh apk”构建，或将 TAPPROOF_APK 设为 APK 的路径。",
  "live.mcp-post-only": "本服务器不会主动发送 MCP 消息。请使用 POST。",

  "exploration.no-address": "没有指定要探索的应用。请填写地址，或选择一个有地址的用例集。",
  "exploration.device-lost": ({ cause }) => `设备已失去连接。${cause}`,
  "exploration.server-stopped": "服务器被停止。",
  "exploration.holder-stopped": "执行探索的服务器已停止。请重新开始。",

  "new-run.no-address": ({ suite, phone }) =>
    `“${suite}”没有指定${phone ? "应用或网址" : "浏览器所需的网址"}。请在用例集、环境或本次运行中设置。`,
  "new-run.too-many-cases": ({ total, most }) =>
    `本次运行将有 ${total} 个用例，而上限是 ${most} 个。请拆分运行。`,
  "new-run.too-long": ({ most }) => `按数据行和设备展开后，本次运行的用例超过 ${most} 个字符。请拆分运行。`,
  "new-run.unsupported-step": ({ name, step, devices, action }) =>
    `${name}：${step}：${devices.map((device) => `“${device}”`).join("、")}不支持“${action}”。`,
  "new-run.choose-other-devices": "请选择支持这些操作的设备，或不运行这些用例。",

  "reviews.not-waiting": "该项已不再等待审核：已有人处理，或之后的运行改变了它。请重新查看队列。",
  "recordings.unreadable": ({ cause }) => `无法读取录制（${cause}）。`,
  "recordings.only-with-yaml": "录制只能随 YAML 导出。请去掉“format”。",
};
