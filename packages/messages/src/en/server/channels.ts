export const channels = {
  "channel.too-many": ({ most }: { most: number }) =>
    `A project may have ${most} channels. Delete one first.`,
  "channel.does-not-sign": "This service does not sign: its URL is the secret. Leave the secret out.",
  "channel.needs-secret":
    "A webhook needs a secret to sign with. Make one up, and give it to the receiver too.",
  "request.not-a-web-url": "Give the whole URL, beginning with https:// or http://, and nothing else.",
  "public-url.fixed": "TAPPROOF_PUBLIC_URL sets this. Change it there, and start the server again.",
};
