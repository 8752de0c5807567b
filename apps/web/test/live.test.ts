import { createServer } from "node:http";
import { openCheckedBrowser } from "@tapproof/devices";
import { appiumStandIn } from "@tapproof/testkit/devices/appium-stand-in";
import { eventually, joinWith } from "@tapproof/testkit/server/devices";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { checkPage, markup, shows, useWebApp } from "./browser.ts";

const app = useWebApp();
const shop = `<!doctype html><meta name="viewport" content="width=device-width">
<style>body { font: 18px sans-serif; margin: 20px } li { display: flex; justify-content: space-between; padding: 12px 0 }
ul { padding: 0 } input, button { font: inherit; padding: 8px }</style>
<h1>Lunch</h1><p><input placeholder="Name"><p><input type="password" placeholder="Password">
<ul>${["Soup", "Tea"].map((dish) => `<li><span>${dish}</span><button onclick="said.textContent = '${dish} added'">Add</button>`).join("")}</ul>
<p id="said"></p><p>${markup.replaceAll("<", "&lt;")}</p>`;
const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(shop));
let url: string;
beforeAll(async () => {
  await new Promise((resolve) => site.listen(0, "127.0.0.1", resolve));
  url = `http://127.0.0.1:${site.address().port}/`;
});
afterAll(() => site.close());

/** Clicks the picture where the device shows `name`, as a person would. */
async function touch(page, name, nth = 0) {
  const picture = page.getByRole("img", { name: "The device's screen" });
  await picture.locator("img").waitFor();
  const [{ id }] = (await app.server.get("/api/live")).items;
  const { screen } = await app.server.get(`/api/live/${id}/view`);
  const { x, y, width, height } = screen.nodes.filter(({ text, hint }) => (text ?? hint) === name)[nth]
    .bounds;
  const scale = (await picture.boundingBox()).width / screen.width;
  await picture.click({ position: { x: (x + width / 2) * scale, y: (y + height / 2) * scale } });
}

test("a device is added, joins with the command shown, is driven and inspected, and is revoked", async () => {
  const page = await app.open("/devices");
  await shows(page, "No phone yet");
  await page.getByRole("button", { name: "Add a device" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill(`Shelf ${markup}`);
  await dialog.getByLabel("Pools").fill("lab");
  await dialog.getByRole("button", { name: "Add a device" }).click();
  await dialog.getByRole("img", { name: "QR code that pairs the phone" }).waitFor();
  await shows(dialog, "a phone cannot reach it");
  await checkPage(page, "devices-pair");

  await dialog.getByRole("tab", { name: "Browser on a computer" }).click();
  const command = await dialog.getByText("tapproof device browser").textContent();
  const [, server, token] = /--server "(.+)" --token (\S+)/.exec(command);
  onTestFinished(joinWith(server, token, await openCheckedBrowser()).leave);
  await shows(dialog, "Connected:");
  await dialog.getByRole("button", { name: "Done" }).click();
  const row = page.getByRole("row").filter({ hasText: "Shelf" });
  await shows(row, "Ready");
  await shows(row, "lab");
  expect(await page.content()).not.toContain(token);
  await checkPage(page, "devices");

  await row.getByRole("link", { name: "Control" }).click();
  await page.getByLabel("Address").fill(url);
  await page.keyboard.press("Enter");
  await touch(page, "Add", 1);
  await shows(page.getByRole("status"), 'Tap "Add" next to "Tea"');
  await page.reload();
  const elements = page.getByRole("region", { name: "Elements" });
  await elements.getByRole("button", { name: "Tea added" }).press("Enter");
  await elements.getByRole("button", { name: "Expect this" }).click();
  await shows(page.getByRole("status"), '"Tea added" is shown');
  await checkPage(page, "device-control");

  const list = await app.open("/devices");
  await shows(list, "live session of");
  await list.getByRole("button", { name: "More actions for Shelf" }).click();
  await list.getByRole("menuitem", { name: "Revoke token" }).click();
  await list.getByRole("dialog").getByRole("button", { name: "Revoke token" }).click();
  await shows(list, "Revoked");
  await shows(page, "no longer this session's");
});

test("taps, typing and checks on the editor's device become steps that pass, with no password in them", async () => {
  const cases = [{ name: "Order", steps: [{ expect: '"Lunch" is shown' }] }];
  const suite = await app.server.post("/api/suites", { suite: "Lunch", url, cases });
  const page = await app.open(`/p/default/suites/${suite.id}`);
  const lines = () => page.locator(".cm-line").allTextContents();
  const recorded = (step) => eventually(async () => expect((await lines()).at(-1)).toContain(step));
  await page.getByRole("treeitem", { name: "Order" }).click();
  await page.locator(".cm-line").first().click();
  await checkPage(page, "live-connect");
  await page.getByRole("button", { name: "Connect", exact: true }).click();
  await page.getByRole("button", { name: "Record" }).click();

  await touch(page, "Password");
  await page.getByLabel("Type into “Password”").fill("hunter2");
  await checkPage(page, "live-typing");
  await page.keyboard.press("Enter");
  await recorded('Type "${password}" into "Password"');
  await shows(page, "The password is not in the step");
  await touch(page, "Add");
  await recorded('Tap "Add" next to "Soup"');
  await page.getByRole("radiogroup").getByText("Check").click();
  await touch(page, "Soup added");
  await recorded('"Soup added" is shown');

  const picture = page.getByRole("img", { name: "The device's screen" });
  await picture.hover();
  await page.mouse.down();
  await picture.hover({ position: { x: 100, y: 20 } });
  await page.mouse.up();
  await recorded("Swipe up");
  expect(await page.content()).not.toContain("hunter2");

  await page.locator(".step-up-to").last().click();
  await eventually(async () => expect(await page.locator('.cm-line[data-status="passed"]').count()).toBe(5));
  // The passes are watched before the run ends, and the device takes no touch until then.
  await eventually(async () => expect(await page.getByRole("button", { name: "Stop" }).count()).toBe(0));
  await page.getByRole("radiogroup").getByText("Use").click();
  await page.locator(".cm-line").first().click();
  await touch(page, "Add", 1);
  await eventually(async () => expect((await lines())[1]).toBe('Tap "Add" next to "Tea"'));
  await page.getByRole("radiogroup").getByText("Inspect").click();
  await touch(page, "Soup");
  await checkPage(page, "live-inspect");

  await page.getByRole("link", { name: "Devices" }).click();
  await eventually(async () => expect((await app.server.get("/api/live")).items).toEqual([]));
});

test("an Appium device is added by its capabilities, and comes ready", async () => {
  const phone = await appiumStandIn();
  const page = await app.open("/devices");
  await page.getByRole("button", { name: "Add a device" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText("Through Appium").click();
  await dialog.getByLabel("Name").fill("Grid phone");
  await dialog.getByLabel("Appium server").fill(phone.url.replace("http://", " "));
  await dialog.getByLabel("Capabilities").fill('{ "udid": "1" }');
  await dialog.getByRole("button", { name: "Add a device" }).click();
  await shows(dialog, 'Give a JSON object with a "platformName"');
  await checkPage(page, "devices-appium");
  await dialog.getByLabel("Capabilities").fill('{ "platformName": "iOS" }');
  await dialog.getByRole("button", { name: "Add a device" }).click();
  const row = page.getByRole("row").filter({ hasText: "Grid phone" });
  await shows(row, "Ready");
  await shows(row, "iOS 15 · Appium");
  const { id } = (await app.server.get("/api/devices")).items.find(({ appium }) => appium);
  await app.server.delete(`/api/devices/${id}`);
});

test("an app is explored, and the proposed cases are saved to a suite", async () => {
  const page = await app.open("/p/default/explore");
  await page.getByRole("button", { name: "Explore an app" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Start" }).click();
  await shows(dialog, "Nothing says which app to explore");
  await dialog.getByPlaceholder("https://").fill(url);
  await dialog.getByLabel("Goal").fill(markup);
  await dialog.getByLabel("Variables").fill("password = never-stored");
  await checkPage(page, "explore-start");
  await dialog.getByRole("button", { name: "Start" }).click();

  await page.waitForURL(/explore\/./);
  const explored = page.url();
  await page.getByText("No faults found").waitFor({ timeout: 100_000 });
  await checkPage(page, "explore");
  expect(JSON.stringify(await app.server.db.exploration.findMany())).not.toContain("never-stored");
  await page.getByRole("button", { name: "Save 1 case" }).click();
  await dialog.getByRole("button", { name: "Save" }).click();
  await page.waitForURL(/suites\//);
  const suite = await app.server.get(`/api/suites/${new URL(page.url()).pathname.split("/").at(-1)}`);
  expect(suite).toMatchObject({
    url,
    cases: [{ name: '"Lunch" opens', steps: [{ expect: '"Lunch" is shown' }] }],
  });

  const elsewhere = { suite: "Elsewhere", url: `${url}other`, cases: [{ name: "Old", steps: ["Reload"] }] };
  const { id } = await app.server.post("/api/suites", elsewhere);
  await page.goto(explored);
  await page.getByRole("button", { name: "Save 1 case" }).click();
  await dialog.getByRole("combobox").selectOption(id);
  await dialog.getByRole("button", { name: "Save" }).click();
  await page.waitForURL(/suites\//);
  expect((await app.server.get(`/api/suites/${id}`)).cases).toMatchObject([
    { name: "Old" },
    { name: '"Lunch" opens', setup: [`Open "${url}"`] },
  ]);
}, 180_000);
