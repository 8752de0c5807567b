import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadSuite, runSuites } from "@tapproof/runner";
import { scratchFolder } from "@tapproof/testkit/scratch";
import { call, judging, scripted } from "@tapproof/testkit/verdicts";
import { expect, onTestFinished, test } from "vitest";
import { startShop } from "../../src/index.ts";
import { pages } from "./pages.ts";

/** What the scripted agent taps, last first, on its way to the bonus. */
const ways = { en: ["Claim bonus", "Rewards", "Sign in"], zh: ["签到领积分", "福利", "登录"] };

test.each(pages.filter(({ file }) => file.startsWith("README")))(
  "the case of $file passes on the example shop, with a scripted model",
  async ({ file, blocks }) => {
    const language = file.includes(".zh.") ? "zh" : "en";
    const [folder, shop] = [scratchFolder(), await startShop()];
    onTestFinished(shop.close);
    writeFileSync(join(folder, "shop.yaml"), blocks.find((block) => block.language === "yaml").content);

    const [claim] = ways[language];
    let claimed = false;
    const move = (request) => {
      if (claimed) return call("done");
      const screen = request.text.slice(request.text.indexOf("Screen:"));
      const control = (label) => new RegExp(`#(\\d+) (?:button|link|tab) "${label}"`).exec(screen)?.[1];
      const label = (control(ways[language][2]) ? ways[language].slice(2) : ways[language]).find(control);
      claimed = label === claim;
      return call("tap", { node: Number(control(label)) });
    };
    // It says yes only to what the request shows.
    const verifier = (request) =>
      judging(new RegExp(`"${claim}" disabled`).test(request.text) ? "yes" : "no", [claim])(request);
    const { models } = await scripted({ moves: [move], verifier });

    const { cases, reason } = await runSuites({
      suites: [await loadSuite(join(folder, "shop.yaml"))],
      url: shop.url({ language }),
      variables: { user: "demo", password: "sprout123" },
      dataDir: folder,
      models,
    });
    expect(cases, reason).toMatchObject([{ status: "passed", reason: "" }]);
    expect(new Set(cases[0].steps.map(({ via }) => via))).toEqual(new Set(["literal", "model"]));
  },
);
