// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are variables of cases

import { eventually } from "@tapproof/testkit/server/devices";
import { addPerson } from "@tapproof/testkit/server/people";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { checkPage, markup, shows, useWebApp } from "./browser.ts";

const app = useWebApp();

const steps = ['Tap "Pay"', { expect: '"Paid" is shown' }];
const click = (page: Page, name: string, role: "button" | "tab" | "menuitem" = "button") =>
  page.getByRole(role, { name, exact: true }).click();
const row = (page: Page, name: string) => page.getByRole("tree").getByText(name, { exact: true });
const stepsField = (page: Page) => page.getByRole("textbox", { name: "Steps", exact: true });
const lines = (page: Page, attribute: string) =>
  page.locator(".cm-line").evaluateAll((all, name) => all.map((line) => line.getAttribute(name)), attribute);
const becomes = (read: () => Promise<unknown>, wanted: unknown) =>
  eventually(async () => expect(await read()).toEqual(wanted));

test("a case is typed in a new suite, outlives a reload and an expired session, and is saved", async () => {
  const tester = await addPerson(app.server, "tester");
  const page = await app.open("about:blank", { token: false });
  await page.context().addCookies([tester.cookie]);
  await page.goto("/p/default/suites");
  await shows(page, "No suites yet");
  await click(page, "New suite");
  await page.getByLabel("Name").fill("Shop");
  await click(page, "Create");
  await page.getByLabel("Case name").fill(markup);

  await stepsField(page).click();
  await page.keyboard.type("long");
  await page.getByRole("option", { name: 'Long-press "…"', exact: true }).waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.type("Cart");
  await page.keyboard.press("End");
  await page.keyboard.insertText(
    '\nTap Pay\nFind the cheapest tea and buy it\nType "${coupon}" into "Code"\n',
  );
  const input = await page.context().newCDPSession(page);
  for (const text of ["x", "xian", "xian'shi"])
    await input.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await input.send("Input.insertText", { text: "显示" });
  await page.keyboard.insertText("“成功”");
  await becomes(() => lines(page, "data-way"), ["literal", "unquoted", "free", "literal", "literal"]);
  expect((await lines(page, "data-kind")).slice(3)).toEqual(["action", "expectation"]);
  await shows(page, "${coupon} has no value");
  await checkPage(page, "editor-typing");

  await click(page, "Data", "tab");
  await click(page, "Add a row");
  await page.getByLabel("Name of column 1").evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "coupon\tcut\r\nFRESH3\t3\r\n");
    cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await page.getByLabel("cut, row 1").fill("3.50");
  await checkPage(page, "editor-data");
  await page.reload();
  await click(page, "Steps", "tab");
  await shows(page, "cheapest tea");
  expect(await page.getByText("has no value").count()).toBe(0);

  await page.context().clearCookies();
  await click(page, "Save");
  await page.getByLabel("Password", { exact: true }).fill(tester.password);
  await page.keyboard.press("Enter");
  await page.waitForURL((url) => url.searchParams.get("case") !== "new");
  const saved = await app.server.get(`/api/cases/${new URL(page.url()).searchParams.get("case")}`);
  expect(saved.body).toEqual({
    name: markup,
    data: [{ coupon: "FRESH3", cut: "3.50" }],
    steps: [
      'Long-press "Cart"',
      "Tap Pay",
      "Find the cheapest tea and buy it",
      'Type "${coupon}" into "Code"',
      { expect: "显示“成功”" },
    ],
  });

  await click(page, "Suite settings");
  await click(page, "Add an interrupt");
  await page.getByLabel("When", { exact: true }).fill('"Offer" is shown');
  await page.getByRole("textbox", { name: "Do", exact: true }).fill('Tap "Close"');
  await page.keyboard.press("Control+s");
  await becomes(
    async () => (await app.server.get(`/api/suites/${saved.suiteId}`)).interrupts,
    [{ when: '"Offer" is shown', do: ['Tap "Close"'] }],
  );
  await checkPage(page, "editor-settings");
  await click(page, "History");
  await page.getByRole("button", { name: "Restore version 1" }).waitFor();
  await checkPage(page, "editor-settings-history");
  await click(page, "Restore version 1");
  await becomes(async () => (await app.server.get(`/api/suites/${saved.suiteId}`)).interrupts, undefined);
});

test("a conflict loses neither side, and the history brings back an earlier version", async () => {
  const { id, caseIds } = await app.server.post("/api/suites", { cases: [{ name: "Pay", steps }] });
  const path = `/api/cases/${caseIds[0]}`;
  const page = await app.open(`/p/default/suites/${id}?case=${caseIds[0]}`);
  await stepsField(page).press("Control+End");
  await page.keyboard.insertText("\nGo back");
  await app.server.put(path, {
    version: 1,
    body: { name: "Pay", notes: markup, steps: ["Reload", ...steps] },
  });
  await click(page, "Save");
  await page.getByLabel("The lines of both").check();
  await checkPage(page, "editor-conflict");
  await click(page, "Merge and review");
  await click(page, "Save");
  const body = async () => (await app.server.get(path)).body;
  await becomes(body, { name: "Pay", notes: markup, steps: ["Reload", ...steps, "Go back"] });

  await page.getByLabel("Case name").fill("Mine");
  await app.server.put(path, { version: 3, body: { name: "Theirs", steps } });
  await click(page, "Save");
  await click(page, "Save mine as a new case");
  await row(page, "Mine (my version)").waitFor();
  await page.waitForURL((url) => url.searchParams.get("case") !== caseIds[0]);
  await row(page, "Theirs").click();

  await click(page, "History", "tab");
  await shows(page, "Version 3");
  await checkPage(page, "editor-history");
  await click(page, "Restore version 1");
  await click(page, "Steps", "tab");
  await becomes(() => page.locator(".cm-line").allTextContents(), ['Tap "Pay"', 'Expect: "Paid" is shown']);
});

test("the tree searches, reorders and acts on many cases, and a viewer can only read", async () => {
  const cases = Array.from({ length: 120 }, (_, at) => ({
    name: `Case ${at}`,
    module: `Shop/${at < 3 ? "Cart" : markup.replaceAll("/", "")}`,
    priority: "P1",
    steps: at < 2 ? ["点击“优惠券”"] : steps,
  }));
  const { id, caseIds } = await app.server.post("/api/suites", { suite: "Many", cases });
  const names = async (query) =>
    (await app.server.get(`/api/suites/${id}/cases?${query}`)).items.map(({ name }) => name);
  const page = await app.open(`/p/default/suites/${id}`);
  await row(page, "Case 0").click();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(60);
  await page.keyboard.press("Alt+ArrowDown");
  await becomes(() => names("limit=2"), ["Case 1", "Case 0"]);
  await row(page, "Case 3").dragTo(row(page, "Case 2"));
  await becomes(() => names("module=Shop/Cart"), ["Case 1", "Case 0", "Case 3", "Case 2"]);

  await page.getByLabel("Search cases").fill("优惠");
  await shows(page, /^2 cases/);
  await page.getByLabel("Select all").click();
  await click(page, "Actions on the selection");
  await click(page, "Change tags", "menuitem");
  await page.getByRole("combobox", { name: "Tags to add" }).fill("smoke");
  await click(page, "Apply");
  await becomes(() => names("tag=smoke"), ["Case 1", "Case 0"]);
  await click(page, "Details", "tab");
  await checkPage(page, "editor-tree");
  await click(page, "Actions on the selection");
  await click(page, "Delete", "menuitem");
  await click(page, "Delete");
  await shows(page, "No case matches");
  await page.getByLabel("Show", { exact: true }).selectOption("Deleted");
  await shows(page, /^2 cases/);
  await page.getByLabel("Select all").click();
  await click(page, "Restore");
  await becomes(() => names("deleted=true"), []);

  const { token } = await addPerson(app.server, "viewer");
  const reader = await app.open(`/p/default/suites/${id}?case=${caseIds[5]}`, { token });
  await stepsField(reader).press("x");
  await shows(reader, "Read only");
  expect(await reader.locator(".cm-line").allTextContents()).toEqual([
    'Tap "Pay"',
    'Expect: "Paid" is shown',
  ]);
  expect(await reader.getByRole("button", { name: /Save|Run|New case/ }).count()).toBe(0);
});

test("steps of the example run on the live device, show their results, and complete from its screen", async () => {
  const page = await app.open("/settings/projects");
  await click(page, "New project");
  await page.getByRole("dialog").getByLabel("Name").fill("Mobile");
  await click(page, "Save");
  await page.getByRole("cell", { name: "Mobile", exact: true }).waitFor();
  await checkPage(page, "projects");
  const project = (await app.server.get("/api/projects")).items.at(-1);
  await page.goto(`/p/${project.id}/suites`);
  await click(page, "Add the example");
  await row(page, "Sign in").click();

  await page.locator(".step-up-to").nth(1).click();
  await becomes(async () => (await lines(page, "data-status")).slice(0, 3), ["passed", "passed", ""]);
  await shows(page, "2 steps tried on the device.");
  await page.locator(".cm-line").nth(1).click();
  await page.keyboard.type('\nClear "Usern');
  await page.getByRole("option", { name: "Username", exact: true }).click();
  await page.keyboard.press("Control+Enter");
  await becomes(async () => (await lines(page, "data-status"))[2], "passed");
  expect(await page.locator(".cm-line").nth(2).textContent()).toBe('Clear "Username"');
  await checkPage(page, "editor-live");

  await click(page, "Save and run");
  await page.getByRole("dialog", { name: "Start a run" }).waitFor();
  await page.goto(`/p/${project.id}/suites`);
  await shows(page, "Sprout Market");
  await checkPage(page, "suites");
});

test("a shared flow, test accounts and a sheet of rows make a manual case, whose verdict is entered in its run", async () => {
  const { id } = await app.server.post("/api/suites", {
    url: "http://shop.test/",
    cases: [{ name: "Card", steps }],
  });
  const page = await app.open("/settings/test-accounts");
  await click(page, "Add a pool");
  await page.getByLabel("Pool", { exact: true }).fill("buyer");
  await page.getByLabel("user, row 1").fill("first");
  await page.getByLabel("password, row 1").fill("first-9921");
  await checkPage(page, "test-accounts");
  await click(page, "Save");
  await click(page, "Edit buyer");
  await becomes(() => page.getByLabel("password, row 1").inputValue(), "••••••");

  await page.goto(`/p/default/suites/${id}?case=settings`);
  await click(page, "Shared flows");
  // The suite's own settings have an "Add a flow" too.
  await page.getByRole("heading", { name: "Shared flows" }).waitFor();
  await click(page, "Add a flow");
  await page.getByLabel("Flow name").fill("Enter");
  await page.getByRole("combobox", { name: "Parameters" }).fill("who");
  await stepsField(page).fill('Type "${who}" into "Name"');
  await checkPage(page, "editor-flows");
  await click(page, "Save");
  await becomes(async () => (await app.server.get("/api/projects/default/flows")).version, 1);

  await row(page, "Card").click();
  await click(page, "Details", "tab");
  await page.getByRole("combobox", { name: "Phones" }).pressSequentially("A,B,");
  await page.getByLabel("Why it is manual").fill("It needs a real card");
  await click(page, "Steps", "tab");
  await stepsField(page).fill('Run flow "Entr"\nGET "/x/${card}", expect status 200\n');
  await page.keyboard.type("On B, run");
  await page.getByRole("option", { name: 'Run flow "Enter" with who "…"' }).click();
  await page.keyboard.insertText("${buyer.user}");
  await becomes(
    () => page.locator(".step-note").allTextContents(),
    [expect.stringContaining('Did you mean "Enter"?'), expect.stringContaining("${card} has no value")],
  );
  await checkPage(page, "editor-flow-steps");
  await click(page, "Data", "tab");
  await page
    .locator("input[type=file]")
    .last()
    .setInputFiles({ name: "cards.csv", mimeType: "text/csv", buffer: Buffer.from("Card\r\n4242\r\n") });
  await page.getByLabel("card, row 1").waitFor();
  await click(page, "Save");
  await becomes(async () => (await app.server.get(`/api/suites/${id}`)).cases[0].data, [{ card: "4242" }]);

  const run = await app.server.post("/api/runs", { suiteId: id });
  await page.goto(`/p/default/runs/${run.id}`);
  await shows(page, "1 manual case still to do");
  await checkPage(page, "run-manual");
  await page.getByRole("link", { name: "Card (row 1)" }).click();
  await page.getByLabel("Note").fill(markup);
  await click(page, "Mark as failed");
  await shows(page, "By hand");
  await checkPage(page, "case-manual");
  expect((await app.server.get(`/api/runs/${run.id}`)).status).toBe("failed");
});
