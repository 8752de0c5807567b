import type { CaseSummary } from "@tapproof/api/suites";

/** A module, or a case. */
export interface Row {
  key: string;
  name: string;
  /** The module's own path, or that of the one that the case is in. */
  module: string;
  depth: number;
  /** Every case under a module, or the case itself. */
  ids: string[];
  case?: CaseSummary;
  parent?: Row;
  children: Row[];
  /** The row's position among its siblings, from 1. */
  place: number;
}

/** Levels beyond this one are shown as a single name. */
const deepest = 12;

/** A module stands where its first case does, so the tree reads in the suite's order. */
export function buildTree(cases: CaseSummary[]): Row {
  const root: Row = { key: "", name: "", module: "", depth: -1, ids: [], children: [], place: 0 };
  const modules = new Map([["", root]]);
  const add = (parent: Row, row: Pick<Row, "key" | "name" | "module" | "case">): Row => {
    const made = {
      ...row,
      parent,
      depth: parent.depth + 1,
      ids: [],
      children: [],
      place: parent.children.length + 1,
    };
    parent.children.push(made);
    return made;
  };
  const moduleAt = (path: string): Row => {
    let row = root;
    const names = path.split("/");
    if (names.length > deepest) names.push(names.splice(deepest - 1).join("/"));
    for (const name of names) {
      const module = row === root ? name : `${row.module}/${name}`;
      row = modules.get(module) ?? add(row, { key: `/${module}`, name, module });
      modules.set(module, row);
    }
    return row;
  };
  for (const one of cases) {
    const leaf = add(modules.get(one.module) ?? moduleAt(one.module), {
      key: one.id,
      name: one.name,
      module: one.module,
      case: one,
    });
    for (let row: Row | undefined = leaf; row; row = row.parent) row.ids.push(one.id);
  }
  return root;
}

export function visibleRows(root: Row, folded: ReadonlySet<string>): Row[] {
  return root.children.flatMap((row) => (folded.has(row.key) ? row : [row, ...visibleRows(row, folded)]));
}
