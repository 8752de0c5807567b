import { defineStrings } from "./language/strings.ts";

export const flagErrors = defineStrings(
  {
    badSeconds: (flag: string, text: string, most: number) =>
      `${flag} "${text}": give seconds, above 0 and at most ${most}.\n  For example: ${flag} 2.5`,
    badVar: (place: number) => `--var number ${place} is not NAME=VALUE.\n  For example: --var user=ada`,
    badSecret: (place: number) =>
      `--secret number ${place} names no environment variable that has a value.\n  For example: --secret password=SHOP_PASSWORD, with SHOP_PASSWORD set.`,
    emptyPath: (flag: string) => `${flag} is empty.\n  Give a path, or leave the flag out.`,
    badCount: (flag: string, text: string, most: number) =>
      `${flag} "${text}": give a whole number from 1 to ${most}.\n  For example: ${flag} 2`,
    badRecord: (given: string, modes: readonly string[]) =>
      `--record "${given}": give one of ${modes.join(", ")}.`,
    oneDevice: (flag: string) => `${flag} uses one device.\n  Leave out --workers.`,
    jsonAndWatch: "--json prints one result, and --watch has many.\n  Leave one of them out.",
    anyOf: (flags: string[]) => flags.join(" or "),
    badServerUrl: (flag: string) =>
      `${flag} is not a server's address.\n  It starts with http://, https://, ws:// or wss://, as in ${flag} https://tapproof.example.com`,
    secretInUrl: (flag: string) =>
      `${flag} must hold no password and no query.\n  Give only the server's address.`,
    badListen: (given: string) =>
      `--listen "${given}" is not HOST:PORT.\n  For example: --listen 192.168.1.20:7420`,
    badReset: (given: string) =>
      `--reset "${given}": give relaunch or clear.\n  "clear" also deletes the app's data.`,
    twoPlaces: (first: string, second: string) =>
      `--${first} and --${second} both say where to run.\n  Give only one of them.`,
    wrongWay: (flag: string, wanted: string, way: string) =>
      `--${flag} goes with ${wanted}, and not with --${way}.\n  Leave it out.`,
    phoneOnly: (flag: string, wanted: string) =>
      `--${flag} is only for a phone.\n  Add ${wanted}, or leave it out.`,
    appAndUrl: "--app and --url both say where each case starts.\n  Give only one of them.",
    localOnly: (flag: string) =>
      `${flag} is only for a run on this computer.\n  Leave it out. On a server, --device NAME or --pool NAME chooses the phone.`,
    serverOnly: (flag: string) =>
      `${flag} is only for a run on a server.\n  Add --server URL, or leave it out.`,
    emptyValue: (flag: string) => `${flag} is empty.\n  Give a value, or leave the flag out.`,
    badRetries: (given: string) => `--retries "${given}": give a whole number from 0 to 5.`,
    preferAndOverwrite: "--prefer and --overwrite both say whose version to keep.\n  Give only one of them.",
    badPrefer: (given: string) => `--prefer "${given}": give file or server.`,
    needsDevice: (flag: string) =>
      `--${flag} is only for a phone.\n  Add --device NAME or --pool NAME, or leave it out.`,
  },
  {
    badSeconds: (flag, text, most) =>
      `${flag} “${text}”：请给出秒数，大于 0 且不超过 ${most}。\n  例如：${flag} 2.5`,
    badVar: (place) => `第 ${place} 个 --var 不是 NAME=VALUE 的形式。\n  例如：--var user=ada`,
    badSecret: (place) =>
      `第 ${place} 个 --secret 指定的环境变量没有值。\n  例如：--secret password=SHOP_PASSWORD，并设置 SHOP_PASSWORD。`,
    emptyPath: (flag) => `${flag} 为空。\n  请给出路径，或去掉此选项。`,
    badCount: (flag, text, most) => `${flag} “${text}”：请给出 1 到 ${most} 的整数。\n  例如：${flag} 2`,
    badRecord: (given, modes) => `--record “${given}”：请给出 ${modes.join("、")} 之一。`,
    oneDevice: (flag) => `${flag} 只使用一台设备。\n  请去掉 --workers。`,
    jsonAndWatch: "--json 只打印一个结果，而 --watch 会产生多个。\n  请去掉其中一个。",
    anyOf: (flags) => flags.join(" 或 "),
    badServerUrl: (flag) =>
      `${flag} 不是服务器的地址。\n  地址以 http://、https://、ws:// 或 wss:// 开头，例如 ${flag} https://tapproof.example.com`,
    secretInUrl: (flag) => `${flag} 不能包含密码或查询参数。\n  请只给出服务器的地址。`,
    badListen: (given) => `--listen “${given}”不是 HOST:PORT 的形式。\n  例如：--listen 192.168.1.20:7420`,
    badReset: (given) => `--reset “${given}”：请给出 relaunch 或 clear。\n  “clear”还会删除应用的数据。`,
    twoPlaces: (first, second) => `--${first} 和 --${second} 都指定了在哪里运行。\n  请只保留一个。`,
    wrongWay: (flag, wanted, way) =>
      `--${flag} 要与 ${wanted} 一起使用，不能与 --${way} 一起使用。\n  请去掉它。`,
    phoneOnly: (flag, wanted) => `--${flag} 只适用于手机。\n  请加上 ${wanted}，或去掉它。`,
    appAndUrl: "--app 和 --url 都指定了用例的起点。\n  请只保留一个。",
    localOnly: (flag) =>
      `${flag} 只适用于在本机运行。\n  请去掉它。在服务器上，用 --device NAME 或 --pool NAME 选择手机。`,
    serverOnly: (flag) => `${flag} 只适用于在服务器上运行。\n  请加上 --server URL，或去掉它。`,
    emptyValue: (flag) => `${flag} 为空。\n  请给出值，或去掉此选项。`,
    badRetries: (given) => `--retries “${given}”：请给出 0 到 5 的整数。`,
    preferAndOverwrite: "--prefer 和 --overwrite 都指定了保留哪一边的版本。\n  请只保留一个。",
    badPrefer: (given) => `--prefer “${given}”：请给出 file 或 server。`,
    needsDevice: (flag) => `--${flag} 只适用于手机。\n  请加上 --device NAME 或 --pool NAME，或去掉它。`,
  },
);
