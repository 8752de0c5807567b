// `npm run typecheck` reads this file too, and fails if a line marked as an error is accepted.
import { expect, test } from "vitest";
import { createClient, readAll, urlOf } from "../src/client.ts";

const echo = createClient(async (url, { method, body }) => ({ url, method, body }));

test("a parameter stays inside its own part of the path", () => {
  expect(urlOf("/api/images/{file}", { file: "../a b?" })).toBe("/api/images/..%2Fa%20b%3F");
});

test("empty values are left out of a query, unless one is sent on purpose", () => {
  const query = { search: "", device: undefined, limit: 5, module: [""] as [""] };
  expect(urlOf("/api/runs/{id}/cases", { id: "r", query })).toBe("/api/runs/r/cases?limit=5&module=");
});

test("a body is sent as JSON, and a form as it is", async () => {
  const json = await echo.patch("/api/projects/{id}", { id: "p", body: { name: "Shop" } });
  expect(json).toEqual({ url: "/api/projects/p", method: "PATCH", body: '{"name":"Shop"}' });
  const body = new FormData();
  expect(await echo.post("/api/projects/{id}/imports", { id: "p", body })).toHaveProperty("body", body);
});

test("a list is read to its last page", async () => {
  const items = await readAll(async ({ cursor }) =>
    cursor ? { items: [cursor] } : { items: ["a"], next: "b" },
  );
  expect(items).toEqual(["a", "b"]);
});

export async function mistakesThatTheTypesRefuse(): Promise<void> {
  // @ts-expect-error No such route.
  await echo.get("/api/run");
  // @ts-expect-error No such method.
  await echo.put("/api/runs");
  // @ts-expect-error The id is missing.
  await echo.get("/api/runs/{id}");
  // @ts-expect-error No such parameter.
  await echo.get("/api/runs", { query: { project: "p" } });
  // @ts-expect-error No such status.
  await echo.get("/api/runs", { query: { status: "green" } });
  // @ts-expect-error The body needs a suite.
  await echo.post("/api/runs", { body: {} });
  // @ts-expect-error The answer has no such field.
  (await echo.get("/api/health")).uptime;
}
