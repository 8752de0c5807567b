import { withProblem } from "@tapproof/api/basics";
import {
  type ModelChoice,
  type ModelChoices,
  type ModelSettingsView,
  type ModelStatus,
  modelChoicesSchema,
  type Price,
  priceSchema,
  type SavedChoice,
} from "@tapproof/api/models";
import { ModelError, type Models } from "@tapproof/engine";
import { message, Refusal } from "@tapproof/messages";
import { modelsFromEnv, providerNames, providers } from "@tapproof/models";
import { z } from "zod";
import type { Core } from "../core.ts";
import { readSetting, writeSetting } from "../database/settings.ts";
import { eachChoice, goToOnePlace, modelsOf, unusableModel } from "./chosen-model.ts";
import type { SecretCipher } from "./secret-cipher.ts";

const keys = { models: "models", price: "model-price" };

/** As it was chosen, but with each key sealed, and so longer. */
const sealedChoice = modelChoicesSchema.shape.agent.extend({ key: z.string().nullish() });
const storedSchema = z.object({
  version: z.literal(1),
  agent: sealedChoice,
  verifier: sealedChoice.optional(),
});
const storedPriceSchema = z.object({ version: z.literal(1), price: priceSchema });

function withoutKey({ key, ...choice }: ModelChoice): SavedChoice {
  return { ...choice, hasKey: Boolean(key) };
}

function refusing<T>(make: () => T): T {
  try {
    return make();
  } catch (error) {
    throw error instanceof ModelError ? new Refusal("invalid", error.reason, { code: "invalid" }) : error;
  }
}

/** The saved models, or else those that the server's environment names. */
export class ModelSettings {
  /** A model learns what its provider refuses, so it is kept for as long as its setting stands. */
  private inForce: { from: string; status: ModelStatus; models?: Models } | undefined;

  constructor(
    private readonly core: Core,
    private readonly cipher: SecretCipher,
  ) {}

  /** The models that a case would use now. */
  async models(): Promise<Models | undefined> {
    return this.current(await this.saved()).models;
  }

  async status(): Promise<ModelStatus> {
    return this.current(await this.saved()).status;
  }

  async view(): Promise<ModelSettingsView> {
    const saved = await this.saved();
    return {
      status: this.current(saved).status,
      agent: saved && withoutKey(saved.agent),
      verifier: saved?.verifier && withoutKey(saved.verifier),
      providers: providerNames.map((name) => ({ name, url: providers[name].url })),
    };
  }

  /** With no choices, the environment's are in force again. */
  async save(choices: ModelChoices | undefined): Promise<ModelSettingsView> {
    const whole = choices && this.withKeys(choices, await this.saved());
    if (whole) refusing(() => modelsOf(whole));
    const sealed =
      whole &&
      eachChoice(whole, ({ key, ...rest }) => ({ ...rest, key: key ? this.cipher.encrypt(key) : null }));
    await this.store(keys.models, sealed);
    return this.view();
  }

  /** Models that have learnt nothing yet: of `choices`, or of the setting in force. */
  async fresh(choices: ModelChoices | undefined): Promise<Models | undefined> {
    const saved = await this.saved();
    return refusing(() => (choices ? modelsOf(this.withKeys(choices, saved)) : this.make(saved)));
  }

  async price(): Promise<Price | undefined> {
    return storedPriceSchema.optional().parse(await readSetting(this.core.db, keys.price))?.price;
  }

  setPrice(price: Price | undefined): Promise<void> {
    return this.store(keys.price, price && { price });
  }

  private current(saved: ModelChoices | undefined): { status: ModelStatus; models?: Models } {
    const from = JSON.stringify([saved, this.cipher.problem]);
    if (this.inForce?.from === from) return this.inForce;
    const source = saved ? "saved" : "environment";
    try {
      const models = this.make(saved);
      const status = { model: models?.agent.name, verifier: models?.verifier.name };
      this.inForce = { from, models, status: { ...status, source: models ? source : "none" } };
    } catch (error) {
      if (!(error instanceof ModelError || error instanceof Refusal)) throw error;
      const model = unusableModel(error.reason);
      this.inForce = {
        from,
        models: { agent: model, verifier: model },
        status: { source, ...withProblem(error.reason) },
      };
    }
    return this.inForce;
  }

  private make(saved: ModelChoices | undefined): Models | undefined {
    if (!saved) return modelsFromEnv(this.core.options.env);
    return modelsOf(eachChoice(saved, (choice) => ({ ...choice, key: this.keyOf(choice) })));
  }

  private keyOf({ key }: ModelChoice): string | null {
    return key ? this.cipher.decrypt(key, message("secret.model-key")) : null;
  }

  /** A saved key goes only to where it was typed for. Otherwise anyone who may change the URL could read it. */
  private withKeys(choices: ModelChoices, saved: ModelChoices | undefined): ModelChoices {
    const keyFor = (choice: ModelChoice, purpose: keyof ModelChoices): string | null => {
      if (choice.key !== undefined) return choice.key;
      const before = saved?.[purpose];
      if (!before?.key) return null;
      if (goToOnePlace(choice, before)) return this.keyOf(before);
      throw new Refusal("invalid", message("model-settings.key-needed"), { code: "key-needed" });
    };
    return eachChoice(choices, (choice, purpose) => ({ ...choice, key: keyFor(choice, purpose) }));
  }

  private async saved(): Promise<ModelChoices | undefined> {
    return storedSchema.optional().parse(await readSetting(this.core.db, keys.models));
  }

  private async store(key: string, content: object | undefined): Promise<void> {
    const { db } = this.core;
    if (content) await writeSetting(db, key, { version: 1, ...content });
    else await db.setting.deleteMany({ where: { key } });
  }
}
