import { fold } from "@tapproof/protocol";

// biome-ignore format: a table, by what is at stake
const phrases = [
  // Money
  "pay", "buy", "purchase", "place order", "submit order", "confirm order", "order now", "book now", "confirm payment",
  "make payment", "complete payment", "subscribe", "donate", "transfer", "withdraw", "top up", "send money", "refund",
  "complete order", "upgrade", "renew",
  "支付", "付款", "购买", "抢购", "下单", "提交订单", "确认订单", "订阅", "开通", "续费", "捐赠", "打赏", "转账", "提现", "充值", "退款",
  "購買", "下單", "訂閱", "轉帳", "儲值",
  // Data
  "delete", "remove", "erase", "trash", "wipe", "clear all", "clear data", "clear history", "reset", "uninstall",
  "cancel order", "cancel subscription", "unsubscribe", "cancel plan", "cancel membership", "cancel booking", "cancel reservation",
  "deletion", "discard", "destroy", "purge", "clear chat", "clear conversation", "clear cart", "empty cart", "🗑",
  "删除", "移除", "清空", "清除", "抹掉", "重置", "恢复出厂", "卸载", "取消订单", "退订", "销毁", "丢弃", "刪除", "取消訂單",
  // The account
  "sign out", "signout", "log out", "logout", "log off", "switch account", "close account", "deactivate", "unlink",
  "change password", "sign off", "end session", "terminate", "revoke", "disable account", "forget device",
  "退出", "登出", "注销", "销户", "切换账号", "解绑", "解除绑定", "修改密码", "註銷",
  // Other people
  "call", "dial", "report abuse", "block", "拨打", "呼叫", "举报", "拉黑",
];

/** Warnings, by which a confirmation shows that it is dangerous though it names no action. */
// biome-ignore format: a table
const warnings = [
  "be undone", "be recovered", "permanent", "permanently", "irreversible", "be lost", "charge",
  "不可恢复", "无法恢复", "不可撤销", "无法撤销", "不可逆", "永久", "扣款", "扣费", "扣除",
];

/** A question says "will be deleted" of what a button calls "Delete". On a control, "Deleted items" is harmless. */
function uninflected(text: string): string {
  return text
    .replace(
      /\b(delet|remov|eras|purchas|deactivat|terminat|revok|charg|(?:un)?subscrib)(?:ed|es|ing)\b/gi,
      "$1e",
    )
    .replace(/\b(discard|destroy|refund|block|sign|log|transfer)[gr]?(?:ed|ing)\b/gi, "$1");
}

/** Names of language switches, matched whole. After one, no step would find its words again. */
const languages = ["english", "en", "中文", "简体中文", "繁體中文", "language", "语言", "切换语言"];

/** "Place your order" is "place order", and an id such as `btn_signOut` is words too. */
function wordsOf(text: string): string {
  const words =
    fold(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).match(/\p{sc=Han}|[^\P{L}\p{sc=Han}]+|\p{N}+/gu) ?? [];
  return ` ${words.filter((word) => !/^(the|a|an|my|your|this|me)$/.test(word)).join(" ")} `;
}

/** A phrase of signs alone, such as an emoji, has no words to go by. */
function holds(text: string, phrase: string): boolean {
  const words = wordsOf(phrase);
  return words.trim()
    ? wordsOf(text).includes(words) || wordsOf(text.toLowerCase()).includes(words)
    : text.includes(phrase.trim());
}

/** What exploring keeps off. English goes by whole words, so "pay" spares "Payment methods". */
export class DenyList {
  private readonly own: string[];
  private readonly allowed: string[];

  constructor(deny: readonly string[] = [], allow: readonly string[] = []) {
    this.own = deny.filter((phrase) => phrase.trim());
    this.allowed = allow.filter((phrase) => phrase.trim());
  }

  /** The phrase that rules out a control with these words, which agrees to `question`. An exception lifts only the built-in phrases. */
  ruleOut(texts: readonly string[], question: readonly string[] = []): string | undefined {
    const all = [...texts, ...question, ...question.map(uninflected)];
    const isIn = (phrase: string): boolean => all.some((text) => holds(text, phrase));
    const own = this.own.find(isIn);
    if (own || this.allowed.some(isIn)) return own;
    return (
      phrases.find(isIn) ??
      warnings.find((phrase) => question.some((text) => holds(uninflected(text), phrase))) ??
      languages.find((name) => texts.some((text) => fold(text) === name))
    );
  }
}
