import type { channels as english } from "../../en/server/channels.ts";
import type { Translation } from "../../translation.ts";

export const channels: Translation<typeof english> = {
  "channel.too-many": ({ most }) => `一个项目最多可有 ${most} 个通知渠道，请先删除一个。`,
  "channel.does-not-sign": "此服务不使用签名：它的网址本身就是机密。请不要填写签名密钥。",
  "channel.needs-secret": "Webhook 需要用于签名的密钥。请自拟一个，并同时告知接收方。",
  "request.not-a-web-url": "请填写以 https:// 或 http:// 开头的完整地址，不要包含其他内容。",
  "public-url.fixed": "此项由 TAPPROOF_PUBLIC_URL 设定。请修改该变量并重启服务器。",
  "delivery.refused": ({ status, said }) => `被拒绝，错误码 ${status}（${said ?? "未给出原因"}）。`,
  "delivery.http-error": ({ status, said }) => `对方返回 HTTP ${status}${said ? `（${said}）` : ""}。`,
  "delivery.copy-url": "请确认机器人已启用且仍在群中，并重新复制它的网址。",
  "delivery.barred-content": "该服务禁止此消息中的某个词或链接。请检查服务器地址及消息中的名称。",
  "delivery.other-service": "响应不是来自该服务。请检查网址和渠道类型。",
  "delivery.bad-signature": "请检查签名密钥和此服务器的时钟。",
  "delivery.address-not-allowed": "请将此服务器的公网地址加入机器人的 IP 白名单。",
  "delivery.needs-keyword": "请将“Tapproof”设为机器人的关键词。",
  "delivery.security-settings":
    "请检查签名密钥、此服务器的时钟和机器人的 IP 白名单，或将“Tapproof”设为它的关键词。",
  "delivery.redirected": "不会跟随重定向：请填写重定向之后的网址。",
  "delivery.check-url": "请检查网址和签名密钥。",
  "delivery.unreachable": ({ problem }) => `${problem}。`,
  "delivery.broke-off": "响应中途断开。",
  "delivery.channel-off": "该渠道已被关闭。",
};
