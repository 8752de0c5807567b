export const channels = {
  "channel.too-many": ({ most }: { most: number }) =>
    `A project may have ${most} channels. Delete one first.`,
  "channel.does-not-sign": "This service does not sign: its URL is the secret. Leave the secret out.",
  "channel.needs-secret":
    "A webhook needs a secret to sign with. Make one up, and give it to the receiver too.",
  "request.not-a-web-url": "Give the whole URL, beginning with https:// or http://, and nothing else.",
  "public-url.fixed": "TAPPROOF_PUBLIC_URL sets this. Change it there, and start the server again.",
  "delivery.refused": ({ status, said }: { status: number; said?: string }) =>
    `Refused with code ${status} (${said ?? "no reason given"}).`,
  "delivery.http-error": ({ status, said }: { status: number; said?: string }) =>
    `Answered with HTTP ${status}${said ? ` (${said})` : ""}.`,
  "delivery.copy-url": "Check that the bot is on and still in its group, and copy its URL again.",
  "delivery.barred-content":
    "The service bars a word or a link in this message. Check the server's address, and the names in it.",
  "delivery.other-service": "The answer is not this service's. Check the URL, and the kind of channel.",
  "delivery.bad-signature": "Check the signing secret, and this server's clock.",
  "delivery.address-not-allowed": "Add this server's public address to the bot's IP allow-list.",
  "delivery.needs-keyword": 'Make "Tapproof" the bot\'s keyword.',
  "delivery.security-settings":
    "Check the signing secret, this server's clock and the bot's IP allow-list, or make \"Tapproof\" its keyword.",
  "delivery.redirected": "A redirect is not followed: give the URL that it leads to.",
  "delivery.check-url": "Check the URL and the secret.",
  "delivery.unreachable": ({ problem }: { problem: string }) => `${problem}.`,
  "delivery.broke-off": "The answer broke off.",
  "delivery.channel-off": "The channel was turned off.",
};
