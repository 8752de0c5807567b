import type { Variables } from "@tapproof/cases";
import { type Screen, type ScreenNode, textKey } from "@tapproof/protocol";
import { namesOf } from "../describe/describe.ts";
import { isSearch, sightControls } from "./controls.ts";

const password = /pass(word|code)|pwd|密码/i;

/** What a field may be called, what its variable may be called, and a made-up value in English and Chinese. */
// biome-ignore format: a table
const kinds: [field: RegExp, variable: RegExp, en: string, zh?: string][] = [
  [password, password, "Explore-2468"],
  [/user|account|login|用户名|账号|帐号/i, /^(user(.?name)?|account|login|用户名|账号)$/i, "explorer"],
  [/e-?mail|\bmail\b|邮箱/i, /^(e?-?mail|邮箱)$/i, "explorer@example.com"],
  [/phone|mobile|\btel\b|手机|电话/i, /^(phone|mobile|tel|手机号?|电话)$/i, "2025550100", "13800138000"],
  [/date|birth|日期|生日/i, /^(date|日期)$/i, "2000-01-31"],
  [/\burl\b|website|网址/i, /^website$/i, "https://example.com"],
  [/zip|postal|postcode|code|\botp\b|\bpin\b|邮编|验证码/i, /^(code|otp|验证码)$/i, "123456"],
  [/amount|quantity|number|count|\bage\b|金额|数量|年龄/i, /^(amount|quantity)$/i, "1"],
];

/** What stands before a field is often its caption, though nothing ties the two. */
export function fieldNames(screen: Screen, field: ScreenNode): string[] {
  const own = namesOf(screen, field);
  const caption = own.length === 0 ? screen.nodes[screen.nodes.indexOf(field) - 1]?.text : undefined;
  return [...own, caption, field.id, field.state.password ? "password" : undefined].flatMap(
    (name) => name || [],
  );
}

/** The variable that is meant for a field, as it is written in a step. */
export function givenValue(screen: Screen, field: ScreenNode, variables: Variables): string | undefined {
  const names = fieldNames(screen, field);
  const given = Object.keys(variables).filter((name) => variables[name]);
  const fitting = kinds.filter(([called]) => names.some((name) => called.test(name)));
  const name =
    given.find((variable) => names.some((own) => textKey(own) === textKey(variable.replaceAll("_", " ")))) ??
    fitting
      .flatMap(([, called]) => given.filter((variable) => called.test(variable)))
      // A "Password hint" is shown in clear.
      .find((variable) => password.test(variable) === (field.state.password === true));
  return name && `\${${name}}`;
}

/** The field takes a password, an account or a code that the user has given. */
export function isCredential(screen: Screen, field: ScreenNode, variables: Variables): boolean {
  const asked =
    /pass(word|code)|user|account|login|mail|phone|mobile|code|otp|\bpin\b|密码|用户名|[账帐]号|邮箱|手机|验证码/i;
  return (
    givenValue(screen, field, variables) !== undefined &&
    fieldNames(screen, field).some((name) => asked.test(name))
  );
}

export function madeUpValue(screen: Screen, field: ScreenNode, chinese: boolean): string {
  if (isSearch(screen, field)) {
    // A search for what is on the screen has results to go on from.
    const listed = sightControls(screen).filter(
      ({ kind, name }) => kind === "tap" && /^\p{L}[\p{L} ]+$/u.test(name),
    );
    const word = listed[Math.floor(listed.length / 2)]?.name.split(" ")[0];
    if (word) return word;
  }
  const names = fieldNames(screen, field);
  const [, , en = "Test", zh = en === "Test" ? "测试" : en] =
    kinds.find(([called]) => names.some((name) => called.test(name))) ?? [];
  return chinese ? zh : en;
}
