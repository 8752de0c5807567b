import { startProvider } from "@tapproof/testkit/models/index";
import { checkBackup, clientOf } from "@tapproof/testkit/server/harness";
import { addPerson, password, sensibly } from "@tapproof/testkit/server/people";
import { expect, onTestFinished, test } from "vitest";
import { checkPage, markup, shows, useWebApp } from "./browser.ts";

const app = useWebApp();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const type = (page, label, text) => page.getByLabel(label, { exact: true }).fill(text);
const go = (page, name) => page.getByRole("link", { name, exact: true }).click();

test("the first admin comes in by the console's code, and invites a viewer who makes a token", async () => {
  const code = await app.server.services.accounts.codes.forFirstAdmin();
  const page = await app.open(`/#code=${code}`, { token: false });
  await type(page, "Your name", "Admin");
  await type(page, "Username", " Admin ");
  await type(page, "Password", password);
  await checkPage(page, "first-visit");
  await press(page, "Create admin");

  await page.getByRole("button", { name: "Account: Admin" }).waitFor();
  expect(page.url()).not.toContain(code);
  await go(page, "Settings");
  await go(page, "People");
  await press(page, "Add a person");
  await type(page, "Username", "viewer@example.com");
  await type(page, "Full name", markup);
  await page.getByRole("radio", { name: "Viewer" }).check();
  await checkPage(page, "add-person");
  await press(page, "Add");
  const link = await page.getByText("/join#").textContent();
  await page.keyboard.press("Escape");
  await page.getByLabel("Role of Admin").selectOption("Tester");
  await press(page, "Give it up");
  await shows(page, "This is the last admin");
  await checkPage(page, "people");

  const viewer = await app.open(`${link}.`, { token: false });
  await type(viewer, "New password", password);
  await checkPage(viewer, "join");
  await press(viewer, "Set password");
  await go(viewer, "Settings");
  await go(viewer, "API tokens");
  expect(await viewer.getByRole("link", { name: "Audit log" }).count()).toBe(0);
  await press(viewer, "New token");
  await type(viewer, "Name", markup);
  await press(viewer, "Create token");
  const script = clientOf(app.server.url, await viewer.getByText(/^tpa_/).textContent());
  expect(await script.get("/api/me")).toMatchObject({ username: "viewer@example.com", role: "viewer" });

  await go(page, "API tokens");
  await shows(page, "viewer@example.com");
  await checkPage(page, "tokens");
  await press(page, "Revoke");
  await press(page.getByRole("dialog"), "Revoke");
  await shows(page, "No API tokens yet");
  expect((await script.call("GET", "/api/me")).status).toBe(401);
  await go(page, "Audit log");
  await shows(page, "Revoke an API token");
  await checkPage(page, "audit");

  await press(page, "Account: Admin");
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await shows(page, "Forgot your password?");
  await checkPage(page, "sign-in");
  await go(page, "Forgot your password?");
  await type(page, "One-time code", (await app.server.services.accounts.codes.forRecovery()).toLowerCase());
  await type(page, "Username", "admin");
  await type(page, "New password", "another long password");
  await checkPage(page, "recover");
  await press(page, "Set password");
  await go(page, "Settings");
  await type(page, "Current password", "another long password");
  await type(page, "New password", password);
  await press(page, "Change password");
  await shows(page, "Password changed");
  await checkPage(page, "account");
});

test("what was typed when a session ends is saved after signing in again", async () => {
  const tester = await addPerson(app.server, "tester");
  const [project] = (await app.server.get("/api/projects")).items;
  const page = await app.open("/settings/environments", { token: false });
  await type(page, "Username", tester.username);
  await type(page, "Password", password);
  await page.keyboard.press("Enter");
  await press(page, "New environment");
  await type(page, "Name", markup);
  await type(page, "URL", "https://staging.example.com");
  await press(page, "Add variable");
  await type(page, "Name 1", "user");
  await type(page, "Value 1", "buyer");
  await press(page, "Add secret");
  await type(page, "Name 2", " pin ");
  await type(page, "Value 2", "4711-secret");

  await page.context().clearCookies();
  await press(page, "Save");
  const again = page.getByRole("dialog", { name: "Sign in again" });
  await type(again, "Password", "not the password");
  await page.keyboard.press("Enter");
  await shows(again, "The username or the password is wrong.");
  await page.keyboard.press("Escape");
  await checkPage(page, "expired");
  expect(await page.getByLabel("Value 1").inputValue()).toBe("buyer");
  await type(again, "Password", password);
  await press(again, "Sign in");

  await press(page, `Edit ${markup}`);
  await type(page, "Value 1", "seller");
  await checkPage(page, "environment");
  await press(page, "Save");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await checkPage(page, "environments");
  const [{ id }] = (await tester.get(`/api/projects/${project.id}/environments`)).items;
  const { variables } = await app.server.services.environments.resolve(project.id, id);
  expect(variables).toEqual({ user: "seller", pin: "4711-secret" });
});

test("a model is tested, saved and priced, and its key is asked for again when the URL changes", async () => {
  const standIn = await startProvider({ provider: "openai", answer: sensibly });
  onTestFinished(() => standIn.close());
  const page = await app.open("/settings/models");
  await shows(page, "No model is set");
  await type(page, "Model", "gpt-4.1");
  await type(page, "URL", standIn.url);
  await type(page, "Key", standIn.env.OPENAI_API_KEY);
  await press(page, "Test connection");
  await shows(page, "Verifier · openai/gpt-4.1");
  await press(page, "Save");
  await shows(page, "In force: openai/gpt-4.1, as saved here.");
  expect(await page.getByLabel("Key", { exact: true }).inputValue()).toBe("");
  await checkPage(page, "models");

  await type(page, "URL", `${standIn.url}/other`);
  await press(page, "Save");
  await shows(page, "a saved key is never sent anywhere new");
  await type(page, "Input tokens", "2.5");
  await type(page, "Output tokens", "10");
  await press(page, "Save price");
  await expect
    .poll(() => app.server.get("/api/settings/price"))
    .toEqual({ price: { input: 2.5, output: 10, currency: "USD" } });
});

test("an admin shortens retention after a warning, and downloads a backup that is whole", async () => {
  const { images, automaticBackups, core } = app.server.services;
  await images.put(Buffer.alloc(1_500_000));
  if (core.database.embedded) await automaticBackups.makeIfDue();
  const page = await app.open("/settings/storage");
  await shows(page, "1.5 MB");

  await page.getByLabel("Frames and traces").fill("0");
  await shows(page, "Give 1 to 36,500 days");
  await page.getByLabel("Frames and traces").fill("");
  await page.getByRole("textbox", { name: "Runs" }).fill("90");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await shows(page, "Saved");
  expect(await app.server.get("/api/settings/retention")).toEqual({
    frameDays: null,
    runDays: 90,
    auditDays: null,
  });
  await checkPage(page, "storage");

  await page.context().addCookies([(await addPerson(app.server, "admin")).cookie]);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download a backup" }).click(),
  ]);
  expect(await checkBackup(await download.path())).toMatchObject({ images: 1 });
  expect((await app.server.get("/api/audit?search=backup")).items).toHaveLength(1);
});
