import type { App } from "./instance.ts";

const tiddlers: Record<string, string> = {
  Welcome: "\n\nOur kitchen notes. Start with [[Pancakes]] or [[Tomato soup]].",
  Pancakes: "\ntags: Recipes\n\nWhisk two eggs into the milk.",
  "Tomato soup": "\ntags: Recipes\n\nSimmer for twenty minutes.",
  "Old menu": "\n\nNobody cooks this any more.",
  "$:/DefaultTiddlers": "\n\nWelcome",
};

export const tiddlywiki: App = {
  name: "tiddlywiki",
  stack: "its own framework, saving in the background",
  packages: { registry: "npm", names: ["tiddlywiki@5.4.1"] },
  async start(app) {
    await app.run("tiddlywiki", "wiki", "--init", "server");
    for (const [index, [title, rest]] of Object.entries(tiddlers).entries())
      await app.write(`wiki/tiddlers/${index}.tid`, `title: ${title}${rest}`);
    await app.serve("tiddlywiki", "wiki", "--listen", "host=127.0.0.1", `port=${app.port}`);
  },
};
