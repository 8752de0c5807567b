import type { allowList as english } from "../../en/server/allow-list.ts";
import type { Translation } from "../../translation.ts";

export const allowList: Translation<typeof english> = {
  "allow-list.guarded": ({ host, address }) =>
    `${address ? `${host} 指向 ${address}，这` : `${host} `}是链路本地地址或云元数据地址，只有访问白名单中恰好列出该地址时服务器才会访问`,
  "outbound.refused": ({ place }) => `${place} 拒绝了连接`,
  "outbound.dropped": ({ place }) => `${place} 断开了连接`,
  "outbound.unknown-name": ({ place }) => `找不到域名 ${place}`,
  "outbound.lookup-failed": ({ place }) => `未能解析域名 ${place}`,
  "outbound.no-answer": ({ place }) => `${place} 没有响应`,
  "outbound.untrusted": ({ place, detail }) =>
    `${place} 的证书不受信任（${detail}）。如使用自己的证书颁发机构，请在启动服务器时设置 NODE_EXTRA_CA_CERTS`,
  "outbound.failed": ({ place, detail }) => `无法连接 ${place}：${detail ?? "原因不明"}`,
  "allow-list.web-only": "服务器只打开以 http:// 或 https:// 开头的网址",
  "allow-list.url-refused": ({ why }) => `无法使用此网址：${why}。`,
  "allow-list.not-listed": ({ host, port }) =>
    `${host}:${port} 不在服务器的访问白名单中；管理员可在“设置”中添加`,
  "allow-list.private-host": ({ host }) =>
    `${host} 是内网主机，尚未经管理员指定；管理员可在“设置 › 访问白名单”中开放`,
  "allow-list.too-many-hosts": ({ most }) => `最多可指定 ${most} 个主机。请关闭一些，并改用通配符或网段。`,
  "allow-list.bad-entry": "请填写域名、*.域名、IP 地址或如 10.0.0.0/8 的网段，可附带 :端口。",
  "allow-list.bad-prefix": ({ most }) => `此类网段应以 /0 到 /${most} 结尾。`,
  "allow-list.bad-address": "地址请写成 10.0.0.7，网段请写成 10.0.0.0/24。",
  "allow-list.bad-wildcard": "* 只能放在开头，如 *.example.com。",
  "allow-list.bad-scheme": "只能列出 Web 主机：http、https、ws 和 wss。",
  "allow-list.bad-port": "端口应为 1 到 65535 的数字，或如 3000-3999 的范围。",
  "allow-list.at-line": ({ line, entry, problem }) => `第 ${line} 行，“${entry}”：${problem}`,
  "allow-list.too-long": ({ most }) => `白名单最多可有 ${most} 项。请使用通配符或网段。`,
};
