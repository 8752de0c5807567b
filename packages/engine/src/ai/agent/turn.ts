import { interpolate, UnknownVariable } from "@tapproof/cases";
import type { Action, ScreenNode } from "@tapproof/protocol";
import { handleOf } from "../../act/reach/targets.ts";
import { isDisabled } from "../../judge/checks.ts";
import type { StepContext } from "../../step/context.ts";
import { ask, BadAnswer } from "../ask/ask.ts";
import { type Picture, pictureOf } from "../ask/pictures.ts";
import { asData, describeNode, describePlace, type Listing, listScreen } from "../ask/screen-text.ts";
import system from "./agent-prompt.txt?raw";
import type { CaseMemory } from "./case-memory.ts";
import { chooseGesture } from "./gesture-tool.ts";
import type { ChosenGesture } from "./performed-action.ts";
import { agentTools, type Move, readMove } from "./tools.ts";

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
  | {
      kind: "act";
      action: Action | ChosenGesture;
      node?: ScreenNode;
      words: string;
      typed?: string;
      why?: string;
    }
  | { kind: "wait"; why?: string }
  | { kind: "done"; why?: string }
  | { kind: "stop"; cause: Extract<Move, { tool: "cannot_proceed" }>["cause"]; why: string };

function typedText(ctx: StepContext, text: string): string {
  try {
    return interpolate(ctx.secrets.unmaskGoal(text, ctx.variables), ctx.variables);
  } catch (error) {
    if (error instanceof UnknownVariable) throw new BadAnswer("there is no such variable.");
    throw error;
  }
}

function turnFor(
  ctx: StepContext,
  goal: string,
  move: Move,
  { nodes: listed, lines }: Listing,
  picture: Picture | undefined,
): Turn {
  const { why } = move;
  const { screen } = ctx.session;
  const shown = "node" in move && move.node !== undefined ? listed[move.node - 1] : undefined;
  const node = screen.nodes.find(({ ref }) => ref === shown?.ref);
  const on = (words: string, action: (node: ScreenNode) => Action): Extract<Turn, { kind: "act" }> => {
    if (!node || !shown) throw new BadAnswer(`the nodes are numbered 1 to ${listed.length}.`);
    const named = (other: ScreenNode): boolean =>
      other !== shown && /\p{L}{2}/u.test(other.text ?? "") && other.role !== "button";
    const title = lines.find((line) => line.includes(shown))?.find(named)?.text;
    const unique =
      shown.text !== undefined && lines.flat().every((other) => other === shown || other.text !== shown.text);
    const context = title && !unique && title !== shown.label ? ` in the row of ${asData(title, 40)}` : "";
    const state = isDisabled(screen, node) && !node.state.disabled ? " disabled" : "";
    const name = describeNode({ ...shown, value: undefined, state: { ...shown.state, focused: false } }, 50);
    return { kind: "act", action: action(node), node, words: `${words} ${name}${state}${context}`, why };
  };
  const anywhere = (words: string, action: Action): Turn => ({ kind: "act", action, words, why });
  switch (move.tool) {
    case "tap":
      return on("tap", (target) => ({ kind: "tap", node: handleOf(target) }));
    case "long_press":
      return on("long-press", (target) => ({ kind: "longPress", node: handleOf(target) }));
    case "type": {
      if (node && node.role !== "textbox") throw new BadAnswer(`#${move.node} is not a textbox.`);
      const text = typedText(ctx, move.text);
      if (node?.state.password) ctx.secrets.add(text);
      const words = `type ${asData(ctx.secrets.mask(move.text), 60)} into`;
      const typed = ctx.secrets.unmaskGoal(move.text, ctx.variables);
      return { ...on(words, (target) => ({ kind: "type", node: handleOf(target), text })), typed };
    }
    case "swipe": {
      const { direction } = move;
      if (!move.node) return anywhere(`swipe ${direction}`, { kind: "swipe", direction });
      return on(`swipe ${direction} on`, (target) => ({ kind: "swipe", direction, node: handleOf(target) }));
    }
    case "gesture": {
      const { kind, nodes: numbers = [], value } = move;
      const nodes = numbers.map((at) => screen.nodes.find(({ ref }) => ref === listed[at - 1]?.ref));
      if (!nodes.every((one) => one !== undefined))
        throw new BadAnswer(`the nodes are numbered 1 to ${listed.length}.`);
      if (value) typedText(ctx, value);
      const action = chooseGesture(kind, nodes, value && ctx.secrets.unmaskGoal(value, ctx.variables));
      const names = numbers.flatMap((at) => listed[at - 1] ?? []).map((one) => describeNode(one, 30));
      const words = [
        kind.replaceAll("_", " "),
        names.join(", "),
        value && asData(ctx.secrets.mask(value), 60),
      ];
      return { kind: "act", action, node: action.nodes[0], words: words.filter(Boolean).join(" "), why };
    }
    case "scroll":
      return anywhere(`scroll ${move.direction}`, { kind: "scroll", direction: move.direction });
    case "key":
      return anywhere(`press ${move.key}`, { kind: "key", key: move.key });
    case "open":
      // Any other address could skip a broken page, or take a secret to a site that the screen suggested.
      if (move.target.length < 2 || !goal.includes(move.target))
        throw new BadAnswer("open only what the goal names, as it is written there.");
      return anywhere(`open ${asData(move.target)}`, { kind: "open", target: typedText(ctx, move.target) });
    case "tap_at": {
      const { width = 0, height = 0 } = picture?.extent ?? {};
      if (!picture || move.x < 0 || move.y < 0 || move.x > width || move.y > height)
        throw new BadAnswer("the point is outside the screenshot.");
      return anywhere(`tap at ${move.x},${move.y}`, { kind: "tapAt", point: picture.toScreen(move) });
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
