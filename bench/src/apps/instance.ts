import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { install, type Packages } from "./install.ts";

export interface App {
  /** Its cases are in bench/apps/NAME.yaml. */
  name: string;
  stack: string;
  packages: Packages;
  /** Configures it, serves it and gives it its data. */
  start(instance: Instance): Promise<void>;
}

const startLimitMs = 120_000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** One app on loopback, with an empty folder for its home and its data. */
export class Instance {
  private server: ChildProcess | undefined;
  readonly url: string;

  private constructor(
    readonly port: number,
    readonly folder: string,
    private readonly env: Record<string, string>,
  ) {
    this.url = `http://127.0.0.1:${port}/`;
  }

  /** The app gets none of the caller's environment but the PATH, and `proxy` as its way to other hosts. */
  static async start(app: App, proxy: string): Promise<Instance> {
    const PATH = `${install(app.packages)}${delimiter}${process.env.PATH}`;
    const folder = await mkdtemp(join(tmpdir(), `tapproof-${app.name}-`));
    const env = { PATH, HOME: folder, LANG: "C.UTF-8", http_proxy: proxy, https_proxy: proxy };
    const instance = new Instance(await freePort(), folder, env);
    try {
      await app.start(instance);
      return instance;
    } catch (error) {
      await instance.stop();
      throw error;
    }
  }

  async write(path: string, text: string): Promise<void> {
    await mkdir(dirname(join(this.folder, path)), { recursive: true });
    await writeFile(join(this.folder, path), text);
  }

  async run(program: string, ...args: string[]): Promise<void> {
    await promisify(execFile)(program, args, { cwd: this.folder, env: this.env });
  }

  /** Starts the app's server, and waits until it answers. */
  async serve(program: string, ...args: string[]): Promise<void> {
    const server = spawn(program, args, {
      cwd: this.folder,
      env: this.env,
      stdio: ["ignore", "pipe", "pipe"],
    });
    await once(server, "spawn");
    this.server = server;
    let output = "";
    for (const stream of [server.stdout, server.stderr])
      stream.on("data", (chunk: Buffer) => {
        output = `${output}${chunk}`.slice(-2_000);
      });
    const limit = AbortSignal.timeout(startLimitMs);
    while (!(await fetch(this.url, { signal: limit }).catch(() => undefined))) {
      if (server.exitCode !== null || limit.aborted) throw new Error(`${program} did not start:\n${output}`);
      await sleep(200);
    }
  }

  /** Throws unless the answer is a success. */
  async send(
    method: string,
    path: string,
    body: object,
    headers: Record<string, string> = {},
  ): Promise<void> {
    const answer = await fetch(new URL(path, this.url), {
      method,
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
    if (!answer.ok) throw new Error(`${method} ${path} answered ${answer.status}: ${await answer.text()}`);
  }

  async stop(): Promise<void> {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
    await rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
