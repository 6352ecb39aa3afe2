import { Lexer, Parser } from 'yaml';

/** Besides the lists and maps that are open, the parser holds the document and one value. */
const OTHER_ENTRIES = 2;

/**
 * Ask this before parsing. Building a document recurses, and where the stack runs out inside a
 * regular expression, Node ends the whole process instead of throwing. It stops at the first
 * place that is too deep. What aliases add is left for a check of the parsed value.
 */
export function isYamlDeeperThan(limit: number, text: string): boolean {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    // The parser does its work as its results are read.
    Array.from(parser.next(lexeme));
    if (parser.stack.length > limit + OTHER_ENTRIES) return true;
  }
  return false;
}
