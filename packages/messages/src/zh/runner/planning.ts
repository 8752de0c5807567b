import type { planning as english } from "../../en/runner/planning.ts";
import type { Translation } from "../../translation.ts";

const kinds = { app: "应用", url: "网址" };

export const planning: Translation<typeof english> = {
  "address.of-flag": ({ kind, text }) => `--${kind} “${text}”`,
  "address.of-run": ({ kind, text }) => `${kinds[kind]}“${text}”`,
  "address.of-suite": ({ file, kind, text }) => `${file}：${kinds[kind]}“${text}”`,
  "address.typed": ({ text }) => `“${text}”`,
  "address.is-path": ({ address }) =>
    `${address}是一个路径，只有在本机运行用例集文件时才能用作网址。\n  请填写网址，例如 https://example.com/shop`,
  "address.not-web": ({ address }) =>
    `${address}不是网址。\n  网址以 http://、https:// 或 file:// 开头，例如 https://example.com/shop`,
  "address.not-http": ({ address }) =>
    `${address}不是网址。\n  网址以 http:// 或 https:// 开头，例如 https://example.com/shop`,
  "address.not-link": ({ address, remedy }) =>
    `${address}不是手机能打开的链接。\n  链接以 https://、http:// 或应用自己的协议开头，例如 shop://cart。${remedy}`,
  "address.not-package": ({ address, remedy }) =>
    `${address}不是包名。\n  包名形如 com.example.shop。${remedy}`,
  "address.package-flag": "包名请用 --app 或“app:”指定。",
  "address.package-setting": "包名请填在“应用”中。",
  "address.link-flag": "链接请用 --url 或“url:”指定。",
  "address.link-setting": "链接请填在“网址”中。",

  "planning.no-case": "没有可运行的用例。",
  "planning.unknown-case": ({ name, nearest }) =>
    `--case “${name}”：没有这个名称或编号的用例。\n  是否想写“${nearest}”？`,
  "planning.only-app": ({ file }) =>
    `${file}：用例集只指定了应用，没有供浏览器打开的网址。\n  请加上 --phone 在手机上运行，或加上 --url https://example.com。`,
  "planning.no-address": ({ file, remedy }) => `${file}：用例集没有说明要测试哪个应用。\n  ${remedy}`,
  "planning.pass-app": "请加上 --app com.example.shop，或在用例集中添加“app:”。",
  "planning.pass-url": "请加上 --url https://example.com，或在用例集中添加“url:”。",
  "planning.from-step-one-case": ({ name }) =>
    `--from-step 只能用于一个用例。\n  请选定用例，例如 --case "${name}"。`,
  "planning.from-step-too-late": ({ step, name, steps }) =>
    `--from-step ${step}：“${name}”的最后一步是第 ${steps} 步。`,
  "planning.several-phones": ({ file, name }) =>
    `${file}：“${name}”需要多台手机，而 --phone 只连接一台。\n  请用 --server URL --pool NAME 运行，或用 --case 选择其他用例。`,
  "planning.unsupported-case": ({ file, name, why }) => `${file}：“${name}”：${why.replaceAll("\n", "\n  ")}`,
  "planning.unsupported-cases": ({ cases }) =>
    `${cases.join("\n")}\n  要运行其他用例，请给这些用例加上“skip”。`,
  "planning.too-deep": "嵌套层级太深，不能作为用例集的一部分。",

  "local-run.interrupted": "运行被中断。",
  "local-run.nothing-run": "没有运行任何用例：它们都是跳过或手工用例。",
  "local-run.unfinished": "运行尚未结束。",

  "planning.problem-in": ({ suite, text, remedy }) =>
    [`${suite}：${text}`, ...(remedy?.split("\n") ?? [])].join("\n  "),
  "planning.define-in-settings": ({ name }) =>
    `请在用例集设置、数据行或环境中给它赋值；如果要的是这段文字本身，请写成 $\${${name}}。`,

  "recording-file.problem": ({ file, problem }) => `${file}：${problem}`,
  "recording-file.too-large": ({ megabytes }) => `文件超过 ${megabytes} MB`,
  "recording-file.merge-conflict": "文件中有合并冲突",
};
