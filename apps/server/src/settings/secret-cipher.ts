import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { type Message, message, Refusal, say } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Topic } from "../database/bus.ts";
import { readSetting, writeSetting } from "../database/settings.ts";
import { readSecretKey } from "./secret-key.ts";

/** Holds the fingerprint of the key that this database's secrets are sealed with. */
const setting = "secret-key";
const keyChosen: Topic<string> = "secret-key-chosen";

const remedy = message("secret-key.share-it");

function wrongKey(reason: Message): Refusal {
  return new Refusal("conflict", reason, { code: "wrong-key" });
}

/**
 * Encrypts what is stored, with a key that is not in the database. The first key to seal anything becomes the
 * database's, and a server with another seals nothing, so that the secrets never come to need two.
 */
export class SecretCipher {
  private readonly fingerprint: string;
  private chosen: string | undefined;
  private claiming = false;
  private readonly lookAgain: () => void;

  private constructor(
    private readonly core: Core,
    private readonly key: Buffer,
  ) {
    this.fingerprint = createHmac("sha256", key).update("fingerprint").digest("hex").slice(0, 12);
    this.lookAgain = core.lifetime.every(core.times.beatMs, "Checking the secret key", () => this.look());
    core.bus.on(keyChosen, (fingerprint) => {
      this.chosen = fingerprint;
    });
  }

  static async start(core: Core): Promise<SecretCipher> {
    const cipher = new SecretCipher(core, await readSecretKey(core.options));
    await cipher.look();
    if (cipher.problem) core.log.warn(say(cipher.problem, "en"));
    return cipher;
  }

  get problem(): Message | undefined {
    if (this.chosen === undefined || this.chosen === this.fingerprint) return undefined;
    return message("secret-key.mismatch", { remedy });
  }

  encrypt(text: string): string {
    if (this.problem) throw wrongKey(this.problem);
    if (this.chosen === undefined) {
      this.claiming = true;
      this.lookAgain();
    }
    return this.encryptInTransit(text);
  }

  /** For data that only passes through the database. It does not make this key the database's. */
  encryptInTransit(text: string): string {
    const iv = randomBytes(12);
    const cipher = createCipheriv("aes-256-gcm", this.key, iv);
    const body = Buffer.concat([cipher.update(text), cipher.final()]);
    return `1.${this.fingerprint}.${Buffer.concat([iv, cipher.getAuthTag(), body]).toString("base64url")}`;
  }

  /** `what` names the secret in a refusal. */
  decrypt(sealed: string, what: Message = message("secret.saved")): string {
    const [, fingerprint, encoded = ""] = sealed.split(".");
    if (fingerprint !== this.fingerprint) {
      const advice = this.problem ? remedy : message("secret-key.retype-or-set");
      throw wrongKey(message("secret.other-key", { what, advice }));
    }
    const bytes = Buffer.from(encoded, "base64url");
    try {
      const decipher = createDecipheriv("aes-256-gcm", this.key, bytes.subarray(0, 12), {
        authTagLength: 16,
      });
      decipher.setAuthTag(bytes.subarray(12, 28));
      return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
    } catch {
      throw new Refusal("conflict", message("secret.damaged", { what }), {
        code: "damaged",
      });
    }
  }

  /** Makes this server's key the database's. What the earlier one sealed stays until it is typed in again. */
  async adopt(): Promise<void> {
    await writeSetting(this.core.db, setting, this.fingerprint);
    this.core.bus.publish(keyChosen, this.fingerprint);
  }

  private async look(): Promise<void> {
    const { db, bus } = this.core;
    const claimed = this.claiming && this.chosen === undefined;
    if (claimed)
      await db.setting.createMany({ data: { key: setting, value: this.fingerprint }, skipDuplicates: true });
    this.chosen = (await readSetting(db, setting))?.toString();
    if (claimed && this.chosen) bus.publish(keyChosen, this.chosen);
  }
}
