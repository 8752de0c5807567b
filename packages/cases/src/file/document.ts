import { type Message, message } from "@tapproof/messages";
import { Composer, CST, isScalar, Lexer, LineCounter, type ParsedNode, Parser, type YAMLError } from "yaml";
import { suiteLimits } from "../limits.ts";
import { type Problems, startOfFile, withFix } from "../problems.ts";
import type { Position } from "../suite.ts";

export interface YamlDocument {
  root: ParsedNode | undefined;
  source: string;
  positionAt(offset: number): Position;
}

export const tooDeep = withFix("suite.too-deep", { most: suiteLimits.maxNesting });

/** With more unparsable tokens than this, the file is clearly not YAML. */
const maxStrayTokens = 1_000;

/** A parsed value takes hundreds of bytes. Counting takes none, and a fraction of the time. */
function hasTooManyValues(source: string): boolean {
  let left: number = suiteLimits.maxValues;
  if (source.length < 2 * left) return false;
  for (const lexeme of new Lexer().lex(source)) {
    if (/scalar$|start$|alias/.test(CST.tokenType(lexeme) ?? "") && --left < 0) return true;
  }
  return false;
}

/** Throws if the source is not YAML. */
export function parseYaml(source: string, problems: Problems): YamlDocument {
  if (hasTooManyValues(source)) {
    const most = suiteLimits.maxValues;
    problems.stop(startOfFile, message("suite.too-many-values", { most }), message("suite.split-suites"));
  }
  const counter = new LineCounter();
  counter.addNewLine(0);
  const positionAt = (offset: number): Position => {
    const { line, col } = counter.linePos(offset);
    return { line, column: col };
  };

  // The library's stages are run one by one, so that a file nested too deep is refused before it is all parsed.
  const parser = new Parser(counter.addNewLine);
  const tokens: CST.Token[] = [];
  let strays = 0;
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) {
      tokens.push(token);
      if (token.type === "error") strays++;
    }
    if (strays > maxStrayTokens) break;
    if (parser.stack.length > 2 * suiteLimits.maxNesting)
      problems.stop(positionAt(parser.offset - lexeme.length), ...tooDeep);
  }
  tokens.push(...parser.end());

  // The failsafe schema keeps 007 and "no" as text. The library's own check for repeated keys is quadratic.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  const [document, second] = [...composer.compose(tokens, true, source.length)].filter(
    ({ contents, errors }) => errors.length > 0 || (contents && !(isScalar(contents) && !contents.source)),
  );
  if (second) problems.report(positionAt(second.range[0]), ...withFix("yaml.second-document"));

  const errors = document?.errors ?? [];
  let lastLine = -1;
  for (const error of errors) {
    const position = positionAt(error.pos[0]);
    // One mistake gives errors on the lines that follow it too, so only the first is reported.
    if (position.line > lastLine + 1) {
      problems.report(
        position,
        message("yaml.invalid", { detail: error.message.slice(0, 160) }),
        remedyFor(error),
      );
    }
    lastLine = position.line;
  }
  if (errors.length > 0) throw problems.toError();
  return { root: document?.contents ?? undefined, source, positionAt };
}

function remedyFor({ code, message: said }: YAMLError): Message {
  if (code === "BAD_DQ_ESCAPE") return message("yaml.backslash-fix");
  if (/closing.*quote/.test(said)) return message("yaml.close-quote");
  return message(/flow/i.test(said) ? "yaml.brackets-fix" : "yaml.layout-fix");
}
