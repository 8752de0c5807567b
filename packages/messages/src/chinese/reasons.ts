/** Why a step or a case did not pass. `index.ts` says what may fill each blank. */
export const reasons: Record<string, string> = {
  // What the screen shows
  "{name} is not shown.": "未显示{0}。",
  "{name} is not shown; the screen is still loading.": "未显示{0}，屏幕仍在加载。",
  "{name} is shown.": "显示了{0}。",
  "{name} was shown: {sentence}.": "出现过{0}：{1}。",
  "{name} was not found.": "未找到{0}。",
  "{name} was not found: nothing says {text}.": "未找到{0}：屏幕上没有{1}。",
  "{name} did not come: the list is still loading.": "未出现{0}：列表仍在加载。",
  "{name} is not in view.": "{0}不在可见区域内。",
  "{name} is on the page, only scrolled out of view.": "{0}仍在页面上，只是滚出了可见区域。",
  "{name} cannot be brought into view: it stays under something or off the screen.":
    "无法让{0}进入可见区域：它始终被遮挡或在屏幕之外。",
  "{name} is covered by {cover}.": "{0}被{1}遮挡。",
  "{name} is still there, under {cover}.": "{0}仍然存在，只是被{1}遮挡。",
  "{name} is only in a toast from before the action.": "{0}只出现在操作之前的提示中。",
  "{name} is only a part of {text}.": "{0}只是{1}的一部分。",
  "{name} was never there, so it cannot have disappeared.": "{0}从未出现过，因此谈不上消失。",
  "{name} was there before the action and only stayed, so it did not appear.":
    "{0}在操作之前就已存在，并不是新出现的。",
  "{name} is still there, under a screen that may be an advert or a new page.":
    "{0}仍然存在，遮挡它的可能是广告，也可能是新页面。",
  "{name} shows {text} after {text} was chosen.": "选择{2}后，{0}显示的是{1}。",
  "{name} is on one line with {name}, which may be read from either side.":
    "{0}与{1}在同一行，无法确定这一行的阅读方向。",
  "The screen may still be loading ({text} shows), which does not prove that {name} is absent.":
    "屏幕可能仍在加载（显示{0}），无法证明{1}不存在。",
  "The screen is still loading, which proves no count.": "屏幕仍在加载，无法确定个数。",
  "{name} is in view once, and should be {bound}.": "{0}可见 1 处，应{1}。",
  "{name} is in view {number} times, and should be {bound}.": "{0}可见 {1} 处，应{2}。",
  "{text} is not shown, and the statement may or may not need it.":
    "未显示{0}，无法确定这条预期是否要求显示它。",
  "{name} is {state}.": "{0}{1}。",
  "{name} is still {state} after the tap.": "点击后，{0}仍{1}。",
  "{name} has the value {text}, not {text}.": "{0}的值是{1}，应为{2}。",
  "{name} has the value {text}, which it should not be.": "{0}的值不应是{1}。",
  "{name} is empty, not {text}.": "{0}为空，应为{1}。",
  "{name} holds {text} after typing.": "输入后，{0}的内容是{1}。",
  "{name} is empty after typing.": "输入后，{0}仍为空。",
  "{name} is not above {name}.": "{0}不在{1}上方。",
  "{name} is not to the left of {name}.": "{0}不在{1}左侧。",
  "{name} is not before {name}.": "{0}不在{1}之前。",
  "{name} is in view once; it should be {bound}.": "{0}可见 1 处，应{1}。",
  "{name} is in view {number} times; it should be {bound}.": "{0}可见 {1} 处，应{2}。",
  "No new {name} appeared: there were {number}, and there are {number}.":
    "没有新出现{0}：之前有 {1} 个，现在有 {2} 个。",
  "{number} elements match {name}.": "有 {0} 个元素与{1}匹配。",
  "The number next to {text} is {number}; it should be {bound}.": "{0}旁的数字是 {1}，应{2}。",
  "There is no number next to {text}.": "{0}旁没有数字。",
  "There is no text next to {text}.": "{0}旁没有文字。",
  "More than one number is next to {text}: {texts}.": "{0}旁有多个数字：{1}。",
  "More than one text is next to {text}: {texts}.": "{0}旁有多段文字：{1}。",
  "The text next to {text} is {text}, not {text}.": "{0}旁的文字是{1}，应为{2}。",
  "The text next to {text} is {text}, which does not match {text}.": "{0}旁的文字是{1}，与{2}不匹配。",
  "{cover} is in the way.": "被{0}挡住了。",
  "The screen is still loading or blank.": "屏幕仍在加载或是空白的。",
  "The screen is still loading or blank, which proves nothing absent.":
    "屏幕仍在加载或是空白的，无法证明内容不存在。",
  "The screen is blank, which does not prove that {name} is absent.": "屏幕是空白的，无法证明{0}不存在。",
  "The screen is still loading (a spinner shows), which does not prove that {name} is absent.":
    "屏幕仍在加载，无法证明{0}不存在。",
  "An interrupt does not go away: {words}": "弹窗处理后仍未消失：{0}",
  "The status is {number}, and should be {number}.": "状态码是 {0}，应为 {1}。",
  "The status is {number}, and should be from 200 to 299.": "状态码是 {0}，应在 200 到 299 之间。",
  // Hints
  "{name} cannot be judged.": "无法判断{0}。",
  "It was drawn in a canvas, and is not to be read there now.": "它曾被画在画布上，但现在已读不到。",
  "A canvas is seen only now and then, so a brief text in it can be missed.":
    "画布只能间隔查看，其中短暂出现的文字可能会被漏掉。",
  "Check a text that stays on the screen instead.": "请改为检查会留在屏幕上的文字。",
  "Nearest: {texts}.": "最接近的是：{0}。",
  "The screen shows {texts}.": "屏幕上显示{0}。",
  "The screen shows {texts} and more.": "屏幕上显示{0}等。",
  "The screen is blank.": "屏幕是空白的。",
  "Say which one: {name}.": "请指明是哪一个，例如{0}。",
  "Say which one: {name}, or {name}.": "请指明是哪一个，例如{0}或{1}。",
  "There is 1 match for {text} elsewhere.": "别处有 1 个{0}。",
  "There are {number} matches for {text} elsewhere.": "别处有 {0} 个{1}。",
  "There is 1 match in all.": "总共只有 1 个。",
  "There are {number} matches in all.": "总共只有 {0} 个。",
  "It is on the page. If that is right, add: Scroll to {name}.":
    "它在页面上。如果这符合预期，请加一步：滚动到{0}。",
  "{sentence}, and went again.": "{0}，随后消失。",
  "This held at first, and then the app took it back: {sentence}": "起初成立，但随后被应用撤回：{0}",
  "{text} took its place.": "取而代之的是{0}。",
  "If it is meant to be replaced, write: {name} appears.": "如果它本就会被替换，请写：出现{0}。",
  "The next case had begun, and may be the cause.": "下一个用例已经开始，可能是它造成的。",
  "{words} had no answer after {number} s, and the server may yet refuse it.":
    "{0} 在 {1} 秒后仍无响应，服务器仍可能拒绝它。",
  "The app was still waiting for {words}.": "应用仍在等待 {0}。",
  "{words} answered with HTTP {number}.": "{0} 返回了 HTTP {1}。",
  "If the case is about that page, make the next step check a text that is on it.":
    "如果用例要测的正是该页面，请在下一步检查页面上的一段文字。",
  "The page went blank after an uncaught error.": "页面在未捕获的错误之后变成空白。",
  "The page's process was killed from outside, perhaps for want of memory. Run the case again.":
    "页面进程被外部终止，可能是内存不足。请重新运行用例。",
  "A toast from before the action said it, and no new one came.":
    "操作之前的提示中有这段文字，但没有出现新的提示。",
  'It stands in a field. To check that, write: "FIELD" has the value {text}.':
    "它在输入框中。要检查它，请写：“输入框名称”的值为{0}。",
  "If that is what you mean, quote all of it, or write: {name} is shown.":
    "如果指的就是它，请引用完整的文字，或写：显示{0}。",
  "If that is what you mean, quote all of it, or write: {name} is still shown.":
    "如果指的就是它，请引用完整的文字，或写：仍然显示{0}。",
  "If that is what you mean, quote all of it, or write: {name} appears.":
    "如果指的就是它，请引用完整的文字，或写：出现{0}。",
  "If that is what you mean, quote all of it, or write: {name} appears again.":
    "如果指的就是它，请引用完整的文字，或写：新出现{0}。",
  "If that is what you mean, quote all of it, or write: {name} disappears.":
    "如果指的就是它，请引用完整的文字，或写：不再显示{0}。",
  'If it need not have been there, check that it "is not shown".': "如果它不一定出现过，请改用“不显示”。",
  'If that is enough, check that it "is shown". If one more should come, say where, or check that it "appears again".':
    "如果这样就够了，请改用“显示”。如果应该再多一个，请指明位置，或改用“新出现”。",
  'If it is meant to come and go, check that it "disappears".': "如果它本就会出现后消失，请改用“消失”。",
  "Close that first, or check a text that is on it.": "请先关闭它，或检查它上面的文字。",
  'Check that one "is to the left of" the other.': "请改用“在……左边”。",
  'Write that it "is shown", or "is not shown".': "请改用“显示”或“不显示”。",
  "Name a text that is closer to the one you mean.": "请改用离目标更近的文字。",
  "If the field should change what is typed, check its value in the next step.":
    "如果输入框本就会改写输入的内容，请在下一步检查它的值。",
  // Baselines
  "There is no approved baseline {text} for {words}, so nothing was compared.":
    "基线{0}在 {1} 上还没有已批准的图片，因此未作比较。",
  "The screen does not match the baseline {text}: {number} pixels ({words}) differ, and none may.":
    "屏幕与基线{0}不一致：有 {1} 个像素（{2}）不同。",
  "{name} does not match the baseline {text}: {number} pixels ({words}) differ, and none may.":
    "{0}与基线{1}不一致：有 {2} 个像素（{3}）不同。",
  "If the new picture is right, approve it in the web app, under Review › Baselines.":
    "如果新图片是对的，请在“审核 › 视觉基线”中批准。",
  "Save the case and run it, to have a picture to approve.": "保存并运行用例后，才有可批准的图片。",
  // The model, and healing
  "The expectation does not hold: {words}": "预期不成立：{0}",
  "The verifier could not tell: {words}": "校验模型无法判断：{0}",
  "The agent could not make out what to do: {words}": "模型不明白该做什么：{0}",
  "The agent got lost and gave up. Its last warning: {words}": "模型多次尝试未果，已放弃。最后一次警告：{0}",
  "The agent gave up ({words}), but the screen does not show the app to be at fault.":
    "模型已放弃（{0}），但屏幕不能证明是应用的问题。",
  "Reword the step.": "请换一种写法。",
  "Split the step into smaller ones.": "请把这一步拆小。",
  "Split the step into smaller ones, or write it in a literal form.": "请把这一步拆小，或改用字面写法。",
  "At the sub-goal: {words}": "所在子目标：{0}",
  "This step is free-form, so it needs a model, and none is set.":
    "这一步是自由描述，需要模型，但尚未设置模型。",
  "{words} is not the name of exactly one thing on screen, so this step needs a model, and none is set.":
    "{0} 不是屏幕上某个唯一元素的名称，因此这一步需要模型，但尚未设置模型。",
  "{sentence} Healing the step needs a model, and none is set.": "{0}自愈这一步需要模型，但尚未设置模型。",
  "{sentence} Judging the expectation afresh needs a model, and none is set.":
    "{0}重新判断预期需要模型，但尚未设置模型。",
  "Set TAPPROOF_MODEL to provider/model, with the provider's key, or write the step in a literal form with quotes.":
    "请在“设置 › 模型”或 TAPPROOF_MODEL 中设置模型，或改用带引号的字面写法。",
  "The step quotes it, so nothing else will do.": "步骤引用了这段文字，因此不能用其他元素代替。",
  "A heal of this step was rejected. If the app is meant to be so, record the case again.":
    "这一步的自愈已被拒绝。如果应用本该如此，请重新录制用例。",
  "A step healed, which a strict run does not allow: {words}": "严格模式不允许自愈，而这一步发生了自愈：{0}",
  "Accept or reject the heal in review.": "请在“审核”中接受或拒绝这次自愈。",
  "The run has spent its budget of {number} tokens. Raise it, or write this step literally.":
    "本次运行已用完 {0} 个 token 的预算。请提高预算，或改用字面写法。",
  // Cases and runs
  "Set-up did not pass: {sentence}": "前置步骤未通过：{0}",
  "The steps passed, but teardown did not: {sentence}": "步骤已通过，但后置步骤未通过：{0}",
  "The case has no expectation, so it shows only that its steps could be done.":
    "此用例没有预期，只能说明各步骤可以执行。",
  "No device was ready for {number} s. {text} is not connected.": "等待 {0} 秒仍没有可用的设备。{1}未连接。",
  "Not run. {sentence}": "未运行。{0}",
  "The run was cancelled by {words}.": "运行已被 {0} 取消。",
  "The run was stopped.": "运行已停止。",
  "The run reached its time limit of {number} s.": "运行已达到 {0} 秒的时限。",
  "The case reached its time limit of {number} s. Raise the limit, or split the case.":
    "用例已达到 {0} 秒的时限。请放宽时限，或拆分用例。",
  "The server was stopped during the case.": "用例运行期间服务器被停止。",
  "The server that was running the case was lost.": "运行此用例的服务器已失联。",
  "The server lost touch with its database.": "服务器与数据库的连接已中断。",
  "Its device has been revoked or removed.": "所用设备已被吊销或删除。",
};
