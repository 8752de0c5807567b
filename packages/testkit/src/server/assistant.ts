import { Client } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";

/** The official client. `call` answers whatever the result; `use` throws on an error result, and gives the data. */
export async function connectAssistant(transport, options = {}) {
  const client = new Client({ name: "tests", version: "1" }, options);
  await client.connect(transport);
  onTestFinished(() => client.close());
  // From here on, the client checks each result against its tool's schema.
  const { tools } = await client.listTools();
  const call = async (name, given = {}, how = {}) => {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: given }, how);
    return { isError, data: structuredContent, text: content[0].text, image: content[1] };
  };
  const use = async (name, given = {}) => {
    const { isError, text, data } = await call(name, given);
    if (isError) throw new Error(`${name}: ${text}`);
    return data;
  };
  const refusal = async (name, given = {}) => {
    const { isError, text } = await call(name, given);
    return isError ? text : "It was not refused.";
  };
  /** Cancels the call at its first word of progress, or once `ready` has answered. */
  const cancel = async (name, given, ready = async () => {}) => {
    const stopper = new AbortController();
    const onprogress = () => ready().then(() => stopper.abort());
    return call(name, given, { signal: stopper.signal, onprogress }).catch(() => "cancelled");
  };
  return { client, transport, names: tools.map(({ name }) => name), call, use, refusal, cancel };
}
