import fc from "fast-check";
import { expect, test } from "vitest";
import examples from "../fixtures/vocabulary.json" with { type: "json" };
import en from "../src/vocabulary/en.json" with { type: "json" };
import {
  endsInNegation,
  hasNegation,
  negates,
  type PatternName,
  runsOn,
  saysLoading,
  soundsLike,
} from "../src/vocabulary/index.ts";

test.for(Object.keys(en.patterns) as PatternName[])(
  "%s takes its true examples, and none of its false ones",
  (name) => {
    const { yes, no } = examples[name];
    expect([yes.length, no.length]).not.toContain(0);
    expect([...yes, ...no].filter((text) => soundsLike(name, text))).toEqual(yes);
  },
);

test("loading is read from a text as a screen writes it", () => {
  const loading = ["Saving…", "加载中，请稍候", "支付处理中…"];
  const other = ["正在热映：流浪地球…", "他说，这场比赛还在进行中…", `Please wait ${"a while ".repeat(5)}`];
  expect([...loading, ...other].filter(saysLoading)).toEqual(loading);
});

test("a word that only holds the character of a negation is none", () => {
  const negated = ["购物车里没有无线耳机", "无线耳机无货", "看不到价格", "The cart isn’t empty"];
  const plain = ["购物车里有无线耳机", "非常满意", "南非咖啡", "不锈钢水杯", "Notes"];
  expect([...negated, ...plain].filter(hasNegation)).toEqual(negated);
  expect([negates("无", "线耳机"), negates("无", "货"), negates("不", "可用")]).toEqual([false, true, true]);
  expect([endsInNegation("产地：南非"), endsInNegation("It has not yet been ")]).toEqual([false, true]);
});

test("the rules about negation agree", () => {
  const piece = fc.constantFrom(
    "not ",
    "No",
    " yet",
    "n't",
    "无",
    "线",
    "南",
    "非",
    "未",
    "来",
    "可",
    "sent",
    " ",
    "1",
  );
  const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(text, text, (line, next) => {
      if (runsOn(line, next) || negates(line, next)) expect(endsInNegation(line)).toBe(true);
      if (endsInNegation(line)) expect(hasNegation(line)).toBe(true);
    }),
    { seed: 5, numRuns: 2_000 },
  );
});
