import { createHash } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { type BaselineKey, type Baselines, baselineName, type Candidate } from "@tapproof/engine";
import { type Message, MessageError, message } from "@tapproof/messages";
import { moveFile, replaceFile, unlessAbsent } from "../durable-files.ts";
import { describeFileError } from "../input-error.ts";
import { slugOf } from "../run-folder.ts";
import { bitmapCodec } from "./codec.ts";

/** A picture that waits for approval, and the files that go with it. `name` is that of the file. */
export interface WaitingBaseline extends BaselineKey {
  candidate: string;
  /** Only where there is one to replace. */
  baseline?: string;
  diff?: string;
  /** Whether a person means this one by NAME or PROFILE/NAME, as a step or as its file spells it. */
  goesBy(given: string): boolean;
}

/** Only letters and digits of a name reach a path, and a hash keeps apart the names that lose any. */
function stemOf(name: string): string {
  const slug = slugOf(name);
  return slug === name ? slug : `${slug}-${createHash("sha256").update(name).digest("hex").slice(0, 6)}`;
}

/** The baselines of `shop.yaml`, as `shop.baselines/PROFILE/NAME.png`, with `NAME.new.png` waiting beside each. */
export class BaselineFiles implements Baselines {
  readonly codec = bitmapCodec;
  readonly folder: string;
  /** Two cases may share a baseline, and the one that passes must not withdraw the other's picture. */
  private readonly proposed = new Set<string>();

  constructor(private readonly suiteFile: string) {
    this.folder = join(dirname(suiteFile), `${basename(suiteFile).replace(/\.\w+$/, "")}.baselines`);
  }

  load(key: BaselineKey): Promise<Uint8Array | undefined> {
    const file = this.path(key, "png");
    return readFile(file)
      .catch(unlessAbsent)
      .catch((error: unknown) => {
        throw new MessageError(message("baseline-file.unreadable", { file, why: describeFileError(error) }));
      });
  }

  async propose(key: BaselineKey, { image, diff }: Candidate): Promise<Message> {
    const [file, diffFile] = [this.path(key, "new.png"), this.path(key, "diff.png")];
    this.proposed.add(file);
    await replaceFile(file, image);
    await (diff ? replaceFile(diffFile, diff) : rm(diffFile, { force: true }));
    await replaceFile(join(this.folder, ".gitignore"), "*.new.png\n*.diff.png\n");
    const suite = /^[\p{L}\p{N}_./-]+$/u.test(this.suiteFile)
      ? this.suiteFile
      : JSON.stringify(this.suiteFile);
    return message("baseline.how-to-approve", {
      picture: diff ? diffFile : file,
      suite,
      name: stemOf(key.name),
    });
  }

  async withdraw(key: BaselineKey): Promise<void> {
    if (this.proposed.has(this.path(key, "new.png"))) return;
    for (const ending of ["new.png", "diff.png"]) await rm(this.path(key, ending), { force: true });
  }

  async waiting(): Promise<WaitingBaseline[]> {
    const files = new Set((await readdir(this.folder, { recursive: true }).catch(unlessAbsent)) ?? []);
    return [...files].sort().flatMap((file) => {
      const [, profile, name] = /^([^\\/]+)[\\/]([^\\/.]+)\.new\.png$/.exec(file) ?? [];
      if (!profile || !name) return [];
      const beside = (ending: string): string | undefined => {
        const other = join(profile, `${name}.${ending}`);
        return files.has(other) ? join(this.folder, other) : undefined;
      };
      const goesBy = (given: string): boolean =>
        stemOf(baselineName(given.replace(`${profile}/`, ""))) === name ||
        given.replace(`${profile}/`, "") === name;
      return {
        name,
        profile,
        candidate: join(this.folder, file),
        baseline: beside("png"),
        diff: beside("diff.png"),
        goesBy,
      };
    });
  }

  async decide({ candidate, diff }: WaitingBaseline, decision: "approve" | "reject"): Promise<void> {
    await (decision === "approve"
      ? moveFile(candidate, candidate.replace(/new\.png$/, "png"))
      : rm(candidate));
    if (diff) await rm(diff, { force: true });
  }

  private path({ profile, name }: BaselineKey, ending: string): string {
    return join(this.folder, profile, `${stemOf(name)}.${ending}`);
  }
}
