import { createHmac } from "node:crypto";
import type { ChannelKind, Notice } from "@tapproof/api/notifications";
import { z } from "zod";
import { asText, type Message } from "./wording.ts";

export interface Letter {
  id: number;
  notice: Notice;
  message: Message;
  secret: string | undefined;
  now: number;
}

/** Why a message was not taken. With `againInMs`, it is worth sending again, but no sooner than that. */
export interface Rejection {
  problem: string;
  againInMs?: number;
}

/** How one service is spoken to. */
interface Kind {
  /** Between two messages, to stay within its rate. */
  gapMs: number;
  write(letter: Letter): { body: string; query?: Record<string, string>; headers?: Record<string, string> };
  /** Reads an answer whose status is 2xx, which may still be a refusal. */
  read(answer: string): Rejection | undefined;
}

const minuteMs = 60_000;
const copyUrl = "Check that the bot is on and still in its group, and copy its URL again.";
const barredWords =
  "The service bars a word or a link in this message. Check the server's address, and the names in it.";
const stranger: Rejection = {
  problem: "The answer is not this service's. Check the URL, and the kind of channel.",
};

const verdictSchema = z
  .object({ code: z.number(), msg: z.string(), errcode: z.number(), errmsg: z.string() })
  .partial();

/** `known` gives a remedy for a code, or how long to wait. */
function codeIn(field: "code" | "errcode", known: Record<number, string | number>): Kind["read"] {
  return (answer) => {
    let verdict: z.infer<typeof verdictSchema>;
    try {
      verdict = verdictSchema.parse(JSON.parse(answer));
    } catch {
      return stranger;
    }
    const code = verdict[field];
    if (code === undefined) return stranger;
    if (code === 0) return undefined;
    const problem = `Refused with code ${code} (${verdict.msg ?? verdict.errmsg ?? "no reason given"}).`;
    const advice = known[code] ?? 0;
    return typeof advice === "string" ? { problem: `${problem} ${advice}` } : { problem, againInMs: advice };
  };
}

function forEach<Advice>(codes: number[], advice: Advice): Record<number, Advice> {
  return Object.fromEntries(codes.map((code) => [code, advice]));
}

function hmac(key: string, message: string, encoding: "base64" | "hex"): string {
  return createHmac("sha256", key).update(message).digest(encoding);
}

export const kinds: Record<ChannelKind, Kind> = {
  slack: {
    gapMs: 1_100,
    write: ({ message }) => ({
      body: JSON.stringify({
        text: asText(message, 4_000).replaceAll("&", "&amp;"),
        mrkdwn: false,
        unfurl_links: false,
        unfurl_media: false,
      }),
    }),
    // An app's webhook answers with the word, and a workflow's with JSON.
    read: (answer) => (/^(ok$|\{\s*"ok":\s*true\b)/.test(answer.trim()) ? undefined : stranger),
  },

  feishu: {
    gapMs: 1_100,
    write({ message, secret, now }) {
      const timestamp = String(Math.floor(now / 1_000));
      const signed = secret && { timestamp, sign: hmac(`${timestamp}\n${secret}`, "", "base64") };
      // Its limit of 20 KB is on the whole request, in which JSON can double the text.
      const text = asText(message, 9_000).replaceAll("](", "] (");
      return { body: JSON.stringify({ ...signed, msg_type: "text", content: { text } }) };
    },
    read: codeIn("code", {
      11232: minuteMs,
      19001: copyUrl,
      19021: "Check the signing secret, and this server's clock.",
      19022: "Add this server's public address to the bot's IP allow-list.",
      19024: 'Make "Tapproof" the bot\'s keyword.',
    }),
  },

  dingtalk: {
    gapMs: 3_500,
    write: ({ message, secret, now }) => ({
      query: secret
        ? { timestamp: String(now), sign: hmac(secret, `${now}\n${secret}`, "base64") }
        : undefined,
      body: JSON.stringify({ msgtype: "text", text: { content: asText(message, 4_000) } }),
    }),
    read: codeIn("errcode", {
      // Throttling has an older code and a newer one.
      ...forEach([130101, 410100], 10 * minuteMs),
      ...forEach([300005, 400013, 400101, 400102, 400106], copyUrl),
      ...forEach([430101, 430102, 430104], barredWords),
      310000:
        "Check the signing secret, this server's clock and the bot's IP allow-list, or make \"Tapproof\" its keyword.",
    }),
  },

  wecom: {
    gapMs: 3_500,
    write: ({ message }) => ({
      body: JSON.stringify({ msgtype: "text", text: { content: asText(message, 2_048) } }),
    }),
    read: codeIn("errcode", { 45009: minuteMs, 93000: copyUrl }),
  },

  webhook: {
    gapMs: 0,
    write({ id, notice, message, secret = "", now }) {
      const body = JSON.stringify({ id, ...notice, text: asText(message, 4_000) });
      const timestamp = String(Math.floor(now / 1_000));
      const signature = `sha256=${hmac(secret, `${timestamp}.${body}`, "hex")}`;
      return { body, headers: { "X-Tapproof-Timestamp": timestamp, "X-Tapproof-Signature": signature } };
    },
    read: () => undefined,
  },
};
