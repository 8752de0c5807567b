import { counterDevice } from "@tapproof/testkit/devices/counter-device";
import { counterSuite, joinDevice } from "@tapproof/testkit/server/devices";
import { listen } from "@tapproof/testkit/server/loopback";
import { expect, onTestFinished, test } from "vitest";
import { cronOf, patternOf } from "../src/schedules/pattern.ts";
import { checkPage, markup, shows, useWebApp } from "./browser.ts";

const app = useWebApp();
const press = (within, name) => within.getByRole("button", { name, exact: true }).first().click();

test("opening a schedule in the form does not change its timing", () => {
  for (const cron of [
    "5 2 * * *",
    "0 9 * * 1-5",
    "0 9 * * 0,6",
    "30 23 L * *",
    "0 */4 * * *",
    "0 9 1 * 1",
    "0 9 * 3 *",
  ])
    expect(cronOf(patternOf(cron))).toBe(cron);
});

test("a schedule is made in plain words, run, paused, and shows what came of each time", async () => {
  const phone = await joinDevice(app.server, "Pixel", { device: counterDevice() });
  onTestFinished(phone.leave);
  await app.server.post("/api/suites", { ...counterSuite(1), suite: "Shop" });
  const page = await app.open("/p/default/schedules", { timezoneId: "Asia/Shanghai" });
  await press(page, "New schedule");
  const form = page.getByRole("dialog");
  await form.getByLabel("Name").first().fill(`Nightly ${markup}`);
  await form.getByLabel("Repeat").selectOption("cron");
  await form.getByLabel("Cron expression").fill("0 0 30 2 *");
  await shows(form, "never comes");
  await form.getByLabel("Repeat").selectOption("weekly");
  await form.getByLabel("Time", { exact: true }).fill("21:30");
  await form.locator("select", { hasText: "Pixel" }).selectOption("device:Pixel");
  await shows(form, /21:30.*Monday through Friday \(Asia\/Shanghai\)/);
  await checkPage(page, "schedule-form");
  await press(form, "Save");
  await form.waitFor({ state: "hidden" });
  const [saved] = (await app.server.get("/api/projects/default/schedules")).items;
  expect(saved).toMatchObject({
    cron: "30 21 * * 1-5",
    timeZone: "Asia/Shanghai",
    request: { device: "Pixel" },
  });

  await press(page, "Run now");
  await page.waitForURL(/\/runs\//);
  const left = { scheduleId: saved.id, dueAt: new Date() };
  await app.server.db.firing.createMany({
    data: [
      { ...left, outcome: "missed", times: 2 },
      { ...left, outcome: "refused", reason: markup },
    ],
  });
  await page.getByRole("link", { name: "Schedules" }).click();
  await shows(page, "Could not start");
  await checkPage(page, "schedules");
  await page.getByRole("link", { name: "Nightly" }).click();
  await shows(page, "No server was up at 2 of its times.");
  await checkPage(page, "schedule-history");
  await press(page, "Pause");
  await shows(page, "Paused");
});

test("an admin adds a channel, tries it, bars it with the allow-list, and sees why it is not sent to", async () => {
  const { url, requests } = await listen((_, response) => response.end('{"code":0}'));
  const page = await app.open("/settings/notifications");
  await press(page, "Use this address");
  await shows(page, "Saved");
  await press(page, "Add a channel");
  const form = page.getByRole("dialog");
  await form.getByLabel("Name").fill(`QA ${markup}`);
  await form.getByLabel("Service").selectOption("feishu");
  await form.getByLabel("Webhook URL").fill(url);
  await checkPage(page, "channel-form");
  await press(form, "Save");
  await press(page, "Send a test");
  await shows(page, "The message was delivered.");
  expect(requests[0].body).toContain(`${app.server.url}/p/default/runs`);

  await page.getByRole("link", { name: "Allow-list" }).click();
  await page.getByRole("textbox", { name: "Hosts" }).fill("localhost:9\nshop*.test");
  await press(page, "Save");
  await shows(page, "Line 2");
  await page.getByRole("textbox", { name: "Hosts" }).fill("localhost:9\n＊.Shop.test # staging");
  await press(page, "Save");
  await shows(page, "Only these may be reached");
  await page.getByLabel("Try a URL").fill(url);
  await press(page, "Check");
  await shows(page, "Blocked");
  await checkPage(page, "allow-list");

  await page.getByRole("link", { name: "Notifications" }).click();
  await press(page, "Send again");
  await shows(page.getByRole("table"), "not on the server's allow-list");
  await checkPage(page, "notifications");
  expect(requests).toHaveLength(1);
});
