import { checkEncoder } from "@tapproof/runner";
import { endOf } from "@tapproof/testkit/server/devices";
import { addPerson } from "@tapproof/testkit/server/people";
import { startTill } from "@tapproof/testkit/server/till";
import { afterAll, expect, test } from "vitest";
import { checkPage, markup, shows, useWebApp } from "./browser.ts";

const till = await startTill();
const app = useWebApp({ env: till.provider.env });
afterAll(() => till.close());

test("a tester follows a heal from its run to the review, accepts it, and makes the step literal", async () => {
  const { server } = app;
  const suite = { suite: "Till", url: till.url, cases: [{ name: markup, steps: till.steps }] };
  const { id: suiteId, caseIds } = await server.post("/api/suites", suite);
  const run = async () =>
    endOf(server, (await server.post("/api/runs", { suiteId, timeoutSeconds: 0.5 })).id);
  await run();
  till.button = "Buy";
  const page = await app.open(`/p/default/runs/${(await run()).id}`);
  const click = (name: string, within = page.locator("body")) =>
    within.getByRole("button", { name, exact: true }).click();
  await shows(page, "1 step healed.");
  await shows(page, "1 healed");
  await page.getByRole("link", { name: "Review 2" }).waitFor();
  await checkPage(page, "review-run");

  await page.getByRole("link", { name: "Open the review" }).click();
  await shows(page.getByRole("figure", { name: "Recorded" }), 'Tap "Pay"');
  await shows(page.getByRole("figure", { name: "After healing" }), 'Tap "Buy"');
  expect(await page.locator("[data-mark=target]").count()).toBe(2);
  await checkPage(page, "review-queue");
  await click("Accept");
  await shows(page, "No healed step waits for review");

  await page.getByRole("tab", { name: "Reduced checks" }).click();
  await shows(page, '"Thanks" is shown');
  await page.getByRole("link", { name: "Till ›" }).click();
  await shows(page, "Recording in the browser");
  await checkPage(page, "review-case");
  await click("Reject");
  await click("Reject", page.getByRole("dialog"));
  await shows(page, "Its checks were rejected in review.");
  await click("Use these steps");
  await shows(page, "The step is now literal");
  const [{ body, before }] = (await server.get(`/api/cases/${caseIds[0]}/history`)).items;
  expect([body.steps, before.steps]).toEqual([till.steps.with(0, 'Tap "Buy"'), till.steps]);

  await click("Forget");
  await click("Forget", page.getByRole("dialog"));
  await shows(page, "This case has no recording");
  await page.getByRole("button", { name: "Run case" }).click();
  await page.getByLabel("Recordings").selectOption("Replay only");
  await page.getByLabel("Fail a case in which a step healed").check();
  await checkPage(page, "review-start");
  await click("Run", page.getByRole("dialog"));
  await page.waitForURL(/\/runs\//);
  const [{ id, request }] = (await server.get("/api/runs")).items;
  expect(request).toMatchObject({ record: "read-only", strict: true });
  await endOf(server, id);
  expect(await server.db.recording.count()).toBe(0);
}, 120_000);

test("notes and lessons are listed by app and Activity, and can be added, changed and deleted", async () => {
  const memory = app.server.services.memory.of("default");
  await memory.learn([{ kind: "lesson", app: "com.shop", activity: "Cart", text: markup }]);
  const page = await app.open("/p/default/memory");
  await page.getByRole("button", { name: "Add a note" }).click();
  await page.getByLabel("What to know").fill("Coupons are entered in the cart");
  await page.getByRole("button", { name: "Save" }).click();
  const note = page.getByRole("region", { name: "Every app" }).getByRole("article");
  await note.waitFor();
  await checkPage(page, "memory");

  await page.getByRole("region", { name: "com.shop" }).getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("What to know").fill("Swipe to remove");
  await page.getByLabel("Make it a note").check();
  await page.getByRole("button", { name: "Save" }).click();
  await note.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await note.waitFor({ state: "detached" });
  expect(await memory.entries()).toEqual([
    { kind: "note", app: "com.shop", activity: "Cart", text: "Swipe to remove" },
  ]);
}, 60_000);

test("a tester approves a baseline and sees a later change as a diff and a video, which a viewer may only look at", async () => {
  const { server } = app;
  const steps = [{ expect: 'The screen matches the baseline "till"' }];
  const suite = { suite: "Looks", url: till.url, cases: [{ name: markup, steps }] };
  const { id: suiteId } = await server.post("/api/suites", suite);
  const run = async () =>
    endOf(server, (await server.post("/api/runs", { suiteId, timeoutSeconds: 0.1 })).id);
  const waiting = async () => (await server.get("/api/projects/default/baselines?state=waiting")).items;
  till.button = "Pay";
  expect((await run()).status).toBe("error");

  const [first] = await waiting();
  const approval = ["POST", `/api/baselines/${first.id}/approve`, { digest: first.waiting.digest }];
  const [viewer, tester] = [await addPerson(server, "viewer"), await addPerson(server, "tester")];
  expect((await viewer.call(...approval)).status).toBe(403);
  const page = await app.open("/p/default/review/baselines", { token: tester.token });
  await page.getByRole("button", { name: "Approve" }).click();
  await shows(page, "No picture is waiting");
  await expect
    .poll(async () => JSON.stringify((await server.get("/api/audit")).items))
    .toContain("Looks › till (browser-");

  till.button = "Buy";
  const changed = await run();
  expect(changed.status).toBe("failed");
  // The picture that was looked at is no longer the one that waits.
  expect((await tester.call(...approval)).status).toBe(409);
  await page.goto(`/p/default/runs/${changed.id}/cases/0`);
  await shows(page, "changes in red");
  await checkPage(page, "baseline-replay");
  if (
    await checkEncoder().then(
      () => true,
      () => process.env.CI,
    )
  ) {
    await page.getByRole("button", { name: "Video" }).click();
    await page.waitForFunction(() => document.querySelector("video")?.currentTime > 0);
    expect(await page.locator("video").evaluate(({ duration }) => Math.round(duration))).toBe(8);
    await checkPage(page, "baseline-video");
    await page.keyboard.press("Escape");
  }
  await page.getByRole("link", { name: "Review the picture" }).click();
  await page.waitForFunction(
    () => document.querySelector('img[alt="till: Difference"]')?.naturalWidth === 412,
  );
  await checkPage(page, "baseline-diff");
  await page.getByRole("button", { name: "Reject" }).click();
  await shows(page, "No picture is waiting");
  till.button = "Pay";
  expect((await run()).status).toBe("passed");
}, 120_000);
