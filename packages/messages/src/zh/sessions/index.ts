import type { sessions as english } from "../../en/sessions/index.ts";
import type { Translation } from "../../translation.ts";

export const sessions: Translation<typeof english> = {
  "session.connect-again": "请重新连接。",
  "session.ended": "会话已结束。",
  "session.ended-by": ({ name }) => `${name} 结束了会话。`,
  "session.not-started": "会话未能启动。",
  "session.device-lost": ({ cause }) => `该设备已不属于本会话。${cause}`,
  "session.unwatched": "无人查看，设备已释放。",
  "session.idle-minutes": ({ minutes }) => `已有 ${minutes} 分钟没有操作，设备已释放。`,
  "session.idle-seconds": ({ seconds }) => `已有 ${seconds} 秒没有操作，设备已释放。`,
  "session.stopping": "Tapproof 正在停止。",

  "session.nothing-open": "该设备上没有打开的应用。请填写地址并打开。",
  "session.no-address": "没有指定要启动的应用。请为用例集填写网址或应用，或在这里打开一个。",
  "session.busy": "该设备正在运行步骤。请等待其结束，或停止运行。",
  "session.queue-full": ({ most }) => `已有 ${most} 条命令在等待该设备，请稍候。`,
  "session.step-cancelled": "步骤已取消。",
  "session.run-stopped": "运行已停止。",
  "session.too-many-steps": ({ most }) => `一个会话最多 ${most} 个步骤。请保存后另开一个会话。`,
  "session.up-to-and-only": "“upTo”和“only”只能提供一个。",
  "session.no-such-step": ({ step, steps }) => `用例没有第 ${step} 步。步骤从 0 开始计数，共 ${steps} 步。`,
  "session.no-such-row": ({ row, rows }) => `用例没有第 ${row} 行数据。数据行从 0 开始计数，共 ${rows} 行。`,
};
