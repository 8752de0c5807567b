import fc from "fast-check";
import { expect, test } from "vitest";
import { messageReads, methodMeant, requestReads } from "../src/browser/writes/reading.ts";

const posted = (body) =>
  requestReads("POST", "https://app.test/api", "application/json", JSON.stringify(body));

test.each([
  "{ me { name } }",
  'query Find($a: In = { b: "}" }) @live { mutation { id } } fragment F on T { id }',
  '# mutation { x }\nsubscription { news(about: """mutation { "x" }""") }',
])("the GraphQL query %j goes through", (query) => {
  expect(posted({ query, variables: {} })).toBe(true);
  expect(requestReads("POST", "https://app.test/", "application/graphql", query)).toBe(true);
  expect(messageReads(JSON.stringify({ type: "subscribe", id: "1", payload: { query } }))).toBe(true);
});

test.each([
  { query: "mutation { ban }" },
  { query: "query A { me } mutation B { ban }", operationName: "B" },
  [{ query: "{ me }" }, { query: "mutation { ban }" }],
  { extensions: { persistedQuery: { sha256Hash: "abc" } } },
  { query: "DELETE FROM users" },
  { query: '{ "delete": "users" }' },
  { query: "query" },
  { query: "{ me }", save: true },
])("%j is held back", (body) => expect(posted(body)).toBe(false));

test("a mutation is held back in an address and on a socket too", () => {
  expect(requestReads("GET", "https://app.test/?query=mutation%7Bban%7D", "", "")).toBe(false);
  expect(requestReads("GET", "https://app.test/?query=mutation+rates", "", "")).toBe(true);
  expect(messageReads('{"type":"subscribe","payload":{"query":"mutation { ban }"}}')).toBe(false);
  expect(["", "null", "ban 7", '{"type":"ban"}'].some(messageReads)).toBe(false);
});

test("a GET that names another method counts as that one, and a POST never as a GET", () => {
  expect(methodMeant("GET", "https://app.test/?_method=delete", {})).toBe("DELETE");
  expect(methodMeant("GET", "https://app.test/", { "X-HTTP-Method-Override": "PUT" })).toBe("PUT");
  expect(methodMeant("GET", "https://app.test/?method=card", {})).toBe("GET");
  expect(methodMeant("POST", "https://app.test/?_method=GET", {})).toBe("POST");
});

test("no comment, text or other definition hides a mutation", () => {
  const pieces = [
    "{ a }",
    'query { a(b: "\\"}") }',
    "# } {\n",
    'query { a(b: """ " \\""" } """) }',
    "fragment F on T { a }",
    ",",
  ];
  const around = fc.array(fc.constantFrom(...pieces)).map((some) => some.join(" "));
  const property = fc.property(around, around, (before, after) => {
    expect(posted({ query: `${before} query { a } ${after}` })).toBe(true);
    expect(posted({ query: `${before} mutation { a } ${after}` })).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});
