import type { pictures as english } from "../../en/engine/pictures.ts";
import type { Translation } from "../../translation.ts";

export const pictures: Translation<typeof english> = {
  "check.cannot-judge": ({ name }) => `无法判断${name}。`,
  "canvas.only-first-read": ({ count }) => `可见区域之外的画布只读取了前 ${count} 个。`,
  "canvas.longer-line": ({ line, wanted }) =>
    `画布中有一行“${line}”，而从像素看不出一段文字在哪里结束。\n请写出整行，或检查包含“${wanted}”的文字。`,
  "canvas.similar-text": ({ text }) => `画布中似乎写着“${text}”，与目标过于相似，无法区分。`,
  "canvas.unsure-at": ({ x, y }) =>
    `画布中 ${x},${y} 处的内容可能就是这段文字，但无法准确识别。\n请改用自由描述，让模型来看。`,
  "canvas.unreadable": "无法读取画布或内嵌页面：其中没有清晰的文字、没有完整显示，或无法截图。",
  "canvas.other-script": "画布中只能识别英文和简体中文。",
  "canvas.no-roles": ({ role }) => `画布中只能依据文字，无法识别${role}。`,
  "canvas.no-neighbours": "两者都在画布中，无法确定哪些内容属于一组。",
  "canvas.only-text": "屏幕上有画布，其中只能依据文字。",
  "canvas.value-unsure": ({ near, isNumber }) =>
    `无法从画布中准确识别“${near}”旁的${isNumber ? "数字" : "文字"}。`,
  "canvas.part-unsure": "画布中有一部分无法准确识别。",
  "canvas.brief-missed": "画布只能间隔查看，其中短暂出现的文字可能会被漏掉。",
  "canvas.not-read-before": "操作之前没有读取画布。",
  "canvas.flicker": "它出现后又消失了，而从像素无法区分提示和闪烁。如果它本就会消失，请改用“出现”。",
  "canvas.no-state": "它画在画布上，无法得知它的状态。",
  "canvas.too-alike": "两者过于相似，在画布中无法区分。",
  "canvas.no-longer-drawn": "它曾被画在画布上，但现在已读不到。",
  "hint.check-lasting-text": "请改为检查会留在屏幕上的文字。",
  "canvas.icon-several": ({ count }) => `录制的图标在画布中出现了 ${count} 处。`,
  "canvas.icon-not-found": "画布中未找到录制的图标。",
  "canvas.touch-only": "它画在图片中，只能点击、长按、滑动或拖动。",
  "visual.not-alone": "基线只能在单独的一条预期中比较。",
  "visual.no-suite": "基线属于用例集，而这一步不在任何用例集中。",
  "remedy.save-in-suite": "请把用例保存到用例集中再运行。",
  "visual.all-masked": "遮罩和机密几乎盖住了整张图片，没有可比较的内容。",
  "visual.unreadable": ({ baseline, error }) => `无法读取基线“${baseline}”：${error}`,
  "visual.not-proposed": ({ baseline, error }) => `无法提交基线“${baseline}”：${error}`,
  "visual.not-kept": "新图片未能保存。",
  "visual.no-baseline": ({ baseline, profile }) =>
    `基线“${baseline}”在 ${profile} 上还没有已批准的图片，因此未作比较。`,
  "visual.differs": ({ name, baseline, pixels, percent, tolerance }) =>
    `${name}与基线“${baseline}”不一致：有 ${pixels} 个像素（${percent}%）不同${tolerance ? `，允许 ${tolerance}%` : ""}。`,
  "visual.other-size": ({ name, baseline, size, before }) =>
    `${name}与基线“${baseline}”不一致：现在是 ${size} 像素，原来是 ${before}。`,
  "visual.restless": ({ name }) =>
    `${name}一直在变化，无法与基线比较。\n请排除会动的部分，例如：……，忽略“时钟”。`,
  "visual.no-size": ({ name }) => `${name}没有可供比较的大小。`,
  "visual.picture-withheld": "没有可比较的图片。屏幕正在旋转，或显示了无法遮盖的机密。",
  "visual.no-picture": "没有可比较的图片。设备没有给出截图。安全屏幕和浏览器自身的对话框无法截图。",
  "evidence.looks-same": ({ name, baseline, profile, differing, masked }) =>
    `${name}与 ${profile} 上的基线“${baseline}”一致：${differing ? `${differing}% 的像素不同` : "没有像素不同"}${masked ? `，${masked}% 被遮罩` : ""}`,
  "remedy.approve-in-review": "如果新图片是对的，请在“审核 › 视觉基线”中批准。",
  "remedy.save-to-approve": "保存并运行用例后，才有可批准的图片。",
};
