import type { link as english } from "../../en/devices/link.ts";
import type { Translation } from "../../translation.ts";

export const link: Translation<typeof english> = {
  "link.restarted":
    "Portal 在用例运行期间重启了，无法得知它最后做了什么。请重新运行用例；如果反复出现，请关闭 Portal 的电池优化。",
  "link.away": ({ seconds }) =>
    `设备断开了连接，${seconds} 秒内没有恢复。请检查其网络，并确认 Portal 仍在运行。`,
  "link.silent": ({ op, seconds }) =>
    `设备在 ${seconds} 秒内没有响应“${op}”。请确认它已解锁；若已解锁，请关闭再开启 Portal 的无障碍服务。`,
  "link.garbled": ({ why }) =>
    `无法读取设备的响应（${why}）。请换一个内容较少的页面，并确认 Portal 与本命令来自同一版本。`,
  "link.too-large": ({ most }) => `它超过 ${most} 字节`,
  "link.not-a-check": ({ kind }) => `“${kind}”不是对检查的响应`,
  "link.not-a-screen": ({ kind }) => `收到的是“${kind}”，而不是屏幕`,
  "link.closed": "与设备的连接已关闭。请重新开始运行。",
  "link.port-in-use": ({ address }) =>
    `无法监听 ${address}：端口已被占用。请结束另一个正在等待手机的运行，或换一个端口。`,
  "link.cannot-listen": ({ address, error }) =>
    `无法监听 ${address}：${error}。请选择本机的地址，以及大于 1023 的端口。`,
  "join.no-files": "已加入服务器的设备不会打开 file: 网址。请改用 http:// 提供该页面。",
  "join.cancelled": "已被取消。请重新运行用例。",
  "join.went-wrong": ({ error }) => `设备出错（${error}）。请重新运行用例。`,
  "join.screen-too-large": ({ most }) => `描述这个屏幕需要超过 ${most} 字节。请用更少的数据测试。`,
  "join.unknown-request": ({ why }) => `设备不认识这个请求（${why}）。请更新它。`,
  "join.bad-token": "服务器拒绝了令牌。请对照服务器的配对链接检查。",
  "join.bad-version": "服务器使用另一个版本的协议。请在两端使用同一版本。",
  "join.revoked": "服务器已吊销该令牌。请申请新的令牌。",
  "join.replaced": "另一台设备正在使用这个令牌。请停止那台设备，或给每台设备各自的令牌。",
  "join.gave-up": ({ url, why }) => `已放弃连接 ${url}：${why}。请检查地址，并确认服务器正在运行。`,
  "join.no-welcome": "服务器没有响应",
  "join.http-status": ({ status }) =>
    `服务器返回了 HTTP ${status}${status === 426 ? "，因为它前面的代理不转发 WebSocket" : ""}`,
  "join.closed": "连接已关闭",
};
