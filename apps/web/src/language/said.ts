import { inChinese } from "@tapproof/messages/chinese";
import { defineStrings } from "./strings.ts";

/** Gives a reason or a refusal in the reader's language, as far as it is known. */
export const useSaid = defineStrings(
  (message = "") => message,
  (message = "") => inChinese(message),
);
