import type { NodeState, Role, ScreenNode } from "@tapproof/protocol";
import type { Placed } from "./place.ts";

/** A node that is worth listing, before it has a ref. */
export interface SourceNode extends Pick<ScreenNode, "role" | "text" | "label" | "hint" | "value" | "state"> {
  placed: Placed;
  key: string;
  children: SourceNode[];
}

/** What a field is taken to hold, which depends on what it showed in earlier reads. */
export type ReadField = (field: Placed) => { hint?: string; value: string; password: boolean };

const plainRoles: readonly Role[] = ["group", "image", "text", "heading"];

function caption(placed: Placed, part: string, text: string, live: boolean): SourceNode {
  return {
    placed,
    key: `${placed.path} ${part}`,
    role: "text",
    text,
    state: live ? { live } : {},
    children: [],
  };
}

function stateOf({ view }: Placed, role: Role, password: boolean, live: boolean): NodeState {
  const flags = {
    clickable: view.clickable,
    focused: view.focused && role !== "group",
    selected: view.selected,
    // A disabled layout, such as one for pulling to refresh, does not disable what is in it.
    disabled: !view.enabled && (view.clickable || (role !== "group" && role !== "list")),
    password,
    scrollable: view.scrollable,
    live,
  };
  const raised = Object.fromEntries(Object.entries(flags).filter(([, flag]) => flag));
  return view.checked === undefined ? raised : { ...raised, checked: view.checked };
}

function saysNothing({ placed, role, text, label, state, children }: SourceNode): boolean {
  const leadsSelection = placed.view.selected && !placed.parent?.view.selected && children.length > 0;
  return (
    plainRoles.includes(role) && !text && !label && !leadsSelection && !state.clickable && !state.scrollable
  );
}

function asItem(row: Placed, sourceNodes: SourceNode[]): SourceNode[] {
  const [only, second] = sourceNodes;
  if (only && !second && only.role === "group" && !only.state.scrollable) return [{ ...only, role: "item" }];
  if (!second || !row.visibility) return sourceNodes;
  return [{ placed: row, key: `${row.path} item`, role: "item", state: {}, children: sourceNodes }];
}

function undeclaredRole({ view }: Placed, inner: SourceNode[]): Role {
  if (inner.length > 0) return "group";
  if (view.text) return "text";
  if (view.clickable) return "button";
  return view.label ? "image" : "group";
}

/** Turns a window's tree into what a person would say is in it. */
export function simplify(placed: Placed, readField: ReadField, inLive = false): SourceNode[] {
  const { view } = placed;
  const live = inLive || view.live;
  const inner = placed.children.flatMap((child) => {
    const sourceNodes = simplify(child, readField, live);
    return view.role === "list" ? asItem(child, sourceNodes) : sourceNodes;
  });
  if (!placed.visibility) return inner;

  const role = view.role ?? undeclaredRole(placed, inner);
  const field = role === "textbox" ? readField(placed) : undefined;
  const secret = field?.password ? view.value?.trim() : undefined;
  const tells = (said = ""): boolean => !!secret && !!field?.value && said.includes(secret);
  const chosen = role === "select" ? (view.text ?? inner.find(({ text }) => text)?.text) : undefined;
  const own: SourceNode = {
    placed,
    key: placed.path,
    role,
    text: inner.length === 0 ? view.text : undefined,
    label: tells(view.label) ? undefined : view.label,
    hint: field?.hint,
    value: field?.value ?? view.value ?? chosen,
    state: stateOf(placed, role, field?.password ?? false, live),
    children:
      view.text && inner.length > 0
        ? [caption(placed, "text", view.text, live), ...inner]
        : inner.filter(({ text }) => !tells(text)),
  };
  if (saysNothing(own) && own.children.length < 2) return own.children;
  return view.error && !tells(view.error) ? [own, caption(placed, "error", view.error, live)] : [own];
}
