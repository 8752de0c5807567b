import type { appium as english } from "../../en/devices/appium.ts";
import type { Translation } from "../../translation.ts";

export const appium: Translation<typeof english> = {
  "appium.unreachable": ({ host, why }) =>
    `无法访问 ${host} 上的 Appium（${why}）。\n  请检查地址，并确认它正在运行。`,
  "appium.answer-too-large": ({ most }) => `其响应超过 ${most} 字节`,
  "appium.not-webdriver": ({ host, status }) =>
    `${host} 返回了 HTTP ${status}，不像是 WebDriver 服务器。\n  ${status === 401 || status === 403 ? "请在地址中写上用户和密钥，例如 https://USER:KEY@HOST/wd/hub。" : "请检查地址：有些服务器位于 /wd/hub。"}`,
  "appium.no-session-started": ({ said, wrongPath }) =>
    `Appium 未能建立会话：${said}\n  ${wrongPath ? "请检查地址：Appium 2 及以上位于 /，许多云测平台位于 /wd/hub。" : "请检查 capabilities，并确认手机空闲。"}`,
  "appium.session-lost": ({ said }) =>
    `Appium 会话已断开：${said}\n  下一个用例会建立新的会话。断开的原因见 Appium 的日志。`,
  "appium.refused": ({ error, said, unknown }) =>
    `Appium 拒绝了一条命令（${error}）：${said}\n  ${unknown ? "请更新其驱动，或换一台设备。" : "详情见其日志。"}`,
  "appium.no-session": "没有 Appium 会话。请重新开始用例。",
  "appium.not-w3c": "服务器没有给出 W3C 会话。请使用 Appium 2 或更高版本。",
  "appium.backslash-n": "Appium 无法输入以反斜杠加 n 结尾的文字：它会改为按回车。请改用 Portal。",
  "appium.caveat": "Appium 不发送事件，只能轮询屏幕：短暂的 Toast 或提示可能被漏掉。",
  "appium.no-grant": "只有 Android 的权限可以预先授予。请去掉 --grant，并在步骤中处理权限弹窗。",
  "appium.cannot": ({ task }) => `这个 Appium 驱动无法${task}。请换一台设备。`,
};
