import { defaultHoldMs } from "@tapproof/cases";
import type { GestureForm } from "@tapproof/results";

type Both = [en: string, zh: string];

/** The gestures that the agent can make, as literal steps. `names` are their targets, in both languages. */
export function gestureLines(form: GestureForm, names: Both[], quoted: (text: string) => string): Both {
  const [[en, zh] = ["", ""], [toEn, toZh] = ["", ""]] = names;
  const [all, allZh] = [names.map(([name]) => name).join(", "), names.map(([, name]) => name).join("、")];
  const [on, onZh] = en ? [` on ${en}`, `在${zh}上`] : ["", ""];
  switch (form.how) {
    case "taps":
      return [`Tap ${all} in quick succession`, `快速点击${allZh}`];
    case "pinch":
      return form.scale > 1 ? [`Zoom in${on}`, `双指放大${zh}`] : [`Zoom out${on}`, `双指缩小${zh}`];
    case "twist": {
      const [way, wayZh] = form.degrees > 0 ? ["clockwise", "顺时针"] : ["counterclockwise", "逆时针"];
      const degrees = Math.abs(form.degrees);
      return [
        `Rotate ${en || "two fingers"} ${degrees} degrees ${way}`,
        `${onZh}双指${wayZh}旋转 ${degrees} 度`,
      ];
    }
    case "drag":
      return form.holdMs === defaultHoldMs
        ? [`Hold ${en} and drag it to ${toEn}`, `长按${zh}并拖到${toZh}`]
        : [`Drag ${en} to ${toEn}`, `将${zh}拖到${toZh}`];
    case "path":
      return [`Draw through ${all}`, `依次滑过${allZh}`];
    case "pattern":
      return [`Draw the pattern ${quoted(form.value)}${on}`, `${onZh}绘制图案${quoted(form.value)}`];
    case "pull":
      return [`Pull to refresh${on}`, `${onZh}下拉刷新`];
    case "wheel": {
      const rows = form.values.map(quoted);
      return [`Set the wheels to ${rows.join(", ")}`, `将滚轮拨到${rows.join("、")}`];
    }
    default:
      return [`Set ${en} to ${quoted(form.value)}`, `将${zh}设为${quoted(form.value)}`];
  }
}
