import { type CallToolResult, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import { SuiteError, UnknownVariable } from "@tapproof/cases";
import { ModelError } from "@tapproof/engine";
import { Refusal, reasonOf } from "@tapproof/messages";
import { DeviceError } from "@tapproof/protocol";
import { InputError } from "@tapproof/runner";
import { version } from "../../../package.json";
import { caseTools } from "./case-tools.ts";
import instructions from "./instructions.txt?raw";
import type { Platform } from "./platform.ts";
import { runTools } from "./run-tools.ts";
import { sessionTools } from "./session-tools.ts";
import { type Tool, ToolError } from "./tool.ts";
import { forAssistants } from "./wording.ts";

const tools = [...sessionTools, ...caseTools, ...runTools];
const foreseen = [ToolError, Refusal, InputError, SuiteError, UnknownVariable, ModelError, DeviceError];
const readOnlyNote =
  "This connection is read-only: it can read cases and results, but cannot drive a device, save a case or start a run. For those, ask the user for a tester's token, or to turn read-only mode off.";
/** A client may give up on a call that has been silent for long. */
const beatMs = 5_000;

/** Tells each new message at once, and the last one again on each beat. */
function progressOf({ mcpReq }: ServerContext): { tell(message: string): void; end(): void } {
  const progressToken = mcpReq._meta?.progressToken;
  let [progress, message] = [0, "Working"];
  const send = (): void => {
    if (progressToken === undefined || mcpReq.signal.aborted) return;
    const params = { progressToken, progress: ++progress, message };
    // A client that has gone has no use for it.
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => undefined);
  };
  const beat = setInterval(send, beatMs);
  return {
    tell(news) {
      if (news === message) return;
      message = news;
      send();
    },
    end: () => clearInterval(beat),
  };
}

async function answer(
  tool: Tool,
  input: Record<string, unknown>,
  platform: Platform,
  context: ServerContext,
): Promise<CallToolResult> {
  const { signal } = context.mcpReq;
  const progress = progressOf(context);
  try {
    const { data, text, picture, didNotPass, thingId, thing } = await tool.run(input, {
      platform,
      signal,
      progress: progress.tell,
    });
    platform.audit({ tool: tool.name, thingId, thing, failed: false });
    const image = picture ? [{ type: "image" as const, data: picture, mimeType: "image/jpeg" }] : [];
    return {
      content: [{ type: "text", text: text ?? JSON.stringify(data) }, ...image],
      structuredContent: data,
      isError: didNotPass === true,
    };
  } catch (error) {
    platform.audit({ tool: tool.name, failed: true });
    const known = signal.aborted || foreseen.some((kind) => error instanceof kind);
    if (!known) platform.log(error);
    // A fault's own words can quote a query or a secret.
    const text = known
      ? forAssistants(reasonOf(error))
      : "Tapproof met a fault of its own. Its log says what.";
    return { content: [{ type: "text", text }], isError: true };
  } finally {
    progress.end();
  }
}

/** The same tools, over whatever transport and on whichever platform. */
export function createMcpServer(platform: Platform, { readOnly }: { readOnly: boolean }): McpServer {
  const server = new McpServer(
    { name: "tapproof", title: "Tapproof", version },
    {
      instructions: readOnly ? `${instructions}${readOnlyNote}` : instructions,
      capabilities: { tools: { listChanged: false } },
    },
  );
  for (const tool of tools) {
    const { name, title, description, effect, input, output } = tool;
    if (readOnly && effect !== "reads") continue;
    const annotations = {
      readOnlyHint: effect === "reads" || effect === "watches",
      destructiveHint: effect === "drives" || effect === "writes",
      openWorldHint: effect === "drives" || effect === "watches",
    };
    server.registerTool(
      name,
      { title, description, inputSchema: input, outputSchema: output, annotations },
      (given, context) => answer(tool, given, platform, context),
    );
  }
  return server;
}
