import { drawnChildren } from "./dom.ts";
import { oncePerReading } from "./reading.ts";

/* No script can ask for a counter's value, so the counting is done again, as CSS Lists describes it. */

export type Pseudo = "::marker" | "::before" | "::after";

/** For each name, the values of its nested counters, outermost first. */
type Values = Map<string, number[]>;

function changesIn(value: string): [string, number][] {
  return [...value.matchAll(/(\S+) (-?\d+)/g)].map(([, name = "", by]) => [name, Number(by)]);
}

/** Lists count their items without any style saying so. */
function listChanges(element: Element | undefined, { display }: CSSStyleDeclaration): [string, number][][] {
  const named = (value: number | false): [string, number][] =>
    value === false ? [] : [["list-item", value]];
  const start =
    element instanceof HTMLOListElement ? element.start - 1 : element instanceof HTMLUListElement && 0;
  const value = element instanceof HTMLLIElement && element.hasAttribute("value") && element.value;
  return [named(start), named(display.includes("list-item") && 1), named(value)];
}

const countAll = oncePerReading(() => {
  const found: Record<Pseudo, Map<Element, Values>> = {
    "::marker": new Map(),
    "::before": new Map(),
    "::after": new Map(),
  };
  const values: Values = new Map();
  const close = (names: Iterable<string>): void => {
    for (const name of names) values.get(name)?.pop();
  };

  /** A new counter lasts to the end of its element's siblings, or of the element if it nests in an outer one. */
  const apply = (style: CSSStyleDeclaration, siblings: Set<string>, element?: Element): string[] => {
    const nested: string[] = [];
    const open = (name: string, value: number): void => {
      const stack = values.get(name) ?? [];
      values.set(name, stack);
      if (siblings.has(name) || nested.includes(name)) stack.pop();
      else if (stack.length > 0) nested.push(name);
      else siblings.add(name);
      stack.push(value);
    };
    const change = (name: string, to: (value: number) => number): void => {
      if (!values.get(name)?.length) open(name, 0);
      values.get(name)?.push(to(values.get(name)?.pop() ?? 0));
    };
    const [resets = [], steps = [], sets = []] = listChanges(element, style);
    for (const [name, value] of new Map([...resets, ...changesIn(style.counterReset)])) open(name, value);
    for (const [name, by] of new Map([...steps, ...changesIn(style.counterIncrement)]))
      change(name, (was) => was + by);
    for (const [name, value] of [...sets, ...changesIn(style.counterSet)]) change(name, () => value);
    return nested;
  };

  const visitPseudo = (element: Element, pseudo: Pseudo, siblings: Set<string>): void => {
    const style = getComputedStyle(element, pseudo);
    if (style.content === "none" || style.display === "none") return;
    const nested = apply(style, siblings);
    if (style.content.includes("counter"))
      found[pseudo].set(element, new Map([...values].map(([name, stack]) => [name, [...stack]])));
    close(nested);
  };

  const visit = (element: Element, siblings: Set<string>): void => {
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    const nested = apply(style, siblings, element);
    const children = new Set<string>();
    if (element instanceof HTMLLIElement) visitPseudo(element, "::marker", children);
    visitPseudo(element, "::before", children);
    for (const child of drawnChildren(element)) if (child instanceof Element) visit(child, children);
    visitPseudo(element, "::after", children);
    close([...children, ...nested]);
  };

  visit(document.documentElement, new Set());
  return found;
});

const numerals = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});

function roman(value: number): string {
  const [sign, worth] = numerals.find(([, each]) => each <= value) ?? [];
  return sign && worth ? sign + roman(value - worth) : "";
}

function letters(value: number): string {
  return value < 1
    ? ""
    : letters(Math.floor((value - 1) / 26)) + String.fromCharCode(65 + ((value - 1) % 26));
}

function written(value: number, style: string): string {
  const [, size, system] = /^(upper|lower)-(roman|alpha|latin)$/.exec(style) ?? [];
  if (system && value > 0 && value < 4_000) {
    const capitals = system === "roman" ? roman(value) : letters(value);
    return size === "upper" ? capitals : capitals.toLowerCase();
  }
  if (style === "decimal-leading-zero") return String(value).padStart(2, "0");
  if (style === "cjk-decimal") return value.toLocaleString("zh-u-nu-hanidec", { useGrouping: false });
  if (/^(none|disc|circle|square)$/.test(style)) return "";
  // Digits in the place of signs that we cannot write would be a text that nobody sees.
  return style === "decimal" || system ? String(value) : "\uFFFD";
}

/** What `counter()` draws there, or with a separator, `counters()`. */
export function counterText(
  element: Element,
  pseudo: Pseudo,
  name: string,
  style: string,
  separator?: string,
): string {
  const stack = countAll()[pseudo].get(element)?.get(name) ?? [];
  const shown = separator !== undefined && stack.length > 0 ? stack : [stack.at(-1) ?? 0];
  return shown.map((value) => written(value, style)).join(separator);
}
