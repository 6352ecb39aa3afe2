import { Document, isScalar, isSeq, Scalar, visit } from 'yaml';

/** Control characters, half of an emoji, and what some parser takes for a line end or a mark. */
const NEEDS_ESCAPES = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff]/u;

/** Whether the text can stand as it is under a `|`, with no space whose meaning could be lost. */
function isPlainLines(text: string): boolean {
  const lines = text.replace(/\n$/, '').split('\n');
  return (
    lines.length > 1 &&
    /^\S/.test(text) &&
    lines.at(-1) !== '' &&
    lines.every((line) => line === line.trimEnd() && !NEEDS_ESCAPES.test(line))
  );
}

function isOfNumbers(node: unknown): boolean {
  return isSeq(node)
    ? node.items.every(isOfNumbers)
    : isScalar(node) && typeof node.value === 'number';
}

/** YAML that reads back as exactly this value, and that older parsers read the same way. */
export function writeYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
  visit(document, {
    Scalar(place, node) {
      if (typeof node.value !== 'string' || !NEEDS_ESCAPES.test(node.value)) return;
      const isBlock = place !== 'key' && isPlainLines(node.value);
      node.type = isBlock ? Scalar.BLOCK_LITERAL : Scalar.QUOTE_DOUBLE;
    },
    Seq(_, node) {
      node.flow = isOfNumbers(node);
    },
  });
  return document.toString({
    lineWidth: 0,
    doubleQuotedAsJSON: true,
    flowCollectionPadding: false,
  });
}
