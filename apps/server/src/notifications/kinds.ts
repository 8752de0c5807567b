import { createHmac } from "node:crypto";
import type { ChannelKind, Notice } from "@tapproof/api/notifications";
import { type Message, message } from "@tapproof/messages";
import { z } from "zod";
import { asText, type ChatText } from "./wording.ts";

export interface OutgoingNotice {
  id: number;
  notice: Notice;
  text: ChatText;
  secret: string | undefined;
  now: number;
}

/** Why a message was not taken. With `againInMs`, it is worth sending again, but no sooner than that. */
export interface Rejection {
  problem: Message;
  againInMs?: number;
}

/** The request format and the rate limit of one chat service. */
interface Kind {
  /** Between two messages, to stay within its rate. */
  gapMs: number;
  write(outgoing: OutgoingNotice): {
    body: string;
    query?: Record<string, string>;
    headers?: Record<string, string>;
  };
  /** Reads an answer whose status is 2xx, which may still be a refusal. */
  read(answer: string): Rejection | undefined;
}

const minuteMs = 60_000;
const copyUrl = message("delivery.copy-url");
const barredWords = message("delivery.barred-content");
const notThisService: Rejection = {
  problem: message("delivery.other-service"),
};

const answerSchema = z
  .object({ code: z.number(), msg: z.string(), errcode: z.number(), errmsg: z.string() })
  .partial();

/** `known` gives a remedy for a code, or how long to wait. */
function codeIn(field: "code" | "errcode", known: Record<number, Message | number>): Kind["read"] {
  return (answer) => {
    let parsed: z.infer<typeof answerSchema>;
    try {
      parsed = answerSchema.parse(JSON.parse(answer));
    } catch {
      return notThisService;
    }
    const code = parsed[field];
    if (code === undefined) return notThisService;
    if (code === 0) return undefined;
    const problem = message("delivery.refused", { status: code, said: parsed.msg ?? parsed.errmsg });
    const advice = known[code] ?? 0;
    return typeof advice === "number"
      ? { problem, againInMs: advice }
      : { problem: message("sentences", { parts: [problem, advice] }) };
  };
}

function eachCode<Advice>(codes: number[], advice: Advice): Record<number, Advice> {
  return Object.fromEntries(codes.map((code) => [code, advice]));
}

function hmac(key: string, data: string, encoding: "base64" | "hex"): string {
  return createHmac("sha256", key).update(data).digest(encoding);
}

export const kinds: Record<ChannelKind, Kind> = {
  slack: {
    gapMs: 1_100,
    write: ({ text }) => ({
      body: JSON.stringify({
        text: asText(text, 4_000).replaceAll("&", "&amp;"),
        mrkdwn: false,
        unfurl_links: false,
        unfurl_media: false,
      }),
    }),
    // An app's webhook answers with the word, and a workflow's with JSON.
    read: (answer) => (/^(ok$|\{\s*"ok":\s*true\b)/.test(answer.trim()) ? undefined : notThisService),
  },

  feishu: {
    gapMs: 1_100,
    write({ text, secret, now }) {
      const timestamp = String(Math.floor(now / 1_000));
      const signed = secret && { timestamp, sign: hmac(`${timestamp}\n${secret}`, "", "base64") };
      // Its limit of 20 KB is on the whole request, in which JSON can double the text.
      const unlinked = asText(text, 9_000).replaceAll("](", "] (");
      return { body: JSON.stringify({ ...signed, msg_type: "text", content: { text: unlinked } }) };
    },
    read: codeIn("code", {
      11232: minuteMs,
      19001: copyUrl,
      19021: message("delivery.bad-signature"),
      19022: message("delivery.address-not-allowed"),
      19024: message("delivery.needs-keyword"),
    }),
  },

  dingtalk: {
    gapMs: 3_500,
    write: ({ text, secret, now }) => ({
      query: secret
        ? { timestamp: String(now), sign: hmac(secret, `${now}\n${secret}`, "base64") }
        : undefined,
      body: JSON.stringify({ msgtype: "text", text: { content: asText(text, 4_000) } }),
    }),
    read: codeIn("errcode", {
      // Throttling has an older code and a newer one.
      ...eachCode([130101, 410100], 10 * minuteMs),
      ...eachCode([300005, 400013, 400101, 400102, 400106], copyUrl),
      ...eachCode([430101, 430102, 430104], barredWords),
      310000: message("delivery.security-settings"),
    }),
  },

  wecom: {
    gapMs: 3_500,
    write: ({ text }) => ({
      body: JSON.stringify({ msgtype: "text", text: { content: asText(text, 2_048) } }),
    }),
    read: codeIn("errcode", { 45009: minuteMs, 93000: copyUrl }),
  },

  webhook: {
    gapMs: 0,
    write({ id, notice, text, secret = "", now }) {
      const body = JSON.stringify({ id, ...notice, text: asText(text, 4_000) });
      const timestamp = String(Math.floor(now / 1_000));
      const signature = `sha256=${hmac(secret, `${timestamp}.${body}`, "hex")}`;
      return { body, headers: { "X-Tapproof-Timestamp": timestamp, "X-Tapproof-Signature": signature } };
    },
    read: () => undefined,
  },
};
