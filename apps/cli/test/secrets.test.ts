import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { useCommand } from "@tapproof/testkit/command";
import { isPaintedOver } from "@tapproof/testkit/painted-over";
import { call, judging, numberOf, scripted } from "@tapproof/testkit/verdicts";
import { expect, onTestFinished, test } from "vitest";

const tapproof = useCommand();
const secret = 'zQ7 k&"9/密x+Lm';

/** It echoes the secret in its text, in a toast, in its address and in an error. */
const page = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<h1>Licence</h1><input id="key" placeholder="Key"><button onclick="save()">Save</button><p id="echo"></p>
<p id="toast" role="status" style="position: fixed; bottom: 80px"></p>
<script>
  function save() {
    echo.textContent = "Your key is " + key.value;
    toast.textContent = "Saved " + key.value;
    setTimeout(() => { toast.textContent = "" }, 300);
    history.pushState(null, "", "?key=" + encodeURIComponent(key.value));
    throw new Error("Cannot store " + JSON.stringify(key.value));
  }
</script>`;

/** Base64 spells the same bytes in three ways, by where they start. Its ends depend on their neighbours. */
const inBase64 = [0, 1, 2].map((lead) =>
  Buffer.from(`${"-".repeat(lead)}${secret}`)
    .toString("base64")
    .slice(4, -4),
);
const escaped = (text) => JSON.stringify(text).slice(1, -1);
// Any spelling that escapes only punctuation still holds the last of these.
const spellings = [
  secret,
  encodeURIComponent(secret),
  escaped(secret),
  escaped(escaped(secret)),
  ...inBase64,
  "zQ7",
];

/** A report packs its data, and images are checked by their pixels. */
function unpacked(text) {
  return text
    .replace(/H4sI[\w+/=]{40,}/g, (packed) => gunzipSync(Buffer.from(packed, "base64")).toString())
    .replace(/\/9j\/[\w+/=]+/g, "JPEG");
}

test("a secret is in nothing that is stored, printed or sent to a model, and is painted over in frames", async () => {
  const server = createServer((request, response) =>
    request.url === "/echo"
      ? response.end(JSON.stringify({ seen: request.headers.authorization }))
      : response.setHeader("content-type", "text/html").end(page),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { env, requests } = await scripted({
    moves: [(request) => call("tap", { node: numberOf(request, "Save") }), call("done")],
    verifier: judging("yes", ["Licence"]),
  });
  const suite = `
  - name: Passes, and is recorded
    steps:
      - Type "\${token}" into "Key"
      - Keep the licence for later
      - expect: The page is about a licence
  - name: Fails beside the secret
    steps:
      - Type "\${token}" into "Key"
      - Tap "Save"
      - expect: '"Your key was \${token}" is shown (timeout 1 second)'
    teardown:
      - 'POST "/echo" with JSON {"key": "\${token}"}, expect "$.seen" is "\${token}"'`;
  const url = `http://127.0.0.1:${server.address().port}/`;
  const flags = ["--url", url, "--var", `token=${secret}`, "--html", "report.html", "--junit", "junit.xml"];
  const { code, cwd, stdout, stderr } = await tapproof(["run", "suite.yaml", "--json", ...flags], suite, env)
    .ended;
  expect(code, stderr).toBe(1);
  const { cases } = JSON.parse(stdout);
  expect(cases.map(({ status }) => status)).toEqual(["passed", "failed"]);

  const files = readdirSync(cwd, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith(".jpg"))
    .map((entry) => join(entry.parentPath, entry.name));
  const stored = files.map((file) => [file, readFileSync(file, "utf8")]);
  expect(files.join()).toMatch(/recordings/);
  const sent = requests.map(({ body }) => ["a request", JSON.stringify(body)]);
  for (const [where, text] of [["stdout", stdout], ["stderr", stderr], ...stored, ...sent]) {
    const found = spellings.filter((spelling) => unpacked(text).includes(spelling));
    expect([where, found]).toEqual([where, []]);
  }

  const painted = [];
  for (const [file, text] of stored.filter(([name]) => name.endsWith("trace.json"))) {
    for (const { screen, frames } of JSON.parse(text).attempts[0].steps) {
      const showing = screen?.nodes.filter(({ text, value }) => `${text}${value}`.includes("${token}")) ?? [];
      if (showing.length > 0) expect(frames.a).toBeUndefined();
      for (const { bounds } of frames.b ? showing : []) {
        expect(await isPaintedOver(readFileSync(join(file, "..", frames.b.file)), bounds)).toBe(true);
        painted.push(bounds);
      }
    }
  }
  expect(painted.length).toBeGreaterThan(2);
  // The field is the first, and the model's picture has marks along its edges.
  const { x, y, width, height } = painted[0];
  const inField = { x: x + width / 2, y: y + 6, width: width / 2 - 8, height: height - 12 };
  const pictures = requests.flatMap(({ images }) => images);
  expect(pictures.length).toBeGreaterThan(1);
  for (const picture of pictures) expect(await isPaintedOver(picture, inField)).toBe(true);
}, 120_000);
