import type { Role, ScreenNode } from "@tapproof/protocol";
import type { Dialog } from "playwright-core";
import type { Display } from "./launch.ts";
import type { Aim } from "./report.ts";

/* The browser's own windows are no part of the page, so their nodes are made here. */

export interface NativeWindow {
  nodes: ScreenNode[];
  /** The page's scripts stand still until it closes. */
  blocking: boolean;
  /** What a tap on the node does. Undefined if it does nothing; else the window closes. */
  press(ref: number): (() => Promise<unknown>) | undefined;
  dismiss?(): Promise<unknown>;
  /** What Enter does. */
  confirm?(): Promise<unknown>;
}

type Row = Pick<ScreenNode, "role" | "text" | "label" | "value"> & { state?: ScreenNode["state"] };

/** Page nodes count up from 1; these count down, so that no two windows share a ref. */
let lastRef = 0;

function layOut(rows: Row[], display: Display): ScreenNode[] {
  const window = --lastRef;
  const rowHeight = Math.min(48, (display.height - 80) / rows.length);
  const height = rowHeight * rows.length;
  const box = { x: 32, y: (display.height - height) / 2, width: display.width - 64, height };
  const base = { window, visibility: "visible", state: {} } as const;
  const children = rows.map((row, index) => ({
    ...base,
    ...row,
    ref: --lastRef,
    parent: window,
    bounds: { ...box, y: box.y + index * rowHeight, height: rowHeight },
  }));
  return [{ ...base, ref: window, role: "dialog", bounds: box }, ...children];
}

function control(role: Role, text: string | undefined, label?: string): Row {
  return { role, text, label, state: { clickable: true } };
}

export function dialogWindow(dialog: Dialog, display: Display): NativeWindow {
  const field = { ...control("textbox", undefined, dialog.message()), value: dialog.defaultValue() };
  // A phone words these buttons in its own language.
  const nodes = layOut(
    [
      { role: "text", text: dialog.message() },
      ...(dialog.type() === "prompt" ? [field] : []),
      ...(dialog.type() === "alert" ? [] : [control("button", "Cancel", "取消")]),
      control("button", "OK", "确定"),
    ],
    display,
  );
  const confirm = (): Promise<void> => dialog.accept(nodes.find((node) => node.role === "textbox")?.value);
  const dismiss = (): Promise<void> => dialog.dismiss();
  return {
    nodes,
    blocking: true,
    confirm,
    dismiss,
    press(ref) {
      const node = nodes.find((candidate) => candidate.ref === ref);
      if (node?.role !== "button") return undefined;
      return node === nodes.at(-1) ? confirm : dismiss;
    },
  };
}

export function optionsWindow(
  options: NonNullable<Extract<Aim, { kind: "aimed" }>["options"]>,
  choose: (index: number) => Promise<unknown>,
  display: Display,
): NativeWindow {
  const rows = options.map(({ text, selected, disabled }): Row => {
    return { role: "option", text, state: { clickable: true, checked: selected, disabled } };
  });
  const nodes = layOut(rows, display);
  const nothing = async (): Promise<void> => {};
  return {
    nodes,
    blocking: false,
    confirm: nothing,
    dismiss: nothing,
    press(ref) {
      const index = nodes.findIndex((node) => node.ref === ref) - 1;
      return options[index]?.disabled === false ? () => choose(index) : undefined;
    },
  };
}

/** The home screen. Only coming back to the app closes it. */
export function homeWindow(display: Display): NativeWindow {
  return {
    nodes: layOut([{ role: "text", text: "Home screen" }], display),
    blocking: false,
    press: () => undefined,
  };
}

/** The question, then the button that denies and the one that allows. */
export function permissionNodes(display: Display): ScreenNode[] {
  const question: Row = { role: "text", text: "This site wants to use your location" };
  return layOut(
    [question, control("button", "Don't allow", "不允许"), control("button", "Allow", "允许")],
    display,
  );
}
