import { message, Refusal, reasonOf } from "@tapproof/messages";
import { makeVideo, NoEncoder } from "@tapproof/runner";
import type { Api } from "../http/api.ts";
import { viewer } from "../http/route.ts";
import type { Images } from "../images/images.ts";
import type { Results } from "./results.ts";
import { caseParams, place } from "./routes.ts";

/** Encoding takes the processor from the cases that are running. */
const mostAtOnce = 2;

export function videoRoute(app: Api, { results, images }: { results: Results; images: Images }): void {
  let making = 0;
  app.get(
    "/api/runs/:id/cases/:index/attempts/:attempt/video.mp4",
    viewer("Get an attempt at a case as a video", { params: caseParams.extend({ attempt: place }) }),
    async ({ params: { id, index, attempt } }, reply) => {
      const trace = await results.trace(id, index, attempt);
      const { history } = await results.case(id, index);
      const steps = history.find(({ number }) => number === attempt)?.result?.steps ?? [];
      if (making >= mostAtOnce)
        throw new Refusal("too-many", message("video.busy"), {
          code: "busy",
        });
      const hungUp = new AbortController();
      reply.raw.once("close", () => hungUp.abort());
      making++;
      const video = await makeVideo(
        { trace: async () => trace, image: (file) => images.get(file) },
        steps.map(({ reason }) => reason),
        hungUp.signal,
      )
        .catch((error: unknown) => {
          if (hungUp.signal.aborted) throw new Refusal("invalid", message("video.given-up"));
          throw error instanceof NoEncoder
            ? new Refusal("unsupported", reasonOf(error), { code: "no-ffmpeg" })
            : error;
        })
        .finally(() => making--);
      if (!video) throw new Refusal("not-found", message("video.no-frames"), { code: "not-found" });
      return reply
        .type("video/mp4")
        .header("Content-Disposition", `attachment; filename="tapproof-case-${index + 1}.mp4"`)
        .send(Buffer.from(video));
    },
  );
}
