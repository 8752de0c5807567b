import { readFile } from "node:fs/promises";
import type { Memory } from "@tapproof/engine";
import { type Message, message, verbatim } from "@tapproof/messages";
import { type MemoryEntry, memoryEntrySchema, mostLessonsInPlace, mostMemories } from "@tapproof/results";
import { type Document, isSeq } from "yaml";
import { z } from "zod";
import { replaceFile, unlessAbsent } from "../durable-files.ts";
import { describeFileError, InputError } from "../input-error.ts";
import { oneAtATime } from "../one-at-a-time.ts";
import { readYaml } from "./read-yaml.ts";

const entrySchema = memoryEntrySchema.omit({ kind: true });
const entriesSchema = z
  .array(z.preprocess((given) => (typeof given === "string" ? { text: given } : given), entrySchema))
  .max(mostMemories)
  .nullish();
const fileSchema = z
  .strictObject({ formatVersion: z.literal(1).optional(), notes: entriesSchema, lessons: entriesSchema })
  .nullable();

/** Notes and lessons in one YAML file that people edit. Their comments and order are kept. */
export class MemoryFile implements Memory {
  private readonly inTurn = oneAtATime();

  constructor(private readonly file: string) {}

  async entries(): Promise<MemoryEntry[]> {
    const { notes, lessons } = await this.read();
    return [
      ...notes.map((note) => ({ kind: "note" as const, ...note })),
      ...lessons.map((lesson) => ({ kind: "lesson" as const, ...lesson })),
    ];
  }

  learn(lessons: MemoryEntry[]): Promise<void> {
    return this.inTurn(async () => {
      for (const lesson of lessons) await this.add(lesson);
    });
  }

  private async add({ app, activity, text }: MemoryEntry): Promise<void> {
    const { document, lessons } = await this.read();
    const here = lessons.filter((other) => other.app === app && other.activity === activity);
    if (here.some((other) => other.text === text)) return;
    document.set("formatVersion", 1);
    if (!isSeq(document.get("lessons"))) document.set("lessons", document.createNode([]));
    if (here[0] && here.length >= mostLessonsInPlace)
      document.deleteIn(["lessons", lessons.indexOf(here[0])]);
    document.addIn(["lessons"], document.createNode({ app, activity, text }));
    await replaceFile(this.file, document.toString({ lineWidth: 0 }));
  }

  private async read(): Promise<
    { document: Document } & Record<"notes" | "lessons", z.infer<typeof entrySchema>[]>
  > {
    const refuse = (why: Message): never => {
      throw new InputError(message("memory-file.invalid", { file: this.file, why }));
    };
    const text = await readFile(this.file, "utf8")
      .catch(unlessAbsent)
      .catch((error) => refuse(describeFileError(error)));
    const read = readYaml(text ?? "");
    const { document, value } = "problem" in read ? refuse(read.problem) : read;
    const { data, error } = fileSchema.safeParse(value);
    const issues = error?.issues
      .slice(0, 5)
      .map(({ path, message }) => `${path.join(".") || "the file"}: ${message}`);
    if (issues) refuse(verbatim(issues.join("; ")));
    return { document, notes: data?.notes ?? [], lessons: data?.lessons ?? [] };
  }
}
