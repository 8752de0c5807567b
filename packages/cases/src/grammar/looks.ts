import { type Message, message } from "@tapproof/messages";
import { type Build, presence } from "./checks.ts";
import type { Check, Look, Mask } from "./forms.ts";
import { DURATION } from "./numerals.ts";
import { cued, type Reading, type Rule, rule, whole } from "./reading.ts";
import { QUOTE } from "./sentence.ts";

/* Visual checks, in both languages. */

interface Wording {
  screen: RegExp;
  /** These two are cut out of what follows the baseline's name, and nothing may be left. */
  tolerance: RegExp;
  ignoring: RegExp;
  between: RegExp;
  edge: RegExp;
  value: RegExp;
  partial: RegExp;
}

const mostTolerance = 25;
const PERCENT = "(?<percent>\\d{1,3}(?:\\.\\d{1,4})?) ?%";
const NAME = `(?<name>${QUOTE})`;

const english: Wording = {
  screen: whole("(?:the )?(?:[\\w-]+ )?(?:screen|page|screenshot)"),
  tolerance: new RegExp(
    `(?:and )?(?:(?:with )?(?:a )?tolerance(?: of|:)?|within|allowing|with(?: an?)?(?= \\S+ ?% tolerance)) ${PERCENT}(?: tolerance| difference)?`,
    "i",
  ),
  ignoring: whole("(?:and )?(?:ignoring|ignore|masking|except(?: for)?|apart from|excluding) (?<list>.+)"),
  between: /,? and |, ?/i,
  edge: whole(`(?:the )?(?:(?<top>top)|bottom) ${PERCENT}`),
  value: whole(`(?:the )?(?:text|number|amount|value) (?:next to|beside) (?<near>${QUOTE})`),
  partial: whole("(?:the |any )?text (?:containing|(?<matching>matching|like)) (?<target>.+)"),
};

const chinese: Wording = {
  screen: whole("(?:当前|整个)?(?:屏幕|页面|界面|画面|截图)(?:的?截图)?|"),
  tolerance: new RegExp(
    `(?:允许的?(?:误差|差异|偏差)?|容差|误差)(?:为|不超过|:)?${PERCENT}(?:的?(?:误差|差异|偏差))?`,
  ),
  ignoring: whole("并?(?:忽略|遮盖|屏蔽|排除):?(?<list>.+)"),
  between: /以及|[,、和与及]/,
  edge: whole(`(?:(?<top>顶部)|底部)的?${PERCENT}`),
  value: whole(`(?<near>${QUOTE})旁边?的(?:文字|文本|数字|数值|金额|值)`),
  partial: whole("(?:包含|含有|(?<matching>匹配|形如))(?<target>.+?)(?:的(?:文字|文本|内容))?"),
};

function maskIn(words: string, wording: Wording, reading: Reading): Mask | undefined {
  const edge = wording.edge.exec(words)?.groups;
  if (edge) return { kind: edge.top ? "top" : "bottom", percent: Number(edge.percent) };
  const near = reading.quoted(wording.value.exec(words)?.groups?.near);
  if (near) return { kind: "value", near };
  if (wording.partial.test(words)) {
    const check = presence("shown", wording.partial)({ target: words }, reading);
    return check && { kind: "text", check };
  }
  const target = reading.checkedTarget(words);
  return target && { kind: "element", target };
}

/** A sentence that names a baseline is never left to a model, which could not see it. */
function build(wording: Wording): Build {
  return ({ subject = "", name, rest = "" }, given) => {
    const reading = given.anew();
    const baseline = reading.quoted(name) ?? "";
    const isScreen = wording.screen.test(subject);
    const target = isScreen ? undefined : reading.checkedTarget(subject);
    const tolerance = wording.tolerance.exec(rest)?.groups?.percent;
    const left = rest.replace(wording.tolerance, "").replace(/^[ ,;(]+|[ ,;)]+$/g, "");
    const list = wording.ignoring.exec(left)?.groups?.list?.split(wording.between) ?? [];
    const masks = list.flatMap((words) => maskIn(words.trim(), wording, reading) ?? []);
    const unclear =
      reading.unquoted || (!isScreen && !target) || masks.length < list.length || (left && list.length === 0);
    return {
      kind: "looks",
      baseline,
      masks,
      tolerance: Number(tolerance ?? 0),
      ...(target && { element: target }),
      ...(unclear && { unread: true }),
    };
  };
}

export function flawInLook({ baseline, tolerance, masks, unread }: Look): Message | undefined {
  if (unread) return message("step.unreadable-visual-check");
  if (!/[\p{L}\p{N}]/u.test(baseline) || baseline.length > 100) return message("step.bad-baseline-name");
  if (masks.some((mask) => "percent" in mask && mask.percent >= 100)) return message("step.mask-covers-all");
  return tolerance > mostTolerance ? message("step.tolerance-too-high", { most: mostTolerance }) : undefined;
}

const MATCHES =
  "(?:should |must |still )?(?:match(?:es)?|looks? (?:like|the same as)|(?:is|be) (?:the same as|identical to))";
const REST = "(?<rest>.*)";

/** A sentence with a timeout is left to the grammar around this, which takes that off first. */
const UNTIMED = `(?!.*(?:(?:within|up to|at most) ${DURATION}(?![a-z])|${DURATION}[之以]?内|最[多长]等|超时))`;

/** Any other sentence about matching a baseline. */
const unread = (source: string): Rule<Check> =>
  rule(UNTIMED + source, () => ({ kind: "looks", baseline: "", masks: [], tolerance: 0, unread: true }));

export const englishLooks: Rule<Check>[] = cued(/baseline/i, [
  ...[`baseline(?: image)?:? ${NAME}`, `${NAME} baseline`].map((named) =>
    rule(
      `${UNTIMED}(?<subject>.+?) ${MATCHES} (?:the |its )?(?:approved |visual )?${named}${REST}`,
      build(english),
    ),
  ),
  unread(`.+ ${MATCHES} (?:the |its )?(?:approved |visual )?baseline(?:$|,| ${QUOTE}).*`),
]);

const BASELINE = "(?:视觉)?(?:基线|基准)(?:截图|图片?)?";
const SHOULD = "(?:应该|应当|应)?";

export const chineseLooks: Rule<Check>[] = cued(/基[线准]/, [
  ...[`${BASELINE}${NAME}`, `${NAME}的?${BASELINE}`].flatMap((named) =>
    [`[与和跟同]${named}(?:保持)?(?:一致|相同|相符|匹配)`, `(?:匹配|符合)${named}`].map((says) =>
      rule(`${UNTIMED}(?<subject>.*?)(?:的?外观)?${SHOULD}${says}${REST}`, build(chinese)),
    ),
  ),
  unread(`.*[与和跟同]${BASELINE}${QUOTE}不?(?:一致|相同|相符|匹配).*`),
]);
