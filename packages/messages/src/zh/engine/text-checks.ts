import type { textChecks as english } from "../../en/engine/text-checks.ts";
import type { Translation } from "../../translation.ts";

export const textChecks: Translation<typeof english> = {
  "check.not-shown": ({ name }) => `未显示${name}。`,
  "check.not-shown-loading": ({ name }) => `未显示${name}，屏幕仍在加载。`,
  "check.shown": ({ name }) => `显示了${name}。`,
  "check.was-shown": ({ name, sighting }) => `出现过${name}：${sighting}。`,
  "check.broken-image": ({ name }) => `${name}未能加载。`,
  "hint.went-again": ({ sighting }) => `${sighting}，随后消失。`,
  "hint.use-appears": ({ name }) => `如果它本就会被替换，请写：出现${name}。`,
  "hint.use-disappears": "如果它本就会出现后消失，请改用“消失”。",
  "hint.old-toast": "操作之前的提示中有这段文字，但没有出现新的提示。",
  "hint.in-field": ({ text }) => `它在输入框中。要检查它，请写：“输入框名称”的值为“${text}”。`,
  "check.only-stayed": ({ name }) =>
    `${name}在操作之前就已存在，并不是新出现的。\n如果这样就够了，请改用“显示”。如果应该再多一个，请指明位置，或改用“新出现”。`,
  "check.only-old-toast": ({ name }) => `${name}只出现在操作之前的提示中。`,
  "check.maybe-redrawn": ({ name, before, now }) =>
    `${name}可能只是原有内容被重绘：之前有 ${before} 个，现在有 ${now} 个。\n如果同一条消息本就会再次出现，请改用“出现”。`,
  "check.maybe-old": ({ name }) => `${name}可能是原有的：操作之前屏幕仍在加载。\n请先检查它已加载完成。`,
  "check.none-new": ({ name, before, now }) => `没有新出现${name}：之前有 ${before} 个，现在有 ${now} 个。`,
  "check.new-before-action": "还没有执行过操作，无法区分新旧文字。请改用“显示”。",
  "check.only-part": ({ name, longer, step }) =>
    `${name}只是“${longer}”的一部分。\n如果指的就是它，请引用完整的文字，或写：${step}。`,
  "form.shown": ({ name }) => `显示${name}`,
  "form.still-shown": ({ name }) => `仍然显示${name}`,
  "form.appears": ({ name }) => `出现${name}`,
  "form.appears-again": ({ name }) => `新出现${name}`,
  "form.disappears": ({ name }) => `不再显示${name}`,
  "check.log-full": ({ name, most }) =>
    `可能漏掉了${name}：一次操作之后屏幕变化超过 ${most} 次。\n请缩短观察的范围，或改用“不显示”。`,
  "check.never-there": ({ name, nearest }) =>
    `${name}从未出现过，因此谈不上消失。\n${nearest}\n如果它不一定出现过，请改用“不显示”。`,
  "check.absent-maybe-loading": ({ sign, name }) =>
    `屏幕可能仍在加载（显示“${sign}”），无法证明${name}不存在。`,
  "check.absent-loading": ({ name }) => `屏幕仍在加载，无法证明${name}不存在。`,
  "check.absent-blank": ({ name }) => `屏幕是空白的，无法证明${name}不存在。`,
  "check.nothing-provable": "屏幕仍在加载或是空白的，无法证明内容不存在。",
  "check.scrolled-away": ({ name }) => `${name}仍在页面上，只是滚出了可见区域。`,
  "check.under-cover": ({ name, cover }) => `${name}仍然存在，只是被${cover}遮挡。`,
  "check.under-splash": ({ name }) =>
    `${name}仍然存在，遮挡它的可能是广告，也可能是新页面。\n请先关闭它，或检查它上面的文字。`,
  "check.maybe-shown": ({ name }) => `无法确定是否显示了${name}。`,
  "check.maybe-was-shown": ({ name }) => `无法确定是否出现过${name}。`,
  "app.absence-in-outage": ({ outage }) => `无法判断内容是否不存在：${outage}。`,
  "check.taken-back": ({ cause }) => `起初成立，但随后被应用撤回：${cause}`,
  "hint.replaced-by": ({ text }) => `取而代之的是“${text}”。`,
  "check.next-case-began": ({ cause }) => `下一个用例已经开始，可能是它造成的。\n${cause}`,
  "evidence.on-screen": ({ text }) => `屏幕上有“${text}”`,
  "evidence.came": ({ text, ms, notice }) => `操作后 ${ms} 毫秒出现${notice ? "提示" : ""}“${text}”`,
  "evidence.last-seen": ({ text, ago }) =>
    `“${text}”最后一次出现在${ago === 0 ? "这一步" : ` ${ago} 步之前`}`,
  "evidence.one-more": ({ name, now, before }) => `${name}从 ${before} 个增加到 ${now} 个`,
  "evidence.absent": ({ name }) => `屏幕稳定后没有${name}`,
  "evidence.unseen-until": ({ name, evidence }) => `在以下条件成立之前没有出现过${name}：${evidence}`,
  "evidence.unseen-for": ({ name, seconds }) => `操作之后及随后观察的 ${seconds} 秒内没有出现过${name}`,
  "evidence.unseen-ever": ({ name }) => `整个用例中都没有出现过${name}`,
  "evidence.unseen-in-steps": ({ name, steps }) => `最近 ${steps} 步中没有出现过${name}`,
  "note.part-not-counted": ({ name, longer }) => `${name}只是“${longer}”的一部分，不算显示。`,
  "note.part-to-verifier": ({ name, longer }) => `${name}只是“${longer}”的一部分，因此交由校验模型判断。`,
  "wait.stillness": "屏幕稳定",
  "wait.loading": "加载结束",
  "wait.reaction": "应用的反应",
  "wait.answer": ({ endpoint }) => ` ${endpoint} 的响应`,
  "app.write-unanswered": ({ endpoint, seconds }) =>
    `${endpoint} 在 ${seconds} 秒后仍无响应，服务器仍可能拒绝它。`,
  "app.still-waiting": ({ endpoint }) => `应用仍在等待 ${endpoint}。`,
  "note.request-open": ({ endpoint }) => `${endpoint} 仍未结束。`,
  "note.app-unfinished": ({ seconds }) => `${seconds} 秒后应用仍未完成。`,
};
