import type { stepLimits as english } from "../../en/cases/step-limits.ts";
import type { Translation } from "../../translation.ts";

const patternForms = "请使用 *、<text>、<number>、<digits>、<6 digits> 或 <letters>";

export const stepLimits: Translation<typeof english> = {
  "step.soft-action": "只有预期可以是软断言：动作之后的步骤都依赖于它。",
  "step.waits-too-long": ({ minutes }) => `一个步骤最多等待 ${minutes} 分钟。`,
  "step.looks-back-too-far": ({ most }) => `预期回看的步骤数应为 1 到 ${most} 的整数。`,
  "step.bad-repeat-count": ({ most }) => `重复次数应为 1 到 ${most} 的整数。`,
  "step.bad-tap-count": ({ most }) => `点击次数应为 1 到 ${most} 的整数。`,
  "step.bad-tap-time": ({ seconds }) => `连续点击的时限应大于零，且不超过 ${seconds} 秒。`,
  "step.pinch-too-far": "一次双指缩放最多 5 倍。如需更多，请重复该步骤。",
  "step.bad-rotation": "双指旋转的角度应为 1 到 360 度。",
  "step.held-too-long": "拖动前最多按住 20 秒。",
  "step.drag-too-far": "拖动的距离最多为屏幕的 100%。",
  "step.bad-location": "定位先写纬度（-90 到 90），再写经度（-180 到 180）。",
  "step.unreadable-visual-check":
    "无法理解这条视觉检查。请给每个名称加上引号，例如：屏幕与基线“购物车”一致，忽略“时钟”和顶部 10%，容差 0.5%。",
  "step.bad-baseline-name": "基线的名称应包含文字或数字，且不超过 100 个字符。",
  "step.mask-covers-all": "忽略的区域不能覆盖全部，必须留下可比较的内容。",
  "step.tolerance-too-high": ({ most }) => `容差最多为 ${most}%。会变化的内容请改用“忽略”排除。`,
  "step.unknown-placeholder": ({ placeholder }) =>
    `${placeholder} 在模式中没有含义。${patternForms}；若要表示这个符号本身，请写 \\<。`,
  "step.regular-expression": `模式不是正则表达式。${patternForms}。`,
};
