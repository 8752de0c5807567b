import fc from "fast-check";

const base64 = (text, encoding = "utf8") => Buffer.from(text, encoding).toString("base64");
const wide = (text) => text.replace(/[!-~]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0));
const grouped = (joint) => (text) => text.match(/.{1,4}/gu).join(joint);
const isLatin1 = (text) => /^[ -\xff]*$/.test(text);

/** What apps and browsers do to a value. Each is made by the platform's own encoder where it has one. */
export const respellings = {
  same: (text) => text,
  upper: (text) => text.toUpperCase(),
  lower: (text) => text.toLowerCase(),
  wide,
  decomposed: (text) => text.normalize("NFD"),
  spaced: grouped(" "),
  dashed: (text) => grouped("-")(text).toUpperCase(),
  packed: (text) => text.replace(/[ -]/g, ""),
  component: encodeURIComponent,
  twice: (text) => encodeURIComponent(encodeURIComponent(text)),
  query: (text) => new URL(`http://a.test/?q=${text.replaceAll("#", "%23")}`).search.slice(3),
  form: (text) => `${new URLSearchParams({ q: text })}`.slice(2),
  latin1Escapes: escape,
  json: (text) => JSON.stringify(JSON.stringify(text)).slice(3, -3),
  html: (text) => text.replace(/[&<>"]|[^ -~]/gu, (one) => `&#${one.codePointAt(0)};`),
  base64,
  basic1: (text) => base64(`ada:${text}`),
  basic2: (text) => base64(`adam:${text}`, isLatin1(text) ? "latin1" : "utf8"),
  basic3: (text) => base64(`adele:${text}&next=1`),
  base64url: (text) => Buffer.from(JSON.stringify({ p: text })).toString("base64url"),
  base64InQuery: (text) => encodeURIComponent(base64(`u:${text}`)),
};

export const respelling = fc.constantFrom(...Object.keys(respellings));

const of = (characters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength });

/** Each begins and ends in characters that no other text of a test has, and may have anything between. */
export const secretValue = fc
  .tuple(
    of("qzxjQZXJ789", 3, 3),
    of("abcXYZ0123 -_./@%&+=?#!\"'\\<éßñЖ密码😀", 0, 14),
    of("qzxjQZXJ789", 3, 3),
  )
  .map((parts) => parts.join(""));
