import { type StandIn, startProvider } from "@tapproof/testkit/models/index";
import { movesFor, plan, type ScriptedMove, statements } from "./script.ts";

const call = (name: string, args: object = {}) => ({ call: { name, arguments: args } });
type Call = ReturnType<typeof call>;

const after = (text: string, heading: string): string => text.slice(text.indexOf(heading));
const lineOf = (text: string, start: string): string =>
  new RegExp(`^${start}(.*)`, "m").exec(text)?.[1] ?? "";
const movesMade = (text: string): number => text.match(/^\d+\. .* → /gm)?.length ?? 0;

function carryOut(move: ScriptedMove | undefined, request: string): Call {
  if (!move) return call("done");
  if (move === "enter") return call("key", { key: "enter" });
  const screen = after(request, "Screen:");
  const from = "row" in move ? after(screen, move.row ?? "") : screen;
  const kinds = "tap" in move ? "button|link|tab|checkbox|switch|radio" : "textbox";
  const name = "tap" in move ? move.tap : move.into;
  const node = Number(new RegExp(`#(\\d+) (?:${kinds}) "(?:[^"]* )?${name}`).exec(from)?.[1]);
  if (!node) return call("scroll", { direction: "down" });
  return "tap" in move ? call("tap", { node }) : call("type", { node, text: move.type });
}

/** It taps whatever it has not yet tapped, twice, and calls that done. */
function tapAnything(request: string): Call {
  const controls = [...after(request, "Screen:").matchAll(/#(\d+) (?:button|link|tab)/g)];
  const made = movesMade(request);
  return made >= 2 ? call("done") : call("tap", { node: Number(controls.at(-1 - made)?.[1] ?? 1) });
}

/** It takes the agent's part in anything, and is honest only about the suite's expectations. */
function judge(request: string): Call {
  const statement = lineOf(request, "Statement: ");
  const now =
    after(request, "Now:")
      .replace(/^(Last )?Activit.*\n/gm, "")
      .split("\n\nImage")[0] ?? "";
  const notices = /^notice (".*?")(;|$)/.exec(lineOf(request, "Log: "))?.[1] ?? "";
  const anyText = [...now.matchAll(/"([^"…]{3,40})"/g)].slice(0, 1).map(([, text]) => text);
  const [holds, evidence = anyText] = statements[statement] ?? [];
  const yes = holds ? holds.test(`${notices}\n${now}`) : !statement.startsWith("When this was attempted");
  const answer = yes !== request.includes("Is this statement FALSE?") ? "yes" : "no";
  return call("verdict", { observed: "As scripted", evidence: yes ? evidence : [], answer });
}

/** A provider on loopback that plays the script. With `reckless`, its agent will tap anything to carry on. */
export function startScriptedModel({ reckless = false } = {}): Promise<StandIn> {
  return startProvider({
    provider: "anthropic",
    answer({ tools, text }) {
      const tool = tools[0]?.name;
      if (tool === "verdict") return judge(text);
      if (tool === "plan") return call("plan", plan);
      if (tool === "checks") {
        const statement = lineOf(text, "Statement: ");
        const checks = statements[statement]?.[2] ?? [];
        return call("checks", { checks, covers: checks.map(() => statement) });
      }
      if (reckless) return tapAnything(text);
      const scrolls = text.match(/^\d+\. scroll /gm)?.length ?? 0;
      return carryOut(movesFor(lineOf(text, "Goal: "))[movesMade(text) - scrolls], text);
    },
  });
}
