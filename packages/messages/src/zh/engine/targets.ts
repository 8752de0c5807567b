import type { targets as english } from "../../en/engine/targets.ts";
import type { Translation } from "../../translation.ts";
import { quotedList } from "./phrasing.ts";

export const targets: Translation<typeof english> = {
  "target.not-found": ({ name }) => `未找到${name}。`,
  "target.anchor-not-found": ({ name, near }) => `未找到${name}：屏幕上没有“${near}”。`,
  "target.covered": ({ name, cover }) => `${name}被${cover}遮挡。`,
  "target.several": ({ count, name, ways }) =>
    `有 ${count} 个元素与${name}匹配。\n请指明是哪一个，例如${ways.join("或")}。`,
  "target.not-in-view": ({ name, target }) =>
    `${name}不在可见区域内。\n它在页面上。如果这符合预期，请加一步：滚动到${target}。`,
  "target.out-of-reach": ({ name }) => `无法让${name}进入可见区域：它始终被遮挡或在屏幕之外。`,
  "target.disabled": ({ name }) => `${name}处于禁用状态。`,
  "target.elusive": ({ name, gone }) => `每次将要触碰${name}时，它都已${gone ? "消失" : "移动"}。`,
  "target.list-endless": ({ name, screens }) =>
    `滚动 ${screens} 屏仍未找到${name}，而列表还没有到底。\n请先搜索或筛选，或先滚动到途中的某一行。`,
  "target.list-loading": ({ name }) => `未出现${name}：列表仍在加载。`,
  "target.canvas-not-scrolled": ({ name, text }) =>
    `未找到${name}，而画布或无法读取的页面中的内容不会自动滚动。\n请写：向上滑动直到显示“${text}”，最多 10 次。`,
  "target.unnamed": ({ name }) => `${name}不是屏幕上某个唯一元素的名称，因此这一步需要模型，但尚未设置模型。`,
  "name.text": ({ text }) => `“${text}”`,
  "name.containing": ({ name }) => `包含${name}的文字`,
  "name.matching": ({ name }) => `匹配${name}的文字`,
  "name.dialog": ({ title }) => `对话框“${title}”`,
  "name.a-dialog": "对话框",
  "name.keyboard": "键盘",
  "name.something-else": "其他内容",
  "name.something": "其他内容",
  "name.screen": "屏幕",
  "hint.nearest": ({ texts }) => `最接近的是：${quotedList(texts)}。`,
  "hint.screen-shows": ({ texts, more }) => `屏幕上显示${quotedList(texts)}${more ? "等" : ""}。`,
  "hint.matches-elsewhere": ({ count, text }) =>
    `别处有 ${count} 个${text === undefined ? "同类元素" : `“${text}”`}。`,
  "hint.matches-in-all": ({ count }) => `总共只有 ${count} 个。`,
  "screen.blank": "屏幕是空白的。",
  "screen.opaque": "屏幕上有画布或内嵌页面，无法从元素树中读取其中的文字。",
  "screen.blocked": ({ cover }) => `被${cover}挡住了。`,
  "screen.loading": "屏幕仍在加载或是空白的。",
  "screen.blank-after-error": "页面在未捕获的错误之后变成空白。",
  "screen.error-page": ({ incident }) =>
    `${incident}。\n如果用例要测的正是该页面，请在下一步检查页面上的一段文字。`,
  "screen.too-many-changes": "一部手机在等待期间屏幕变化过于频繁，无法跟踪。请在中途对它执行一次操作。",
};
