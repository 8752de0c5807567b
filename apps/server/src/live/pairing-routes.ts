import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { apkPath, pairingInfoSchema } from "@tapproof/api/live";
import { reachableUrls } from "@tapproof/devices";
import { message, Refusal } from "@tapproof/messages";
import type { Core } from "../core.ts";
import type { Api } from "../http/api.ts";
import { open, tester } from "../http/route.ts";

/** What a phone needs before it has a token: the portal, and the server's address. */
export function pairingRoutes(app: Api, { options: { env, webFolder } }: Core): void {
  const findApk = async (): Promise<{ file: string; size: number } | undefined> => {
    const file =
      env.TAPPROOF_APK || (webFolder && resolve(webFolder, "../../android-portal/build/tapproof-portal.apk"));
    const found = file ? await stat(file).catch(() => undefined) : undefined;
    return file && found?.isFile() ? { file, size: found.size } : undefined;
  };

  app.get(
    "/api/pairing",
    tester("Where a phone can reach this server", { response: pairingInfoSchema }),
    async () => {
      const { address, port } = app.server.address() as AddressInfo;
      const listening = `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
      const urls = reachableUrls(listening, networkInterfaces()).map((url) => new URL(url).origin);
      return { urls, loopbackOnly: /^(127\.|::1$)/.test(address), apk: (await findApk()) !== undefined };
    },
  );

  // Open, since the phone that fetches it is signed in to nothing. It holds no address and no token.
  app.get(apkPath, open("Download the Android portal"), async (_, reply) => {
    const apk = await findApk();
    if (!apk) throw new Refusal("not-found", message("live.no-apk"), { code: "no-apk" });
    return reply
      .type("application/vnd.android.package-archive")
      .headers({
        "Content-Length": apk.size,
        "Content-Disposition": 'attachment; filename="tapproof-portal.apk"',
      })
      .send(createReadStream(apk.file));
  });
}
