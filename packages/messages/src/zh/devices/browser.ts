import type { browser as english } from "../../en/devices/browser.ts";
import type { Translation } from "../../translation.ts";

const install = "请安装 Chrome 或 Chromium，或将 TAPPROOF_BROWSER 设为其路径。";

export const browser: Translation<typeof english> = {
  "browser.not-found": `没有找到浏览器。${install}`,
  "browser.not-started": ({ path, error }) => `${path} 处的浏览器未能启动（${error}）。${install}`,
  "browser.failed-trial":
    "浏览器已启动，但无法读取试用页面并截图。请更新它，或将 TAPPROOF_BROWSER 设为另一个浏览器的路径。",
  "browser.app-not-opened": ({ why }) => `应用未能打开：${why}。请检查网址，并确认应用正在运行。`,
  "browser.no-page": "没有打开的页面。请先用网址重置设备。",
  "browser.not-answering": ({ error }) => `浏览器不再响应（${error}）。请重新运行用例。`,
  "browser.page-killed": "页面进程被外部终止，可能是内存不足。请重新运行用例。",
  "browser.closed": "浏览器在用例运行期间被关闭或意外退出。请重新运行用例。",
  "browser.page-unreadable": ({ why }) => `无法读取页面：${why}。请用更少的数据测试。`,
  "browser.too-many-elements": ({ most }) => `它有超过 ${most} 个元素`,
  "browser.touches-late": ({ tookMs, withinMs }) =>
    `触摸用了 ${tookMs} 毫秒才到达页面，而步骤只允许 ${withinMs} 毫秒。请放宽时间，或在较空闲的机器上运行。`,
  "browser.bad-address": ({ target, onServer }) =>
    `${onServer ? "服务器的" : ""}浏览器无法打开“${target}”。请提供以 http:// 或 https:// 开头的网址，或 /cart 这样的路径。`,
  "browser.no-notifications": "浏览器没有通知栏可以打开。请在手机上运行这个用例。",
  "incident.page-crashed": "页面崩溃了",
  "incident.page-not-responding": "页面停止响应",
  "incident.page-not-loaded": ({ seconds }) => `页面在 ${seconds} 秒内没有加载完成`,
  "incident.page-not-opened": ({ url, error }) => `${url} 未能打开（${error}）`,
  "incident.tab-not-opened": "新标签页的页面未能打开",
  "incident.http-status": ({ endpoint, status }) => `${endpoint} 返回了 HTTP ${status}`,
  "incident.no-answer": ({ endpoint, error }) => `${endpoint} 没有得到响应（${error}）`,
  "incident.blocked": ({ url, why }) => `${url} 被拦截（${why}）`,
  "pending.answer": ({ endpoint }) => `${endpoint} 的响应`,
  "pending.new-tab": "新标签页的页面",
  "pending.frame": "内嵌框架的页面",
  "pending.picture": ({ url }) => `${url} 处的图片`,
  "pending.stream": ({ endpoint }) => `来自 ${endpoint} 的数据`,
  "pending.retry": "应用重试被拒绝的请求",
};
