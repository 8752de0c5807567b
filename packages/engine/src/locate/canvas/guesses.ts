import { fold, type Screen, type ScreenNode } from "@tapproof/protocol";
import { distance } from "fastest-levenshtein";
import type { Secrets } from "../../core/secrets/secrets.ts";

/** What an unsure node may say. It is kept off the node, so that nothing can match it, show it or send it to a model. */
export const guesses = new WeakMap<ScreenNode, string>();

/** The screen as it would be if each guess were right. `worded` may put other words in a guess's place. */
export function withGuesses(screen: Screen, worded = (guess: string): string => guess): Screen {
  if (!screen.nodes.some((node) => guesses.has(node))) return screen;
  const nodes = screen.nodes.map((node): ScreenNode => {
    const guess = guesses.get(node);
    return guess === undefined ? node : { ...node, role: "text", text: worded(guess) || undefined };
  });
  return { ...screen, nodes };
}

const lookAlikes = [
  ...["0o", "1il|!/", "5s$", "38", "ce", "x×", "¥y", "-一_"],
  ..."已己巳 未末 人入 日曰 土士 金全 大太犬 天夭 王玉 千干于 午牛 刀力 白自 问间 贝见 币市 免兔 鸟乌".split(
    " ",
  ),
];

/** What is left of a text without the differences that pixels do not settle. */
export function skeleton(text: string): string {
  const bare = fold(text).replace(/ |(?<!\d)[.,:;'"、·]|[.,:;'"、·](?!\d)|[!?]+$/g, "");
  return [...bare.replaceAll("rn", "m")]
    .map((letter) => lookAlikes.find((kind) => kind.includes(letter))?.[0] ?? letter)
    .join("");
}

/** Some stretch of the text differs from `wanted` in no more than this share of its characters. */
export function resembles(text: string, wanted: string, share: number): boolean {
  const [whole, part] = [skeleton(text), skeleton(wanted)];
  for (let at = 0; at === 0 || at + part.length <= whole.length; at++)
    if (distance(whole.slice(at, at + part.length), part) <= part.length * share) return true;
  return false;
}

const misreadings = new WeakMap<Secrets, Set<string>>();

/** A secret that is misread by a letter or two is still given away, so such a line becomes a secret too. */
export function concealMisread(texts: string[], secrets: Secrets): void {
  const known = misreadings.get(secrets) ?? new Set();
  misreadings.set(secrets, known);
  const values = [...secrets.values.keys()].filter(
    (value) => skeleton(value).length >= 4 && !known.has(value),
  );
  for (const text of texts) {
    if (secrets.mask(text) !== text || !values.some((value) => resembles(text, value, 0.34))) continue;
    known.add(text);
    secrets.add(text);
  }
}
