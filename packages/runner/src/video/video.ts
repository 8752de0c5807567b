import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { message } from "@tapproof/messages";
import type { FootageSource } from "../html.ts";
import { InputError, messageOf } from "../input-error.ts";
import { drawScene, type Size } from "./draw.ts";
import { type Scene, scenesOf } from "./scenes.ts";

const longestSide = 1_000;
const encodingMs = 180_000;
const install = message("video.install-ffmpeg");

export class NoEncoder extends InputError {}

async function ffmpeg(args: string[], signal?: AbortSignal): Promise<string> {
  const program = process.env.TAPPROOF_FFMPEG || "ffmpeg";
  const options = { signal, timeout: encodingMs };
  return (await promisify(execFile)(program, ["-nostdin", "-loglevel", "error", ...args], options)).stdout;
}

/** Throws unless a video can be made on this machine. */
export async function checkEncoder(): Promise<void> {
  const encoders = await ffmpeg(["-encoders"]).catch(() => {
    throw new NoEncoder(message("video.no-ffmpeg", { remedy: install }));
  });
  if (!encoders.includes("libx264")) throw new NoEncoder(message("video.no-libx264", { remedy: install }));
}

/** H.264 wants even sides. */
function stageFor(scenes: Scene[]): Size {
  const { width, height } = scenes.find(({ frame }) => frame)?.frame ?? { width: 1, height: 1 };
  const side = (length: number): number =>
    Math.max(320, 2 * Math.round((length * longestSide) / Math.max(width, height) / 2));
  return { width: side(width), height: side(height) };
}

/**
 * An MP4 of a case's stored frames, each with its step as a caption. Those frames and texts have had their secrets
 * taken out. There is none if no frame is kept. `reasons` are those of the case's steps.
 */
export async function makeVideo(
  footage: FootageSource,
  reasons: readonly (string | undefined)[],
  signal?: AbortSignal,
): Promise<Uint8Array | undefined> {
  await checkEncoder();
  const trace = await footage.trace();
  const scenes = trace ? scenesOf(trace, reasons) : [];
  if (!scenes.some(({ frame }) => frame)) return undefined;
  const stage = stageFor(scenes);
  const folder = await mkdtemp(join(tmpdir(), "tapproof-video-"));
  try {
    for (const [at, scene] of scenes.entries()) {
      signal?.throwIfAborted();
      const image = scene.frame && (await footage.image(scene.frame.file));
      await writeFile(join(folder, `${at}.jpg`), await drawScene(scene, image, stage));
    }
    const [list, video] = [join(folder, "list.txt"), join(folder, "video.mp4")];
    const entries = scenes.map(({ seconds }, at) => `file ${at}.jpg\nduration ${seconds}\n`);
    // The last duration counts only if a file follows it.
    await writeFile(list, `${entries.join("")}file ${scenes.length - 1}.jpg\n`);
    const length = scenes.reduce((total, { seconds }) => total + seconds, 0).toFixed(1);
    const input = ["-f", "concat", "-i", list, "-t", length];
    const picture = ["-vf", "scale=out_range=tv,format=yuv420p,fps=5"];
    const codec = ["-c:v", "libx264", "-preset", "veryfast", "-threads", "2", "-movflags", "+faststart"];
    await ffmpeg([...input, ...picture, ...codec, video], signal).catch((error: unknown) => {
      throw new InputError(
        message("video.failed", { detail: messageOf(error).trim().split("\n").at(-1) ?? "" }),
      );
    });
    return await readFile(video);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
