import * as check from "./checks.ts";
import type { Check } from "./forms.ts";
import { chineseLooks } from "./looks.ts";
import * as measure from "./measures.ts";
import { COUNT, DURATION } from "./numerals.ts";
import { cued, type Rule, rule, type Syntax, whole } from "./reading.ts";
import { CHINESE_ROLE } from "./roles.ts";
import { QUOTE } from "./sentence.ts";

export const NEAR_ZH = "(?:旁边|旁|附近|边上|对应|所在行|同一行|[这那]一?行)";
const ROLE = `(?<role>${CHINESE_ROLE})`;
const ORDINAL = `(?:(?:(?<fromEnd>倒数第|最后)|第)(?<ordinal>${COUNT})[个项条张]的?)?`;
const SHOULD = "(?:应该|应当|应|会|能够|能|可以|将)?";
const NAME = `(?<name>${QUOTE})`;

export const chinese: Syntax = {
  language: "zh",
  skeleton: "tight",
  cue: /\p{sc=Han}|^toast/iu,
  leads: {
    action: /^(?:(?:然后再?|接着|请|再次?(?=点击)|用户(?=点击|在|输入)),?)?/,
    expectation: /^(?:(?:验证(?!码)|断言|检查|校验|确认|确保|预期结果|预期|期望|等待|等到|那么|则)[:,]?)?/,
  },
  timeouts: [
    whole(`(?<verb>${QUOTE})?${SHOULD}在?(?<duration>${DURATION})[之以]?内,?(?<rest>.+)`),
    whole(`(?<rest>.+?),?(?:最[多长]等待?|超时(?:时间)?):?(?<duration>${DURATION})`),
    whole(`最[多长]等待?(?<duration>${DURATION}),?(?:直到)?(?<rest>.+)`),
  ],
  neighbours: [
    whole(`(?<near>${QUOTE})${NEAR_ZH}的?(?<subject>.+)`),
    whole(`(?<near>.+?)${NEAR_ZH}的(?<subject>.+)`),
  ],
  roleAlone: whole(ROLE),
  subjects: [
    whole(`${ORDINAL}${NAME}(?:的?${ROLE})?`),
    whole(`${ORDINAL}${ROLE}:?${NAME}`),
    whole(`${ORDINAL}${ROLE}`),
    // Without quotes, 复制链接 holds no role.
    whole("(?<name>.+?)(?<role>单选按钮|按钮|输入框|文本框|复选框|单选框|下拉框|开关|图标)"),
    whole("(?<name>.+)"),
  ],
};

const TARGET = "(?<target>.+?)";
const PAGE = "(?:在?(?:当前)?(?:页面|界面|屏幕)[上中]?)?";
const NOT = "(?:不应该|不应当|不应|不该|不会|不能|不得|应该?不|不|没有|没|未)";
const SHOW = "(?:显示|展示|看到|看见|提示|存在)";
const APPEAR = "(?:出现|弹出)";
const NEVER = "(?:从未|从不|从没有?|始终[不未]|一直[不未没]|永不|不曾|未曾)";
const STILL = `${SHOULD}(?:仍[然旧]?|依[然旧]|还)${SHOULD}`;
const IS = `${SHOULD}(?:为|是|等于)`;

export const chinesePartial = whole(
  "(?:包含|含有|带有|(?<matching>匹配|符合|形如))(?<target>.+?)(?:(?:格式)?的(?:文字|文本|文案|内容|提示|消息))?",
);
/** The verb may stand before its subject or after it. */
const presence = (kind: check.Presence, verb: string, onlyAfter?: string): Rule<Check>[] => [
  rule(`${PAGE}(?:${verb})[了有]?:?${TARGET}`, check.presence(kind, chinesePartial)),
  rule(`${TARGET}(?:${verb}${onlyAfter ? `|${onlyAfter}` : ""})了?`, check.presence(kind, chinesePartial)),
];
const state = (wanted: check.State, words: string): Rule<Check> =>
  rule(
    `${TARGET}(?:(?<not>${NOT})|${SHOULD})(?:处于|为|是)?(?:已经?)?被?(?:${words})(?:状态|的)?`,
    check.state(wanted),
  );

const NUMBER = `(?<near>.+?)${NEAR_ZH}的?(?:数字|数值|金额|数量)`;
const COMPARED = `(?:(?<not>不应该?)|${SHOULD})(?<comparison>${check.COMPARISON}) ?(?<expression>.+)`;
const HOW_MANY = `(?<expression>${COUNT}|\\$\\{[^{}]+\\}(?: ?[-+] ?\\d+)?)`;
const BOUND = `(?<comparison>${check.COMPARISON})`;
const LISTED = "(?:显示|展示|看到|存在|有)了?";
const MATCHES = `${SHOULD}(?<matching>匹配|符合|形如)`;
const placed = (words: string, ...how: Parameters<typeof measure.order>): Rule<Check> =>
  rule(`(?<first>.+?)${SHOULD}(?:(?:显示|排)?在|位于)(?<second>.+?)的?(?:${words})`, measure.order(...how));

/** What can be judged on one moment, and so can be a condition. */
export const chineseConditions: Rule<Check>[] = [
  ...cued(/[数金文内$]/, [
    rule(`${NUMBER}${COMPARED}`, check.number),
    rule(`${NUMBER}${SHOULD}(?:在|介于)(?<low>.+?)[到至和与~](?<high>.+?)之间`, measure.between),
    rule(
      `(?<near>${QUOTE})${NEAR_ZH}的?(?:文字|文本|文案|内容)(?:(?<not>不应?该?[为是]|不等于)|${IS}|${MATCHES})(?<value>.+)`,
      measure.textNextTo,
    ),
    rule(`(?<subject>[$(\\d].*?) ?${COMPARED}`, measure.values),
  ]),
  ...cued(/[个条项张行次]/, [
    ...[`${BOUND}?${LISTED}`, `${LISTED}${BOUND}`].flatMap((verb) => [
      rule(
        `${PAGE}${SHOULD}(?:共|只|恰好)?${verb}${HOW_MANY}[个条项张行]${TARGET}`,
        measure.count(chinesePartial),
      ),
      rule(
        `${TARGET}${SHOULD}(?:共|只|恰好)?${verb}${HOW_MANY}[个条项张行次]`,
        measure.count(chinesePartial),
      ),
    ]),
    rule(`${TARGET}${SHOULD}(?:共|只|恰好)?${BOUND}?出现了?${HOW_MANY}次`, measure.count(chinesePartial)),
    // "X"的数量 is more often a quantity that the screen prints.
    rule(`${TARGET}的(?:个数|条数)${COMPARED}`, measure.count(chinesePartial)),
  ]),
  ...cued(/[在位依顺值容]/, [
    placed("上[方面边]|之上", "down"),
    placed("下[方面边]|之下", "down", true),
    placed("前[面边]?|之前", "reading"),
    placed("后[面边]?|之后", "reading", true),
    placed("左[边侧面]", "across"),
    placed("右[边侧面]", "across", true),
    rule(
      `${PAGE}${SHOULD}(?:(?:依次|按顺序)(?:显示|展示|为|是)|顺序${IS}):?(?<list>.+)`,
      measure.order("reading"),
    ),
    rule(`(?<list>.+?)${SHOULD}(?:依次|按此?顺序)(?:显示|展示|排列)`, measure.order("reading")),
    rule(`${TARGET}[中里]?的(?:值|内容)${MATCHES}(?<value>${QUOTE})`, check.value),
  ]),
  ...presence("neverAppears", `${NEVER}(?:${APPEAR}|${SHOW})过?|${NOT}${APPEAR}过`),
  ...presence(
    "appearsAnew",
    `${SHOULD}(?:(?:新|再次|重新|又)${APPEAR}|${APPEAR}了?(?:一[个条])?新的|多出了?一[个条])`,
  ),
  ...presence("gone", `${SHOULD}不再(?:${SHOW}|${APPEAR})`, `${SHOULD}(?:已经?)?消失|不见|不再可见`),
  ...presence("notShown", `${NOT}(?:${SHOW}|${APPEAR})|看不[到见]`, `${NOT}可见|${SHOULD}(?:已|被)?隐藏`),
  rule(`${PAGE}没有(?=.*${QUOTE})${TARGET}`, check.presence("notShown", chinesePartial)),
  rule(`${PAGE}${NOT}(?<containing>包含)${TARGET}`, check.presence("notShown", chinesePartial)),
  ...cued(/[仍依还]/, [
    rule(`${PAGE}${STILL}${SHOW}着?:?${TARGET}`, check.stillShown(chinesePartial)),
    rule(
      `${TARGET}${STILL}(?:${SHOW}着?|可见|(?:显示)?在(?:(?:页面|屏幕)[上中])?)`,
      check.stillShown(chinesePartial),
    ),
  ]),
  ...presence("appears", `${SHOULD}${APPEAR}`),
  ...presence("shown", `${SHOULD}(?:已经?|正常)?${SHOW}`, `${SHOULD}可见|${SHOULD}显示在(?:页面|屏幕)[上中]`),
  rule(`${PAGE}${SHOULD}(?<containing>包含)(?=.*${QUOTE})${TARGET}`, check.presence("shown", chinesePartial)),
  rule(`toast(?:提示|显示)?:?(?<target>${QUOTE})`, check.presence("shown", chinesePartial)),
  rule(`(?<near>${QUOTE})${NEAR_ZH}(?:(?<not>${NOT})|${SHOULD})${SHOW}${TARGET}`, check.shownNear),
  state("unchecked", "未被?(?:选中|勾选)"),
  state("checked", "选中|勾选"),
  state("disabled", "不可用"),
  state("enabled", "可用|启用"),
  state("disabled", "禁用"),
  rule(`${TARGET}(?:已经?|处于|为)(?:开启|打开)(?:状态)?`, check.switched("checked")),
  rule(`${TARGET}(?:已经?|处于|为)关闭(?:状态)?`, check.switched("unchecked")),
  rule(`${TARGET}[中里]?的?(?:值|内容)${IS}:?(?<value>.+)`, check.value),
  rule(`${TARGET}(?<ofValue>的值)?${IS}空`, check.empty),
];

const SPANS = [
  `(?:在?接下来的?|在|持续)?(?<duration>${DURATION})(?:[之以]?内)?`,
  "(?:在|直到)?(?<until>.+?)(?:之?前|为止)",
  "直到(?<until>.+?)(?=,)",
  `在?(?:最近|之前|前|过去)的?(?<steps>${COUNT})个?步骤?[中内里]?`,
  "(?<all>在?(?:整个|本)(?:过程|用例|流程)[中里]?|全程|到目前为止|至今)",
];
const STAYS_AWAY = `都?(?:${NEVER}|${NOT})(?:${APPEAR}|${SHOW})过?`;
const watch = measure.watch(chinesePartial, chineseConditions);

export const chineseChecks: Rule<Check>[] = [
  ...chineseLooks,
  rule("(?:屏幕|页面|界面)(?:应该?)?(?:发生了?|有)变化", () => ({ kind: "changed" })),
  ...chineseConditions,
  ...cued(/[不没未]/, [
    ...SPANS.flatMap((span) => [
      rule(`${span},?${PAGE}${STAYS_AWAY}${TARGET}`, watch),
      rule(`${span},?${TARGET}${STAYS_AWAY}`, watch),
      rule(`(?<target>${QUOTE})${span}${STAYS_AWAY}`, watch),
    ]),
    rule(`${PAGE}${STAYS_AWAY}${TARGET},?直到(?<until>.+?)(?:为止)?`, watch),
  ]),
];
