import { plainText } from './plain-text';
import { escapeLine } from './write-text';

export interface Layer {
  /** Plain text, which also names the layer when it is switched on. */
  condition: string;
  spoken: string;
}

export interface Cue {
  checkId: string | null;
  words: string;
}

/** A read-aloud. All of its text is Markdown, except a layer's condition. */
export interface Box {
  id: string;
  title: string;
  spoken: string;
  layers: Layer[];
  cues: Cue[];
  /** Callouts of any other kind inside it. They are the GM's, and are never spoken. */
  asides: Callout[];
}

export interface Callout {
  kind: string;
  title: string;
  lines: string[];
}

const QUOTE_MARK = /^ {0,3}> ?/;
const CALLOUT_HEAD = /^[>\s]*\[!([\w-]+)\][+-]?[ \t]*(.*)$/s;
const CUE_LINK = /^\[\[([^[\]|]+)(?:\|[^[\]]*)?\]\]\s*/;
export const BLOCK_ID = /^\^([A-Za-z0-9-]{1,64})$/;

export function isBox(source: string): boolean {
  return /^>[ \t]*\[!read-aloud\]/i.test(source);
}

/** For a box written without an id. Unlike a position, it can never come to mean another box. */
function idFromText(source: string): string {
  let hash = 0;
  for (const letter of source) hash = (Math.imul(hash, 31) + letter.codePointAt(0)!) >>> 0;
  return `box-${hash.toString(36)}`;
}

/** Read by the line, so that a cue is kept from the players even with no gap above it. */
function splitCallouts(lines: string[]): Callout[] {
  const callouts: Callout[] = [];
  let current: Callout | undefined;
  for (const line of lines) {
    const [, kind, title = ''] = CALLOUT_HEAD.exec(line) ?? [];
    if (kind) {
      current = { kind: kind.toLowerCase(), title: title.trim(), lines: [] };
      callouts.push(current);
      continue;
    }
    if (line.trim() === '') current = callouts[0];
    current?.lines.push(current === callouts[0] ? line : line.replace(QUOTE_MARK, ''));
  }
  return callouts;
}

function bodyOf(callout: Callout | undefined): string {
  return callout?.lines.join('\n').trim() ?? '';
}

function readCue({ title, lines }: Callout): Cue {
  const text = [title, ...lines].join(' ').trim();
  return { checkId: CUE_LINK.exec(text)?.[1] ?? null, words: text.replace(CUE_LINK, '') };
}

export function readBox(source: string, idBelow: string | undefined): Box {
  const lines = source.split(/\r\n?|\n/).map((line) => line.replace(QUOTE_MARK, ''));
  const idWithin = BLOCK_ID.exec(lines.at(-1)?.trim() ?? '')?.[1];
  const [main, ...inner] = splitCallouts(idWithin ? lines.slice(0, -1) : lines);
  return {
    id: idBelow ?? idWithin ?? idFromText(source),
    title: main?.title ?? '',
    spoken: bodyOf(main),
    layers: inner
      .filter(({ kind }) => kind === 'layer')
      .map((layer) => ({
        condition: plainText(layer.title) || layer.title,
        spoken: bodyOf(layer),
      })),
    cues: inner.filter(({ kind }) => kind === 'cue').map(readCue),
    asides: inner.filter(({ kind }) => kind !== 'layer' && kind !== 'cue'),
  };
}

function writeCallout(kind: string, title: string, body: string): string {
  const lines = [`[!${kind}] ${title}`.trimEnd(), ...(body ? body.split('\n') : [])];
  return lines.map((line) => (line ? `> ${line}` : '>')).join('\n');
}

export function writeBox({ id, title, spoken, layers, cues, asides }: Box): string {
  const inner = [
    ...layers.map((layer) => writeCallout('layer', escapeLine(layer.condition), layer.spoken)),
    ...cues.map(({ checkId, words }) =>
      writeCallout('cue', checkId ? `[[${checkId}]] ${words}` : words, ''),
    ),
    ...asides.map((aside) => writeCallout(aside.kind, aside.title, bodyOf(aside))),
  ];
  return `${writeCallout('read-aloud', title, [spoken, ...inner].join('\n\n'))}\n\n^${id}`;
}

export function newBox(id: string, spoken: string, title = ''): Box {
  return { id, title, spoken, layers: [], cues: [], asides: [] };
}
