import type { adb as english } from "../../en/devices/adb.ts";
import type { Translation } from "../../translation.ts";

const readyRemedies: Record<string, string> = {
  unauthorized: "请解锁手机，并允许这台电脑进行 USB 调试。",
  "no permissions": "请为其添加 udev 规则，然后重新连接。",
};

export const adb: Translation<typeof english> = {
  "adb.cannot-run": ({ program }) =>
    `无法运行“${program}”。请安装 Android platform tools，或将 TAPPROOF_ADB 设为 adb 的路径。`,
  "adb.lost": ({ why }) => `ADB 与手机断开（${why}）。请检查数据线和“adb devices”的输出。`,
  "adb.cannot-list": ({ said }) => `ADB 无法列出设备：${said}`,
  "adb.no-device": "ADB 没有设备。\n  请开启 USB 调试并连接手机，或启动模拟器，或使用“adb connect”。",
  "adb.no-such-device": ({ serial, known }) => `ADB 没有设备“${serial}”。\n  请从中选择一个：${known}`,
  "adb.several-devices": ({ known }) => `ADB 有多台设备。\n  请从中选择一个：${known}`,
  "adb.not-ready": ({ serial, state }) =>
    `${serial} 尚未就绪（${state}）。\n  ${readyRemedies[state] ?? "请等待其启动完成，或重新连接。"}`,
  "adb.failed": ({ task, said, forbidden }) =>
    `ADB 未能${task}：${said || "未给出原因"}\n  ${forbidden ? "部分厂商在开发者选项的 USB 调试下另有一个开关，请将其打开。" : "请检查手机，然后重新运行用例。"}`,
  "adb.not-installed": ({ apk, said, conflict }) =>
    `ADB 未能安装 ${apk}：${said}\n  ${conflict ? "手机上已有更新的版本，或签名不同的版本。请先将其卸载。" : "请检查该文件，并查看手机是否在请求允许安装。"}`,
  "adb.not-forwarded": ({ port, said }) => `ADB 未能转发端口 ${port}：${said}\n  请提供手机可以访问的地址。`,
  "adb.caveat": "ADB 每一两秒才读取一次屏幕，且看不到 Android 的 Toast：短暂的提示可能被漏掉。",
  "adb.no-app": "用例没有指明要测试的应用。请用“应用:”指定。",
  "adb.never-still": "ADB 无法读取一直在变化的屏幕，例如视频或走动的时钟。请改用 Portal 或 Appium。",
  "adb.unreadable": ({ said }) =>
    `ADB 未能读取屏幕：${said || "未给出原因"}\n  请解锁手机，并结束其上的 Appium 或 UiAutomator 会话。`,
  "adb.no-launcher": ({ app }) => `${app} 未安装，或没有桌面图标。请检查名称，或用 --install FILE 安装。`,
  "adb.over-network": "ADB 通过网络连接这台手机，断网会使连接中断。请使用数据线。",
  "adb.no-location": "ADB 无法设置位置。请改用 Appium 或浏览器。",
  "adb.only-ascii": "ADB 只能输入 ASCII 字符，而这段文字含有其他字符。请改用 Portal 或 Appium。",
  "adb.nul": "命令不能包含 NUL 字符。请将其从文字中删除。",
  "adb.service-turned-off": "手机又关闭了无障碍服务。\n  请在 Portal 的检查清单中手动开启。",
  "adb.android-too-old": "Portal 需要 Android 11 或更高版本。\n  加上 --no-portal 可通过 ADB 操作这台手机。",
  "adb.portal-installed": ({ serial }) => `已在 ${serial} 上安装 Portal。`,
  "adb.server-is-local": "服务器在本机上，因此手机只有在 ADB 保持连接时才能访问它。",
  "adb.service-on": "已开启其无障碍服务。",
  "adb.not-paired": "Portal 没有接受配对。\n  请解锁手机，停止其上的运行，然后点击“信任并连接”。",
  "adb.not-connected": ({ state }) => `Portal 已配对，但尚未连接。它显示：${state}`,
  "adb.paired": ({ state }) => `已配对。Portal 显示：${state}`,
};
