import { expect, test } from "vitest";
import { findControls } from "../src/explore/controls.ts";
import { navigates, signsIn } from "../src/explore/harmless.ts";

/** Each node is [role, text, state, parent, top], and its ref is its place from 1. */
function screenOf(...rows) {
  const nodes = rows.map(([role, text, state = {}, parent, y], at) => ({
    ...{ ref: at + 1, parent, window: 0, role, state, visibility: "visible" },
    [role === "textbox" ? "label" : "text"]: text,
    bounds: { x: y ? at * 20 : 0, y: y ?? at * 40, width: 20, height: 30 },
  }));
  return {
    app: "shop",
    activity: "Main",
    trail: [],
    keyboard: false,
    width: 412,
    height: 915,
    rotation: 0,
    nodes,
  };
}
const clickable = { clickable: true };

test("on a phone, tabs, Back and the rows of a list navigate, and buttons, switches and menu lines do not", () => {
  const screen = screenOf(
    ["list"],
    ["item", "Order 7", clickable, 1],
    ["text", "Shipped", {}, 2],
    ["item", "Ban user", clickable, 1],
    ["item", "Public profile", clickable, 1],
    ["switch", "On", { checked: true }, 5],
    ["button", "Approve payout", clickable],
    ["button", "Navigate up", clickable],
    ["group"],
    ["group", "Feed", { ...clickable, selected: true }, 9, 860],
    ["group", "Me", clickable, 9, 860],
  );
  const tapped = findControls(screen).filter((control) => navigates(screen, control));
  expect(tapped.map(({ node }) => node.text)).toEqual(["Order 7", "Navigate up", "Feed", "Me"]);
});

test("on a phone, Cancel and Close only leave a dialog, and a row of choices in mid-page is no tab bar", () => {
  const tappedOn = (screen) =>
    findControls(screen).flatMap((control) => (navigates(screen, control) ? control.node.text : []));
  const ticket = screenOf(
    ["heading", "Ticket 7"],
    ["button", "Close", clickable],
    ["button", "Cancel", clickable],
    ["group"],
    ["button", "Pending", { ...clickable, selected: true }, 4, 300],
    ["button", "Approved", clickable, 4, 300],
  );
  expect(tappedOn(ticket)).toEqual([]);
  const dialog = screenOf(["dialog"], ["button", "Cancel", clickable, 1], ["button", "Send", clickable, 1]);
  expect(tappedOn(dialog)).toEqual(["Cancel"]);
});

test.each([
  ["Welcome", "Log in", { password: "p" }, true],
  ["登录", "下一步", { password: "p" }, true],
  ["Welcome", "Log in", { user: "ada" }, false],
  ["Sign in", "Create account", { password: "p" }, false],
  ["Confirm the payout", "Continue", { password: "p" }, false],
])("under %j, %j with %j is a sign-in: %s", (title, button, variables, due) => {
  const screen = screenOf(
    ["heading", title],
    ["textbox", "User"],
    ["textbox", "Password", { password: true }],
    ["button", button, clickable],
  );
  expect(findControls(screen).some((control) => signsIn(screen, control, variables))).toBe(due);
});
