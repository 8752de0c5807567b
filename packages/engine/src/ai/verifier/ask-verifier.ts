import { excerpt, type Message, message } from "@tapproof/messages";
import type { Screen } from "@tapproof/protocol";
import type { Highlight } from "@tapproof/results";
import { z } from "zod";
import type { View } from "../../judge/finding.ts";
import { highlightsOfCited } from "../../judge/highlights.ts";
import { contains } from "../../locate/wording.ts";
import type { Vision } from "../../ports/model.ts";
import type { StepContext } from "../../step/context.ts";
import { ask, BadAnswer, prose, readArguments, toolOf } from "../ask/ask.ts";
import { type Picture, pictureOf } from "../ask/pictures.ts";
import { describeLog, describePlace, listScreen } from "../ask/screen-text.ts";
import { flawIn, inventionIn } from "./evidence.ts";
import system from "./verifier-prompt.txt?raw";

const verdictSchema = z.object({
  observed: prose(240).describe("What the screen shows that bears on the statement, in one sentence"),
  evidence: z
    .preprocess(
      (given) => (typeof given === "string" ? [given] : given),
      z.array(prose(130)).meta({ maxItems: 4 }),
    )
    .default([]),
  region: z
    .array(z.number())
    .meta({ maxItems: 4 })
    .optional()
    .describe("left, top, right, bottom, in either frame"),
  answer: z.preprocess(
    (given) => (typeof given === "boolean" ? (given ? "yes" : "no") : String(given).toLowerCase()),
    z.enum(["yes", "no", "unsure"]),
  ),
});
const verdictTool = toolOf("verdict", "Answer the question.", verdictSchema);

export interface Judgement {
  answer: "yes" | "no" | "unsure";
  observed: string;
  evidence: Message;
  /** The texts in the evidence. */
  cited: string[];
  highlights: Highlight[];
  /** Whether the evidence would pass code's checks on the screen as it is by now. */
  stillShown(): boolean;
}

function maskedView({ session, secrets }: StepContext): View {
  return { screen: secrets.maskScreen(session.screen), transients: secrets.maskLog(session.view.transients) };
}

/** Frame A is left out if it is the same as frame B. */
async function framesFor(ctx: StepContext, vision: Vision | undefined): Promise<Picture[]> {
  const { screen, frames } = ctx.session;
  const b = await pictureOf(ctx, vision, { frame: frames.b, screen, caption: "Frame B: the settled screen" });
  if (!b || (vision?.maxImages ?? 0) < 2) return b ? [b] : [];
  const a = await pictureOf(ctx, vision, {
    frame: frames.a,
    screen,
    caption: "Frame A: just after the action",
  });
  const differs = a?.image.data.some((byte, at) => byte !== b.image.data[at]);
  return a && differs ? [a, b] : [b];
}

/** What the device saw and did since the last step that acted, as sections of a request. */
export function observationSections(ctx: StepContext): string[] {
  const { session, secrets } = ctx;
  const view = maskedView(ctx);
  const before = session.before && secrets.maskScreen(session.before);
  const listed = (screen: Screen, tokens: number): string =>
    listScreen(screen, tokens, { numbered: false }).text;
  const now = `Now:\n${describePlace(view.screen)}\n${listed(view.screen, 1_100)}`;
  if (!before) return [now];
  return [
    `Before:\n${describePlace(before).split("\n")[0]}\n${listed(before, 450)}`,
    `Actions since then:\n${secrets.mask(session.actionsDone.slice(-12).join("\n")) || "none"}`,
    `Log: ${describeLog(view.transients, 12) || "no text came or went"}`,
    now,
  ];
}

/** Models often copy a whole line of the listing, roles and all. */
function textsCited(entry: string): string[] {
  const listed = /^([a-z]+ )?(value=)?"/.test(entry) ? entry.match(/"(?:[^"\\]|\\.)*"/g) : null;
  const unescaped = listed?.map((text) => text.slice(1, -1).replace(/\\n/g, "\n").replace(/\\(.)/g, "$1"));
  // A long text is cut short in the listing, perhaps in the middle of a word.
  return (unescaped ?? [entry])
    .map((text) => (text.length > 80 ? text.replace(/\S{0,20}…$/, "") : text))
    .filter((text) => text.trim());
}

/** The region that the model gives, as a highlight. Nothing unless it lies within the picture. */
function regionOn(picture: Picture | undefined, region: number[]): Highlight | undefined {
  const [left = 0, top = 0, right = 0, bottom = 0] = region;
  if (!picture || left < 0 || top < 0 || right <= left || bottom <= top) return undefined;
  if (right > picture.extent.width || bottom > picture.extent.height) return undefined;
  const size = picture.toScreen({ x: right - left, y: bottom - top });
  return { frame: "b", box: { ...picture.toScreen({ x: left, y: top }), width: size.x, height: size.y } };
}

/** Asks the verifier once. It sees what the device saw and did, and nothing that the agent said. */
export function askVerifier(
  ctx: StepContext,
  statement: string,
  { opposite = false } = {},
): Promise<Judgement> {
  const view = maskedView(ctx);
  const before = ctx.session.before && ctx.secrets.maskScreen(ctx.session.before);
  return ask(ctx, "verifier", async ({ vision }) => {
    const pictures = await framesFor(ctx, vision);
    const extent = pictures[0]?.extent;
    const text = [
      ...observationSections(ctx),
      extent ? `Image coordinates run from 0,0 to ${extent.width},${extent.height}.` : "There are no images.",
      `Statement: ${ctx.secrets.mask(statement)}\nQuestion: Is this statement ${opposite ? "FALSE" : "true"}?`,
    ].join("\n\n");
    return {
      request: { system, text, images: pictures.map(({ image }) => image), tools: [verdictTool] },
      read(call) {
        if (call.name !== verdictTool.name) throw new BadAnswer(`the only tool is ${verdictTool.name}.`);
        const { answer, observed, evidence, region = [] } = readArguments(verdictSchema, call.arguments);
        const cited = evidence.flatMap(textsCited);
        const marked = regionOn(pictures[0], region);
        const flawOn = (seen: View): string | undefined =>
          flawIn(cited, marked !== undefined, ctx.secrets.mask(statement), seen);
        // A "no" may well cite the very text that it misses.
        const claimed =
          answer === "yes" ? cited : cited.filter((words) => !contains(ctx.secrets.mask(statement), words));
        const flaw = opposite
          ? undefined
          : (inventionIn(claimed, view, before) ?? (answer === "yes" ? flawOn(view) : undefined));
        if (flaw) throw new BadAnswer(flaw);
        const parts = [
          ...cited.map((words) => message("name.text", { text: excerpt(words) })),
          ...(marked ? [message("evidence.region", { region: region.join() })] : []),
        ];
        return {
          answer,
          observed: observed.replace(/\s+/g, " ").slice(0, 300),
          evidence: message("evidence.cited", { parts }),
          cited,
          highlights: [...highlightsOfCited(view.screen, cited), ...(marked ? [marked] : [])],
          stillShown: () => flawOn(maskedView(ctx)) === undefined,
        };
      },
    };
  });
}
