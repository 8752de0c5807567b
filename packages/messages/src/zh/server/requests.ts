import type { requests as english } from "../../en/server/requests.ts";
import type { Translation } from "../../translation.ts";
import { things } from "./things.ts";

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
};
