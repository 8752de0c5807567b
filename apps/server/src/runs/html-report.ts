import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { idParamsSchema as params } from "@tapproof/api/basics";
import { maxRunCases, type RunCaseDetail } from "@tapproof/api/runs";
import { Refusal } from "@tapproof/messages";
import type { CaseTrace } from "@tapproof/results";
import { type FootageSource, type HtmlCase, toHtml } from "@tapproof/runner";
import type { Api } from "../http/api.ts";
import { viewer } from "../http/route.ts";
import type { Images } from "../images/images.ts";
import type { Results } from "./results.ts";

interface Stores {
  results: Results;
  images: Images;
}

/** The report's viewer is built beside the web app. */
export function htmlReportRoute(app: Api, stores: Stores, webFolder: string): void {
  app.get(
    "/api/runs/:id/report.html",
    viewer("Get an ended run as one HTML file, with its replays", { params }),
    async ({ params: { id } }, reply) => {
      const { number, request, suiteName, createdAt } = await stores.results.summary(id);
      const { status, reason, cause, cases } = await stores.results.verdicts(id);
      const { items: rows } = await stores.results.cases(id, { limit: maxRunCases });
      const run = {
        ...{ title: `#${number} ${request.name ?? suiteName}`, startedAt: createdAt, status, reason, cause },
        cases: cases.map((result, index): HtmlCase => {
          const module = rows[index]?.module ?? undefined;
          const { footage, lastPass } = footageOf(stores, id, index);
          return { module, result, footage, lastPass: result.status === "passed" ? undefined : lastPass };
        }),
      };
      const html = await toHtml(run, await readFile(join(webFolder, "..", "report.html"), "utf8"));
      return reply
        .type("text/html; charset=utf-8")
        .header("Content-Disposition", `attachment; filename="tapproof-run-${number}.html"`)
        .send(html);
    },
  );
}

/** Nothing is read until the report has room for it. */
export function footageOf(
  { results, images }: Stores,
  runId: string,
  index: number,
): Record<"footage" | "lastPass", FootageSource> {
  const source = (find: (detail: RunCaseDetail) => RunCaseDetail["lastPass"]): FootageSource => ({
    image: (file) => images.get(file),
    async trace() {
      const at = find(await results.case(runId, index));
      return at ? results.trace(at.runId, at.index, at.attempt).catch(removed) : undefined;
    },
  });
  return {
    footage: source(({ deciding }) => (deciding === null ? null : { runId, index, attempt: deciding })),
    lastPass: source(({ lastPass }) => lastPass),
  };
}

/** Retention removes traces before it removes runs. */
function removed(error: unknown): CaseTrace | undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}
