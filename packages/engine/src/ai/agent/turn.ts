import { interpolate, UnknownVariable } from "@tapproof/cases";
import type { Screen, ScreenNode } from "@tapproof/protocol";
import type { DirectCommand } from "../../act/device-action.ts";
import { isDisabled } from "../../judge/checks.ts";
import type { StepContext } from "../../step/context.ts";
import { ask, BadAnswer } from "../ask/ask.ts";
import { type Picture, pictureOf } from "../ask/pictures.ts";
import { asData, describeNode, describePlace, type Listing, listScreen } from "../ask/screen-text.ts";
import system from "./agent-prompt.txt?raw";
import type { CaseMemory } from "./case-memory.ts";
import { chooseGesture } from "./gesture-tool.ts";
import type { ChosenAction } from "./performed-action.ts";
import { agentTools, type Move, readMove, type VerbCall } from "./tools.ts";

const treeTokens = 950;

export interface TurnInput {
  goal: string;
  /** The steps before this one. */
  caseSoFar: readonly string[];
  /** What has been done for this goal, each with what it changed. */
  history: readonly string[];
  warning?: string;
  memory?: CaseMemory;
}

export type Turn =
  | ({ kind: "act"; why?: string } & ChosenAction)
  | { kind: "wait"; why?: string }
  | { kind: "done"; why?: string }
  | { kind: "stop"; cause: Extract<Move, { tool: "cannot_proceed" }>["cause"]; why: string };

/** A text that the model wrote, with secrets by name. It may use only variables that have a value. */
function byName({ secrets, variables }: StepContext, written: string): string {
  const text = secrets.unmaskGoal(written, variables);
  try {
    interpolate(text, variables);
  } catch (error) {
    throw error instanceof UnknownVariable ? new BadAnswer("there is no such variable.") : error;
  }
  return text;
}

/** The node with that number: as the screen has it, and as the model was shown it, with secrets masked. */
function nodeAt(screen: Screen, { nodes }: Listing, number: number): { node: ScreenNode; shown: ScreenNode } {
  const shown = nodes[number - 1];
  const node = screen.nodes.find(({ ref }) => ref === shown?.ref);
  if (!node || !shown) throw new BadAnswer(`the nodes are numbered 1 to ${nodes.length}.`);
  return { node, shown };
}

function nameInHistory(
  screen: Screen,
  { lines }: Listing,
  { node, shown }: ReturnType<typeof nodeAt>,
): string {
  const named = (other: ScreenNode): boolean =>
    other !== shown && /\p{L}{2}/u.test(other.text ?? "") && other.role !== "button";
  const title = lines.find((line) => line.includes(shown))?.find(named)?.text;
  const unique =
    shown.text !== undefined && lines.flat().every((other) => other === shown || other.text !== shown.text);
  const context = title && !unique && title !== shown.label ? ` in the row of ${asData(title, 40)}` : "";
  const state = isDisabled(screen, node) && !node.state.disabled ? " disabled" : "";
  const name = describeNode({ ...shown, value: undefined, state: { ...shown.state, focused: false } }, 50);
  return `${name}${state}${context}`;
}

function chooseCommand(ctx: StepContext, goal: string, call: VerbCall, listing: Listing): ChosenAction {
  const { screen } = ctx.session;
  const { verb, node: number, direction, key } = call;
  // Small models give 0 for a node that they mean to leave out.
  const isAimed = number || verb.tool?.parameters.includes("node");
  const found = isAimed ? nodeAt(screen, listing, number ?? 0) : undefined;
  if (verb.role && found?.node.role !== verb.role) throw new BadAnswer(`#${number} is not a ${verb.role}.`);
  // Any other address could skip a broken page, or take a secret to a site that the screen suggested.
  if (call.address !== undefined && (call.address.length < 2 || !goal.includes(call.address)))
    throw new BadAnswer("open only what the goal names, as it is written there.");
  const [text, address] = [call.text, call.address].map((written) => written && byName(ctx, written));
  if (text && found?.node.state.password) ctx.secrets.add(interpolate(text, ctx.variables));
  const fields = { text, address, direction, key, target: found && {} };
  return {
    command: verb.schema.parse({ kind: verb.kind, ...fields }) as DirectCommand,
    nodes: found ? [found.node] : [],
    words: call.summary({
      node: found ? nameInHistory(screen, listing, found) : "",
      text: asData(ctx.secrets.mask(call.text ?? ""), 60),
      address: asData(call.address ?? ""),
      direction: direction ?? "",
      key: key ?? "",
    }),
  };
}

function turnFor(
  ctx: StepContext,
  goal: string,
  move: Move,
  listing: Listing,
  picture: Picture | undefined,
): Turn {
  const { why } = move;
  switch (move.tool) {
    case "verb":
      return { kind: "act", ...chooseCommand(ctx, goal, move, listing), why };
    case "gesture": {
      const { kind, nodes: numbers = [], value } = move;
      const found = numbers.map((number) => nodeAt(ctx.session.screen, listing, number));
      const chosen = chooseGesture(
        kind,
        found.map(({ node }) => node),
        value && byName(ctx, value),
      );
      const words = [
        kind.replaceAll("_", " "),
        found.map(({ shown }) => describeNode(shown, 30)).join(", "),
        value && asData(ctx.secrets.mask(value), 60),
      ];
      return { kind: "act", ...chosen, words: words.filter(Boolean).join(" "), why };
    }
    case "tap_at": {
      const { width = 0, height = 0 } = picture?.extent ?? {};
      if (!picture || move.x < 0 || move.y < 0 || move.x > width || move.y > height)
        throw new BadAnswer("the point is outside the screenshot.");
      const [point, words] = [picture.toScreen(move), `tap at ${move.x},${move.y}`];
      return { kind: "act", command: { kind: "tap", target: {} }, nodes: [], point, words, why };
    }
    case "cannot_proceed":
      return { kind: "stop", cause: move.cause, why: move.why };
    default:
      return { kind: move.tool, why };
  }
}

function turnText({ goal, caseSoFar, history }: TurnInput, secretNames: string[]): string[] {
  const short = (line: string): string => (line.length > 100 ? `${line.slice(0, 100)}…` : line);
  const recent = history
    .map((line, index) => `${index + 1}. ${index < history.length - 3 ? short(line) : line}`)
    .slice(-8);
  return [
    `Goal: ${goal}`,
    caseSoFar.length > 0
      ? `Earlier steps, all done:\n${caseSoFar
          .slice(-5)
          .map((step) => `- ${short(step)}`)
          .join("\n")}`
      : "",
    secretNames.length > 0 ? `Secret variables: ${secretNames.map((name) => `\${${name}}`).join(", ")}` : "",
    `Your actions for this goal, and what each changed:\n${recent.join("\n") || "none yet"}`,
  ];
}

/** Asks the model for its next move. The request stands alone. */
export function nextTurn(ctx: StepContext, turnInput: TurnInput): Promise<Turn> {
  const { session, secrets } = ctx;
  const screen = secrets.maskScreen(session.screen);
  const listing = listScreen(screen, treeTokens);
  const marks = listing.nodes
    .map(({ bounds, visibility, state }, index) => ({
      number: index + 1,
      bounds,
      wanted: visibility === "visible" && state.clickable,
    }))
    .filter(({ wanted }) => wanted);
  return ask(ctx, "agent", async ({ vision }) => {
    const picture = await pictureOf(
      ctx,
      vision,
      { frame: session.frames.b, screen: session.screen, caption: "The screen now" },
      marks,
    );
    const tools = agentTools(picture !== undefined);
    const sections = [
      ...turnText(
        turnInput,
        screen.nodes.some(({ role }) => role === "textbox")
          ? [...secrets.names, ...Object.keys(secrets.written)]
          : [],
      ),
      await turnInput.memory?.recall(screen),
      `${describePlace(screen)}\nScreen:\n${listing.text}`,
      picture
        ? `Screenshot coordinates run from 0,0 to ${picture.extent.width},${picture.extent.height}.`
        : "",
      turnInput.warning ? `Warning: ${turnInput.warning}` : "",
    ];
    return {
      request: {
        system,
        text: sections.filter(Boolean).join("\n\n"),
        images: picture ? [picture.image] : [],
        tools,
      },
      read: (call) => turnFor(ctx, turnInput.goal, readMove(call, tools), listing, picture),
    };
  });
}
