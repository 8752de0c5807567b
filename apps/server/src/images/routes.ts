import { notFound } from "@tapproof/messages";
import { z } from "zod";
import type { Api } from "../http/api.ts";
import { type Images, imageName } from "./images.ts";

export function imageRoutes(app: Api, images: Images): void {
  app.get(
    "/api/images/:file",
    {
      config: { role: "viewer" },
      schema: { summary: "A frame", params: z.object({ file: z.string().regex(imageName) }) },
    },
    async (request, reply) => {
      const image = (await images.get(request.params.file)) ?? notFound("image");
      return reply
        .type("image/jpeg")
        .header("Cache-Control", "private, max-age=31536000, immutable")
        .send(image);
    },
  );
}
