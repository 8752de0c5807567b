import { scanQuotes } from "./quotes.ts";

/* Recognises a password in a sentence that the grammar cannot parse. It goes by the words around it. */

/** Where a sentence gives a password. */
export interface WrittenPassword {
  start: number;
  text: string;
}

const named =
  "(?:(?<![a-z])(?:pass ?(?:word|code|phrase)|passwd|pwd|pin(?: code)?|otp|cv[vc]2?|security code|token|secret|api.?key)(?![a-z])|密码|口令|密钥|安全码)";
const closing = `["'”’」』】\\]]?`;
const opening = `["'“‘「『【\\[]?`;
/** What stands before a password: "the password is", "密码框中输入". */
const lead = new RegExp(
  `${named}${closing}(?:(?: (?:field|box))? (?:is|to|as|with|of)|(?:输入)?[框栏]?[中里]?(?:输入|填写|填入|设置为|设为|改为|为|是|填))? ?[:：=]? ?$`,
  "i",
);
/** What stands after one: "as the password", "into the new password field". */
const trail = new RegExp(
  `^ ?(?:(?:as|in|into|for) (?:(?:the|my|a|your) )?(?:[a-z]+ )?|作为|到|至)${opening}\\p{sc=Han}{0,2}${named}`,
  "iu",
);
/** "Sign in as ada / hunter22" */
const afterUser = /(?:(?:sign|log) ?(?:in|on) (?:as|with|using)|账号|用户名?)[ :：]*[^\s/]+ ?\/ ?$/i;
/** "Sign in as ada with hunter22". Only letters mixed with digits count here, or "with WeChat" would. */
const withUser = /(?:sign|log) ?(?:in|on) (?:as \S+ with|(?:with|using) \S+ and) $/i;
const lettersAndDigits = /^(?=.*\d)(?=.*[a-z])[^$].{6,}$/i;
/** After these words even a plain word is the password, if the clause ends with it. */
const plainLead = new RegExp(`(?:(?:with|and|using) (?:the )?${named} |${named} ?[:：=] ?)$`, "i");
const clauseEnd = /^(?:[,.;，。；]|$| (?:and|then)\b)/i;
const notPasswords =
  /^(?:fields?|box|input|empty|blank|reset|log-?in|sign-?in|again|above|below|shown|hidden|visible|too|given|provided|manager|option|link|button|page|screen|tab|form|dialog|confirmation|wrong|incorrect|correct|valid|invalid|unchanged|missing|only|instead|first|twice|method|keypad|pad|prompt|hint)$/i;
/** "8 characters", "6位" */
const unit = /^[ -]?(?:char|digit|letter|time|second|minute|位|个|次|秒|分)/i;
const nearby = 60;

function looksMadeUp(word: string, after: string): boolean {
  if (/^[\d~-]+$/.test(word)) return /\d{3}/.test(word) && !unit.test(after);
  return word.length >= 4 && /\d|[!@#$%^&*_+]|[a-z][A-Z]/.test(word) && !/^\d+-(?:digit|char)/i.test(word);
}

/** The passwords that a free-form action writes out, from left to right. */
export function passwordsInProse(sentence: string): WrittenPassword[] {
  const { quoted } = scanQuotes(sentence);
  const around = (start: number, end: number): [string, string] => [
    sentence.slice(Math.max(0, start - nearby), start),
    sentence.slice(end, end + nearby),
  ];
  const inQuotes = quoted.flatMap(({ start, end, text }) => {
    const [before, after] = around(start, end);
    // In 'the password "Show" button', the quotes name a control.
    const isControl = /^ ?(?:button|link|icon|tab|field|按钮|链接|图标)/i.test(after);
    const given = (lead.test(before) && !isControl) || trail.test(after) || afterUser.test(before);
    return given ? { start: start + 1, text } : [];
  });
  const isQuoted = new Uint8Array(sentence.length);
  for (const { start, end } of quoted) isQuoted.fill(1, start, end);
  // A word may hold a slash or a colon, or follow one with no space.
  const bare = [...sentence.matchAll(/[!-~]+/g)].flatMap(({ 0: run, index }) => {
    const joints = [...run.slice(0, nearby).matchAll(/[:=/]/g)].map((joint) => joint.index + 1);
    for (const skipped of [0, ...joints]) {
      const [start, text] = [index + skipped, run.slice(skipped).replace(/(?<=[^,.;])[,.;]$/, "")];
      if (isQuoted[start] || /^[:=/]/.test(text)) continue;
      const [before, after] = around(start, start + text.length);
      const given = looksMadeUp(text, after)
        ? lead.test(before) ||
          trail.test(after) ||
          afterUser.test(before) ||
          (withUser.test(before) && lettersAndDigits.test(text))
        : /^[a-z][a-z-]{3,}$/i.test(text) && plainLead.test(before) && clauseEnd.test(after);
      if (given && !notPasswords.test(text)) return { start, text };
    }
    return [];
  });
  return [...inQuotes, ...bare].filter(({ text }) => text.trim()).sort((a, b) => a.start - b.start);
}
