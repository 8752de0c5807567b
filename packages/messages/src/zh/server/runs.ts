import type { runs as english } from "../../en/server/runs.ts";
import type { Translation } from "../../translation.ts";

export const runs: Translation<typeof english> = {
  "placement.no-device": ({ name }) =>
    `没有名为“${name}”且持有令牌的设备。请在“设备”页或通过 GET /api/devices 查看。`,
  "placement.empty-pool": ({ pool }) =>
    `设备池“${pool}”中没有持有令牌的设备。请在“设备”页或通过 GET /api/devices 查看。`,
  "placement.device-and-pool": "设备和设备池只能指定其一。",
  "placement.each-needs-pool": "要在每台设备上各跑一遍用例，请指定设备池。",
  "placement.others-need-device":
    "“otherDevices”须与指定的设备一起使用。设备池和服务器自带的浏览器不需要它。",
  "placement.browsers-with-device": "“browsers”仅用于服务器自带的浏览器。请去掉它，或不指定设备和设备池。",
  "placement.device-twice": "同一台设备被指定了两次。用例中的每部手机都需要单独的设备。",
  "queue.full": ({ most }) => `排队的用例将超过 ${most} 个。请等待一些运行结束，或将其取消。`,
  "selection.all-passed": "那次运行的用例全部通过，没有需要重跑的。",
  "selection.empty-suite": "此用例集还没有用例。请添加后重试。",
  "selection.no-match": "此用例集中没有符合条件的用例。请放宽条件后重试。",
  "video.busy": "服务器正在生成其他视频，请稍后重试。",
  "video.given-up": "请求已被放弃。",
  "video.no-frames": "此用例没有可用于生成视频的画面。",
  "insight.run-not-ended": ({ number }) => `运行 #${number} 尚未结束，请结束后再试。`,
  "insight.other-suite": ({ number, suite }) => `运行 #${number} 属于其他用例集。请选择“${suite}”的运行。`,
  "insight.bad-time-zone": ({ zone }) => `“${zone}”不是有效的时区。请填写如 Asia/Shanghai 或 UTC。`,
  "schedule.too-many": ({ most }) => `一个项目最多可有 ${most} 个定时任务，请先删除一个。`,
  "schedule.edit-conflict": "其他人修改了此定时任务。请重新打开查看。",
  "schedule.cron-shape": "请依次写出分、时、日、月、星期，如“30 2 * * MON-FRI”。",
  "schedule.too-many-fields": ({ fields, shape }) =>
    `这里有 ${fields} 个字段，而定时任务只有 5 个：请去掉秒和年。${shape}`,
  "schedule.not-five-fields": ({ shape }) => `这不是以空格分隔的 5 个字段。${shape}`,
  "schedule.jenkins-hash": "这里不支持 Jenkins 的 H，请换成数字。",
  "schedule.bad-time-zone": ({ zone }) =>
    `“${zone}”不是有效的时区。请使用如 Asia/Shanghai、Europe/London 或 UTC 的名称。`,
  "schedule.bad-cron": ({ cron, detail, shape }) => `无法解析“${cron}”（${detail}）。${shape}`,
  "schedule.never-due": ({ cron }) => `“${cron}”永远不会到来。请检查该月是否有这一天。`,
  "fleet.offline": "设备未连接。请打开设备上的 Portal 应用后重试。",
  "fleet.busy": "设备正忙或未就绪。请稍后重试，或选择其他设备。",
  "fleet.appium-has-no-token": "Appium 设备没有令牌。请改为重新保存它的地址和 capabilities。",
  "fleet.own-browser-fixed":
    "服务器自带的浏览器不能修改。如需在设备池中使用浏览器，请将一个浏览器添加为设备。",
  "fleet.bad-token": "这不是设备的令牌。请在“设备”页添加设备。",
  "fleet.needs-upgrade": "这是 WebSocket 接口，代理必须转发 Upgrade 请求头。",
  "fleet.held-by-run": "运行中的任务",
  "fleet.connection-lost": "设备连接已断开，请检查它的网络。",
  "fleet.server-stopping": "服务器正在停止。",
  "fleet.moved-to-other-server": "设备已连接到另一台服务器。",
  "fleet.token-revoked": "设备的令牌已被吊销。",
  "budget.spent": ({ tokens }) =>
    `本次运行已用完 ${tokens} 个 token 的预算。请提高预算，或将此步骤写成固定句式。`,
  "schedule.server-fault": "服务器内部出错，请查看其日志。",
  "report.run-not-ended": "运行尚未结束，请结束后再试。",
  "comment.not-yours": "只有作者或管理员可以删除评论。",
  "verdict.not-manual": ({ name }) => `“${name}”不是人工用例，不能录入结论。`,
};
