/* What the page's style sheets say, as far as a script may read them. */

export interface Rules {
  /** Changes whenever a sheet or a rule is added or removed. */
  signature: string;
  /** Selectors of the rules that hold only while something is hovered. */
  hovering: string[];
  /** Selectors of the rules through which an element may read otherwise, although nothing in it or around it was changed. */
  farReaching: string[];
}

/** A sheet from another origin keeps its rules to itself. */
function rulesIn(sheet: CSSStyleSheet | null): CSSRuleList | [] {
  try {
    return sheet?.cssRules ?? [];
  } catch {
    return [];
  }
}

/** CSS properties that change how an element looks or how large it is, and not what it says. */
const decor =
  /^(margin|padding|border|background|box-|outline|z-index|flex|font-(weight|style)|text-(decoration|align)|transition|color$)/;

function isDecor(style: CSSStyleDeclaration): boolean {
  return style.color !== "transparent" && [...style].every((name) => decor.test(name));
}

function* selectorsIn(rules: Iterable<CSSRule>, outer = ":root"): Generator<[string, CSSStyleRule]> {
  for (const rule of rules) {
    if (rule instanceof CSSImportRule) yield* selectorsIn(rulesIn(rule.styleSheet));
    else if (rule instanceof CSSStyleRule) {
      const selector = rule.selectorText.replaceAll("&", `:is(${outer})`);
      yield [selector, rule];
      yield* selectorsIn(rule.cssRules ?? [], selector);
    } else if (rule instanceof CSSGroupingRule) yield* selectorsIn(rule.cssRules, outer);
  }
}

const sheetsOf = (root: Document | ShadowRoot): CSSStyleSheet[] => [
  ...root.styleSheets,
  ...root.adoptedStyleSheets,
];
const ids = new WeakMap<CSSStyleSheet, number>();
let lastId = 0;

function idOf(sheet: CSSStyleSheet): number {
  if (!ids.has(sheet)) ids.set(sheet, ++lastId);
  return ids.get(sheet) ?? 0;
}

/** A pseudo-element cannot be searched for, so its element stands for it. */
const searchable = (selector: string): string => selector.replace(/::[\w-]+(\([^)]*\))?/g, ":is(*)");

const hover = /(?<!\\):hover/;
/** Selectors that depend on a sibling, or on a state that no attribute of the element shows. */
const far =
  / [+~] |(?<!\\):(has|nth|first|last|only|target|checked|hover|focus|empty|(user-)?(in)?valid|placeholder|defined|state|popover)/;
const known = new WeakMap<Node, Rules>();

export function rulesOf(root: Document | ShadowRoot): Rules {
  const sheets = sheetsOf(root).filter((sheet) => !sheet.disabled);
  const signature = sheets.map((sheet) => `${idOf(sheet)} ${rulesIn(sheet).length}`).join();
  const last = known.get(root);
  if (last?.signature === signature) return last;
  const found = sheets.flatMap((sheet) => [...selectorsIn(rulesIn(sheet))]);
  const telling = (pattern: RegExp): string[] => [
    ...new Set(
      found.flatMap(([selector, rule]) =>
        pattern.test(selector) && !isDecor(rule.style) ? searchable(selector) : [],
      ),
    ),
  ];
  const rules = { signature, hovering: telling(hover), farReaching: telling(far) };
  known.set(root, rules);
  return rules;
}
