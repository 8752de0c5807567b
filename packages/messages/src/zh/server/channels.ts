import type { channels as english } from "../../en/server/channels.ts";
import type { Translation } from "../../translation.ts";

export const channels: Translation<typeof english> = {
  "channel.too-many": ({ most }) => `一个项目最多可有 ${most} 个通知渠道，请先删除一个。`,
  "channel.does-not-sign": "此服务不使用签名：它的网址本身就是机密。请不要填写签名密钥。",
  "channel.needs-secret": "Webhook 需要用于签名的密钥。请自拟一个，并同时告知接收方。",
  "request.not-a-web-url": "请填写以 https:// 或 http:// 开头的完整地址，不要包含其他内容。",
  "public-url.fixed": "此项由 TAPPROOF_PUBLIC_URL 设定。请修改该变量并重启服务器。",
};
