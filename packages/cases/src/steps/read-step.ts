import { marksOf } from "../grammar/marks.ts";
import { QUOTE, toSentence } from "../grammar/sentence.ts";
import type { Step } from "../suite.ts";
import { isWordedAsCheck, parseAction } from "./parse.ts";

/** The keys and labels that mark an expectation. */
export const EXPECT_LABEL =
  "expect(?:s|ed|ation|ations|ed[ _]results?)?|assert|verify|预期结果|期望结果|预期|期望|断言|验证|检查|校验";

const label = new RegExp(`^(?:${EXPECT_LABEL})\\s*[:：]\\s*`, "i");
export const NUMBERING =
  "(?:[\\d０-９]{1,3}(?:[.．](?![\\d０-９])|[、)）])|[(（][\\d０-９]{1,3}[)）]|[①-⑳]|(?:step|步骤) ?\\d{1,3}[.:：、])";
const numbering = new RegExp(`^${NUMBERING}\\s*`, "i");

const asserts =
  /^(?:(?:then|and),? )?(?:verify|assert|expect|(?:check|ensure|confirm|validate|make sure) that|check (?:if|whether)|check(?! (?:in|out|off)\b)(?=.* (?:is|are|has|have|shows|equals|contains) ))\b|^(?:验证(?!码)|断言|检查(?!更新)|校验(?!码)|预期|期望)/i;
/** A statement about something quoted. Given to the agent as a thing to do, it would go unchecked. */
const states = new RegExp(
  [
    `^(?:the |an? |(?:a |no )?new |another |no )?${QUOTE} (?:\\w+ )?(?:is|are|has|have|should|must|contains|does|never|stays|remains|(?:dis)?appears|shows|equals|matches)\\b`,
    `^the (?:number|amount|text|count|value) [\\w ]*${QUOTE} (?:\\w+ )?(?:is|has|should|must|does|contains|equals|(?:de|in)creases|drops|falls|rises|goes|stays|changes)\\b`,
    `^${QUOTE} (?:按钮)?(?:应该|已|未|不|置灰|从未|没有|始终|一直|出现|显示|消失)`,
    `^${QUOTE} 旁边?的(?:数字|数值|金额|文字)(?:应|不|没|比|保持|减少|增加|变|包含)`,
    `^(?:[^,]{0,10}(?:过程中|期间),?)?(?:不应?该?|不会|没有|未)(?:出现|显示|弹出)[^,]*${QUOTE}[^,]{0,4}$`,
  ].join("|"),
  "i",
);
/** Things that a user does, though the verb is the same. */
const verifiesIdentity =
  /^verify (?:(?:my|your|the) )?(?:e-?mail|phone|account|identity|code|otp)(?: address| number)?(?:$| (?:with|by|using|via) )|^验证(?:手机号?|邮箱|身份|账号|指纹)$/i;

/** A step as a person wrote it: without its number or label, and known for an action or an expectation. */
export function readStep(written: string, given?: "expectation"): Step {
  let text = written.trim();
  let labelled = given !== undefined;
  for (let prefix = prefixOf(text); prefix; prefix = prefixOf(text)) {
    labelled ||= label.test(prefix);
    text = text.slice(prefix.length);
  }
  return { kind: labelled || isExpectation(text) ? "expectation" : "action", text };
}

function prefixOf(text: string): string | undefined {
  return (numbering.exec(text) ?? label.exec(text))?.[0];
}

function isExpectation(written: string): boolean {
  const { text, soft } = marksOf(written);
  if (soft) return parseAction(text).kind !== "literal";
  const sentence = toSentence(text);
  // A quoted text on its own could as well be something to tap.
  if (sentence?.spaced.length === 1) return false;
  const words = sentence?.spaced ?? text.slice(0, 300);
  const isWordedAsOne = (asserts.test(words) && !verifiesIdentity.test(words)) || states.test(words);
  const reads = isWordedAsOne || isWordedAsCheck(text);
  return reads && parseAction(text).kind !== "literal";
}
