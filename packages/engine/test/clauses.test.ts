import fc from "fast-check";
import { expect, test } from "vitest";
import { standingIn } from "../src/locate/clauses.ts";

// biome-ignore format: a table
const standings = {
  whole: [
    ["Payment failed. Try another card.", "Payment failed"], ["Payment failed. Try another card.", "Try another card"],
    ["Budget approved: 1200 EUR", "Budget approved"], ["Not saved, try again", "Try again"], ["Status:Sent", "Sent"],
    ["Order sent — thank you", "Order sent"], ["⚠️ Payment failed", "Payment failed"], ["(Optional)", "Optional"],
    ["Payment failed: no funds", "Payment failed"], ["Gift wrap: No\nDelivery", "Delivery"], ["Not\napproved", "Not approved"],
    ["支付成功，感谢购买", "支付成功"], ["无线耳机，已加入购物车。", "已加入购物车"], ["库存 5，6 折", "库存 5"],
    ["备注：无\n已发货", "已发货"], ["Order 12 · Paid", "Paid"], ["Total: $12.50", "$12.50"], ["Jan 5, 2028", "Jan 5,2028"],
    ["Refund—declined", "Declined"], ["退款失败——余额不足", "退款失败"],
  ],
  part: [
    ["Saved searches", "Saved"], ["Milk was removed", "Milk"], ["report.pdf", "report"], ["report.pdf", "pdf"],
    ["12:30", "12"], ["12:30", "30"], ["$12", "12"], ["12%", "12"], ["Cart (3)", "Cart"], ["Verified: no", "Verified"],
    ["Paid? Not yet.", "Paid"], ["Not packed, shipped, or delivered", "shipped"], ["Order No 12", "12"],
    ["成功删除了商品", "成功删除"], ["无线耳机", "耳机"], ["无线耳机已加入购物车", "已加入购物车"], ["南非咖啡", "咖啡"],
    ["非常满意", "满意"], ["未来计划", "计划"], ["发送失败", "发送"], ["已实名：否", "已实名"], ["苹果、香蕉", "香蕉"],
  ],
  none: [
    ["Not sent", "Sent"], ["It hasn’t been sent.", "Sent"], ["No longer available", "Available"], ["No results", "Results"],
    ["Non-refundable", "Refundable"], ["Unavailable", "Available"], ["Not\napproved", "Approved"], ["Can't", "Can"],
    ["No\nresults\nTry again", "Results"], ["Недоступно", "доступно"], ["150", "15"], ["1.5", "5"], ["-5", "5"],
    ["Balance: -$5", "$5"], ["Room 1B", "Room 1"], ["1 20", "120"], ["1. 20", "1.20"], ["١٢٠", "٢٠"], ["١ ٢٠", "١٢٠"],
    ["未发送", "发送"], ["订单尚未支付", "支付"], ["支付未成功", "成功"], ["暂无数据", "数据"], ["该商品不可用", "可用"],
    ["无法连接", "连接"], ["未\n通过", "通过"],
  ],
};

test.each(Object.entries(standings))("a text stands in a longer one as: %s", (standing, pairs) => {
  for (const [text, wanted] of pairs)
    expect.soft(standingIn(text, wanted), `${wanted} in ${text}`).toBe(standing);
});

test("a sentence counts wherever it stands among others, and never after a negation", () => {
  const sentence = fc.stringMatching(/^q[a-z]{3,7}( q[a-z]{3,7}){0,2}$/);
  const mark = fc.constantFrom(". ", "! ", ", ", "; ", ": ", "。", "，", "\n");
  const negation = fc.constantFrom("not ", "Not\n", "never ", "isn't ", "未");
  fc.assert(
    fc.property(sentence, mark, negation, (wanted, end, not) => {
      expect(standingIn(`Hello there${end}${wanted}${end}Good day`, wanted)).toBe("whole");
      expect(standingIn(`Hello there${end}${wanted} today`, wanted)).toBe("part");
      expect(standingIn(`Hello there${end}${not}${wanted}${end}Good day`, wanted)).toBe("none");
    }),
    { seed: 3, numRuns: 200 },
  );
});
