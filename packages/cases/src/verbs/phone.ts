import { message } from "@tapproof/messages";
import { orientationSchema } from "@tapproof/protocol";
import { z } from "zod";
import { DURATION, readMilliseconds } from "../grammar/numerals.ts";
import { duration } from "../grammar/print-parts.ts";
import { QUOTE } from "../grammar/sentence.ts";
import { wait } from "./navigation.ts";
import { fixedVerb, verb } from "./verb.ts";

/* Steps that work the phone itself. */

const orientations = { landscape: "横屏", portrait: "竖屏" };

export const rotate = verb("rotate", { orientation: orientationSchema })({
  needs: ["rotate"],
  wordings: orientationSchema.options.map((orientation) => ({
    en: [
      `(?:(?:rotate|turn|switch)(?: (?:the )?(?:phone|device|screen))?|set (?:the )?orientation) to ${orientation}(?: mode)?`,
    ],
    zh: [
      `(?:[将把]?(?:手机|屏幕|设备))?(?:旋转|切换|转|切)(?:屏幕|手机)?[到为至成]?${orientations[orientation]}(?:模式)?`,
    ],
    read: () => ({ orientation }),
  })),
  print: {
    en: ({ orientation }) => `Rotate to ${orientation}`,
    zh: ({ orientation }) => `切换到${orientations[orientation]}`,
  },
  table: "phone",
  reference: [["Rotate", ["Rotate to landscape", "Rotate to portrait"], ["切换到横屏", "切换到竖屏"]]],
  quiet: () => true,
});

export const notifications = fixedVerb("notifications", {
  // "Open notifications" is as likely a page of the app.
  en: "(?:open|pull down|show|expand) (?:the )?(?:notifications? (?:shade|drawer|panel|bar|tray)|(?:system|phone['’]s) notifications)|pull down (?:the )?notifications",
  zh: "(?:打开|下拉|展开|拉下)(?:系统)?通知栏|打开系统通知",
  row: ["Open the notifications", ["Open the notification shade"], ["打开通知栏"]],
});

export const hideKeyboard = fixedVerb("hideKeyboard", {
  en: "(?:hide|close|dismiss) (?:the )?(?:soft |on-screen )?keyboard",
  zh: "(?:收起|隐藏|关闭)(?:软?键盘|输入法)",
  row: ["Hide the keyboard", ["Hide the keyboard"], ["收起键盘"]],
  quiet: true,
});

const NETWORK = "(?:the )?(?:network|internet)(?: connection)?";
const OFFLINE = `(?:go offline|(?:turn off|switch off|disable|cut|disconnect(?: from)?) ${NETWORK}|turn ${NETWORK} off)`;
const OFFLINE_ZH = "(?:断网|(?:断开|关闭|禁用)网络(?:连接)?)";

export const network = verb("network", { online: z.boolean() })({
  needs: ["network"],
  wordings: [
    { en: [OFFLINE], zh: [OFFLINE_ZH], read: () => ({ online: false }) },
    {
      en: [
        `go (?:back )?online|(?:turn on|switch on|enable|restore|reconnect(?: to)?) ${NETWORK}|turn ${NETWORK} (?:back )?on`,
      ],
      zh: ["(?:恢复|重新)?联网|(?:恢复|打开|开启|连接|重连)网络(?:连接)?"],
      read: () => ({ online: true }),
    },
  ],
  print: {
    en: ({ online }) => (online ? "Go online" : "Go offline"),
    zh: ({ online }) => (online ? "恢复网络" : "断开网络"),
  },
  table: "phone",
  reference: [["Cut or restore the network", ["Go offline", "Go online"], ["断开网络", "恢复网络"]]],
  quiet: () => true,
});

/** A verb with `commands` is carried out as those, in turn. */
export const offlineFor = verb("offlineFor", {
  commands: z.tuple([network.schema, wait.schema, network.schema]),
})({
  needs: [],
  wordings: [
    {
      en: [`${OFFLINE} for (?<duration>${DURATION})`],
      zh: [`${OFFLINE_ZH}(?<duration>${DURATION})(?:后?,?(?:再|然后)?恢复(?:网络)?)?`],
      read({ duration = "" }) {
        const ms = readMilliseconds(duration);
        if (ms === undefined) return undefined;
        return {
          commands: [
            { kind: "network", online: false },
            { kind: "wait", ms },
            { kind: "network", online: true },
          ],
        };
      },
    },
  ],
  print: {
    en: ({ commands: [, { ms }] }) => `Go offline for ${duration.en(ms)}`,
    zh: ({ commands: [, { ms }] }) => `断网 ${duration.zh(ms)}后恢复`,
  },
  table: "phone",
  reference: [["Cut it for a while", ["Go offline for 5 seconds"], ["断网 5 秒后恢复"]]],
});

const DEGREES = "[-+]?\\d{1,3}(?:\\.\\d+)?|\\$\\{[^{}]+\\}";
const PLACE = `(?:(?<place>${QUOTE})|\\(?(?<latitude>${DEGREES}), ?(?<longitude>${DEGREES})\\)?)`;
const place = new RegExp(`^\\s*(${DEGREES})\\s*[,，]\\s*(${DEGREES})\\s*$`);

export const location = verb("location", { latitude: z.string(), longitude: z.string() })({
  needs: ["location"],
  wordings: [
    {
      en: [`(?:set|change|mock) (?:the )?(?:gps )?(?:location|position) to ${PLACE}`],
      zh: [
        `(?:(?:设置|模拟|修改)(?:定位|位置)[为到]?|[将把](?:定位|位置)(?:设置?|改)[为到成]|定位到):?${PLACE}`,
      ],
      read(slots, reading) {
        const [, latitude = slots.latitude, longitude = slots.longitude] =
          place.exec(reading.quoted(slots.place) ?? "") ?? [];
        return latitude && longitude ? { latitude, longitude } : undefined;
      },
    },
  ],
  print: {
    en: ({ latitude, longitude }) => `Set the location to ${latitude}, ${longitude}`,
    zh: ({ latitude, longitude }) => `设置定位为 ${latitude}，${longitude}`,
  },
  table: "phone",
  reference: [
    ["Set the latitude and longitude", ["Set the location to 31.23, 121.47"], ["设置定位为 31.23，121.47"]],
  ],
  flaw: ({ latitude, longitude }) =>
    Math.abs(Number(latitude)) > 90 || Math.abs(Number(longitude)) > 180
      ? message("step.bad-location")
      : undefined,
});

const PERMISSION = "(?:the )?(?:system )?permission(?: (?:dialog|request|prompt))?";
const PERMISSION_ZH = "(?:系统)?(?:权限|授权)(?:请求|申请|弹窗|弹框)?";

export const permission = verb("permission", { allow: z.boolean() })({
  needs: ["permission"],
  wordings: [
    {
      en: [`(?:(?<allow>allow|grant|accept)|deny|refuse|reject|decline) ${PERMISSION}`],
      zh: [`(?:(?<allow>允许|同意|授予)|拒绝|不允许)${PERMISSION_ZH}`],
      read: ({ allow }) => ({ allow: allow !== undefined }),
    },
  ],
  print: {
    en: ({ allow }) => `${allow ? "Allow" : "Deny"} the permission`,
    zh: ({ allow }) => `${allow ? "允许" : "拒绝"}权限`,
  },
  table: "phone",
  reference: [
    ["Answer the system's dialog", ["Allow the permission", "Deny the permission"], ["允许权限", "拒绝权限"]],
  ],
});
