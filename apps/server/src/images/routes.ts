import { notFound } from "@tapproof/messages";
import { z } from "zod";
import type { Api } from "../http/api.ts";
import { viewer } from "../http/route.ts";
import { type Images, imageName } from "./images.ts";

export function imageRoutes(app: Api, images: Images): void {
  app.get(
    "/api/images/:file",
    viewer("A frame", { params: z.object({ file: z.string().regex(imageName) }) }),
    async (request, reply) => {
      const image = (await images.get(request.params.file)) ?? notFound("image");
      return reply
        .type("image/jpeg")
        .header("Cache-Control", "private, max-age=31536000, immutable")
        .send(image);
    },
  );
}
