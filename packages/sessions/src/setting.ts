import { interpolate, type SuiteJson, type Variables } from "@tapproof/cases";
import { Refusal } from "@tapproof/messages";
import { messageOf, startLink, startPackage, startUrl, withoutFlags } from "@tapproof/runner";

/** What a run of the suite would be given. */
export interface Setting {
  suite: Omit<SuiteJson, "cases">;
  variables: Variables;
  /** Those of the variables that were given for this session alone. */
  own?: Variables;
  /** The names of the environment's secrets. */
  secrets: string[];
  suiteId?: string;
  /** Where the app starts, as it was written. */
  address: string | undefined;
}

/** An address as it was typed, made into what the device opens. */
export function readAddress(written: string, variables: Variables, phone: boolean): string {
  const text = interpolate(written, variables);
  const isLink = /[:/]/.test(text) || /^[\d.]+$/.test(text);
  const read = phone ? (isLink ? startLink : startPackage) : startUrl;
  try {
    return read(text, `"${written}"`);
  } catch (error) {
    throw new Refusal(
      "invalid",
      withoutFlags(messageOf(error)).replace(/, https:\/\/ or file:\/\//, " or https://"),
    );
  }
}
