import { say } from "@tapproof/messages";
import { expect, test } from "vitest";
import { kinds } from "../src/notifications/kinds.ts";

const read = (kind, answer) => kinds[kind].read(typeof answer === "string" ? answer : JSON.stringify(answer));

test.each([
  ["slack", "ok"],
  ["slack", { ok: true }],
  ["feishu", { StatusCode: 0, StatusMessage: "success", code: 0, data: {}, msg: "success" }],
  ["dingtalk", { errcode: 0, errmsg: "ok" }],
  ["wecom", { errcode: 0, errmsg: "ok" }],
])("%s has taken a message when it answers %j", (kind, answer) => {
  expect(read(kind, answer)).toBeUndefined();
});

test.each([
  ["feishu", { code: 11232 }, 60_000],
  ["dingtalk", { errcode: 410100 }, 600_000],
  ["dingtalk", { errcode: -1 }, 0],
  ["wecom", { errcode: 45009 }, 60_000],
])("after %s answers %j, the message waits at least %i ms", (kind, answer, ms) => {
  expect(read(kind, answer).againInMs).toBe(ms);
});

test.each([
  ["slack", { ok: false }, "Check the URL"],
  ["feishu", { code: 19001 }, "copy its URL"],
  ["feishu", { code: 19022 }, "IP allow-list"],
  ["feishu", { code: 19024 }, "keyword"],
  ["dingtalk", { errcode: 300005 }, "copy its URL"],
  ["dingtalk", { errcode: 400102 }, "bot is on"],
  ["dingtalk", { errcode: 430101 }, "bars a word or a link"],
  ["wecom", { errcode: 93000 }, "copy its URL"],
])("when %s answers %j, the message fails at once with its remedy", (kind, answer, remedy) => {
  const { problem, againInMs } = read(kind, answer);
  expect([say(problem, "en"), againInMs]).toEqual([expect.stringContaining(remedy), undefined]);
});
