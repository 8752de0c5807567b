import * as check from "./checks.ts";
import type { Check } from "./forms.ts";
import { englishLooks } from "./looks.ts";
import * as measure from "./measures.ts";
import { COUNT, DURATION, ORDINAL } from "./numerals.ts";
import { cued, type Rule, rule, type Syntax, whole } from "./reading.ts";
import { ENGLISH_ROLE } from "./roles.ts";
import { QUOTE } from "./sentence.ts";

const THE = "(?:(?:the|an?) )?";
const NEXT_TO = "(?:next to|beside|in the (?:same )?row (?:of|as|for|with))";
export const NEAR = `(?:${NEXT_TO}|near|for)`;
const ROLE = `(?<role>${ENGLISH_ROLE})`;
const NTH = `(?:(?<ordinal>${ORDINAL})(?<fromEnd>[- ](?:to[- ])?last)? )?`;
const NAME = `(?<name>${QUOTE})`;

export const english: Syntax = {
  language: "en",
  skeleton: "spaced",
  leads: {
    action: /^(?:(?:then|and|when|now|please),? )?(?:I )?/i,
    // `Confirm "Delete"` is no expectation.
    expectation: new RegExp(
      `^(?:(?:then|and),? )?(?:(?:verify|assert|expect|wait (?:until|till|for)|(?:check|ensure|confirm|validate|make sure)(?! ${QUOTE}$))(?: that)?(?:[:,] ?| ))?`,
      "i",
    ),
  },
  timeouts: [
    whole(`(?<rest>.+?),? (?:within|(?:waiting|wait|for) (?:up to|at most)) (?<duration>${DURATION})`),
    whole(`within (?<duration>${DURATION}),? (?<rest>.+)`),
    whole(`(?<verb>wait )(?:for )?(?:up to|at most) (?<duration>${DURATION}) (?<rest>(?:for|until|till) .+)`),
  ],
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
export const SHOWN = `(?:(?:shown|showing|visible|displayed|present|there)${ON_SCREEN}|on (?:the )?(?:screen|page))`;
export const APPEAR = `(?:appears?|shows? up|pops? up)${ON_SCREEN}`;
const VIEWER = "(?:(?:I|we|you|(?:the )?user) )?";
const PAGE = "(?:(?:it|(?:the )?(?:page|screen|app)) )";
const NUMBER = `(?:the )?(?:number|amount) ${NEAR} (?:the )?(?<near>.+?)`;

export const englishPartial = whole(
  `${THE}(?:some |any )?(?:text|message|toast) (?:containing|that contains|including|(?<matching>(?:matching|that matches|like)(?: the pattern)?)) (?<target>.+)`,
);
const presence = (kind: check.Presence, source: string): Rule<Check> =>
  rule(source, check.presence(kind, englishPartial));
const state = (wanted: check.State, words: string): Rule<Check> =>
  rule(`${TARGET} (?:(?<not>${IS_NOT})|${IS}) (?:${words})`, check.state(wanted));

const COMPARED = `(?:(?<not>${IS_NOT}|${DOES_NOT}(?= equal))|${IS}|becomes|${DOES}(?=equal|[=<>≤≥≠!])) ?(?:(?<comparison>${check.COMPARISON}) ?)?(?<expression>.+)`;
const BOUND = `(?:(?<comparison>${check.COMPARISON}) ?|only )?`;
const HOW_MANY = `${BOUND}(?<expression>${COUNT}|\\$\\{[^{}]+\\}(?: ?[-+] ?\\d+)?)`;
const MATCHES = `(?<matching>${DOES}match(?:es)?(?: the pattern)?)`;
export const COUNT_OF = "(?:the )?(?:count of|number of (?=.*[a-z]s(?: |$)))\\s?";
const placed = (words: string, ...how: Parameters<typeof measure.order>): Rule<Check> =>
  rule(
    `(?<first>.+?) (?:${IS}(?: shown| listed| displayed)?|${DOES}(?:comes?|appears?)) (?:${words}) (?<second>.+)`,
    measure.order(...how),
  );

/** What can be judged on one moment, and so can be a condition. */
export const englishConditions: Rule<Check>[] = [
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
        measure.count(englishPartial),
      ),
      rule(`${HOW_MANY} ${TARGET} ${IS} ${SHOWN}`, measure.count(englishPartial)),
      rule(
        `(?:there ${IS}|${VIEWER}(?:can |${DOES})sees?|${PAGE}${DOES}shows?) ${HOW_MANY} ${TARGET}(?: ${SHOWN})?`,
        measure.count(englishPartial),
      ),
      rule(`${COUNT_OF}${TARGET} ${COMPARED}`, measure.count(englishPartial)),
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
    ].map((source) => rule(source, check.stillShown(englishPartial))),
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
const watch = measure.watch(englishPartial, englishConditions);

export const englishChecks: Rule<Check>[] = [
  ...englishLooks,
  rule(`(?:the )?(?:screen|page) (?:${DOES}changes?|has changed)`, () => ({ kind: "changed" })),
  ...englishConditions,
  ...cued(
    /never|not|n['’]t|stays|remains/i,
    SPANS.flatMap((span) => [rule(`${NEVER},? ${span}`, watch), rule(`${span}, ${NEVER}`, watch)]),
  ),
];
