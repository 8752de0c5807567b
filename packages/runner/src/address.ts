import { interpolate, type Variables } from "@tapproof/cases";
import { type Message, message } from "@tapproof/messages";
import { InputError } from "./input-error.ts";

/** Where an app starts, as it was written, with any `${name}` still in it. */
export interface Address {
  /** `either` is a link or a package, as its shape says. `default` is the device's own app. */
  kind: "url" | "app" | "either" | "default";
  text: string;
}

const schemes = ["http:", "https:", "file:"];
const localAddress = /^(localhost|\d{1,3}(\.\d{1,3}){3}|\[::1\])(:\d+)?([/?#]|$)/i;
/** It would be read as a link whose scheme is the host. */
const hostAndPort = /^[\w-]+(\.[\w-]+)+:\d+([/?#]|$)/;

function parseAddress(text: string): URL | undefined {
  // A development server is plain HTTP. For any other host the scheme would be a guess.
  const address = localAddress.test(text) ? `http://${text}` : text;
  return URL.canParse(address) && !hostAndPort.test(address) ? new URL(address) : undefined;
}

/** What the device is to open. `label` is what an error calls the address. */
export function fillAddress(
  { kind, text }: Address,
  variables: Variables,
  phone: boolean,
  label: Message = typed(text),
): string {
  if (kind === "default") return "";
  const filled = interpolate(text, variables);
  if (!phone) return startUrl(filled, label);
  const isPackage = kind === "either" ? !/[:/]|^[\d.]+$/.test(filled) : kind === "app";
  return (isPackage ? startPackage : startLink)(filled, label);
}

const typed = (text: string): Message => message("address.typed", { text });

/** The page that a browser starts on. */
export function startUrl(given: string, address = typed(given)): string {
  const url = parseAddress(given.trim());
  if (url && schemes.includes(url.protocol)) return url.href;
  throw new InputError(message(/^\.\.?\//.test(given) ? "address.is-path" : "address.not-web", { address }));
}

/** The link that a phone starts on, where an app may have a scheme of its own. */
export function startLink(given: string, address = typed(given)): string {
  const url = parseAddress(given.trim());
  if (url && url.protocol !== "file:") return url.href;
  throw new InputError(message("address.not-link", { address, remedy: message("address.package-flag") }));
}

export function startPackage(given: string, address = typed(given)): string {
  const name = given.normalize("NFKC").trim();
  if (/^[a-z][\w-]*(\.[a-z][\w-]*)+$/i.test(name)) return name;
  throw new InputError(message("address.not-package", { address, remedy: message("address.link-flag") }));
}
