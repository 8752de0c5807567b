import type { Variables } from "@tapproof/cases";
import { type PatternName, soundsLike } from "@tapproof/cases/vocabulary";
import { type Screen, type ScreenNode, textKey } from "@tapproof/protocol";
import { namesOf } from "../describe/describe.ts";
import { findControls, isSearch } from "./controls.ts";

/** What a field may be called, what its variable may be called, and a made-up value in English and Chinese. */
const kinds: [field: PatternName, variable: PatternName, en: string, zh?: string][] = [
  ["passwordField", "passwordField", "Explore-2468"],
  ["accountField", "accountVariable", "explorer"],
  ["emailField", "emailVariable", "explorer@example.com"],
  ["phoneField", "phoneVariable", "2025550100", "13800138000"],
  ["dateField", "dateVariable", "2000-01-31"],
  ["urlField", "urlVariable", "https://example.com"],
  ["codeField", "codeVariable", "123456"],
  ["amountField", "amountVariable", "1"],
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
  const fitting = kinds.filter(([called]) => names.some((name) => soundsLike(called, name)));
  const name =
    given.find((variable) => names.some((own) => textKey(own) === textKey(variable.replaceAll("_", " ")))) ??
    fitting
      .flatMap(([, called]) => given.filter((variable) => soundsLike(called, variable)))
      // A "Password hint" is shown in clear.
      .find((variable) => soundsLike("passwordField", variable) === (field.state.password === true));
  return name && `\${${name}}`;
}

/** The field takes a password, an account or a code that the user has given. */
export function isCredential(screen: Screen, field: ScreenNode, variables: Variables): boolean {
  return (
    givenValue(screen, field, variables) !== undefined &&
    fieldNames(screen, field).some((name) => soundsLike("credentialField", name))
  );
}

export function madeUpValue(screen: Screen, field: ScreenNode, chinese: boolean): string {
  if (isSearch(screen, field)) {
    // A search for what is on the screen has results to go on from.
    const listed = findControls(screen).filter(
      ({ kind, name }) => kind === "tap" && /^\p{L}[\p{L} ]+$/u.test(name),
    );
    const word = listed[Math.floor(listed.length / 2)]?.name.split(" ")[0];
    if (word) return word;
  }
  const names = fieldNames(screen, field);
  const [, , en = "Test", zh = en === "Test" ? "测试" : en] =
    kinds.find(([called]) => names.some((name) => soundsLike(called, name))) ?? [];
  return chinese ? zh : en;
}
