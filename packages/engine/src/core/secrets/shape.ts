import { lookUp, type Variables, variablesIn } from "@tapproof/cases";
import { separator } from "./spelling.ts";

/*
 * A recording or a goal may need a secret in the spelling that the app gave it. `${card as #### ####}` says how to
 * spell it, without saying what it is: `#` is its next character, `A` that in upper case, and `a` in lower case.
 */

const shaped = /^(.+) as ([#Aa](?:.*[#Aa])?)$/;
/** The most that may stand between the braces of a variable. */
const longestName = 100;

const charactersOf = (value: string): string[] => [...value].filter((one) => !separator.test(one));

function spell(value: string, shape: string): string {
  const characters = charactersOf(value);
  const spelled = shape.replace(/[#Aa]/g, (mark) => {
    const next = characters.shift() ?? "";
    return mark === "A" ? next.toUpperCase() : mark === "a" ? next.toLowerCase() : next;
  });
  return spelled + characters.join("");
}

/** The name that gives `seen` back from the variable's value. Nothing if no shape does, as for base64. */
export function shapedName(name: string, value: string, seen: string): string | undefined {
  if (seen.length > longestName) return undefined;
  const characters = charactersOf(value);
  const marks = [...seen].map((one) => {
    if (separator.test(one)) return one;
    return one === characters.shift() ? "#" : one === one.toUpperCase() ? "A" : "a";
  });
  const whole = `${name} as ${marks.join("")}`;
  const fits = whole.length <= longestName && shaped.test(whole) && spell(value, marks.join("")) === seen;
  return fits ? whole : undefined;
}

/** The variable that a name with a shape stands for. */
export function withoutShape(name: string): string {
  const [, bare = name, shape = ""] = shaped.exec(name) ?? [];
  return [...shape].every((one) => "#Aa".includes(one) || separator.test(one)) ? bare : name;
}

/** The values of the names with a shape in this text. */
export function shapedValues(text: string, variables: Variables): Variables {
  const values = variablesIn(text).flatMap((name) => {
    const bare = withoutShape(name);
    const value = bare === name || Object.hasOwn(variables, name) ? undefined : lookUp(bare, variables);
    return value === undefined ? [] : [[name, spell(value, name.slice(`${bare} as `.length))]];
  });
  return Object.fromEntries(values);
}
