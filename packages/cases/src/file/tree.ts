import { message } from "@tapproof/messages";
import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { suiteLimits } from "../limits.ts";
import { excerpt, type Problems, startOfFile, withFix } from "../problems.ts";
import type { Position } from "../suite.ts";
import { parseYaml, tooDeep } from "./document.ts";
import { repairLines } from "./repair.ts";
import { hashMayBeText, refuseHash } from "./scalars.ts";
import { quoteFrom } from "./source.ts";

/** A YAML value with its place in the file. Aliases are resolved, and every scalar is text as it was spelled. */
export type Tree = { position: Position; end: Position } & (
  | { kind: "text"; text: string; style: "plain" | "quoted" | "block" }
  | { kind: "list"; items: Tree[]; inline: boolean }
  | { kind: "map"; entries: Entry[] }
);

export interface Entry {
  key: string;
  position: Position;
  value: Tree;
}

export function isBlank(tree: Tree): boolean {
  if (tree.kind !== "text") return false;
  return tree.text.trim() === "" || (tree.style === "plain" && /^(?:~|null)$/i.test(tree.text));
}

/** Throws if the text is not YAML at all. Lesser problems are reported, and reading goes on. */
export function readTree(lines: string[], problems: Problems): Tree | undefined {
  const { root, source, positionAt } = parseYaml(repairLines(lines, problems.report).join("\n"), problems);
  return root && new TreeBuilder(source, lines, positionAt, problems).build(root);
}

/** For YAML that another tool reads, and so is to be taken exactly as that tool takes it. */
export function readStrictTree(lines: string[], problems: Problems): Tree | undefined {
  const { root, positionAt } = parseYaml(lines.join("\n"), problems);
  // With no source to look into, no comment is mistaken for text.
  return root && new TreeBuilder("", lines, positionAt, problems).build(root);
}

const commentAt = /[ \t]*(#.*)/y;
const coreTag = /^tag:yaml.org,2002:(?:str|int|float|bool|seq|map)$/;

class TreeBuilder {
  private readonly anchors = new Map<string, { tree: Tree; size: number; height: number }>();
  private readonly unusedAnchors = new Map<string, Position>();
  private size = 0;
  private deepest = 0;

  constructor(
    private readonly source: string,
    private readonly lines: string[],
    private readonly positionAt: (offset: number) => Position,
    private readonly problems: Problems,
  ) {}

  build(root: ParsedNode): Tree {
    const tree = this.visit(root, 0, startOfFile);
    for (const [name, position] of this.unusedAnchors) this.refuseMark(position, `&${name}`, "anchor");
    return tree;
  }

  private visit(node: ParsedNode | null, depth: number, fallback: Position): Tree {
    if (!node) return { kind: "text", text: "", style: "plain", position: fallback, end: fallback };
    const place = { position: this.positionAt(node.range[0]), end: this.positionAt(node.range[1]) };
    const [sizeBefore, deepestBefore] = [this.size, this.deepest];
    this.deepest = depth;
    this.grow(1, depth, place.position);
    if (node.tag && !coreTag.test(node.tag)) {
      this.refuseMark(place.position, node.tag.replace("tag:yaml.org,2002:", "!!"), "tag");
    }

    let tree: Tree;
    if (isAlias(node)) tree = this.resolve(node, depth, place.position);
    else if (isMap(node))
      tree = { kind: "map", entries: this.entries(node, depth, place.position), ...place };
    else if (isSeq(node)) {
      const items = node.items.map((item) => this.visit(item, depth + 1, place.position));
      tree = { kind: "list", items, inline: node.flow === true, ...place };
    } else {
      const text = node.source;
      this.grow(text.length, depth, place.position);
      if (node.type === "PLAIN") this.checkComment(node, place.position);
      const style = node.type === "PLAIN" ? "plain" : node.type === "BLOCK_LITERAL" ? "block" : "quoted";
      tree = { kind: "text", text, style, ...place };
    }

    if (node.anchor) {
      this.anchors.set(node.anchor, { tree, size: this.size - sizeBefore, height: this.deepest - depth });
      if (isScalar(node)) this.unusedAnchors.set(node.anchor, place.position);
    }
    this.deepest = Math.max(this.deepest, deepestBefore);
    return tree;
  }

  private entries(map: YAMLMap.Parsed, depth: number, start: Position): Entry[] {
    const entries = new Map<string, Entry>();
    const merged: Entry[] = [];
    for (const pair of map.items) {
      const key = this.visit(pair.key, depth + 1, start);
      const value = this.visit(pair.value, depth + 1, key.position);
      const { position } = key;
      if (key.kind !== "text") {
        this.problems.report(position, message("yaml.brackets-as-key"), quoteFrom(this.lines, start));
      } else if (key.text === "<<" && key.style === "plain") {
        for (const shared of value.kind === "list" ? value.items : [value]) {
          if (shared.kind === "map") for (const entry of shared.entries) merged.push(entry);
          else this.problems.report(position, ...withFix("yaml.bad-merge"));
        }
      } else if (entries.has(key.text)) {
        const problem = message("suite.key-repeated", {
          key: excerpt(key.text),
          line: entries.get(key.text)?.position.line ?? 0,
        });
        this.problems.report(position, problem, message("yaml.key-repeated-fix"));
      } else entries.set(key.text, { key: key.text, position, value });
    }
    for (const entry of merged) if (!entries.has(entry.key)) entries.set(entry.key, entry);
    return [...entries.values()];
  }

  private resolve(alias: Alias, depth: number, position: Position): Tree {
    const anchor = this.anchors.get(alias.source);
    if (!anchor) {
      const problem = message("yaml.unknown-alias", { name: excerpt(alias.source) });
      this.problems.report(position, problem, quoteFrom(this.lines, position));
      return { kind: "text", text: `*${alias.source}`, style: "quoted", position, end: position };
    }
    this.unusedAnchors.delete(alias.source);
    this.grow(anchor.size, depth + anchor.height, position);
    return anchor.tree;
  }

  private grow(size: number, depth: number, position: Position): void {
    this.size += size;
    this.deepest = Math.max(this.deepest, depth);
    if (depth > suiteLimits.maxNesting) this.problems.stop(position, ...tooDeep);
    if (this.size > suiteLimits.maxExpandedSize)
      this.problems.stop(
        position,
        ...withFix("yaml.aliases-too-large", { most: suiteLimits.maxExpandedSize }),
      );
  }

  private checkComment(scalar: Scalar.Parsed, position: Position): void {
    const [start, end] = scalar.range;
    commentAt.lastIndex = end;
    const comment = commentAt.exec(this.source)?.[1];
    if (comment === undefined || !hashMayBeText(scalar.source, comment)) return;
    const from = start === end ? this.positionAt(this.source.indexOf("#", end)) : position;
    refuseHash(this.lines, from, this.problems.report);
  }

  /** A text that starts with ! or & would silently lose its first word. */
  private refuseMark({ line, column }: Position, mark: string, meaning: "anchor" | "tag"): void {
    const from = Math.max(0, column - mark.length - 20);
    const found = (this.lines[line - 1] ?? "").slice(from, column + mark.length).lastIndexOf(mark);
    const position = { line, column: found < 0 ? column : from + found + 1 };
    const problem = message("yaml.mark", { mark: mark.charAt(0), meaning });
    this.problems.report(position, problem, quoteFrom(this.lines, position));
  }
}
