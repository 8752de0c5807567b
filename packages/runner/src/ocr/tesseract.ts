import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { workerData } from "node:worker_threads";
import { createWorker, OEM, PSM, type Worker } from "tesseract.js";

export type Language = "eng" | "chi_sim";

export interface Attempt {
  text: string;
  /** Of its weakest character, from 0 to 100. */
  confidence: number;
}

const started = new Map<Language, Promise<Worker>>();

async function start(language: Language): Promise<Worker> {
  const data = dirname(createRequire(workerData.from).resolve(`@tesseract.js-data/${language}`));
  const worker = await createWorker(
    language,
    OEM.LSTM_ONLY,
    // With no `langPath` it would download the data, and by default it copies them to the current folder.
    { langPath: join(data, "4.0.0_best_int"), cacheMethod: "none" },
    // A dictionary would mend the very misspelling that a case is to catch.
    { load_system_dawg: "0", load_freq_dawg: "0" },
  );
  await worker.setParameters({
    tessedit_pageseg_mode: PSM.SINGLE_LINE,
    tessedit_do_invert: "0",
    debug_file: "/dev/null",
  });
  return worker;
}

/** Reads an image of one line. */
export async function recognise(language: Language, image: Buffer): Promise<Attempt> {
  const worker = started.get(language) ?? start(language);
  started.set(language, worker);
  const { data } = await (await worker).recognize(image, {}, { text: false, blocks: true });
  const words = (data.blocks ?? []).flatMap(({ paragraphs }) =>
    paragraphs.flatMap(({ lines }) => lines.flatMap((line) => line.words)),
  );
  const text = words
    .map((word) => word.text)
    .join(" ")
    .replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "")
    .trim();
  const confidences = words.flatMap(({ symbols }) => symbols.map(({ confidence }) => confidence));
  return { text, confidence: text ? Math.min(...confidences) : 0 };
}
