import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { readNote } from './note';
import { readText } from './text';

/** Where a record's parts stand in its file. Lines count from 1. */
export interface SourceLines {
  id: unknown;
  /** The file's line for a line of the record's Markdown. */
  ofMarkdown(line: number): number;
  /** The line of a field, or of the nearest thing round it that is written out. */
  ofField(path: readonly (string | number)[]): number;
}

function offsetOf(
  node: unknown,
  [step, ...rest]: readonly (string | number)[],
): number | undefined {
  if (isSeq(node) && typeof step === 'number') {
    const item = node.items[step];
    return offsetOf(item, rest) ?? (isNode(item) ? item.range?.[0] : undefined);
  }
  if (!isMap(node)) return undefined;
  const pair = node.items.find(({ key }) => isScalar(key) && key.value === step);
  return (
    pair && (offsetOf(pair.value, rest) ?? (isNode(pair.key) ? pair.key.range?.[0] : undefined))
  );
}

export function sourceLinesOf(file: string, bytes: Uint8Array): SourceLines {
  const text = readText(file, bytes);
  const { fields, body } = readNote(file, bytes);
  const head = text.slice(0, text.length - body.length);

  function ofField(path: readonly (string | number)[]): number {
    const lineCounter = new LineCounter();
    const { contents } = parseDocument(head.slice(0, head.lastIndexOf('---')), { lineCounter });
    return lineCounter.linePos(offsetOf(contents, path) ?? offsetOf(contents, ['name']) ?? 0).line;
  }

  const linesAbove = head.split('\n').length - 1;
  return {
    id: fields.id,
    ofMarkdown: (line) => ('markdown' in fields ? ofField(['markdown']) : linesAbove + line),
    ofField,
  };
}
