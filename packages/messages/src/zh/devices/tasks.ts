import type { tasks as english } from "../../en/devices/tasks.ts";
import type { Translation } from "../../translation.ts";

export const tasks: Translation<typeof english> = {
  "phone-task.wake": "唤醒手机",
  "phone-task.touch": "触摸屏幕",
  "phone-task.type": "输入文字",
  "phone-task.press-key": "按键",
  "phone-task.press-home": "按 Home 键",
  "phone-task.hide-keyboard": "收起键盘",
  "phone-task.start": ({ app }) => `启动 ${app}`,
  "phone-task.stop": ({ app }) => `停止 ${app}`,
  "phone-task.clear": ({ app }) => `清除 ${app} 的数据`,
  "phone-task.clear-any": "清除应用数据",
  "phone-task.grant": ({ permission }) => `授予 ${permission}`,
  "phone-task.open-link": "打开链接",
  "phone-task.open-notifications": "打开通知栏",
  "phone-task.rotate": "旋转屏幕",
  "phone-task.switch-network": "切换网络",
  "phone-task.set-location": "设置位置",
  "phone-task.read-setting": "读取设置",
  "phone-task.read-version": "读取 Android 版本",
  "phone-task.open-portal": "打开 Portal",
  "phone-task.enable-service": "开启无障碍服务",
};
