import type { polling as english } from "../../en/devices/polling.ts";
import type { Translation } from "../../translation.ts";

export const polling: Translation<typeof english> = {
  "phone.no-answer-in": ({ seconds }) => `${seconds} 秒内没有响应`,
  "phone.source-not-native":
    "无法读取页面源码：它既不是 UiAutomator 的，也不是 XCUITest 的。请使用原生上下文，而不是网页上下文。",
  "phone.source-too-long": ({ most }) => `无法读取页面源码：它超过 ${most} 个字符。请用更少的数据测试。`,
  "phone.source-too-large": ({ elements, depth }) =>
    `无法读取页面源码：它超过 ${elements} 个元素或 ${depth} 层。请用更少的数据测试。`,
  "phone.source-broken": ({ position }) =>
    `无法读取页面源码：其 XML 在第 ${position} 个字符处损坏或被截断。请重新运行用例。`,
  "phone.no-picture": "手机没有给出屏幕截图。请唤醒并解锁手机。",
  "phone.no-window": "手机没有显示任何窗口。请唤醒并解锁手机，然后重新运行用例。",
  "phone.no-app-to-prepare": "用例没有指明要清除数据或授予权限的应用。请用“应用:”指定。",
  "phone.no-named-app": "用例不是从指定的应用开始的。请用“应用:”指定。",
  "phone.not-in-front": ({ app, front }) => `${app} 没有来到前台：前台是 ${front}。请唤醒并解锁手机。`,
  "phone.bad-target": "这台设备通过包名或 Bundle ID（例如 com.example.shop）或链接打开应用。请提供其中之一。",
  "phone.barred-scheme": ({ scheme }) => `手机不会打开 ${scheme} 链接。请使用 https:// 或应用自己的协议。`,
  "phone.focus-elsewhere": "点击该元素后，焦点仍在另一个输入框中。请直接指明输入框。",
  "phone.off-display": ({ width, height }) => `该点在屏幕之外。请给出 ${width} × ${height} 以内的点。`,
  "phone.too-many-taps": ({ most }) => `一个步骤最多点击 ${most} 次，每次至少 5 毫秒。请将其拆开。`,
  "phone.cannot-do": ({ driver, action }) => `${driver} 设备无法执行“${action}”。请换一台设备。`,
  "phone.touches-late": ({ tookMs, withinMs }) =>
    `触摸最多用了 ${tookMs} 毫秒，而步骤只允许 ${withinMs} 毫秒。请放宽时间，或改用 Portal。`,
  "incident.native-crash": "应用在原生代码中崩溃",
  "incident.with-detail": ({ incident, detail }) => `${incident}：${detail}`,
};
