import { z } from "zod";
import { flawInWait } from "../grammar/bounds.ts";
import { DURATION } from "../grammar/numerals.ts";
import { duration } from "../grammar/print-parts.ts";
import { fixedVerb, readDuration, verb } from "./verb.ts";

/* Leaving the app, coming back to it, and ending it. */

const APP = "(?:the )?app(?:lication)?";
export const BACKGROUND = `(?:(?:send|put|move) ${APP} (?:to|in|into) (?:the )?background|(?:background|minimi[sz]e) ${APP})`;
const APP_ZH = "(?:应用程序|应用|app|程序)";
export const BACKGROUND_ZH = `(?:[将把]?${APP_ZH})?(?:切换?[到至]?|退[到至]|置于|放[到至]|进入|压入?)后台(?:运行)?`;
const RETURN_ZH = `(?:返回|回到|切换?回|切换?到|恢复到?)(?:${APP_ZH}|前台)`;

export const resume = fixedVerb("resume", {
  en: `(?:(?:return|(?:go|come|switch) back) to|resume|foreground) ${APP}|bring ${APP} (?:back|(?:back )?to the (?:foreground|front))`,
  zh: `(?:从后台)?${RETURN_ZH}`,
  row: ["Come back", ["Return to the app"], ["返回应用", "回到前台"]],
  quiet: true,
});

/** Leaves the app, and returns to it after `ms`. */
export const background = verb("background", { ms: z.number() })({
  needs: ["key", "resume"],
  wordings: [
    {
      en: [
        `${BACKGROUND} for (?<duration>${DURATION})(?:,? (?:and|then|and then) (?:return|come back))?`,
        `${BACKGROUND},? (?:and|then|and then) (?:return|come back|bring it back)`,
      ],
      zh: [
        `${BACKGROUND_ZH}(?<duration>${DURATION})(?:后?,?(?:再|然后)?(?:${RETURN_ZH}|返回))?`,
        `${BACKGROUND_ZH}后?,?(?:再|然后|并)?(?:${RETURN_ZH}|返回)`,
      ],
      read: readDuration,
    },
  ],
  print: {
    en: ({ ms }) => `Send the app to the background for ${duration.en(ms)}`,
    zh: ({ ms }) => `切到后台 ${duration.zh(ms)}后返回`,
  },
  table: "phone",
  reference: [["Both", ["Send the app to the background for 5 seconds"], ["切到后台 5 秒后返回"]]],
  flaw: ({ ms }) => flawInWait(ms),
});

export const restart = fixedVerb("restart", {
  en: `(?:restart|re-?launch|cold[- ]start|(?:kill|close|quit) and (?:reopen|restart|relaunch)) ${APP}`,
  zh: `(?:重启|重新启动|冷启动|杀掉?进程后?,?重新?(?:启动?|打开))${APP_ZH}`,
  row: ["Restart, with its data kept", ["Restart the app"], ["重启应用"]],
  quiet: true,
});

export const stop = fixedVerb("stop", {
  // "Close the app" and "Quit the app" may mean a control of the app's own.
  en: `(?:stop|kill|terminate|force[- ](?:stop|quit|close)) ${APP}`,
  zh: `(?:(?:强行|强制)?(?:停止|终止)|强制(?:关闭|退出)|杀[掉死])${APP_ZH}(?:进程)?`,
  row: ["Stop, until `Return to the app` starts it again", ["Stop the app"], ["停止应用"]],
  quiet: true,
});
