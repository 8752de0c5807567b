import type { Rect, Role, Screen } from "@tapproof/protocol";

/** An element of a page source, in words that suit both platforms. */
export interface View {
  type: string;
  /** The role that its type or flags give it, if they give one. */
  role?: Role;
  text?: string;
  label?: string;
  /** Empty if it has none, and absent if the source does not tell. */
  hint?: string;
  value?: string;
  error?: string;
  id?: string;
  bounds: Rect;
  /** Whether the platform calls the view visible. */
  shown: boolean;
  enabled: boolean;
  clickable: boolean;
  checked?: boolean;
  selected: boolean;
  focused: boolean;
  password: boolean;
  scrollable: boolean;
  live: boolean;
  /** It is a web page, or in one. */
  web: boolean;
  /** Of two siblings, the one with the higher order is drawn on top. */
  order: number;
  children: View[];
}

export type Size = Pick<Screen, "width" | "height">;

/** One page source, by the part that each of its windows plays. */
export interface Windows extends Size {
  rotation: Screen["rotation"];
  /** Empty if the source does not name it. */
  app: string;
  /** Empty if the source has only a dialog. */
  page: View[];
  /** Lowest first. */
  layers: { view: View; modal: boolean }[];
  keyboard?: Rect;
  toasts: string[];
}

export const words = (text: string | undefined): string | undefined => text?.trim() || undefined;

/** The view and all that is in it, in reading order. */
export function viewsIn(view: View, found: View[] = []): View[] {
  found.push(view);
  for (const child of view.children) viewsIn(child, found);
  return found;
}
