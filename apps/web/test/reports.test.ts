import { counts, joinTill, makeSuite, tap } from "@tapproof/testkit/server/history";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { checkPage, markup, shows, useWebApp } from "./browser.ts";

const app = useWebApp();

test("a tester triages a run, compares it, quarantines a flaky case and prints the release summary", async () => {
  const { server } = app;
  const jpeg = await sharp({ create: { width: 412, height: 915, channels: 3, background: "#cde" } })
    .jpeg()
    .toBuffer();
  const till = await joinTill(server, "Lab phone", { picture: () => jpeg });
  onTestFinished(() => till.leave());
  const cases = [
    { name: `Adds one ${markup}`, steps: [tap, counts(1)] },
    { name: "Adds again", steps: [tap, counts(1)] },
    { name: "Blocked", setup: [tap, counts(1)], steps: [counts(1)] },
    { name: "Only taps", steps: [tap] },
  ];
  const suite = await makeSuite(server, "Till", cases, { device: "Lab phone" });
  const home = `/p/${suite.projectId}`;
  till.stride = 2;
  const broken = await suite.run();

  const page = await app.open(`${home}/runs/${broken.id}/triage`, { permissions: ["clipboard-read"] });
  const button = (name) => page.getByRole("button", { name }).first();
  await shows(page, "3 cases did not pass, for 2 reasons");
  const cause = page.getByRole("article").first();
  await cause.getByLabel("Label").selectOption("App bug");
  await button("Link a ticket").click();
  const address = page.getByLabel("The ticket's address");
  await address.fill("SHOP-1");
  await address.press("Enter");
  await shows(page, "Give the whole URL");
  await address.fill("https://tracker.test/SHOP-1");
  await address.press("Enter");
  await button("Comments").click();
  await page.getByLabel("Write a comment").fill(`Twice ${markup}`);
  await page.getByRole("button", { name: "Comment", exact: true }).click();
  await button("Delete the comment").waitFor();
  await checkPage(page, "triage");

  await button("Bug report").click();
  await page.getByText("Markdown").click();
  await button("Copy the report").click();
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(report).toContain(`\`Adds one ${markup}: "Count: 1" is not shown.\``);
  expect(report).toContain('1. `Tap "Add"`\n2. Check: `"Count: 1" is shown`');
  expect(report).toContain(`${server.url}${home}/runs/${broken.id}/cases/0?step=2`);
  await page.keyboard.press("Escape");
  await cause.getByAltText("The screen at the failing step").click();
  await page.waitForURL(/cases\/0\?step=2/);
  await page.goBack();

  till.stride = 1;
  till.strides = [2];
  await suite.run({ retries: 1 });
  till.stride = 2;
  await button("Run these again").click();
  await page.waitForURL((url) => !url.pathname.includes(broken.id));
  await page.getByRole("tab", { name: "Triage" }).click();
  await shows(page, "has come back");
  await button("It is the same cause").click();
  await shows(page, "Each has a label");

  await page.getByRole("tab", { name: "Compare" }).click();
  await button("Newly failing 2").waitFor();
  await checkPage(page, "compare");
  await page.getByLabel("Compared with").selectOption(broken.id);
  await button("Still failing 2").waitFor();

  await server.put("/api/settings/price", { price: { input: 3, output: 15, currency: "USD" } });
  await server.db.run.update({
    where: { id: broken.id },
    data: { createdAt: new Date(Date.now() - 5 * 86_400_000), inputTokens: 52_000 },
  });
  await page.getByRole("link", { name: "Reports" }).click();
  await shows(page, "$0.16");
  await page.locator(".recharts-bar-rectangle path").first().waitFor();
  await checkPage(page, "trends");

  await page.getByRole("tab", { name: "Flaky cases" }).click();
  await Promise.all([page.waitForResponse(/cases\/bulk/), page.getByRole("switch").click()]);
  await checkPage(page, "flaky");

  await suite.run();
  await page.getByRole("tab", { name: "Release summary" }).click();
  await shows(page, "1 of 4 cases passed (25%)");
  const line = (hasText) => page.getByRole("listitem").filter({ hasText }).innerText();
  expect(await line("Quarantined cases")).toContain("Adds one");
  expect(await line("Passes with no expectation")).toContain("Only taps");
  await checkPage(page, "release");
  await page.context().grantPermissions(["clipboard-read"]);
  await page.getByRole("button", { name: "Copy as text" }).click();
  expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(
    /1 of 4 cases passed.*- Quarantined cases · 1\n.*\/reports\/release\?runs=\S+$/s,
  );
  await page.emulateMedia({ colorScheme: "dark" });
  const folder = process.env.TAPPROOF_SCREENSHOTS;
  const pdf = await page.pdf({ format: "A4", path: folder && `${folder}/release.pdf` });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});
