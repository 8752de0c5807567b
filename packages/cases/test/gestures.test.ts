import { expect, test } from "vitest";
import { parseAction } from "../src/index.ts";

const [A, B] = [{ text: "A" }, { text: "B" }];

// biome-ignore format: one meaning a line
const meanings = [
  [{ kind: "taps", withinMs: 2000, targets: [A, B, A] }, 'Tap "A", "B" and "A" within 2 seconds | Within 2 s, tap "A", then "B", then "A" | 2 秒内依次点击“A”、“B”、“A”'],
  [{ kind: "pinch", scale: 3, targets: [A] }, 'Zoom in on "A" by 3x | Pinch "A" out by 3 times | 将"A"放大 3 倍 | 双指放大"A"三倍'],
  [{ kind: "pinch", scale: 0.5, targets: [] }, "Zoom out | Pinch in on the screen | 双指缩小"],
  [{ kind: "twist", degrees: -90, targets: [A] }, 'Rotate "A" 90 degrees counterclockwise | Twist "A" anticlockwise by 90° | 将"A"逆时针旋转 90 度'],
  [{ kind: "drag", targets: [A, B] }, 'Drag "A" to "B" | Drag and drop "A" onto "B" | Drag "A" and drop it on "B" | 将"A"拖到"B"上 | 拖动"A"到"B"'],
  [{ kind: "drag", holdMs: 2000, side: "up", targets: [A, B] }, 'Long-press "A" for 2 seconds and drag it above "B" | 长按"A" 2 秒后拖到"B"上方'],
  [{ kind: "drag", side: "right", share: 1, targets: [A] }, 'Drag "A" all the way right | Drag "A" to the right end | 将"A"向右拖到底'],
  [{ kind: "path", targets: [A, B] }, 'Draw through "A", "B" | Swipe through "A" -> "B" | 依次滑过"A"、"B"'],
  [{ kind: "pattern", value: "1-2-3", targets: [A] }, 'Draw the pattern 1-2-3 on "A" | 在"A"上绘制图案 1-2-3'],
  [{ kind: "pull", targets: [] }, "Pull to refresh | Pull down to refresh | Pull the list down to refresh | 下拉刷新"],
  [{ kind: "set", value: "70", targets: [{ ...A, role: "slider" }] }, 'Set the "A" slider to 70 | Drag the "A" slider to 70 | 将"A"滑块拖到 70'],
  [{ kind: "wheel", values: ["v"], column: 2, targets: [] }, 'Turn the second wheel to "v" | Pick "v" on the 2nd wheel | 将第二列滚到"v"'],
  [{ kind: "date", value: "2024-06-15", targets: [] }, 'Pick the date "2024-06-15" | Set the date to 2024-06-15 | 选择日期"2024-06-15"'],
] as const;

test.each(meanings)("%j means the same in each wording", (form, wordings) => {
  for (const text of wordings.split(" | "))
    expect(parseAction(text), text).toEqual({ kind: "literal", form });
});

test.each([
  'Set "Status" to "Busy"',
  "Set the alarm to 7",
  "Drag the photo to the bin",
  'Drag "A" to "B" unless it is full',
  'Zoom in on "A" by 50x',
  'Rotate "A" 0 degrees',
  'Tap "A", "B" within 2 hours',
])("%s is not taken for a gesture", (text) => {
  expect(parseAction(text).kind).toBe("free");
});
