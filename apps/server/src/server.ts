import { type AddressInfo, isIPv6 } from "node:net";
import { message } from "@tapproof/messages";
import { describeFileError, InputError } from "@tapproof/runner";
import { openCore } from "./core.ts";
import { createApp } from "./http/app.ts";
import { Lifetime } from "./lifetime.ts";
import type { ServerOptions } from "./options.ts";
import { addRoutes } from "./routes.ts";
import { type Services, startServices } from "./services.ts";

export interface RunningServer {
  /** Such as http://127.0.0.1:7400. */
  url: string;
  services: Services;
  /** Lets running cases finish for a while, queues the rest again, and closes the database. */
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, port } = options;
  const app = await createApp(options);
  const lifetime = new Lifetime(app.log);
  try {
    const core = await openCore(options, app.log, lifetime);
    // Cases need their devices' sockets while they finish, so the services stop before this does.
    lifetime.onStop(() => app.close());
    const services = await startServices(core);
    await addRoutes(app, services);
    await app.ready();
    await app.listen({ host, port }).catch((error: unknown) => {
      throw new InputError(
        message("startup.cannot-listen", { host, port, problem: describeFileError(error) }),
      );
    });
    const url = `http://${isIPv6(host) ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`;
    let stopping: Promise<void> | undefined;
    return { url, services, stop: () => (stopping ??= lifetime.stop()) };
  } catch (error) {
    await lifetime.stop();
    throw error;
  }
}
