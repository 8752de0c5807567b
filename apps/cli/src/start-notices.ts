import type { Message } from "@tapproof/messages";
import type { RunningServer } from "@tapproof/server";
import type { Text } from "./report/terminal.ts";
import { t } from "./strings.ts";

/** What only the person at the console may know. It is kept out of the log. */
export async function startNotices({ url, services }: RunningServer, recoverAdmin = false): Promise<Text[]> {
  const { codes } = services.accounts;
  const behindProxy = services.core.options.env.TAPPROOF_PUBLIC_URL?.trim().replace(/\/+$/, "");
  // A browser cannot open the address that stands for every interface.
  const site = behindProxy || url.replace(/\/\/(0\.0\.0\.0|\[::\]):/, "//localhost:");
  const offer = (purpose: Message, path: string, code: string): Text[] => [
    "",
    t.open(purpose, `${site}${path}#code=${code}`),
    t.oneTimeCode(code),
    "",
  ];
  if (recoverAdmin) return offer(t.toRecover, "/recover", await codes.forRecovery());
  const code = await codes.forFirstAdmin();
  return code ? offer(t.toMakeAdmin, "/", code) : [];
}
