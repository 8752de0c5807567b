import { say } from "@tapproof/messages";
import { runOn } from "@tapproof/testkit/devices/timed-app";
import { describe, expect, test } from "vitest";

const button = (text) => ({ text, role: "button", state: { clickable: true } });
const notice = (text) => ({ text, state: { live: true } });
const at = (text, x, y, more = {}) => ({ text, bounds: { x, y, width: 60, height: 20 }, ...more });
const go = button("Go");

/** The app shows `first`, then after the tap each of `later`, half a second apart. */
async function afterTap(first, later, ...steps) {
  const result = await runOn([go, ...first], ['Tap "Go"', ...steps], (_, app) => {
    for (const [index, rows] of later.entries())
      index === 0 ? app.show([go, ...rows]) : app.after(500 * index, [go, ...rows]);
  });
  if (result.reason) expect.soft(say(result.cause, "zh")).toMatch(/^(.*\p{sc=Han}.*(\n|$))+$/u);
  return result;
}
const statusOn = async (rows, step) => (await afterTap(rows, [], step)).status;

describe("a part of a longer text", () => {
  test("counts alike for presence, absence and spans if it is a whole clause", async () => {
    const later = [[notice("Payment failed. Try again.")], []];
    const status = async (step) => (await afterTap([], later, "Wait 1 second", step)).status;
    expect(await status('"Payment failed" is shown')).toBe("passed");
    expect(await status('"Payment failed" is not shown')).toBe("failed");
    expect(await status('"Payment failed" never appeared in this case')).toBe("failed");
  });

  test("is otherwise an error that gives the wording, unless the whole text comes in time", async () => {
    expect((await afterTap(["Saved searches"], [], '"Saved" is shown')).verdict).toBe(
      'error: "Saved" is only a part of "Saved searches".\nIf that is what you mean, quote all of it, or write: Text containing "Saved" is shown.',
    );
    expect((await afterTap([], [["Saved searches"], ["Saved"]], '"Saved" is shown')).status).toBe("passed");
    expect((await afterTap(["Saved searches"], [], '"Saved" appears')).status).toBe("failed");
  });

  test("is only noted by a check of absence, and does not meet a condition", async () => {
    const { status, steps, acts } = await afterTap(
      ["Milk was removed"],
      [],
      '"Milk" is not shown',
      'If "Milk" is shown, tap "Go"',
    );
    expect([status, acts.length]).toEqual(["passed", 1]);
    expect(steps[1].notes).toContain('"Milk" is a part of "Milk was removed", which does not count.');
  });

  test("never counts after a negation in the element above it", async () => {
    const rows = [at("Not", 0, 100), at("approved", 0, 125)];
    expect(await statusOn(rows, '"Approved" is shown')).toBe("failed");
    expect(await statusOn(rows, '"Approved" is not shown')).toBe("passed");
    expect(await statusOn(rows, '"Approved" never appeared in this case')).toBe("passed");
    expect(await statusOn([at("No", 0, 100), at("Yes", 70, 100)], '"Yes" is shown')).toBe("passed");
  });
});

test("a text disappears only if it was there", async () => {
  expect((await afterTap(["Card declined"], [[]], '"Card declined" disappears')).status).toBe("passed");
  expect((await afterTap([], [["Saving…"], []], '"Saving…" disappears')).status).toBe("passed");
  expect((await afterTap(["Card declined"], [[]], '"Card declnied" disappears')).verdict).toMatch(
    /^error: "Card declnied" was never there.*\nNearest: "Card declined"/,
  );
  expect((await afterTap(["Sending 3 files"], [[]], '"Sending" disappears')).reason).toMatch(
    /write: Text containing "Sending" disappears/,
  );
  expect(await statusOn([], 'While "More" is shown, tap "Go", at most 3 times')).toBe("passed");
});

test("a text that only stayed does not appear", async () => {
  const status = async (first, ...later) => (await afterTap(first, later, '"Paid" appears')).status;
  expect(await status([button("Paid")], [button("Paid"), "Declined"])).toBe("error");
  expect(await status(["Paid: 3"], ["Paid: 4"])).toBe("error");
  expect(await status([button("Paid")], [button("Paid"), "Paid"])).toBe("passed");
  expect(await status(["Paid"], [], ["Paid"])).toBe("passed");
  expect((await runOn(["Paid"], ['"Paid" appears'])).status).toBe("passed");
});

test("a text that is checked again after a wait, or as still shown, must be on screen", async () => {
  const [shown, wait] = ['"Declined" is shown', "Wait 3 seconds"];
  const status = async (later, ...steps) => (await afterTap([], later, ...steps)).status;
  const [goes, stays] = [[[notice("Declined")], []], [[notice("Declined")]]];
  expect(await status(goes, wait, shown)).toBe("passed");
  expect(await status(goes, shown, wait, shown)).toBe("failed");
  expect(await status(goes, wait, '"Declined" is still shown')).toBe("failed");
  expect(await status(goes, wait, '仍然显示"Declined"')).toBe("failed");
  expect(await status(stays, shown, wait, shown, '"Declined" is still shown')).toBe("passed");
});

test("a guess from words gives an error, where a fact gives a failure", async () => {
  const absent = '"Sold out" is not shown';
  expect(await statusOn([{ role: "progress" }], absent)).toBe("failed");
  expect(await statusOn(["Saving…"], absent)).toBe("error");
  expect(await statusOn(["Saving…", "Tea"], '"Tea" is shown 1 time')).toBe("error");
  expect(await statusOn(["Spring sale ends on Friday…"], absent)).toBe("passed");
  expect((await afterTap([], [[notice("Saving…")], []], '"Saving…" is not shown')).status).toBe("error");
  const splash = [
    { text: "Sold out", visibility: "covered" },
    { text: "Welcome", window: 2 },
  ];
  expect((await runOn(splash, [absent])).status).toBe("error");
});

test("a field's value keeps the spaces between its words", async () => {
  const field = (value) => [{ role: "textbox", label: "Name", value }];
  expect(await statusOn(field("AdaKing"), '"Name" has the value "Ada King"')).toBe("failed");
  expect(await statusOn(field("Ada  King "), '"Name" has the value "Ada King"')).toBe("passed");
});

test("reading order follows the direction of the page, and is not guessed from the script", async () => {
  const line = (state) => [at("واحد", 100, 100, { state }), at("اثنان", 0, 100, { state })];
  expect(await statusOn(line({ rtl: true }), '"واحد" comes before "اثنان"')).toBe("passed");
  expect(await statusOn(line({ rtl: true }), '"اثنان" comes before "واحد"')).toBe("failed");
  expect(await statusOn(line({}), '"واحد" comes before "اثنان"')).toBe("error");
  expect(await statusOn(line({}), '"اثنان" is to the left of "واحد"')).toBe("passed");
});
