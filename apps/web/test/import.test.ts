import { readFileSync } from "node:fs";
import { addPerson } from "@tapproof/testkit/server/people";
import { expect, test } from "vitest";
import { checkPage, markup, shows, useWebApp } from "./browser.ts";

const app = useWebApp();

test("a dropped sheet is decoded, mapped and imported; pasted again, its conflicts with edits are chosen; then it is exported", async () => {
  const page = await app.open("/p/default/suites");
  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: "Import" }).waitFor();
  const sheet = `Fall;Schritte;Expected;Owner\nCafé;"1. Tap ""Menu""\n2. Pay in cash";2. Paid;tester\n"${markup}";Go back;;\nEmpty;;;`;
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "Shop.csv"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...Buffer.from(sheet, "latin1")],
  );
  await shows(dialog, "The file is not in this encoding");
  await dialog.getByLabel("Encoding").selectOption("windows-1252");
  await dialog.getByRole("tab", { name: "Columns" }).click();
  await dialog.getByLabel("What Fall holds").selectOption("name");
  await dialog.getByLabel("What Schritte holds").selectOption("steps");
  await shows(dialog, "2 of 4 steps run with no model");
  await checkPage(page, "import-columns");
  await dialog.getByRole("tab", { name: "Left out" }).click();
  await shows(dialog.getByRole("row", { name: "row 4" }), "It has no steps");
  await dialog.getByRole("button", { name: "Import 2 cases" }).click();
  await page.getByRole("heading", { name: "Shop", level: 1 }).waitFor();

  const suite = `/api/suites/${/suites\/([^/?]+)/.exec(page.url())[1]}`;
  for (const { id } of (await app.server.get(`${suite}/cases`)).items) {
    const { body, version } = await app.server.get(`/api/cases/${id}`);
    const steps = body.steps.with(0, 'Tap "More"');
    await app.server.put(`/api/cases/${id}`, { body: { ...body, steps, tags: ["smoke"] }, version });
  }

  await page.getByRole("button", { name: "Import" }).click();
  await dialog
    .getByLabel("Or paste cases")
    .fill('Fall\tSchritte\tExpected\nCafé\t1. Tap "Menu" 2. Tap "Pay"\t2. Paid\nNew\tReload\t');
  await checkPage(page, "import-source");
  await dialog.getByRole("button", { name: "Preview" }).click();
  await shows(dialog.locator("[data-change=removed]"), "Pay in cash");
  await shows(dialog.locator("[data-change=added]"), 'Tap "Pay"');
  await dialog.getByLabel("Also delete the 1 case").check();
  await expect(dialog.getByRole("button", { name: "2 conflicts to settle" }).isDisabled()).resolves.toBe(
    true,
  );
  await dialog.getByLabel("Take the file's").check();
  await checkPage(page, "import-conflicts");
  await dialog.getByLabel("Delete it").check();
  await dialog.getByRole("tab", { name: "Cases" }).click();
  await shows(dialog, "Edited here, and kept: Tags.");
  await checkPage(page, "import-difference");
  await dialog.getByRole("button", { name: "Import 2 cases" }).click();
  await shows(page, "Imported: 1 new, 1 changed, 1 deleted.");

  // A download does not carry the token that the page acts with.
  await page.context().addCookies([(await addPerson(app.server, "viewer")).cookie]);
  await page.getByRole("button", { name: "Export" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: "CSV" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("Shop.csv");
  expect(readFileSync(await download.path(), "utf8")).toContain(
    'Café,,smoke,"1. Tap ""Menu""\n2. Tap ""Pay""",2. Paid',
  );
});
