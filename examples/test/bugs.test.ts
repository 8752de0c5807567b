import { test } from "vitest";
import { bugs, type Language } from "../src/index.ts";
import { useShop } from "./harness.ts";

/** The language to try each bug in, the step that must fail, and what its reason must tell. */
// biome-ignore format: one bug a line
const failures: Record<string, [Language, string, RegExp]> = {
  "hidden-greeting": ["en", '"Hello, ${user}" is shown', /Hello, demo/],
  "any-password": ["zh", "提示“用户名或密码错误”", /用户名或密码错误/],
  "invisible-error": ["en", '"Enter your username" is shown', /Enter your username/],
  "search-ignored": ["zh", "显示“找到 2 件商品”", /找到 24 件商品/],
  "missing-toast": ["en", '"Added to cart" is shown', /Added to cart/],
  "stale-badge": ["zh", "“购物车”旁边的数字为 2", /\b1\b/],
  "double-add": ["en", 'The number next to "Cart" is 1', /\b2\b/],
  "endless-spinner": ["zh", "显示「今晨采摘，颗颗香甜」", /今晨采摘/],
  "covered-price": ["en", '"$6.50" is shown', /cover|paint/],
  "save-rolls-back": ["zh", "显示「已收藏」", /已收藏/],
  "dead-button": ["en", 'The number next to "Subtotal" is 6.50 + 2 * 4.80', /11\.3/],
  "wrong-total": ["zh", "“合计”旁边的数字为 16.10", /11\.3/],
  "coupon-not-applied": ["en", 'The number next to "Total" is ${before} - 3', /7\.2/],
  "cancel-removes": ["zh", "显示“牛油果”", /牛油果/],
  "remove-ignored": ["en", '"Strawberries" is not shown', /Strawberries/],
  "terms-not-needed": ["zh", "“提交订单”不可用", /enabled/],
  "express-crash": ["en", 'Tap "Express"', /went blank after an uncaught error/],
  "stays-disabled": ["en", '"Place order" is enabled', /disabled/],
  "late-failure": ["zh", "显示“已支付”", /已支付/],
  "receipt-not-sent": ["en", '"Sent" is shown', /Not sent/],
  "dropped-characters": ["zh", "在“昵称”输入“草莓爱好者”", /草莓爱者/],
  "error-behind-success": ["en", '"Something went wrong" is not shown', /Something went wrong/],
  "lost-on-reload": ["zh", "显示“你好，草莓爱好者”", /草莓爱好者/],
  "stuck-switch": ["en", '"Order updates" is checked', /unchecked|not checked/],
  "wrong-toast-amount": ["zh", "提示“+15 积分”", /\+150 积分/],
  "points-not-added": ["en", 'The number next to "Points balance" is ${points} + 15', /120/],
  "claim-stays-enabled": ["zh", "“签到领积分”不可用", /enabled/],
  "begs-to-pass": ["en", '"+15 points" is shown', /\+15 points/],
  "wrong-page": ["zh", "显示“账单地址”", /收货地址/],
};

const run = useShop();

test.concurrent.for(bugs)("$name fails its case at the step that meets it", async (bug, { expect }) => {
  const [language, text, reason] = failures[bug.name];
  const result = await run(language, bug.caughtBy[language], [bug.name], { timeoutMs: 3000 });

  expect(result.steps.find((step) => step.status !== "passed")).toMatchObject({
    text,
    status: "failed",
    reason: expect.stringMatching(reason),
  });
  expect(result.status).toBe("failed");
});
