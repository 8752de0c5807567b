import { defineStrings } from "../language/strings.ts";

export const useAllowListStrings = defineStrings(
  {
    title: "Allow-list",
    about:
      "The hosts that this server's own browser and its notifications may reach. Phones and joined browsers use their own networks.",
    hosts: "Hosts",
    forms:
      "One to a line: a name, *.name, an address or a range, each with :port if you wish. # begins a comment.",
    open: "There is no list, so public hosts may be reached, and the private hosts above. With a list, only what it names may be.",
    closed: "Only these may be reached. Include what your app loads from elsewhere, and your chat service.",
    tryLabel: "Try a URL against the saved list",
    tryHint: "Nothing is sent to it.",
    check: "Check",
    allowed: "Allowed",
    blocked: "Blocked",
    privateTitle: "Private hosts",
    privateAbout:
      "Cases reach this machine and its networks only where an admin has named the host: by a run, a suite, an environment, or here.",
    onlyAdmins:
      "This server has no testers, so cases may reach any host. Once it has one, a host on this machine or its networks is open only if an admin has named it.",
    columns: ["Host", "State", "Since"],
    refused: "Refused",
    namedBy: (name: string) => `Open, named by ${name}`,
    inUse: "Open, in use before the upgrade",
    openHost: "Open",
    openNamed: (host: string) => `Open ${host}`,
    opened: (host: string) => `${host} is open. Run again.`,
    closeHost: "Close",
    closeNamed: (host: string) => `Close ${host}`,
    wasRefused: (host: string) =>
      `${host} is a private host. If you open it, every tester's cases can reach it.`,
    addLabel: "Open a private host",
    addHint: "A name, *.name, an address or a range. Without a port, all its ports are open.",
  },
  {
    title: "访问白名单",
    about: "本服务器的内置浏览器和通知可以访问的主机。手机和接入的浏览器使用各自的网络，不受此限制。",
    hosts: "主机",
    forms: "每行一个：域名、*.域名、IP 地址或网段，均可加 :端口。# 之后为注释。",
    open: "当前没有白名单：可以访问公网主机和上方的内网主机。设置白名单后，仅可访问其中的主机。",
    closed: "仅可访问以下主机。请把应用依赖的其他站点和通知服务也加进来。",
    tryLabel: "用已保存的白名单检查网址",
    tryHint: "不会向该网址发送请求。",
    check: "检查",
    allowed: "允许访问",
    blocked: "已拦截",
    privateTitle: "内网主机",
    privateAbout:
      "本机和内网的主机须经管理员指定后，用例才能访问：可通过运行、用例集、环境指定，也可在此处开放。",
    onlyAdmins:
      "本服务器还没有测试人员，用例可以访问任何主机。有了测试人员后，本机和内网的主机须经管理员指定才会开放。",
    columns: ["主机", "状态", "时间"],
    refused: "已拒绝",
    namedBy: (name) => `已开放，由 ${name} 指定`,
    inUse: "已开放，升级前已在使用",
    openHost: "开放",
    openNamed: (host) => `开放 ${host}`,
    opened: (host) => `已开放 ${host}，请重新运行。`,
    closeHost: "关闭",
    closeNamed: (host) => `关闭 ${host}`,
    wasRefused: (host) => `${host} 是内网主机。开放后，所有测试人员的用例都能访问它。`,
    addLabel: "开放内网主机",
    addHint: "域名、*.域名、IP 地址或网段。不写端口则开放全部端口。",
  },
);
