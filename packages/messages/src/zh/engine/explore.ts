import type { explore as english } from "../../en/engine/explore.ts";
import type { Translation } from "../../translation.ts";

export const explore: Translation<typeof english> = {
  "explore.outage": ({ outage }) => `此后发生的情况可能不是应用的问题，因此都不报告：${outage}。`,
  "explore.only-writes":
    "第一个屏幕上没有仅用于跳转的控件，因此没有尝试任何操作。允许写入后才会点击其他控件。",
  "explore.no-controls": "第一个屏幕上没有可读取且允许点击的控件，因此没有尝试任何操作。",
  "explore.no-time": "还没有尝试任何操作，时间就已用完。请增加时间。",
  "explore.stopped": "还没有尝试任何操作就被停止了。",
  "explore.model-dropped": ({ cause }) => `已在没有模型的情况下继续。${cause}`,
  "explore.setup-failed": ({ cause, step }) =>
    `前置步骤未通过${step === undefined ? "。" : `：${step}`}\n${cause}`,
  "finding.at-start": "启动时",
  "finding.after": ({ control, screen }) => `在“${screen}”操作“${control}”后，`,
  "finding.crash": ({ when }) => `${when}应用崩溃。`,
  "finding.script-error": ({ when }) => `${when}脚本报错。`,
  "finding.error-page": ({ when }) => `${when}打开了错误页。`,
  "finding.blank": ({ when }) => `${when}屏幕一直空白。`,
  "finding.stuck": ({ screen }) => `“${screen}”一直处于加载中。`,
  "finding.dead": ({ control, screen }) => `“${screen}”上的“${control}”没有任何反应。`,
  "finding.unlabelled": ({ screen, count }) => `“${screen}”上有 ${count} 个控件没有标签。`,
  "finding.tiny": ({ screen, count }) => `“${screen}”上有 ${count} 个控件太小，不易点击。`,
};
