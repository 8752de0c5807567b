import { unescape as unescapeUrl } from "node:querystring";
import { channelSettingsSchema, noticeSchema } from "@tapproof/api/notifications";
import { type Message, mapText, message, Refusal } from "@tapproof/messages";
import type { Response } from "undici";
import type { AllowList } from "../allow-list/allow-list.ts";
import { Unreachable } from "../allow-list/connect.ts";
import type { Channel, Delivery } from "../database/generated/client.ts";
import { storableText } from "../database/storable.ts";
import type { SecretCipher } from "../settings/secret-cipher.ts";
import { kinds, type Rejection } from "./kinds.ts";
import { word } from "./wording.ts";

export type SendParts = { cipher: SecretCipher; allowList: AllowList };

const answerMs = 10_000;
const mostAnswerBytes = 16_384;
const longestWaitMs = 3_600_000;

async function startOf({ body }: Response): Promise<string> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of body ?? []) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > mostAnswerBytes) break;
  }
  return bytes.toString();
}

function byStatus({ status, headers }: Response, answer: string): Rejection {
  // Slack gives its reason as one word. Any other body is kept out of the log: it could be anything.
  const problem = message("delivery.http-error", { status, said: /^[a-z_]{1,60}$/.exec(answer)?.[0] });
  const final = (remedy: Message): Rejection => ({
    problem: message("sentences", { parts: [problem, remedy] }),
  });
  if (status < 400) return final(message("delivery.redirected"));
  if (status < 500 && status !== 408 && status !== 429) return final(message("delivery.check-url"));
  const after = headers.get("Retry-After") ?? "0";
  const waitMs = /^\d+$/.test(after) ? Number(after) * 1_000 : Date.parse(after) - Date.now() || 0;
  return { problem, againInMs: Math.min(Math.max(waitMs, 0), longestWaitMs) };
}

/** A service may quote the URL or the secret in its refusal. */
function withoutSecrets(problem: Message, url: URL, secret = ""): Message {
  const parts = [...url.pathname.split("/"), ...url.searchParams.values()].filter((part) => part.length >= 8);
  const secrets = [secret, ...parts].filter(Boolean);
  return mapText(problem, (text) =>
    storableText(
      secrets.reduce((rest, part) => rest.replaceAll(part, "•••"), text),
      500,
    ),
  );
}

/** Makes one attempt. Returns undefined if the service accepted the message. */
export async function send(
  delivery: Delivery,
  channel: Channel,
  { cipher, allowList }: SendParts,
): Promise<Rejection | undefined> {
  const { kind, language } = channelSettingsSchema.parse(channel);
  const notice = noticeSchema.parse(delivery.notice);
  try {
    const url = new URL(cipher.decrypt(channel.url));
    const secret = channel.secret ? cipher.decrypt(channel.secret) : undefined;
    const outgoing = { id: delivery.id, notice, text: word(notice, language), secret, now: Date.now() };
    const { body, query = {}, headers = {} } = kinds[kind].write(outgoing);
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    if (url.username || url.password)
      headers.Authorization = `Basic ${Buffer.from(unescapeUrl(`${url.username}:${url.password}`)).toString("base64")}`;
    const response = await allowList.fetch(url.origin + url.pathname + url.search, {
      method: "POST",
      headers: { "Content-Type": "application/json; charset=utf-8", "User-Agent": "Tapproof", ...headers },
      body,
      redirect: "manual",
      signal: AbortSignal.timeout(answerMs),
    });
    const answer = await startOf(response);
    const rejection = response.ok ? kinds[kind].read(answer) : byStatus(response, answer);
    return rejection && { ...rejection, problem: withoutSecrets(rejection.problem, url, secret) };
  } catch (error) {
    if (error instanceof Unreachable)
      return {
        problem: message("delivery.unreachable", { problem: error.reason }),
        againInMs: error.blocked ? undefined : 0,
      };
    // Another server may have the key that this one lacks.
    return { problem: error instanceof Refusal ? error.reason : message("delivery.broke-off"), againInMs: 0 };
  }
}
