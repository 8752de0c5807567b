/** Why the server would not do what a person asked. */
export const refusals: Record<string, string> = {
  "The username or the password is wrong.": "用户名或密码错误。",
  "Nothing says which app to explore. Give its address, or choose a suite that has one.":
    "未指定要探索的应用。请填写地址，或选择带有地址的用例集。",
  "This URL cannot be used: {sentence}.": "无法使用此网址：{0}。",
  "{words} is a private host that no admin has named; an admin can open it in Settings › Allow-list":
    "{0} 是内网主机，尚未经管理员指定；管理员可在“设置 › 访问白名单”中开放",
  "The app may not be to blame: {words} was blocked ({sentence}).": "可能不是应用的问题：{0} 被拦截（{1}）。",
  "The app may not be to blame: {words} got no answer ({sentence}).":
    "可能不是应用的问题：{0} 没有得到响应（{1}）。",
  "The first screen has no control that only navigates, so nothing was tried. Allow writes to tap the others.":
    "首个页面没有仅用于导航的控件，因此未做任何尝试。允许写入后才会点击其他控件。",
  "The current password is wrong.": "当前密码错误。",
  "There have been too many failed tries. Try again in {number} min.": "失败次数过多，请 {0} 分钟后再试。",
  "This code is wrong, used or expired. Copy it from the server's console.":
    "此验证码有误、已使用或已过期。请从服务器控制台复制。",
  "This link has been used, or has expired. Ask an admin for a new one.":
    "此链接已使用或已过期。请向管理员索取新链接。",
  "This is the last admin who can sign in. Make someone else an admin first.":
    "这是最后一位能登录的管理员。请先将其他人设为管理员。",
  "There is no such {words}. It may have been deleted.": "找不到此内容，它可能已被删除。",
  "The device is not connected. Open its portal app, and try again.":
    "设备未连接。请打开设备上的 Portal 应用后重试。",
  "The device is busy or not ready. Try again shortly, or choose another.":
    "设备正忙或未就绪。请稍后重试，或选择其他设备。",
  "Every case of that run passed, so there is none to run again.": "那次运行的用例全部通过，没有需要重跑的。",
  "This needs the role {text}, and yours is {text}. Ask an admin.":
    "此操作需要{0}角色，而你的角色是{1}。请联系管理员。",
  "No device is named {text}. The Devices page lists them.": "没有名为{0}的设备。请在“设备”页查看。",
  "Steps are running on this device. Wait for them, or stop them.":
    "此设备正在执行步骤。请等待完成，或将其停止。",
  "Someone else has changed this schedule. Open it again to see how.":
    "其他人修改了此定时任务。请重新打开查看。",
  "Give the whole URL, beginning with https:// or http://, and nothing else.":
    "请填写以 https:// 或 http:// 开头的完整地址，不要包含其他内容。",
  "No model is set. Choose one first.": "尚未设置模型，请先选择。",
  "The run has not ended yet. Ask again when it has.": "运行尚未结束，请结束后再试。",
  "{text} does not name a URL, which a browser needs. Set one in the suite, the environment or the run.":
    "{0}没有设置网址，而浏览器需要它。请在用例集、环境或本次运行中设置。",
  "{text} does not name an app or a URL. Set one in the suite, the environment or the run.":
    "{0}没有设置应用或网址。请在用例集、环境或本次运行中设置。",
};
