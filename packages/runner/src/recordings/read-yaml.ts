import { type Message, MessageError, message, verbatim } from "@tapproof/messages";
import { type Document, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { messageOf } from "../input-error.ts";

export type ReadYaml = { document: Document; value: unknown } | { problem: Message };

/** For the files that we write and people edit. It never throws. */
export function readYaml(text: string): ReadYaml {
  const lineCounter = new LineCounter();
  try {
    // The library's own check for repeated keys is quadratic.
    const document: Document = parseDocument(text, { uniqueKeys: false, logLevel: "error", lineCounter });
    if (document.errors[0]) throw document.errors[0];
    visit(document, {
      Map(_, { items }) {
        const seen = new Set<unknown>();
        for (const key of items.map((pair) => pair.key).filter(isScalar)) {
          if (seen.has(key.value))
            throw new MessageError(
              message("yaml.key-repeated", { line: lineCounter.linePos(key.range?.[0] ?? 0).line }),
            );
          seen.add(key.value);
        }
      },
    });
    return { document, value: document.toJS() };
  } catch (error) {
    if (error instanceof MessageError) return { problem: error.reason };
    return { problem: verbatim((messageOf(error).split("\n", 1)[0] ?? "").replace(/:$/, "")) };
  }
}
