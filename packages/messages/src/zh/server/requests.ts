import type { requests as english } from "../../en/server/requests.ts";
import type { Translation } from "../../translation.ts";
import { things } from "./things.ts";

const types: Record<string, string> = {
  string: "文本",
  number: "数字",
  int: "整数",
  boolean: "布尔值",
  array: "列表",
  object: "对象",
};
const units: Record<string, string> = { string: " 个字符", array: " 项", file: " 字节" };

/** One of zod's issues, by its kind. */
function schemaIssue(issue: string, bound: string, of: string, inclusive: boolean): string | undefined {
  const amount = `${bound}${units[of] ?? ""}`;
  return {
    invalid_type: `应为${types[bound] ?? ` ${bound}`}`,
    too_small: `${inclusive ? "至少为" : "必须大于"} ${amount}`,
    too_big: `${inclusive ? "最多为" : "必须小于"} ${amount}`,
    invalid_value: `只能是以下之一：${bound}`,
    unrecognized_keys: `无法识别的字段：${bound}`,
    invalid_format: "格式不正确",
    invalid_union: "不符合任何一种允许的形式",
  }[issue];
}

export const requests: Translation<typeof english> = {
  "request.no-such": ({ thing }) => `找不到该${things[thing]}，它可能已被删除。`,
  "request.no-route": "没有此接口。/api/openapi.json 列出了全部接口。",
  "request.media-type": "此接口不接受该类型的请求体。发送 JSON 时请带上“Content-Type: application/json”。",
  "request.too-large": ({ megabytes }) => `请求体过大：此接口最多接受 ${megabytes} MB。请分批发送。`,
  "request.gone": "此内容已不存在，它可能已被删除。",
  "request.name-taken": "该名称已被使用，请换一个。",
  "request.unstorable": "请求中含有无法存储的字符或数字，请将其删除。",
  "server.disk-full": "服务器或其数据库的磁盘已满。释放空间后会自动恢复。",
  "server.database-down": "无法连接数据库，请稍后重试。",
  "server.fault": ({ id }) => `服务器内部出错，日志中的编号为 ${id}。`,
  "access.signed-out": "请先登录，或以“Authorization: Bearer TOKEN”发送 API 令牌。",
  "access.cross-site": "此请求来自其他站点。请使用 Tapproof 自己的页面，或使用 API 令牌。",
  "request.too-deep": ({ most }) => `请求体的嵌套超过 ${most} 层，请将其展平。`,
  "request.too-many-entries": ({ most }) => `请求体中有一处列出了超过 ${most} 项，请分批发送。`,
  "request.bad-cursor": "此游标不属于该列表。请发送上一页的“next”，或不带游标。",
  "request.bad-field": ({ place, problem, issue, bound, of, inclusive }) =>
    `${place}：${schemaIssue(issue, bound, of, inclusive) ?? problem}`,
  "request.too-many-values": ({ most }) => `最多 ${most} 个。`,
  "request.needs-note": "请说明哪里出了问题。",
};
