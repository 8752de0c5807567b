import { defineStrings } from "../language/strings.ts";

export const t = defineStrings(
  {
    noToken: (unusable: boolean) =>
      `--server needs an API token in TAPPROOF_TOKEN${unusable ? ", with no spaces or accents" : ""}.\n  Make one under Settings in the web app.`,
    answered: (url: string, status: number, why: string) => `${url} answered ${status}. ${why}`.trim(),
    tokenRefused: (url: string) =>
      `${url} does not accept the token in TAPPROOF_TOKEN.\n  It may have been revoked. Make a new one under Settings in the web app.`,
    trustCertificate:
      "If its certificate is from your own authority, name that one's PEM file in NODE_EXTRA_CA_CERTS.",
    checkAddress: "Check the address, and that the server is running.",
    connectionFailed: (url: string, why: string, remedy: string) =>
      `The connection to ${url} failed: ${why}.\n  ${remedy}`,
    tooLarge: (url: string) =>
      `A proxy in front of ${url} refused this as too large (HTTP 413).\n  Raise its limit, which in nginx is client_max_body_size.`,
    moved: (url: string, target: string) =>
      `${url} sends its callers on to ${target}.\n  If that is the server, give that address.`,
    unexpectedAnswer: (url: string, status: number) =>
      `${url} did not answer as this release of Tapproof does (HTTP ${status}).\n  Check the address, and any proxy before it.`,
    back: "The server is back.",
    away: "The server is out of reach. Waiting for it for up to 5 minutes.",
    started: (number: number, suite: string, page: string) => `Run ${number} of "${suite}": ${page}`,
    waitingForDevice: "Waiting for a device",
    interrupted: "The run was interrupted.",
    inFile: (file: string, text: string) => `${file}: ${text}`,
    mayStillRun: (why: string, number: number, page: string) =>
      `${why}\n  Run ${number} may still be going: ${page}`,
    noSuch: (kind: "project" | "environment", given: string, known: string[]) =>
      `--${kind} "${given}": the server has no such ${kind}.\n  ${known.length > 0 ? `These are there: "${known.join('", "')}".` : "Make it in the web app first."}`,
    resolveConflicts: "Make the file agree with the server, or choose with --prefer file or --prefer server.",
    settings: "the suite's settings",
    named: (name: string) => `"${name}"`,
    replaced: (file: string, by: string, what: string) =>
      `${file} replaced the edit that ${by} made to ${what}. It is kept under History.`,
    deleted: (file: string, what: string) => `${file}: ${what} was deleted on the server, and is not run.`,
    kept: (file: string, what: string, fields: readonly string[]) =>
      `${file}: the server's edits to ${what} stay, and apply to this run: ${fields.join(", ")}.`,
    more: (file: string, more: number) => `${file}: and ${more} more.`,
    onlyOnServer: (file: string, cases: number) =>
      `${file}: cases that only the server has stay there, and are not run: ${cases}.`,
  },
  {
    noToken: (unusable) =>
      `--server 需要在 TAPPROOF_TOKEN 中提供 API 令牌${unusable ? "，且不能含空格或非 ASCII 字符" : ""}。\n  请在网页的“设置”中创建。`,
    answered: (url, status, why) => `${url} 返回了 ${status}。${why}`,
    tokenRefused: (url) =>
      `${url} 不接受 TAPPROOF_TOKEN 中的令牌。\n  它可能已被撤销。请在网页的“设置”中重新创建。`,
    trustCertificate: "如果证书由你自己的机构签发，请在 NODE_EXTRA_CA_CERTS 中指定该机构的 PEM 文件。",
    checkAddress: "请检查地址，并确认服务器正在运行。",
    connectionFailed: (url, why, remedy) => `连接 ${url} 失败：${why}。\n  ${remedy}`,
    tooLarge: (url) =>
      `${url} 前面的代理因请求过大而拒绝（HTTP 413）。\n  请调高它的上限，nginx 中是 client_max_body_size。`,
    moved: (url, target) => `${url} 把请求转到了 ${target}。\n  如果那才是服务器，请使用该地址。`,
    unexpectedAnswer: (url, status) =>
      `${url} 的响应与此版本的 Tapproof 不符（HTTP ${status}）。\n  请检查地址和它前面的代理。`,
    back: "服务器已恢复。",
    away: "无法连接服务器，最多等待 5 分钟。",
    started: (number, suite, page) => `“${suite}”的第 ${number} 次运行：${page}`,
    waitingForDevice: "正在等待设备",
    interrupted: "运行被中断。",
    inFile: (file, text) => `${file}：${text}`,
    mayStillRun: (why, number, page) => `${why}\n  第 ${number} 次运行可能仍在进行：${page}`,
    noSuch: (kind, given, known) =>
      `--${kind} “${given}”：服务器上没有这个${kind === "project" ? "项目" : "环境"}。\n  ${known.length > 0 ? `现有的是：“${known.join("”、“")}”。` : "请先在网页中创建。"}`,
    resolveConflicts: "请把文件改得与服务器一致，或用 --prefer file 或 --prefer server 选择。",
    settings: "用例集的设置",
    named: (name) => `“${name}”`,
    replaced: (file, by, what) => `${file} 替换了 ${by} 对${what}的修改。原修改保留在“历史”中。`,
    deleted: (file, what) => `${file}：${what}已在服务器上删除，不会运行。`,
    kept: (file, what, fields) =>
      `${file}：服务器上对${what}的修改将保留，并用于本次运行：${fields.join("、")}。`,
    more: (file, more) => `${file}：还有 ${more} 项。`,
    onlyOnServer: (file, cases) => `${file}：仅服务器上有的 ${cases} 个用例将保留，但不会运行。`,
  },
);
