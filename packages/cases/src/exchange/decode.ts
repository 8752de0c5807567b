import { message } from "@tapproof/messages";
import { ImportError } from "./collector.ts";

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding.trim(), { fatal: true });
  } catch {
    throw new ImportError(message("import.unknown-encoding", { encoding }), true);
  }
}

/** With `\n` for every line end. The encoding is never guessed at, as a wrong guess gives garbled cases. */
export function decode(bytes: Uint8Array, encoding = "utf-8"): string {
  const decoder = decoderFor(encoding);
  const notText = new ImportError(
    message("import.wrong-encoding", { encoding: decoder.encoding.toUpperCase() }),
    true,
  );
  let text: string;
  try {
    // Unless it streams, Node 20 reads windows-1252 as Latin-1, which has no curly quotes.
    text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw notText;
  }
  if (text.includes("\0")) throw notText;
  if (text.includes("\uFFFD")) {
    const line = text.slice(0, text.indexOf("\uFFFD")).split("\n").length;
    throw new ImportError(message("import.lost-characters", { line }));
  }
  return text.replace(/^\uFEFF+/, "").replace(/\r\n?/g, "\n");
}
