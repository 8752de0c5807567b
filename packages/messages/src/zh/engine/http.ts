import type { http as english } from "../../en/engine/http.ts";
import type { Translation } from "../../translation.ts";

export const http: Translation<typeof english> = {
  "http.redirecting-value": ({ variable }) => `${variable} 的值会把请求发往别处。请换一个值。`,
  "http.bad-address": ({ address }) =>
    `“${address}”不是网址。请以 https:// 或 http:// 开头，且不要包含用户名和密码。如果用例从网页开始，也可以只写 /路径。`,
  "http.body-too-large": ({ megabytes }) => `请求体超过 ${megabytes} MB。请减少发送的内容。`,
  "http.bad-header": ({ header }) => `请求头“${header}”只能是一行 ASCII 字符。请把这个值放进请求体。`,
  "http.not-a-number": ({ path }) => `与 ${path} 比较的值不是数字。`,
  "http.other-status": ({ status, wanted }) =>
    `状态码是 ${status}，应${wanted === undefined ? "在 200 到 299 之间" : `为 ${wanted}`}。`,
  "http.path-unreadable": ({ path }) => `无法读取 ${path}。`,
  "http.nothing-to-save": ({ path, variable }) => `${path} 不存在，无法保存为 ${variable}。`,
  "http.other-value": ({ found, wanted }) => `${found}，应${wanted}。`,
  "http.exist": "存在",
  "http.not-exist": "不存在",
  "http.contain": ({ value }) => `包含 ${value}`,
  "http.be": ({ bound }) => bound,
  "http.not-be": ({ value }) => `不等于 ${value}`,
  "hint.http-answer": ({ answer, notJson }) => `响应${notJson ? "（不是 JSON）" : ""}：${answer}`,
  "evidence.status": ({ status }) => `状态码 ${status}`,
  "evidence.path": ({ path, value }) => `${path} ${value === undefined ? "不存在" : `是 ${value}`}`,
  "evidence.answer": ({ parts }) => parts.join("，"),
  "http.answer-too-large": ({ megabytes }) => `响应超过 ${megabytes} MB。请减少请求的内容。`,
  "http.redirected": ({ origin }) => `请求被重定向到 ${origin}。如果这符合预期，请直接写那个地址。`,
  "http.too-many-redirects": ({ most }) => `请求被重定向超过 ${most} 次。请直接写最终的地址。`,
  "backend.too-slow": ({ origin, seconds }) => `${origin} 在 ${seconds} 秒内没有响应。`,
  "backend.no-answer": ({ origin, error }) => `${origin} 没有响应：${error.replace(/[.。]$/, "")}。`,
  "backend.not-available": "这里不能执行 HTTP 步骤。请从用例集中运行此用例。",
  "note.polled": ({ tries }) => `共请求了 ${tries} 次。`,
};
