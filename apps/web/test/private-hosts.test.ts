import { endOf } from "@tapproof/testkit/server/devices";
import { listen } from "@tapproof/testkit/server/loopback";
import { addPerson } from "@tapproof/testkit/server/people";
import { expect, test } from "vitest";
import { checkPage, shows, useWebApp } from "./browser.ts";

const app = useWebApp();

test("an admin opens a refused host with one click on the case, and closes it in Settings", async () => {
  const { server } = app;
  const [api, other] = [await listen(), await listen()];
  const html = `<h1>Shop</h1><script src="${api.url}/stock.js"></script><script src="${other.url}/a.js"></script>`;
  const shop = await listen((_, response) => response.setHeader("Content-Type", "text/html").end(html));
  const cases = [{ name: "Stock", steps: [{ expect: '"In stock" is shown' }] }];
  const { id: suiteId } = await server.post("/api/suites", { suite: "Shop", url: shop.url, cases });
  const tester = await addPerson(server, "tester");
  const run = await endOf(server, (await tester.post("/api/runs", { suiteId, timeoutSeconds: 1 })).id);
  const [host] = /127\.0\.0\.1:\d+(?= is a private)/.exec(run.cases[0].reason);

  const page = await app.open(`/p/default/runs/${run.id}/cases/0`);
  await shows(page, "every tester's cases can reach it");
  await checkPage(page, "refused-host");
  await page.getByRole("button", { name: `Open ${host}` }).click();
  await shows(page, `${host} is open`);
  const allowed = async () => (await server.post("/api/allow-list/check", { url: `http://${host}` })).allowed;
  expect(await allowed()).toBe(true);

  await page.goto("/settings/allow-list");
  await shows(page, "Refused");
  await checkPage(page, "private-hosts");
  await page.getByRole("button", { name: `Close ${host}` }).click();
  await expect.poll(allowed).toBe(false);
});
