import type { Row } from "../verbs/verb.ts";

export const expectations: Row[] = [
  [
    "Shown",
    ['"X" is shown', '"X" should be visible', 'I see "X"', 'Wait for "X"'],
    ['显示"X"', '提示"X"', '看到"X"', '页面应该显示"X"'],
  ],
  ["On the screen now", ['"X" is still shown', '"X" stays visible'], ['仍然显示"X"', '"X"还在']],
  [
    "Shown as part of a text",
    ['Text containing "X" is shown', 'The page contains "X"'],
    ['显示包含"X"的文字', '页面包含"X"'],
  ],
  [
    "Not shown, not even as a toast",
    ['"X" is not shown', '"X" does not appear', 'I don\'t see "X"'],
    ['不显示"X"', '不出现"X"', '"X"不可见'],
  ],
  ["Was there, and is not now", ['"X" disappears', '"X" is no longer shown'], ['"X"消失', '不再显示"X"']],
  ["Came, however briefly", ['"X" appears'], ['出现"X"', '弹出"X"']],
  ["Shown anew", ['A new "X" appears', '"X" appears again'], ['新出现"X"', '再次出现"X"']],
  ["Not shown even briefly", ['"X" never appears'], ['从未出现"X"']],
  ["That the last action did something", ["The screen changes"], ["屏幕发生变化"]],
  ["Ticked or not", ['"X" is checked', '"X" is not checked'], ['"X"已选中', '"X"未选中']],
  ["Usable or not", ['"X" is enabled', '"X" is disabled'], ['"X"可用', '"X"不可用']],
  ["A field's value", ['"X" has the value "v"', 'The "X" field is empty'], ['"X"的值为"v"', '"X"输入框为空']],
  [
    "A number",
    ['The number next to "X" is 3', 'The number next to "X" is ${n} - 30', 'The number next to "X" is not 0'],
    ['"X"旁边的数字为 3', '"X"旁边的数字为 ${n} - 30', '"X"旁边的数字不等于 0'],
  ],
  [
    "A bound",
    ['The number next to "X" is at least 3', 'The number next to "X" is less than 9'],
    ['"X"旁边的数字不小于 3', '"X"旁边的数字小于 9'],
  ],
  ["A range, ends included", ['The number next to "X" is between 1 and 5'], ['"X"旁边的数字在 1 到 5 之间']],
  ["A text", ['The text next to "X" is "v"', 'The text next to "X" is not "${t}"'], ['"X"旁边的文字为"v"']],
  [
    "Variables alone",
    ["${after} is ${before} - 30", "${n} is more than 0", '${state} is "paid"'],
    ["${n} 大于 0", '${state} 等于"paid"'],
  ],
  [
    "A count",
    ['"X" is shown 3 times', 'There are at least 2 "X" buttons', 'The count of "X" is ${n} + 1'],
    ['显示 3 个"X"', '"X"的个数不少于 2'],
  ],
  [
    "A place",
    ['"A" is above "B"', '"A" is to the left of "B"', '"A" comes before "B"'],
    ['"A"在"B"上方', '"A"在"B"左边', '"A"排在"B"前面'],
  ],
  ["An order", ['"A", "B" and "C" are in this order'], ['依次显示"A"、"B"、"C"']],
  [
    "A [pattern](#patterns)",
    [
      'Text matching "Order <digits>" is shown',
      'The text next to "X" matches "*.pdf"',
      'The value of "X" matches "<6 digits>"',
    ],
    ['显示匹配"订单 <数字>"的文字', '"X"的值匹配"<6位数字>"'],
  ],
  [
    "Never, for a time",
    ['"X" never appears for 20 seconds', '"X" is not shown within 20 seconds'],
    ['20 秒内不出现"X"'],
  ],
  ["Never, until something holds", ['"X" never appears until "Y" is shown'], ['显示"Y"之前不出现"X"']],
  [
    "Never, over earlier steps",
    ['"X" never appeared during the last 3 steps', '"X" never appeared in this case'],
    ['最近 3 步中从未出现"X"', '整个过程中从未出现"X"'],
  ],
  [
    "With its own timeout",
    ['"X" is shown within 30 seconds', 'Wait up to 30 seconds for "X"'],
    ['30 秒内显示"X"'],
  ],
  ["Softly", ['"X" is shown (soft)', 'Softly expect "X" is shown'], ['显示"X"（软断言）']],
];

export const looks: Row[] = [
  ["The screen", ['The screen matches the baseline "N"'], ['屏幕与基线"N"一致']],
  ["One element, as any [target](steps.md#targets)", ['"X" matches the baseline "N"'], ['"X"与基线"N"一致']],
  [
    "Without some elements",
    [
      'The screen matches the baseline "N", ignoring "X"',
      'The screen matches the baseline "N", ignoring "X" and the image next to "Y"',
    ],
    ['屏幕与基线"N"一致，忽略"X"', '屏幕与基线"N"一致，忽略"X"和"Y"旁边的图片'],
  ],
  [
    "Without a value",
    ['The screen matches the baseline "N", ignoring the text next to "Y"'],
    ['屏幕与基线"N"一致，忽略"Y"旁边的文字'],
  ],
  [
    "Without a text, or a [pattern](steps.md#patterns)",
    [
      'The screen matches the baseline "N", ignoring text containing "X"',
      'The screen matches the baseline "N", ignoring text matching "<digits>"',
    ],
    ['屏幕与基线"N"一致，忽略包含"X"的文字', '屏幕与基线"N"一致，忽略匹配"<数字>"的文字'],
  ],
  [
    "Without an edge",
    [
      'The screen matches the baseline "N", ignoring the top 10%',
      'The screen matches the baseline "N", ignoring the bottom 10%',
    ],
    ['屏幕与基线"N"一致，忽略顶部 10%', '屏幕与基线"N"一致，忽略底部 10%'],
  ],
  [
    "With a tolerance",
    ['The screen matches the baseline "N", with a tolerance of 0.5%'],
    ['屏幕与基线"N"一致，容差 0.5%'],
  ],
];
