import { defineStrings } from "../language/strings.ts";

export const t = defineStrings(
  {
    oldNode: (version: string, oldest: string) =>
      `This is ${version}. Get ${oldest} or later from https://nodejs.org.`,
    writable: (folder: string) => `${folder} can be written.`,
    noSandboxAsRoot: "It has no sandbox, because Chromium gives root none. Run Tapproof as another user.",
    noSandbox:
      "It has no sandbox, because this system allows it none.\nIn a container, use Tapproof's seccomp.json. Elsewhere, allow user namespaces, or install Google Chrome.",
    noBrowser: "None was found. A run on a phone needs none.",
    browserWorks: (browser: string) => `${browser} opened a page and took a frame.`,
    answered: (model: string, withImage: boolean, time: string) =>
      `${model} answered a step's request ${withImage ? "with an image" : "as text only"} in ${time}.`,
    noModel: "None is set, so only literal steps can run.",
    model: "Model",
    agent: "Agent model",
    verifier: "Verifier model",
    ok: "ok",
    note: "note",
    fault: "fault",
    phoneWorks: (phone: string) => `${phone} read its screen and took a frame.`,
    dataFolder: "Data folder",
    browser: "Browser",
    phone: "Phone",
    interrupted: "The checks were interrupted.",
  },
  {
    oldNode: (version, oldest) =>
      `当前版本是 ${version}。请从 https://nodejs.org 安装 ${oldest} 或更高版本。`,
    writable: (folder) => `${folder} 可以写入。`,
    noSandboxAsRoot: "它没有沙箱，因为 Chromium 不为 root 提供沙箱。请换一个用户运行 Tapproof。",
    noSandbox:
      "它没有沙箱，因为此系统不允许。\n在容器中，请使用 Tapproof 的 seccomp.json；其他环境请允许用户命名空间，或安装 Google Chrome。",
    noBrowser: "未找到。在手机上运行不需要浏览器。",
    browserWorks: (browser) => `${browser} 已打开页面并截图。`,
    answered: (model, withImage, time) =>
      `${model} 用 ${time}回答了一个${withImage ? "带图片" : "纯文字"}的步骤请求。`,
    noModel: "未设置，因此只能运行字面步骤。",
    model: "模型",
    agent: "执行模型",
    verifier: "校验模型",
    ok: "正常",
    note: "注意",
    fault: "故障",
    phoneWorks: (phone) => `${phone} 已读取屏幕并截图。`,
    dataFolder: "数据文件夹",
    browser: "浏览器",
    phone: "手机",
    interrupted: "检查被中断。",
  },
);
