import { type Message, message, Refusal } from "@tapproof/messages";
import type { Api } from "./api.ts";

const [mostLevels, mostEntries] = [64, 50_000];

/** Checked before the schema, which would run out of stack, or list a fault for each of a million entries. */
function flawIn(value: unknown, level = 1): Message | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (level > mostLevels) return message("request.too-deep", { most: mostLevels });
  const entries = Array.isArray(value) ? value : Object.values(value);
  if (entries.length > mostEntries) return message("request.too-many-entries", { most: mostEntries });
  for (const entry of entries) {
    const flaw = flawIn(entry, level + 1);
    if (flaw) return flaw;
  }
  return undefined;
}

export function acceptJson(app: Api): void {
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, text, done) => {
    // Scripts send the same headers with every request, whether or not it has a body.
    if (text.trim() === "") return done(null, undefined);
    parseJson(request, text, (error, body) => {
      const flaw = flawIn(body);
      done(flaw ? new Refusal("invalid", flaw, { code: "invalid" }) : error, body);
    });
  });
}
