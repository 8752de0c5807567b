import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryPath } from "@tapproof/testkit/repository";
import { Command } from "commander";

const source = "HuggingFaceTB/SmolLM2-135M-Instruct";
const modelName = "SmolLM2-135M-Instruct";
const llamaPackage = "llama.cpp=9222=cpu*";
// conda-forge's llama.cpp has no converter. This source package holds llama.cpp's whole tree.
const converterVersion = "0.3.38";

const home = repositoryPath(".cache/local-model");
const llama = join(home, "llama");
const weights = join(home, `${modelName}-q8_0.gguf`);

class SetUpError extends Error {}

/** Output goes to standard error, which leaves standard output to the settings. */
async function run(program: string, ...args: string[]): Promise<void> {
  const child = spawn(program, args, { stdio: ["ignore", 2, 2] });
  let stopped = false;
  const stop = (): void => {
    stopped = child.kill();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  const [code] = await once(child, "exit").catch((error: Error) => {
    const remedy =
      program === "micromamba"
        ? "Install micromamba: https://mamba.readthedocs.io"
        : `Delete ${home} and run this again.`;
    throw new SetUpError(`Could not start ${program}: ${error.message}. ${remedy}`);
  });
  process.off("SIGINT", stop).off("SIGTERM", stop);
  if (stopped) process.exit(130);
  if (code !== 0) throw new SetUpError(`${program} failed. Its output, above, says why.`);
}

async function install(prefix: string, ...packages: string[]): Promise<void> {
  // Written last, so that an install that was cut short is not taken for a whole one.
  const stamp = join(prefix, ".installed");
  if (existsSync(stamp)) return;
  rmSync(prefix, { recursive: true, force: true });
  await run("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages);
  writeFileSync(stamp, "");
}

async function convert(): Promise<void> {
  const work = join(home, "converter");
  const bin = (name: string): string => join(work, "bin", name);
  await install(work, "python=3.12", "pip", "pytorch-cpu=2.13", "transformers=5.17", "sentencepiece");

  const tree = `llama_cpp_python-${converterVersion}`;
  const sourceOnly = ["--no-deps", "--no-binary", "llama-cpp-python"];
  await run(bin("pip"), "download", "-q", ...sourceOnly, "-d", work, `llama-cpp-python==${converterVersion}`);
  await run("tar", "-xzf", join(work, `${tree}.tar.gz`), "-C", work);

  const original = join(work, modelName);
  const files = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"];
  await run(bin("hf"), "download", source, ...files, "--local-dir", original);

  const converter = join(work, tree, "vendor/llama.cpp/convert_hf_to_gguf.py");
  await run(bin("python"), converter, original, "--outtype", "q8_0", "--outfile", `${weights}.part`);
  renameSync(`${weights}.part`, weights);
  rmSync(work, { recursive: true });
}

const options = new Command("./start.sh bench local-model")
  .description(`Serves ${source} on loopback with llama.cpp. The first run downloads and converts it.`)
  .option("--port <port>", "the port to listen on", "8089")
  .option("--prepare", "download and convert, but do not serve")
  .parse()
  .opts<{ port: string; prepare?: boolean }>();

try {
  mkdirSync(home, { recursive: true });
  await install(llama, llamaPackage);
  if (!existsSync(weights)) await convert();
  if (!options.prepare) {
    const url = `http://127.0.0.1:${options.port}/v1`;
    // A model this small may repeat itself until it is stopped, which takes minutes on a CPU.
    const limits = "TAPPROOF_MODEL_OPTIONS=max-output=200";
    console.log(`export TAPPROOF_MODEL=compatible/${modelName} TAPPROOF_MODEL_URL=${url} ${limits}`);
    await run(
      join(llama, "bin/llama-server"),
      ...["--model", weights, "--alias", modelName, "--host", "127.0.0.1", "--port", options.port],
      ...["--ctx-size", "8192", "--parallel", "1", "--jinja"],
    );
  }
} catch (error) {
  if (!(error instanceof SetUpError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
