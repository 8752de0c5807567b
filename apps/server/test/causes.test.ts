import { say } from "@tapproof/messages";
import { startTestServer } from "@tapproof/testkit/server/harness";
import { listen } from "@tapproof/testkit/server/loopback";
import { afterAll, beforeAll, expect, test } from "vitest";

let server: Awaited<ReturnType<typeof startTestServer>>;
let projectId: string;

beforeAll(async () => {
  server = await startTestServer();
  projectId = (await server.post("/api/projects", { name: "Causes" })).id;
});
afterAll(() => server.stop());

test.each([
  ["GET", "/api/runs/none", undefined, 404, "找不到该运行"],
  ["GET", "/api/no-route", undefined, 404, "没有此接口"],
  ["POST", "/api/projects", { name: 3 }, 400, "name：应为文本"],
  ["POST", "/api/projects", { name: "x".repeat(201) }, 400, "name：最多为 200 个字符"],
  ["PUT", "/api/runs/none/cases/0/verdict", { status: "failed" }, 400, "note：请说明哪里出了问题"],
  ["PUT", "/api/allow-list", { text: "a.test:0" }, 400, "第 1 行，“a.test:0”：端口应为"],
  ["GET", "/api/schedule-times?cron=1&timeZone=UTC", undefined, 400, "5 个字段"],
  ["POST", "/api/projects", { name: "Causes" }, 409, "该名称已被使用"],
])(
  "a refusal of %s %s has a cause that says its message in either language",
  async (method, path, sent, status, chinese) => {
    const answer = await server.call(method, path, sent);
    expect(answer.status).toBe(status);
    expect(say(answer.body.cause, "en")).toBe(answer.body.message);
    expect(say(answer.body.cause, "zh")).toContain(chinese);
  },
);

test("a failed delivery keeps its problem as a message, with no secret in it", async () => {
  const key = "a-bot-key-of-some-length";
  const bot = await listen((_, response) =>
    response.end(JSON.stringify({ errcode: 93000, errmsg: `bad ${key}` })),
  );
  const channel = { name: "Bot", kind: "wecom", url: `${bot.url}/send?key=${key}` };
  const { id } = await server.post(`/api/projects/${projectId}/channels`, channel);
  await server.post(`/api/channels/${id}/test`);

  const [{ problem, problemMessage }] = (await server.get(`/api/projects/${projectId}/deliveries`)).items;
  expect(say(problemMessage, "en")).toBe(problem);
  expect(say(problemMessage, "zh")).toMatch(/^被拒绝，错误码 93000（bad •••）。请确认机器人/);
});

test("a saved model's remedy names the fields of the settings page, in either language", async () => {
  const agent = { provider: "compatible", model: "any" };
  const { message, cause } = (await server.call("PUT", "/api/settings/models", { agent })).body;
  expect(message).toContain('Set "URL" in Settings');
  expect(say(cause, "zh")).toContain("“设置”中的“地址”");
});
