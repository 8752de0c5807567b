import { type Key, keySchema } from "@tapproof/protocol";
import { z } from "zod";
import { flawInWait } from "../grammar/bounds.ts";
import { DURATION } from "../grammar/numerals.ts";
import { duration, quoted } from "../grammar/print-parts.ts";
import { whole } from "../grammar/reading.ts";
import { QUOTE } from "../grammar/sentence.ts";
import { BACKGROUND, BACKGROUND_ZH } from "./app.ts";
import { TAP, TAP_ZH } from "./taps.ts";
import { fixedVerb, type Read, readDuration, verb } from "./verb.ts";

const keys: Record<Key, { names: string; en: string; zh: string }> = {
  enter: { names: "enter|return|回车", en: "Press Enter", zh: "按回车" },
  back: { names: "back|返回|后退", en: "Go back", zh: "返回" },
  home: { names: "home|主页|主屏幕", en: "Press Home", zh: "按Home键" },
  tab: { names: "tab|制表", en: "Press Tab", zh: "按Tab键" },
  escape: { names: "escape|esc", en: "Press Escape", zh: "按Esc键" },
  backspace: { names: "backspace|退格", en: "Press Backspace", zh: "按退格键" },
};
const KEY = keySchema.options.map((key) => keys[key].names).join("|");

export const key = verb("key", { key: keySchema })({
  needs: ["key"],
  wordings: [
    {
      en: [`(?:press|hit) (?:the )?(?<key>${KEY})`, `${TAP} (?:the )?(?<key>${KEY}|${QUOTE}) key`],
      zh: [
        `(?:(?:按下|按|敲击|敲)(?:一下)?|(?=回车))(?<key>${KEY})键?`,
        `${TAP_ZH}(?<key>${KEY}|${QUOTE})键`,
        "点击(?<key>回车|tab)",
      ],
      read(slots, reading) {
        const name = reading.quoted(slots.key) ?? slots.key ?? "";
        const key = keySchema.options.find((one) => whole(keys[one].names).test(name));
        return key && { key };
      },
    },
    {
      en: ["(?:go |navigate )?back(?: to the previous (?:page|screen))?|press the back button"],
      zh: ["(?:返回|后退)(?:到?上一?[页级]|到?上一?个页面)?|回到上一页"],
      read: () => ({ key: "back" }),
    },
    {
      en: [
        BACKGROUND,
        "(?:go|return) to the (?:phone|device)['’]s home screen|go to the launcher|press the home (?:button|key)",
      ],
      zh: [BACKGROUND_ZH, "(?:回到|返回到?|退[回到])(?:手机|系统)?(?:桌面|主屏幕)"],
      read: () => ({ key: "home" }),
    },
  ],
  print: { en: ({ key }) => keys[key].en, zh: ({ key }) => keys[key].zh },
  reference: [
    [
      "Press a key",
      ["Press Enter", "Press Tab", "Press Escape", "Press Backspace", "Press Home"],
      ["按回车", "按退格键"],
    ],
    ["Go back", ["Go back"], ["返回"]],
    ["Leave the app", ["Press Home", "Send the app to the background"], ["回到桌面", "切到后台"], "phone"],
  ],
  quiet: ({ key }) => key === "tab",
  tool: {
    name: "key",
    description: "Press a key.",
    parameters: ["key"],
    summary: ({ key }) => `press ${key}`,
  },
});

/** A URL, a path, a package or host name, or a variable that holds one. */
const anAddress =
  /^(?:[a-z][a-z\d+.-]*:\/\/[^\s\uE000-\uE00F]+|\.{0,2}\/[^\s\uE000-\uE00F]*|(?:localhost|[a-z\d][\w-]*(?:\.[\w-]+)+)(?::\d+)?(?:[/?#][!-~]*)?|\$\{[^{}]+\}[/?#][!-~]*)$/i;
/** Chinese has no spaces to show where an address ends and the sentence goes on. */
const runsOn = /[,;。、]\P{ASCII}|[\w/](?:并|后|然后|再|之后|页面)|[。、]/u;

/** `bare` says whether words without quotes are an address. */
const readAddress =
  (bare: (words: string) => boolean): Read<{ address: string }> =>
  ({ address: words = "" }, reading) => {
    const address = reading.quoted(words) ?? (bare(words) ? words : "");
    return address.trim() ? { address } : undefined;
  };
const readOpen = readAddress((words) => anAddress.test(words) && !runsOn.test(words));

export const open = verb("open", { address: z.string() })({
  needs: ["open"],
  wordings: [
    {
      en: [
        "(?:open|launch)(?: the)?(?: (?:app|url))? (?<address>\\S+)",
        `(?:open|launch) the (?<address>${QUOTE}) app`,
      ],
      zh: ["(?:打开|启动)(?:应用|网址)?:?(?<address>.+?)(?:应用)?"],
      read: readOpen,
    },
    {
      // `Go to "Settings"` names a page of the app, so after these words even quoted text must be an address.
      en: ["(?:go to|navigate to|browse to|visit|load) (?<address>\\S+)"],
      zh: ["(?:访问|前往|进入|跳转到|打开链接):?(?<address>.+)"],
      read: (slots, reading) =>
        anAddress.test(reading.quoted(slots.address) ?? slots.address ?? "")
          ? readOpen(slots, reading)
          : undefined,
    },
    {
      en: ["(?:open|follow|launch) (?:the )?deep[- ]?link (?<address>\\S+)"],
      zh: ["(?:打开|访问|跳转到?)(?:深度?链接?|深层链接|deep ?link):? ?(?<address>.+)"],
      read: readAddress((words) => /^[a-z][a-z\d+.-]*:\/\/[!-~]+$/i.test(words)),
    },
  ],
  print: { en: ({ address }) => `Open ${quoted(address)}`, zh: ({ address }) => `打开${quoted(address)}` },
  reference: [
    [
      "Open an app or a page",
      ['Open "app or URL"', "Open /cart", "Go to https://shop.example", "Open com.example.shop"],
      ['打开"应用或网址"', "打开 /cart"],
    ],
    ["Follow a deep link", ['Open the deep link "shop://cart"'], ['打开深度链接"shop://cart"'], "phone"],
  ],
  tool: {
    name: "open",
    description: "Open a URL or app that the goal names.",
    parameters: ["address"],
    summary: ({ address }) => `open ${address}`,
  },
});

export const reload = fixedVerb("reload", {
  en: "(?:reload|refresh)(?: (?:the )?(?:page|screen))?",
  zh: "(?:刷新|重新加载)(?:一下)?(?:当前)?(?:页面)?",
  table: "actions",
  row: ["Reload", ["Reload", "Refresh the page"], ["刷新"]],
});

export const wait = verb("wait", { ms: z.number() })({
  needs: [],
  wordings: [
    {
      en: [`(?:wait|pause|sleep)(?: for)? (?<duration>${DURATION})`],
      zh: [`(?:等待|等|暂停|停留)(?<duration>${DURATION})`],
      read: readDuration,
    },
  ],
  print: { en: ({ ms }) => `Wait ${duration.en(ms)}`, zh: ({ ms }) => `等待 ${duration.zh(ms)}` },
  reference: [["Wait", ["Wait 2 seconds", "Wait 500 ms"], ["等待 2 秒", "等待半分钟"]]],
  flaw: ({ ms }) => flawInWait(ms),
});
