import { type Message, message } from "@tapproof/messages";
import { DeviceError } from "@tapproof/protocol";
import { SaxesParser } from "saxes";

export interface XmlElement {
  tag: string;
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
}

const sourceLimits = { characters: 16_000_000, elements: 20_000, depth: 400 } as const;

const unreadable = (reason: Message): DeviceError => new DeviceError("unreadable", reason);

/** Android writes an emoji as two references to surrogates, and control characters as they are. XML allows neither. */
function wellFormed(source: string): string {
  return source
    .replace(/&#(x[\da-f]{1,4}|\d{1,5});/gi, (whole, digits: string) => {
      const code = Number(/^x/i.test(digits) ? `0${digits}` : digits);
      const barred = (code < 32 && ![9, 10, 13].includes(code)) || (code >= 0xd800 && code <= 0xdfff);
      return barred ? String.fromCharCode(code) : whole;
    })
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd");
}

/** The first document, less what the tools print around it. */
function documentIn(source: string): string {
  const root = /<(hierarchy|AppiumAUT|XCUIElementTypeApplication)[\s/>]/.exec(source);
  if (!root) throw unreadable(message("phone.source-not-native"));
  const closing = `</${root[1]}>`;
  const end = source.indexOf(closing, root.index);
  return source.slice(root.index, end < 0 ? undefined : end + closing.length);
}

export function readXml(source: string): XmlElement {
  if (source.length > sourceLimits.characters)
    throw unreadable(message("phone.source-too-long", { most: sourceLimits.characters }));
  const top: XmlElement = { tag: "", attributes: {}, children: [] };
  const open = [top];
  let elements = 0;
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    if (++elements > sourceLimits.elements || open.length > sourceLimits.depth) {
      throw unreadable(
        message("phone.source-too-large", { elements: sourceLimits.elements, depth: sourceLimits.depth }),
      );
    }
    const element = { tag: name, attributes, children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on("closetag", () => open.pop());
  // The parser's own message may quote what is on the screen.
  parser.on("error", () => {
    throw unreadable(message("phone.source-broken", { position: parser.position }));
  });
  parser.write(wellFormed(documentIn(source))).close();
  return top.children[0] ?? top;
}
