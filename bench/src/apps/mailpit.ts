import type { App } from "./instance.ts";

const messages: [from: string, subject: string, text: string][] = [
  ["Billing", "Invoice 1042", "Your invoice comes to $84.00."],
  ["Shipping", "Parcel on its way", "It should arrive on Friday."],
  ["Security", "Reset your password", "Your code is 481516."],
  ["Newsletter", "Spring recipes", "Twelve ways with asparagus."],
];

export const mailpit: App = {
  name: "mailpit",
  stack: "Vue, on a WebSocket",
  packages: { registry: "conda-forge", names: ["mailpit=1.30.1"] },
  async start(app) {
    const addresses = ["--listen", `127.0.0.1:${app.port}`, "--smtp", "127.0.0.1:0"];
    await app.serve(
      "mailpit",
      ...addresses,
      "--database",
      "mail.db",
      "--disable-version-check",
      "--smtp-disable-rdns",
    );
    for (const [Name, Subject, Text] of messages)
      await app.send("POST", "api/v1/send", {
        From: { Name, Email: `${Name.toLowerCase()}@example.com` },
        To: [{ Email: "ada@example.com" }],
        Subject,
        Text,
        HTML: `<h1>Dear Ada</h1><p>${Text}</p>`,
      });
  },
};
