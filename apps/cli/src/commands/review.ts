import type { ReviewFlags } from "../review.ts";
import { type AddCommand, collect } from "./command.ts";
import { help } from "./help.ts";

export const addReview: AddCommand = (program, exit) => {
  program
    .command("review")
    .description(help.review)
    .option("--accept <ID>", help.accept, collect)
    .option("--reject <ID>", help.reject, collect)
    .option("--literal", help.reviewLiteral)
    .option("--data <DIR>", help.reviewData, ".tapproof")
    .option("--recordings <DIR>", help.recordings)
    .option("--json", help.reviewJson)
    .action(async (flags: ReviewFlags) => {
      exit(await (await import("../review.ts")).review(flags));
    });
};
