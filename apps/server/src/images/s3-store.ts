import { MessageError, message, reasonOf } from "@tapproof/messages";
import { InputError, messageOf } from "@tapproof/runner";
import { AwsClient } from "aws4fetch";
import type { ServerOptions } from "../options.ts";

const answerMs = 30_000;
const urlForms = message("s3.url-forms");

class S3Store {
  readonly kind = "s3";

  constructor(
    private readonly folderUrl: string,
    private readonly client: AwsClient,
  ) {}

  async write(name: string, image: Uint8Array): Promise<void> {
    await this.send("PUT", name, image);
  }

  read(name: string): Promise<Buffer | undefined> {
    return this.send("GET", name);
  }

  async remove(name: string): Promise<void> {
    await this.send("DELETE", name);
  }

  private async send(method: string, name: string, image?: Uint8Array): Promise<Buffer | undefined> {
    const response = await this.client
      .fetch(`${this.folderUrl}/${name}`, {
        method,
        ...(image && { body: new Uint8Array(image), headers: { "Content-Type": "image/jpeg" } }),
        signal: AbortSignal.timeout(answerMs),
      })
      .catch((error: Error) => {
        throw new MessageError(message("s3.unreachable", { problem: messageOf(error.cause ?? error) }));
      });
    const body = Buffer.from(await response.arrayBuffer());
    if (response.ok) return body;
    // The rest of an error's body can quote the key and the signed request.
    const code = /<Code>(\w+)<\/Code>/.exec(body.toString())?.[1];
    if (code === "NoSuchKey" && method !== "PUT") return undefined;
    throw new MessageError(
      message("s3.refused", { status: response.status, reason: code ?? response.statusText }),
    );
  }
}

/** It stores and reads back a small object, so that a wrong setting stops the server, and not its first case. */
export async function openS3Store(given: string, env: ServerOptions["env"]): Promise<S3Store> {
  const url = URL.parse(given);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.search) {
    throw new InputError(message("s3.bad-url", { forms: urlForms }));
  }
  const accessKeyId = env.AWS_ACCESS_KEY_ID?.trim();
  const secretAccessKey = env.AWS_SECRET_ACCESS_KEY?.trim();
  if (!accessKeyId || !secretAccessKey) {
    throw new InputError(message("s3.no-key"));
  }
  const client = new AwsClient({
    accessKeyId,
    secretAccessKey,
    sessionToken: env.AWS_SESSION_TOKEN?.trim() || undefined,
    region: env.AWS_REGION?.trim() || undefined,
    service: "s3",
    retries: 4,
  });
  const store = new S3Store(url.origin + url.pathname.replace(/\/+$/, ""), client);
  const probe = Buffer.from("Tapproof writes this when it starts.");
  try {
    await store.write("probe", probe);
    if (!(await store.read("probe"))?.equals(probe)) throw new MessageError(message("s3.not-read-back"));
  } catch (error) {
    throw new InputError(message("s3.unusable", { problem: reasonOf(error), forms: urlForms }));
  }
  return store;
}
