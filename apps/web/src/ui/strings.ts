import { useLanguage } from "../language/language.tsx";

const en = {
  save: "Save",
  saved: "Saved",
  cancel: "Cancel",
  close: "Close",
  delete: "Delete",
  edit: "Edit",
  name: "Name",
  search: "Search",
  clear: "Clear",
  more: "More actions",
  copy: "Copy",
  copied: "Copied",
  loading: "Loading",
  tryAgain: "Try again",
  unreachable: "The server cannot be reached.",
  proxyLimit: "This is too large for a proxy in front of the server. Ask an admin to raise its limit.",
  justNow: "just now",
  showMore: "Show more",
  breadcrumbs: "You are here",
  units: { ms: " ms", s: " s", min: " min", h: " h" },
  status: {
    passed: "Passed",
    failed: "Failed",
    error: "Error",
    skipped: "Skipped",
    manual: "To do by hand",
    queued: "Queued",
    running: "Running",
    cancelled: "Cancelled",
  },
  meaning: {
    failed: "The app did not do what the case says.",
    error: "No verdict: the device, the model or the network got in the way.",
  },
};

const zh: typeof en = {
  save: "保存",
  saved: "已保存",
  cancel: "取消",
  close: "关闭",
  delete: "删除",
  edit: "编辑",
  name: "名称",
  search: "搜索",
  clear: "清除",
  more: "更多操作",
  copy: "复制",
  copied: "已复制",
  loading: "加载中",
  tryAgain: "重试",
  unreachable: "无法连接服务器。",
  proxyLimit: "内容超过了服务器前置代理的大小限制。请联系管理员调高该限制。",
  justNow: "刚刚",
  showMore: "显示更多",
  breadcrumbs: "当前位置",
  units: { ms: " 毫秒", s: " 秒", min: " 分", h: " 小时" },
  status: {
    passed: "通过",
    failed: "失败",
    error: "异常",
    skipped: "已跳过",
    manual: "待人工执行",
    queued: "排队中",
    running: "运行中",
    cancelled: "已取消",
  },
  meaning: {
    failed: "应用的表现与用例不符。",
    error: "无法判定：设备、模型或网络出了问题。",
  },
};

/** Words that many pages need. Every feature's strings include them. */
export const commonStrings = { en, zh };

export function useCommonStrings(): typeof en {
  return commonStrings[useLanguage().language];
}
