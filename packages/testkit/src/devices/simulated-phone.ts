import { spawn, spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { repositoryPath } from "../repository.ts";

const jars = repositoryPath("android-portal/core/build/sim");
const java = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "java") : "java";

export const demoApp = "dev.tapproof.demo";
export const buildCommand = "android-portal/gradle.sh :core:installSim";
export const hasJava = (): boolean => spawnSync(java, ["-version"]).status === 0;
export const isBuilt = (): boolean => existsSync(jars) && hasJava();

export interface PhoneOptions {
  url: string;
  token: string;
  pingMs?: number;
  retryMs?: number;
}

/** The portal's Kotlin core in a JVM of its own, with a simulated phone behind it. */
export interface SimulatedPhone {
  /** Its standard output: `link STATE`, `driving BOOLEAN, inputs N, awake BOOLEAN`, and `counted N` for "Add one". */
  lines: string[];
  /** Resolves once `times` lines have matched. Rejects if the phone exits first. */
  said(pattern: RegExp, times?: number): Promise<void>;
  exited: Promise<number | null>;
  kill(): Promise<unknown>;
}

export function startPhone({ url, token, pingMs = 30_000, retryMs = 20 }: PhoneOptions): SimulatedPhone {
  const jvm = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m", "-cp", join(jars, "*")];
  // With a short budget, a phone whose parent was killed soon exits by itself.
  const flags = { url, token, "ping-ms": pingMs, "retry-ms": retryMs, "budget-ms": 30_000 };
  const given = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const child = spawn(java, [...jvm, "dev.tapproof.portal.sim.MainKt", ...given], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const lines: string[] = [];
  const changes = new EventEmitter();
  let gone = false;
  createInterface(child.stdout).on("line", (line) => {
    lines.push(line);
    changes.emit("change");
  });
  const exited = once(child, "close").then(() => {
    gone = true;
    changes.emit("change");
    return child.exitCode;
  });
  return {
    lines,
    exited,
    async said(pattern, times = 1) {
      while (lines.filter((line) => pattern.test(line)).length < times) {
        if (gone)
          throw new Error(`The phone exited without saying ${pattern}. It said:\n${lines.join("\n")}`);
        await once(changes, "change");
      }
    },
    kill() {
      child.kill("SIGKILL");
      return exited;
    },
  };
}
