import * as check from "./checks.ts";
import * as command from "./commands.ts";
import { englishControl } from "./control.ts";
import type { Check, Command } from "./forms.ts";
import { englishGestures } from "./gestures.ts";
import { englishLooks } from "./looks.ts";
import * as measure from "./measures.ts";
import { COUNT, DURATION, ORDINAL } from "./numerals.ts";
import { englishPhoneCommands } from "./phone.ts";
import { cued, type Language, type Rule, rule, whole } from "./reading.ts";
import { ENGLISH_ROLE } from "./roles.ts";
import { QUOTE } from "./sentence.ts";

const THE = "(?:(?:the|an?) )?";
const NEXT_TO = "(?:next to|beside|in the (?:same )?row (?:of|as|for|with))";
const NEAR = `(?:${NEXT_TO}|near|for)`;
const ROLE = `(?<role>${ENGLISH_ROLE})`;
const NTH = `(?:(?<ordinal>${ORDINAL})(?<fromEnd>[- ](?:to[- ])?last)? )?`;
const NAME = `(?<name>${QUOTE})`;

export const english: Language = {
  skeleton: "spaced",
  neighbours: [
    whole(`(?<subject>.+?) ${NEAR} (?:the )?(?<near>${QUOTE})(?: (?:text|label))?`),
    whole(`(?<subject>.+?) (?:in|on) the (?<near>${QUOTE}) row`),
    // "Near" and "for" are too common within labels to split unquoted words on.
    whole(`(?<subject>.+?) ${NEXT_TO} (?:the )?(?<near>.+)`),
  ],
  roleAlone: whole(`${THE}${ROLE}`),
  subjects: [
    whole(`${THE}${NTH}${NAME}(?: ${ROLE})?`),
    whole(
      `${THE}${NTH}${ROLE}(?: (?:labell?ed|named|called|saying|that says|with (?:the )?text))?:? ${NAME}`,
    ),
    whole(`(?:the |(?=${ORDINAL} ))${NTH}${ROLE}`),
    whole("(?<role>check ?box|button)"),
    // Without quotes, "First name" holds no ordinal and "Copy link" no role.
    whole(`the (?<name>.+?) ${ROLE}`),
    whole("(?<name>.+?)(?<! radio) (?<role>button|checkbox|field)"),
    whole("(?:the )?(?<name>.+)"),
  ],
};

const TARGET = "(?<target>.+?)";
const IS = "(?:is|are|(?:should|must|will|to) be)(?: now| still)?";
const IS_NOT = "(?:(?:is|are)(?: not|n['’]t)|(?:should|must|will)(?: not|n['’]t) be|(?:not to|to not) be)";
const DOES = "(?:(?:should|must|will|to) )?";
const DOES_NOT = "(?:(?:does|do|should|must|will)(?: not|n['’]t)|not to|to not)";
const ON_SCREEN = "(?: on (?:the )?(?:screen|page))?";
const SHOWN = `(?:(?:shown|showing|visible|displayed|present|there)${ON_SCREEN}|on (?:the )?(?:screen|page))`;
const APPEAR = `(?:appears?|shows? up|pops? up)${ON_SCREEN}`;
const VIEWER = "(?:(?:I|we|you|(?:the )?user) )?";
const PAGE = "(?:(?:it|(?:the )?(?:page|screen|app)) )";
const NUMBER = `(?:the )?(?:number|amount) ${NEAR} (?:the )?(?<near>.+?)`;

const partial = whole(
  `${THE}(?:some |any )?(?:text|message|toast) (?:containing|that contains|including|(?<matching>(?:matching|that matches|like)(?: the pattern)?)) (?<target>.+)`,
);
const presence = (kind: check.Presence, source: string): Rule<Check> =>
  rule(source, check.presence(kind, partial));
const state = (wanted: check.State, words: string): Rule<Check> =>
  rule(`${TARGET} (?:(?<not>${IS_NOT})|${IS}) (?:${words})`, check.state(wanted));

const COMPARED = `(?:(?<not>${IS_NOT}|${DOES_NOT}(?= equal))|${IS}|becomes|${DOES}(?=equal|[=<>≤≥≠!])) ?(?:(?<comparison>${check.COMPARISON}) ?)?(?<expression>.+)`;
const BOUND = `(?:(?<comparison>${check.COMPARISON}) ?|only )?`;
const HOW_MANY = `${BOUND}(?<expression>${COUNT}|\\$\\{[^{}]+\\}(?: ?[-+] ?\\d+)?)`;
const MATCHES = `(?<matching>${DOES}match(?:es)?(?: the pattern)?)`;
const COUNT_OF = "(?:the )?(?:count of|number of (?=.*[a-z]s(?: |$)))\\s?";
const placed = (words: string, ...how: Parameters<typeof measure.order>): Rule<Check> =>
  rule(
    `(?<first>.+?) (?:${IS}(?: shown| listed| displayed)?|${DOES}(?:comes?|appears?)) (?:${words}) (?<second>.+)`,
    measure.order(...how),
  );

/** What can be judged on one moment, and so can be a condition. */
const momentChecks: Rule<Check>[] = [
  ...cued(/number|amount|text|\$/i, [
    rule(`${NUMBER} ${COMPARED}`, check.number),
    rule(`${NUMBER} ${IS} (?:between|from) (?<low>.+?) (?:and|to) (?<high>.+)`, measure.between),
    rule(
      `(?:the )?text ${NEAR} (?:the )?(?<near>${QUOTE}) (?:(?<not>${IS_NOT})|${IS}|${DOES}equals?|${MATCHES}) (?<value>\\S+)`,
      measure.textNextTo,
    ),
    rule(`(?<subject>[$(\\d].*?) ${COMPARED}`, measure.values),
  ]),
  ...cued(
    /[\d$]|once|twice|times?|count|number|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b/i,
    [
      rule(
        `${TARGET} (?:${IS} (?:${SHOWN}|listed)|${DOES}appears?) ${BOUND}(?<expression>once|twice|.+?(?= times?$))(?: times?)?`,
        measure.count(partial),
      ),
      rule(`${HOW_MANY} ${TARGET} ${IS} ${SHOWN}`, measure.count(partial)),
      rule(
        `(?:there ${IS}|${VIEWER}(?:can |${DOES})sees?|${PAGE}${DOES}shows?) ${HOW_MANY} ${TARGET}(?: ${SHOWN})?`,
        measure.count(partial),
      ),
      rule(`${COUNT_OF}${TARGET} ${COMPARED}`, measure.count(partial)),
    ],
  ),
  ...cued(/above|below|under|beneath|before|ahead|after|left|right|order/i, [
    placed("above", "down"),
    placed("below|under|beneath", "down", true),
    placed("before|ahead of", "reading"),
    placed("after", "reading", true),
    placed("(?:to the |on the )?left of", "across"),
    placed("(?:to the |on the )?right of", "across", true),
    rule(
      `(?<list>.+?) (?:${IS}(?: shown| listed| displayed)?|${DOES}(?:come|appear)) in (?:this |that )?order`,
      measure.order("reading"),
    ),
    rule(`the order ${IS}:? (?<list>.+)`, measure.order("reading")),
  ]),
  ...cued(/value/i, [
    rule(`${TARGET} ${DOES}(?:has|have) a value (?<matching>matching|like) (?<value>${QUOTE})`, check.value),
    rule(`(?:the )?value (?:of|in) ${TARGET} ${MATCHES} (?<value>${QUOTE})`, check.value),
  ]),
  presence(
    "neverAppears",
    `${TARGET} (?:${DOES}never ${APPEAR}|(?:is never|(?:should|must) never be) ${SHOWN})`,
  ),
  presence("appearsAnew", `(?:a new|another) ${TARGET} (?:${DOES}${APPEAR}|${IS} ${SHOWN})`),
  presence("appearsAnew", `${TARGET} ${DOES}${APPEAR} again`),
  presence(
    "gone",
    `${TARGET} (?:${DOES}(?:disappears?|vanish(?:es)?|go(?:es)? away)|(?:has|have) (?:disappeared|gone))`,
  ),
  presence("gone", `${TARGET} (?:${IS} gone|(?:(?:is|are) no longer|(?:should|must) no longer be) ${SHOWN})`),
  presence("gone", `${TARGET} ${IS_NOT} ${SHOWN} any ?more`),
  presence(
    "notShown",
    `${TARGET} (?:${IS_NOT} ${SHOWN}|${IS} (?:hidden|absent|invisible)|${DOES_NOT} (?:exist|show|${APPEAR}))`,
  ),
  presence("notShown", `no (?=.*${QUOTE})${TARGET} (?:${IS} ${SHOWN}|${DOES}${APPEAR})`),
  presence("notShown", `there (?:is|are|should be) no (?=.*${QUOTE})${TARGET}${ON_SCREEN}`),
  presence("notShown", `${VIEWER}(?:${DOES_NOT}|cannot|can['’]t) see ${TARGET}${ON_SCREEN}`),
  presence("notShown", `${PAGE}?${DOES_NOT} (?:show|display|(?<containing>contain)) ${TARGET}`),
  ...cued(
    /still|stay|remain/i,
    [
      `${TARGET} (?:(?:is|are) still|(?:should|must|will) (?:still be|be still)|${DOES}(?:stays?|remains?)) ${SHOWN}`,
      `${VIEWER}(?:can |${DOES})still sees? ${TARGET}${ON_SCREEN}`,
      `${PAGE}${DOES}still (?:shows?|displays?|says?|(?<containing>contains?)) ${TARGET}`,
    ].map((source) => rule(source, check.stillShown(partial))),
  ),
  presence("appears", `${TARGET} ${DOES}${APPEAR}`),
  presence("shown", `${TARGET} (?:${IS} ${SHOWN}|${DOES}exists?)`),
  presence("shown", `(?<target>${QUOTE})(?: ${SHOWN}| shows)?`),
  presence("shown", `${VIEWER}(?:can |${DOES})sees? ${TARGET}${ON_SCREEN}`),
  presence("shown", `${PAGE}${DOES}(?:shows?|displays?|says?|(?<containing>contains?)) ${TARGET}`),
  presence(
    "shown",
    `(?:shows|displays|should (?:show|display)|there (?:is|should be)) (?=.*${QUOTE})${TARGET}${ON_SCREEN}`,
  ),
  rule(`${TARGET} (?:(?<not>${IS_NOT})|${IS}) ${SHOWN} ${NEAR} (?<near>${QUOTE})`, check.shownNear),
  state("checked", "checked|ticked|selected|(?:switched |turned |toggled )?on"),
  state("unchecked", "unchecked|unticked|unselected|(?:switched |turned |toggled )?off"),
  state("enabled", "enabled"),
  state("disabled", "disabled"),
  rule(`${TARGET} ${DOES}(?:has|have) ${THE}value(?: of)? (?<value>\\S+)`, check.value),
  rule(`(?:the )?value (?:of|in) ${TARGET} (?:${IS}|${DOES}equals?) (?<value>\\S+)`, check.value),
  rule(`(?<ofValue>(?:the )?value (?:of|in) )?${TARGET} ${IS} (?:empty|blank)`, check.empty),
];

const NEVER = `${TARGET} (?:(?:${DOES}never|${DOES_NOT}) ${APPEAR}|(?:has )?never (?:appeared|showed up)|(?:(?:is|was) never|(?:should|must) never be|has never been|${IS_NOT}) ${SHOWN}|(?:stays|remains) (?:hidden|absent))`;
const SPANS = [
  `(?:for|within|during|in|over)(?: the next)? (?<duration>${DURATION})`,
  "(?:until|till|before) (?<until>.+)",
  `(?:during|in|over) the (?:last|previous|past) (?<steps>${COUNT}) steps?`,
  "(?<all>so far|(?:during|in|throughout) (?:this|the)(?: whole)? (?:case|test))",
];
const watch = measure.watch(partial, momentChecks);

export const englishChecks: Rule<Check>[] = [
  ...englishLooks,
  rule(`(?:the )?(?:screen|page) (?:${DOES}changes?|has changed)`, () => ({ kind: "changed" })),
  ...momentChecks,
  ...cued(
    /never|not|n['’]t|stays|remains/i,
    SPANS.flatMap((span) => [rule(`${NEVER},? ${span}`, watch), rule(`${span}, ${NEVER}`, watch)]),
  ),
];

/** A step with its own timeout: the slot `rest` is the step without it. */
export const englishTimeouts = [
  whole(`(?<rest>.+?),? (?:within|(?:waiting|wait|for) (?:up to|at most)) (?<duration>${DURATION})`),
  whole(`within (?<duration>${DURATION}),? (?<rest>.+)`),
  whole(`(?<verb>wait )(?:for )?(?:up to|at most) (?<duration>${DURATION}) (?<rest>(?:for|until|till) .+)`),
];

/** Words that may open an expectation and add nothing to it. `Confirm "Delete"` is no expectation. */
export const englishCheckLead = new RegExp(
  `^(?:(?:then|and),? )?(?:(?:verify|assert|expect|wait (?:until|till|for)|(?:check|ensure|confirm|validate|make sure)(?! ${QUOTE}$))(?: that)?(?:[:,] ?| ))?`,
  "i",
);
export const englishActionLead = /^(?:(?:then|and|when|now|please),? )?(?:I )?/i;

const TAP = "(?:tap|click|press|touch|hit)(?: on)?";
const TYPE = "(?:type|enter|input|write|fill|key)(?: in)?(?: the (?:text|value))?";
const TIMES = `(?<count>once|twice|${COUNT}(?= times?))(?: times?)?`;
const WITHIN = `(?:within|in) (?<within>${DURATION})`;
const DIRECTION = "(?:to the )?(?<direction>up|down|left|right)(?:wards?)?";
const LIST = `(?:the )?(?<list>${QUOTE})(?: list)?`;
const REMEMBER = "(?:remember|save|store|note|record) (?:the )?";

const plainCommands: Rule<Command>[] = [
  ...englishGestures,
  rule(`(?:press|hit) (?:the )?(?<key>${command.KEY})`, command.key),
  rule(`${TAP} (?:the )?(?<key>${command.KEY}|${QUOTE}) key`, command.key),
  rule("(?:go |navigate )?back(?: to the previous (?:page|screen))?|press the back button", command.back),
  rule("(?:reload|refresh)(?: (?:the )?(?:page|screen))?", command.reload),
  rule(`(?:wait|pause|sleep)(?: for)? (?<duration>${DURATION})`, command.wait),
  rule(`(?:double[- ]?(?:tap|click))(?: on)? ${TARGET}`, command.on("doubleTap")),
  rule(
    `(?:long[- ]?(?:press|tap|click)|(?:press|tap|touch) and hold)(?: on)? ${TARGET}`,
    command.on("longPress"),
  ),
  rule(`hold(?: down)? ${TARGET}`, command.ifQuoted(command.on("longPress"))),
  rule(`${TAP} ${TARGET} ${TIMES}(?:,? ${WITHIN})?`, command.taps),
  rule(`${WITHIN},? ${TAP} ${TARGET} ${TIMES}`, command.taps),
  rule(`${TAP} ${TARGET} again`, command.ifQuoted(command.on("tap"))),
  rule(`${TAP} (?!(?:and|on)\\b)${TARGET}`, command.on("tap")),
  rule(`${TYPE} (?<value>\\S+)(?: (?:in ?to|in|on|as|for) ${TARGET})?`, command.type),
  rule(`fill(?: in| out)? ${TARGET} with (?<value>\\S+)`, command.type),
  rule(`in ${TARGET},? ${TYPE} (?<value>\\S+)`, command.type),
  rule(`(?:clear|empty) (?:(?:the )?text (?:in|of|from) )?${TARGET}`, command.ifQuoted(command.on("clear"))),
  rule(`clear (?!the \\S+$)${TARGET}`, command.on("clear")),
  rule(`(?:select|choose|pick) (?<option>\\S+) (?:from|in) ${TARGET}`, command.select),
  rule(`(?:(?<choose>select|choose|pick)|toggle) (?=.*${QUOTE})${TARGET}`, command.ifQuoted(command.choose)),
  rule(`tick ${TARGET}`, command.setChecked(true)),
  rule(`(?:untick|uncheck) ${TARGET}`, command.setChecked(false)),
  rule(`(?:check|(?:turn|switch|toggle) on) ${TARGET}`, command.ifQuoted(command.setChecked(true))),
  rule(`(?:turn|switch|toggle) off ${TARGET}`, command.ifQuoted(command.setChecked(false))),
  rule(`(?:turn|switch|toggle) ${TARGET} on`, command.ifQuoted(command.setChecked(true))),
  rule(`(?:turn|switch|toggle) ${TARGET} off`, command.ifQuoted(command.setChecked(false))),
  rule(
    `scroll(?: the (?:page|screen))? ${DIRECTION}(?: (?:on )?the (?:page|screen))?`,
    command.move("scroll"),
  ),
  rule(`scroll(?: ${DIRECTION})? to ${TARGET} (?:in|under) ${LIST}`, command.scrollTo),
  rule(`scroll(?: ${DIRECTION})? to (?!the (?:top|bottom|end)\\b)${TARGET}`, command.scrollTo),
  rule(
    `scroll(?: ${DIRECTION})?(?: in ${LIST})? until ${TARGET} (?:is ${SHOWN}|${APPEAR})`,
    command.scrollTo,
  ),
  rule(`scroll ${TARGET} into view`, command.scrollTo),
  rule(`scroll ${DIRECTION} (?:on|in) ${TARGET}`, command.move("scroll")),
  rule(`scroll ${TARGET} ${DIRECTION}`, command.move("scroll")),
  rule(`swipe ${DIRECTION}(?: on the (?:page|screen)| (?:on|in|over) ${TARGET})?`, command.move("swipe")),
  rule(`swipe(?: on)? ${TARGET} ${DIRECTION}`, command.move("swipe")),
  rule("(?:open|launch)(?: the)?(?: (?:app|url))? (?<address>\\S+)", command.open),
  rule(`(?:open|launch) the (?<address>${QUOTE}) app`, command.open),
  rule("(?:go to|navigate to|browse to|visit|load) (?<address>\\S+)", command.visit),
  rule(
    `${REMEMBER}(?:number|amount) ${NEAR} (?:the )?(?<near>.+?) as (?<name>.+)`,
    command.remember("number"),
  ),
  rule(`${REMEMBER}text ${NEAR} (?:the )?(?<near>.+?) as (?<name>.+)`, command.remember("text")),
  rule(
    `${REMEMBER}value (?:of|in) (?:the )?(?<near>${QUOTE})(?: field)? as (?<name>.+)`,
    command.remember("text"),
  ),
  rule(`${REMEMBER}${COUNT_OF}${TARGET} as (?<name>.+)`, measure.rememberCount(partial)),
  rule("(?:remember|calculate|compute) (?<value>.+?) as (?<name>.+)", measure.rememberValue),
  ...englishPhoneCommands,
];

export const englishCommands: Rule<Command>[] = [
  ...plainCommands,
  ...cued(/\bif |repeat|once|twice|times?\b/i, englishControl(momentChecks, plainCommands)),
];
