import { ImagesRefused, ModelError } from "@tapproof/engine";
import { describe, expect, test } from "vitest";
import { HttpFailure } from "../src/failures/failure.ts";
import { retryDelay } from "../src/failures/retry.ts";
import { inTurn, pictured, plain, serve, tap } from "./fixtures.ts";

const atOnce = { "retry-after": "0" };
const hang = () => new Promise(() => {});

describe.each(["openai", "anthropic"])("through the %s SDK", (provider) => {
  test("a server that keeps failing is tried four times", async () => {
    const { server, ask } = await serve(provider, { answer: () => ({ status: 500, headers: atOnce }) });
    await expect(ask()).rejects.toThrow(/after 4 attempts \(HTTP 500/);
    expect(server.requests).toHaveLength(4);
  });

  test("a server that is down is an error at the first attempt", async () => {
    const { server, ask } = await serve(provider);
    await server.close();
    await expect(ask()).rejects.toThrow(`could not be reached at ${server.url} (ECONNREFUSED). Check`);
  });

  test("a dropped connection is tried again", async () => {
    const { ask } = await serve(provider, { answer: inTurn({ drop: true }, { call: tap }) });
    expect((await ask()).call).toEqual(tap);
  });

  test("a server that hangs is given up on", async () => {
    const { ask } = await serve(provider, { answer: hang }, { TAPPROOF_MODEL_OPTIONS: "timeout=0.2" });
    await expect(ask()).rejects.toThrow(/did not answer within 0.2 s, after 2 attempts.*timeout=SECONDS/);
  });

  test("an abort ends a request that is under way", async () => {
    const stop = new AbortController();
    const answer = () => {
      stop.abort(new Error("Stopped"));
      return hang();
    };
    await expect((await serve(provider, { answer })).ask(plain, stop.signal)).rejects.toThrow(/^Stopped$/);
  });

  test("a redirect is not followed", async () => {
    const elsewhere = await serve(provider);
    const headers = { location: `${elsewhere.server.url}/chat/completions` };
    const { ask } = await serve(provider, { answer: () => ({ status: 307, headers }) });
    await expect(ask()).rejects.toThrow(/redirected.*TAPPROOF_MODEL_URL/);
    expect([...elsewhere.server.requests, ...elsewhere.server.refusals]).toEqual([]);
  });

  test.each(["<html>Sign in</html>", "", "null", '{"choices": 1, "content": 1}'])(
    "a success whose body is %j is an error that points at the address",
    async (body) => {
      const { ask } = await serve(provider, { answer: () => ({ status: 200, body }) });
      await expect(ask()).rejects.toThrow(/other than a model's answer.*TAPPROOF_MODEL_URL/);
    },
  );

  test("a server's words are quoted short, on one line, without the key or terminal codes", async () => {
    const answer = ({ headers }) => ({
      status: 400,
      message: `Bad\n\u001b[2J ${headers.authorization} ${"x".repeat(9000)}`,
    });
    const error = await (await serve(provider, { answer })).ask().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ModelError);
    expect(error.message).toContain("Bad [2J Bearer [key] xxx");
    expect(error.message.length).toBeLessThan(600);
    expect(error.cause).toBeUndefined();
  });
});

test("an abort ends the wait between attempts", async () => {
  const stop = new AbortController();
  const answer = () => {
    setTimeout(() => stop.abort(new Error("Stopped")), 100);
    return { status: 429, headers: { "retry-after": "59" } };
  };
  const { server, ask } = await serve("groq", { answer });
  await expect(ask(plain, stop.signal)).rejects.toThrow(/^Stopped$/);
  expect(server.requests).toHaveLength(1);
});

test.each(
  [
    ["groq", { status: 429, headers: { "retry-after": "86400" } }, /over its rate limit/],
    ["openai", { status: 429, code: "insufficient_quota" }, /out of credit.*OPENAI_API_KEY/],
    ["zhipu", { status: 429, code: "1113" }, /out of credit/],
    ["qwen", { status: 429, code: "PostpaidBillOverdue" }, /out of credit/],
    ["zhipu", { status: 429, code: "1304" }, /used up its allowance/],
    [
      "qwen",
      { status: 429, code: "insufficient_quota", message: "Free allocated quota exceeded." },
      /used up/,
    ],
    ["zhipu", { status: 400, code: "1301" }, /content filter/],
    ["qwen", { status: 400, code: "data_inspection_failed" }, /content filter/],
    ["openai", { status: 403 }, /refused access/],
    ["groq", { status: 200, body: "x".repeat(5_000_000) }, /over 4 MB/],
  ].map(([provider, failure, message]) => [provider, message, failure]),
)("%s is not tried again when waiting cannot help: %s", async (provider, message, failure) => {
  const { server, ask } = await serve(provider, { answer: () => failure });
  await expect(ask()).rejects.toThrow(message);
  expect(server.requests).toHaveLength(1);
});

test.each([
  [{ "retry-after-ms": "250", "retry-after": "1" }, "", 250],
  [{ "retry-after": "7" }, "", 7000],
  [{}, '[{"error": {"message": "Quota", "details": [{"retryDelay": "21s"}]}}]', 21_000],
  [{ "retry-after": "soon" }, "", 15_000],
])("after %j %s the second wait is %i ms", (headers, body, delay) => {
  expect(retryDelay(new HttpFailure(429, new Headers(headers), body), "rate", 2, 3)).toBe(delay);
});

test("Qwen's insufficient_quota is a limit of tokens a minute, and is tried again", async () => {
  const message = "You exceeded your current quota, please check your plan and billing details.";
  const throttled = { status: 429, code: "insufficient_quota", message, headers: atOnce };
  const { ask } = await serve("qwen", { answer: inTurn(throttled, { call: tap }) });
  expect((await ask()).call).toEqual(tap);
});

test("a rate limit that names no delay is waited on for over a minute, and a server's fault only briefly", () => {
  const waits = (status, cause) =>
    [1, 2, 3, 4].map((attempts) =>
      retryDelay(new HttpFailure(status, new Headers(), ""), cause, attempts, 3),
    );
  expect(waits(429, "rate")).toEqual([2_000, 15_000, 45_000, undefined]);
  expect(waits(503, "server")).toEqual([500, 1_000, 2_000, undefined]);
});

test("Groq's limit on a request's size comes with the way to send less", async () => {
  const { ask } = await serve("groq");
  const images = [{ caption: "Large", data: new Uint8Array(3_200_000) }];
  await expect(ask({ ...plain, images })).rejects.toThrow(/too large.*images=1/);
});

test.each([
  "Too many images provided. This model supports up to 3 images",
  "You uploaded an unsupported image. Please make sure your image is valid.",
  "tool_choice is not supported for llama-vision",
  "registry.ollama.ai/library/llama3.2-vision:latest does not support tools",
])("%j does not make a model text-only", async (message) => {
  const { model, ask } = await serve("groq", { answer: () => ({ status: 400, message }) });
  const error = await ask(pictured).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ModelError);
  expect(error).not.toBeInstanceOf(ImagesRefused);
  expect(model.vision).toBeDefined();
});

test("a server that refuses every way of asking is given up on", async () => {
  const message = "Unsupported: max_tokens, max_completion_tokens";
  const { server, ask } = await serve("compatible", { answer: () => ({ status: 400, message }) });
  await expect(ask()).rejects.toThrow(/refused the request/);
  expect(server.requests).toHaveLength(9);
});
