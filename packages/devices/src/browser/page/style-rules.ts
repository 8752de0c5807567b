/* What the page's style sheets say, as far as a script may read them. */

export interface Rules {
  /** Changes whenever a sheet or a rule is added or removed. */
  signature: string;
  /** Selectors of the rules that hold only while something is hovered. */
  hovering: string[];
  /** Selectors of the rules through which a change to one element restyles others that are not inside it. */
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

function* selectorsIn(rules: Iterable<CSSRule>, outer = ":root"): Generator<string> {
  for (const rule of rules) {
    if (rule instanceof CSSImportRule) yield* selectorsIn(rulesIn(rule.styleSheet));
    else if (rule instanceof CSSStyleRule) {
      // A pseudo-element cannot be searched for, so its element stands for it.
      const selector = rule.selectorText
        .replaceAll("&", `:is(${outer})`)
        .replace(/::[\w-]+(\([^)]*\))?/g, ":is(*)");
      yield selector;
      yield* selectorsIn(rule.cssRules ?? [], selector);
    } else if (rule instanceof CSSGroupingRule) yield* selectorsIn(rule.cssRules, outer);
  }
}

const sheetsOf = (root: Document | ShadowRoot): CSSStyleSheet[] => [
  ...root.styleSheets,
  ...root.adoptedStyleSheets,
];
const known = new WeakMap<Node, Rules>();

export function rulesOf(root: Document | ShadowRoot): Rules {
  const sheets = sheetsOf(root).filter((sheet) => !sheet.disabled);
  const signature = sheets.map((sheet) => `${sheet.href} ${rulesIn(sheet).length}`).join();
  const last = known.get(root);
  if (last?.signature === signature) return last;
  const selectors = [...new Set(sheets.flatMap((sheet) => [...selectorsIn(rulesIn(sheet))]))];
  const rules = {
    signature,
    hovering: selectors.filter((selector) => /(?<!\\):hover/.test(selector)),
    farReaching: selectors.filter((selector) => / [+~] |:has\(|:target/.test(selector)),
  };
  known.set(root, rules);
  return rules;
}
