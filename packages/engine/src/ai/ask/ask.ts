import { lines, message } from "@tapproof/messages";
import type { ModelExchange } from "@tapproof/results";
import { z } from "zod";
import { Stop } from "../../core/stop.ts";
import {
  ImagesRefused,
  type Model,
  type ModelAnswer,
  ModelError,
  type ModelRequest,
  type Tool,
} from "../../ports/model.ts";
import type { StepContext } from "../../step/context.ts";

const mostTries = 3;

/** Thrown while reading an answer, to have the model asked again with this message. */
export class BadAnswer extends Error {}

export interface Question<T> {
  request: ModelRequest;
  read(call: NonNullable<ModelAnswer["call"]>): T;
}

/** Free text from a model. The limit keeps a server that enforces schemas from rambling; more is not refused. */
export function prose(maxLength: number): z.ZodString {
  return z.string().meta({ maxLength });
}

export function toolOf(name: string, description: string, schema: z.ZodObject): Tool {
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(schema);
  return { name, description, parameters };
}

/** Models give null for what they mean to leave out. */
export function readArguments<Schema extends z.ZodObject>(schema: Schema, given: unknown): z.infer<Schema> {
  const entries = typeof given === "object" && given !== null ? Object.entries(given) : [];
  const parsed = schema.safeParse(Object.fromEntries(entries.filter(([, value]) => value !== null)));
  if (parsed.success) return parsed.data;
  throw new BadAnswer(
    parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; "),
  );
}

export function modelFor(
  { services }: StepContext,
  purpose: ModelExchange["purpose"],
  why = message("model.needed"),
): Model {
  const model = services.models?.[purpose === "agent" || purpose === "planner" ? "agent" : "verifier"];
  if (model) return model;
  throw new Stop("error", lines(why, message("remedy.set-model")));
}

/** Asks until the answer can be read, a few times at most. `compose` is called anew if images are refused. */
export async function ask<T>(
  ctx: StepContext,
  purpose: ModelExchange["purpose"],
  compose: (model: Model) => Promise<Question<T>>,
): Promise<T> {
  const model = modelFor(ctx, purpose);
  let question = await compose(model);
  let complaint = "";
  for (let tries = 0; tries < mostTries; tries++) {
    const { request } = question;
    // The screen and the goal come masked, before they are cut to length. This catches what else may quote them.
    const text = ctx.secrets.maskLong(
      complaint ? `${request.text}\n\nYour last answer was not accepted: ${complaint}` : request.text,
    );
    let answer: ModelAnswer;
    try {
      answer = await model.ask({ ...request, text }, ctx.services.signal);
    } catch (error) {
      if (!(error instanceof ImagesRefused) || request.images.length === 0) throw error;
      ctx.note(message("note.no-images", { model: model.name }));
      question = await compose(model);
      continue;
    }
    const said = answer.call ? JSON.stringify(answer.call) : answer.text;
    const { tokens } = answer;
    ctx.report.addExchange({
      purpose,
      model: model.name,
      request: text,
      images: request.images.length,
      answer: said,
      tokens,
    });
    try {
      if (!answer.call)
        throw new BadAnswer("it held no tool call that could be read. Call exactly one tool.");
      return question.read(answer.call);
    } catch (error) {
      if (!(error instanceof BadAnswer)) throw error;
      complaint = error.message.slice(0, 400);
    }
  }
  throw new ModelError(message("model.no-usable-answer", { model: model.name, tries: mostTries, complaint }));
}
