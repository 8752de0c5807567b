import type { actions as english } from "../../en/engine/actions.ts";
import type { Translation } from "../../translation.ts";
import { quotedList } from "./phrasing.ts";

export const actions: Translation<typeof english> = {
  "action.typed-differs": ({ name, holds, cleared }) =>
    `${cleared ? "清空" : "输入"}后，${name}${holds === "" ? "仍为空" : holds === undefined ? "的内容与输入不符" : `的内容是“${holds}”`}。`,
  "hint.check-value": "如果输入框本就会改写输入的内容，请在下一步检查它的值。",
  "action.not-toggled": ({ name, checked }) => `点击后，${name}仍${checked ? "已勾选" : "未勾选"}。`,
  "action.other-option": ({ name, shown, option }) => `选择“${option}”后，${name}显示的是“${shown}”。`,
  "action.in-round": ({ round, cause }) => `第 ${round} 轮：${cause}`,
  "action.after-rounds": ({ rounds, cause }) => `全部 ${rounds} 轮之后：${cause}`,
  "action.file-missing": ({ file }) => `用例集中没有文件“${file}”。\n请把它列在“files”下。`,
  "action.no-permission-asked": "系统没有请求权限。",
  "action.no-chooser-opened": ({ name }) => `${name}没有打开文件选择器。`,
  "action.no-chooser": ({ file }) =>
    `没有打开的文件选择器。\n请指明用什么打开它：在“选择文件”上传“${file}”。`,
  "action.bad-location": ({ latitude, longitude }) =>
    `${latitude}, ${longitude} 不是有效的位置。\n纬度应在 -90 到 90 之间，经度应在 -180 到 180 之间。`,
  "action.interrupt-stays": ({ when }) => `弹窗处理后仍未消失：${when}`,
  "case.interrupt-free-form": ({ step }) => `弹窗处理的步骤必须使用字面写法：${step}`,
  "note.interrupt": ({ when }) => `已处理弹窗：${when}`,
  "note.condition-false": ({ otherwise }) => `条件不成立，${otherwise ? "已执行另一个操作" : "未执行操作"}。`,
  "note.condition-held": ({ round, most }) => `条件在 ${round} 轮后成立（最多 ${most} 轮）。`,
  "note.remembered": ({ variable, value }) => `已记住 ${variable} = ${value}。`,
  "note.scrolled-to-ends": "已将每个列表滚动到两端。",
  "note.keyboard-closed": "已收起遮挡目标的键盘。",
  "note.waited": ({ what }) => `等待了${what}。`,
  "note.script-error": ({ error }) => `页面抛出了错误：${error}`,
  "gesture.bad-date": ({ text }) => `“${text}”不是日期。\n请把年份写在最前面，例如 2024-06-15。`,
  "gesture.bad-time": ({ text }) => `“${text}”不是时间。\n请写成 14:30 或 2:30 pm。`,
  "gesture.bad-pattern": ({ text }) =>
    `“${text}”不是图案。\n请给出 2 到 9 个点，编号从 1 到 9，例如 1-2-3-6-9。`,
  "gesture.targets-apart": ({ name }) =>
    `${name}与手势的其他目标不能同时可见。\n请先滚动到它们都可见，或分成几步。`,
  "gesture.targets-moved": "每次将要开始手势时，目标都已移动或被遮挡。",
  "gesture.not-settable": ({ name, value }) =>
    `${name}不是滑块、输入框或步进器，点击后也没有出现“${value}”。\n请写出设置它所需的点击。`,
  "gesture.changed-when-left": ({ name, from, to }) => `离开${name}后，它的值从 ${from} 变成了 ${to}。`,
  "gesture.at-limit": ({ name, value, upper }) => `${name}${upper ? "最高" : "最低"}只能到 ${value}。`,
  "slider.bad-number": ({ text }) => `“${text}”不是数字，不能用来设置滑块。`,
  "slider.no-value": ({ name }) =>
    `${name}没有以数字给出它的值。\n请按屏幕的比例拖动它，再检查应用显示的内容。`,
  "slider.slipped": ({ name, from, to }) => `松手后，${name}从 ${from} 变成了 ${to}。`,
  "slider.stuck": ({ name, value }) => `拖动时，${name}始终停在 ${value}。`,
  "slider.skips": ({ name, below, above, wanted }) =>
    `${name}可以拖到 ${below} 和 ${above}，但拖不到 ${wanted}。\n请给出它能停住的值。`,
  "note.slider": ({ value }) => `滑块的值是 ${value}。`,
  "stepper.skips": ({ name, wanted, value }) =>
    `${name}越过了 ${wanted}，到了 ${value}。\n请给出它能停住的值。`,
  "stepper.too-far": ({ name, value, taps }) => `点击 ${taps} 次后${name}是 ${value}，已达到一步的点击上限。`,
  "stepper.unreadable": ({ name }) => `点击后无法读取${name}。\n请直接点击它旁边的“+”或“-”。`,
  "note.stepper": ({ value }) => `步进器的值是 ${value}。`,
  "wheel.none": "屏幕上没有可识别的滚轮。\n请在上一步打开选择器。",
  "wheel.not-a-wheel": "看似滚轮的控件没有停在某一行上。\n如果它是列表，请直接点击那一行。",
  "wheel.not-reached": ({ wanted, turns }) => `拨动 ${turns} 次后，滚轮仍未到“${wanted}”。`,
  "wheel.slipped": ({ wanted, shown }) => `滚轮没有停在“${wanted}”，而是停在“${shown}”。`,
  "wheel.no-row": ({ wanted, rows, more }) =>
    `滚轮中没有“${wanted}”。它有${quotedList(rows)}${more > 0 ? `，另有 ${more} 行` : ""}。`,
  "wheel.too-few": ({ count }) => `选择器只有 ${count} 个滚轮。`,
  "wheel.moved-by-other": ({ from, to }) => `拨动另一个滚轮时，一个滚轮从“${from}”变成了“${to}”。`,
  "wheel.several": ({ count, value }) => `有 ${count} 个滚轮。\n请指明是哪一个：将第一个滚轮拨到“${value}”。`,
  "wheel.date-unclear": ({ texts }) =>
    `滚轮显示${quotedList(texts)}，无法区分年、月、日。\n请从左到右给出每个滚轮的行：将滚轮拨到“…”、“…”。`,
  "wheel.time-unclear": ({ count, time }) =>
    `有 ${count} 个滚轮可能对应时间 ${time}。\n请从左到右给出每个滚轮的行：将滚轮拨到“…”、“…”。`,
  "note.wheel": ({ text }) => `滚轮显示“${text}”。`,
};
