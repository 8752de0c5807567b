import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../scratch.ts";
import { picture } from "./appium-stand-in.ts";
import { button, label, page } from "./page-sources.ts";

/** As the real one does, it hands what it is given to a real `sh`, on whose path are the tools below. */
const adb = `cd "$(dirname "$0")"; PATH="$PWD/bin:$PATH"
[ "$1" = devices ] && exec cat devices
[ -e unplugged ] && { echo "adb: device '$2' not found" >&2; exit 1; }
shift 2
case $1 in
  shell) shift 2; sed 's|^{ f=/data/local/tmp|{ f=.|' | sh -c "$*" ;;
  exec-out) cat picture.png ;;
  *) printf '%s\\0' adb "$@" END >> calls; echo Success ;;
esac`;

const tools = {
  getprop: 'case $1 in *model) echo "Pixel 8" ;; *release) echo 14 ;; *) echo 34 ;; esac',
  wm: '[ "$1" != size ] || echo "Physical size: 400x800"',
  uiautomator: '[ -e restless ] && echo "ERROR: could not get idle state." >&2 || cp screen.xml "$2"',
  input:
    '[ "$1" != tap ] || [ ! -e next.xml ] || mv next.xml screen.xml; [ "$1" != tap ] || [ ! -e next.log ] || mv next.log log',
  dumpsys: `case $1 in
    activity) echo "  topResumedActivity=ActivityRecord{1f u0 com.example.shop/.Main t7}" ;;
    package) printf '  runtime permissions:\\n    android.permission.CAMERA: granted=false, flags=[]\\n    android.permission.READ_SMS: granted=true\\n' ;;
  esac`,
  // The app has two launcher icons.
  cmd: `case $2 in
    resolve-activity) echo android/com.android.internal.app.ResolverActivity ;;
    query-activities) printf 'com.example.shop/.Main\\ncom.example.shop/.DebugMenu\\n' ;;
  esac`,
  logcat: "cat log",
  settings:
    'if [ "$1" = put ]; then echo "$4" > "setting-$3"; else cat "setting-$3" 2>/dev/null || echo null; fi',
  am: "",
  pm: "",
  svc: "",
  appops: "",
  pidof: "",
};

/** An `adb` with one phone, whose screen is the file screen.xml. A tap puts next.xml in its place, and next.log in the log's. */
export function adbStandIn() {
  const folder = scratchFolder();
  const write = (name, data) => writeFileSync(join(folder, name), data, { mode: 0o755 });
  mkdirSync(join(folder, "bin"));
  write("adb", `#!/bin/sh\n${adb}\n`);
  for (const [name, script] of Object.entries(tools))
    write(`bin/${name}`, `#!/bin/sh\nprintf '%s\\0' ${name} "$@" END >> calls\n${script}\n`);
  write(
    "devices",
    "List of devices attached\nemulator-5554          device product:sdk model:Pixel_8 transport_id:1\n\n",
  );
  write("picture.png", picture);
  write("log", "");
  write("screen.xml", page(label("Count: 0", 0), button("Add", 40)));
  write("next.xml", page(label("Count: 1", 0), button("Add", 40)));
  const calls = join(folder, "calls");
  return {
    program: join(folder, "adb"),
    write,
    has: (name) => existsSync(join(folder, name)),
    /** The arguments that a tool was called with, each time. */
    calls: (tool) =>
      (existsSync(calls) ? readFileSync(calls, "utf8") : "")
        .split("\0END\0")
        .map((call) => call.split("\0"))
        .flatMap(([name, ...args]) => (name === tool ? [args] : [])),
  };
}
