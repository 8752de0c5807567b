import type { elements as english } from "../../en/engine/elements.ts";
import type { Translation } from "../../translation.ts";

function nth(ordinal: number): string {
  return ordinal === -1 ? "最后一个" : `第${["一", "二", "三"][ordinal - 1] ?? ` ${ordinal} `}个`;
}

export const elements: Translation<typeof english> = {
  "name.element": ({ text, role, near, ordinal }) =>
    [near !== undefined && `“${near}”旁的`, ordinal && nth(ordinal), text !== undefined && `“${text}”`, role]
      .filter(Boolean)
      .join(""),
  "role.text": "文字",
  "role.heading": "标题",
  "role.button": "按钮",
  "role.link": "链接",
  "role.textbox": "输入框",
  "role.checkbox": "复选框",
  "role.radio": "单选框",
  "role.switch": "开关",
  "role.select": "下拉框",
  "role.option": "选项",
  "role.slider": "滑块",
  "role.tab": "标签页",
  "role.image": "图片",
  "role.list": "列表",
  "role.item": "列表项",
  "role.dialog": "对话框",
  "role.progress": "进度条",
  "role.surface": "画布",
  "role.group": "分组",
};
