import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../src/browser/device.ts";

const { signal } = new AbortController();

test("a pop-up that comes in the very task of the touch keeps it from the page", async () => {
  const file = join(scratchFolder(), "page.html");
  writeFileSync(
    file,
    `<meta name="viewport" content="width=device-width">
    <button onpointerover="offer.hidden = false">Like</button>
    <div id="offer" hidden style="position: fixed; inset: 0; background: white" onclick="textContent = 'Bought'">Offer</div>`,
  );
  const device = await openBrowser();
  onTestFinished(() => device.close());
  const { screen } = await device.reset(pathToFileURL(file).href, signal);
  const node = screen.nodes.find(({ text }) => text === "Like");
  const outcome = await device.act({ kind: "tap", node }, { reactionWindowMs: 0 }, signal);
  expect(outcome).toEqual({ kind: "refused", reason: "covered" });
  expect((await device.observe(signal)).screen.nodes.map(({ text }) => text)).toContain("Offer");
});
