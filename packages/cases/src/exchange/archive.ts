import { importLimits } from "@tapproof/api/import-formats";
import { message } from "@tapproof/messages";
import { unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { ImportError, tooLarge } from "./collector.ts";

export function damaged(format: "xlsx" | "xmind", error?: unknown): ImportError {
  if (error instanceof ImportError) return error;
  const detail = error instanceof Error ? error.message.slice(0, 120) : undefined;
  return new ImportError(message("import.damaged", { format, detail }));
}

/** No part is unpacked past the size that it declares, so the limit holds even if the archive lies. */
export function unpack(bytes: Uint8Array, wanted: RegExp): Record<string, Uint8Array> {
  let size = 0;
  const isWanted = ({ name }: { name: string }): boolean => wanted.test(name);
  unzipSync(bytes, {
    filter(part) {
      if (isWanted(part)) size += Math.max(part.originalSize, part.size);
      return false;
    },
  });
  const { maxUnpackedBytes } = importLimits;
  if (size > maxUnpackedBytes) throw tooLarge("unpacked", maxUnpackedBytes);
  return unzipSync(bytes, { filter: isWanted });
}

export interface XmlVisitor {
  open(name: string, attributes: Record<string, string>): void;
  close?(name: string): void;
  text?(text: string): void;
}

/** Names come without their prefix. Entities that a document declares are never expanded. */
export function visitXml(bytes: Uint8Array | undefined, visitor: XmlVisitor): void {
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  const parser = new SaxesParser({ xmlns: false });
  parser.on("opentag", ({ name, attributes }) => visitor.open(local(name), attributes));
  parser.on("closetag", ({ name }) => visitor.close?.(local(name)));
  parser.on("text", (text) => visitor.text?.(text));
  parser.on("cdata", (text) => visitor.text?.(text));
  parser.write(new TextDecoder().decode(bytes)).close();
}
