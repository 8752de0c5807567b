import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** An HTTP server on loopback that keeps what it is sent. It closes with the test. */
export async function listen(answer = (_request, response) => response.end()) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url, "http://127.0.0.1");
    const request = { url, headers: incoming.headers, body: await text(incoming) };
    requests.push(request);
    answer(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const close = () => server.close().closeAllConnections();
  const site = { server, port, url: `http://127.0.0.1:${port}`, requests, connections: 0, close };
  server.on("connection", () => site.connections++);
  onTestFinished(close);
  return site;
}
