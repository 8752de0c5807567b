import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { repositoryPath } from "@tapproof/testkit/repository";
import sirv from "sirv";
import { fetchPackage } from "../npm-package.ts";

export interface Builds {
  names: string[];
  url(name: string): string;
  close(): void;
}

/** Some builds load from other hosts. They are kept from it, so that the result is the same on any network. */
const ownFilesOnly = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";

/** Serves the builds of the npm package `todomvc` on loopback. */
export async function serveBuilds(): Promise<Builds> {
  const folder = fetchPackage("todomvc@0.1.1", repositoryPath(".cache/todomvc"));
  const files = sirv(folder, {
    setHeaders: (response) => response.setHeader("content-security-policy", ownFilesOnly),
  });
  const server = createServer((request, response) => files(request, response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const examples = join(folder, "examples");
  return {
    names: readdirSync(examples).filter((name) => existsSync(join(examples, name, "index.html"))),
    url: (name) => `http://127.0.0.1:${port}/examples/${name}/`,
    close: () => server.close().closeAllConnections(),
  };
}
