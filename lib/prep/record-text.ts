// A record of any kind as plain words, for searching it and for comparing two of its versions.
import { capitalised } from '@/lib/engine/words';
import { linesOfBook } from './book-text';
import { CREATURE_FIELDS } from './id-fields';
import { parsePage, type Block } from './markdown/parse-page';
import { plainText, textOfNode, type NameOf } from './markdown/plain-text';
import type { PrepRecord } from './records';

export interface FieldText {
  field: string;
  label: string;
  text: string;
}

/** The app's own bookkeeping, which the GM never wrote. */
const UNWRITTEN = new Set([
  'kind',
  'id',
  'imported',
  'dismissed',
  'drafted',
  'notesTaken',
  'sessionId',
  'oneSheetId',
  'prepReadId',
  'bookId',
  'siteId',
  'levelId',
  'sectionId',
  'outline',
  'path',
  'width',
  'height',
  'at',
]);

const LABELS: Record<string, string> = {
  markdown: 'Text',
  ac: 'AC',
  hp: 'HP',
  cr: 'CR',
  dc: 'DC',
  xp: 'XP',
  xpMode: 'XP goes to',
  coinEach: 'Coin for each hero',
  pageOf: 'Page',
  npcId: 'NPC',
  toId: 'To',
  second: 'Second roster',
  isOneWay: 'One-way',
  body: 'Contents',
  x: 'Across the map',
  y: 'Down the map',
};

export function labelOf(field: string): string {
  const words = field.replace(/^is(?=[A-Z])|Ids?$/, '').replace(/[A-Z]/g, ' $&');
  return LABELS[field] ?? capitalised(words.trim().toLowerCase());
}

function blockText(block: Block, nameOf: NameOf): string[] {
  if (block.type === 'placed') return [nameOf(block.id)];
  if (block.type === 'text') return [textOfNode(block.node, nameOf)];
  const { title, spoken, layers, cues, asides } = block.box;
  const parts = [
    title,
    spoken,
    ...layers.map((layer) => `${layer.condition}: ${layer.spoken}`),
    ...cues.map(({ checkId, words }) => (checkId ? `[[${checkId}]] ${words}` : words)),
    ...asides.flatMap((aside) => [aside.title, ...aside.lines]),
  ];
  return parts.map((part) => plainText(part, nameOf));
}

export function pageText(markdown: string, nameOf: NameOf): string {
  return parsePage(markdown)
    .flatMap(({ heading, blocks }) => [
      heading ? textOfNode(heading.node, nameOf) : '',
      ...blocks.flatMap((block) => blockText(block, nameOf)),
    ])
    .filter(Boolean)
    .join('\n\n');
}

export function valueText(field: string, value: unknown, nameOf: NameOf): string {
  if (UNWRITTEN.has(field) || !value) return '';
  if (value === true) return 'yes';
  if (Array.isArray(value)) return value.map((item) => valueText(field, item, nameOf)).join('\n');
  if (field === 'changes') {
    // A bare figure would not say which of a stat block's it is.
    const lines = Object.entries(value).map(
      ([name, inner]) => `${labelOf(name)}: ${valueText(name, inner, nameOf) || 'none'}`,
    );
    return lines.join('\n\n');
  }
  if (typeof value === 'object') {
    const parts = Object.entries(value).map(([name, inner]) =>
      inner === true ? labelOf(name) : valueText(name, inner, nameOf),
    );
    return parts.filter(Boolean).join(' · ');
  }
  const text = String(value);
  if (field === 'markdown') return pageText(text, nameOf);
  if (field === 'mobility') return labelOf(text);
  if (CREATURE_FIELDS.has(field)) return nameOf(text) || text.replaceAll('-', ' ');
  return /Ids?$/.test(field) ? nameOf(text) : text;
}

/** A paragraph for each thing that it says, so that two versions differ only where it has changed. */
function bookText(body: unknown, nameOf: NameOf): string {
  const paragraphs = linesOfBook(body).map(({ part, fields, value }) => {
    const label = [part, ...fields.map(labelOf)].filter(Boolean).join(' · ');
    const field = fields.at(-1) ?? '';
    return `${label}: ${valueText(field.endsWith('Id') ? field : '', value, nameOf)}`;
  });
  return paragraphs.join('\n\n');
}

/** Empty fields too, so that two versions line up. `nameOf` gives '' for an id it does not know. */
export function fieldTexts(record: PrepRecord, nameOf: NameOf): FieldText[] {
  if (record.kind === 'book') {
    return [
      { field: 'name', label: 'Name', text: record.name },
      { field: 'body', label: 'Contents', text: bookText(record.body, nameOf) },
    ];
  }
  return Object.entries(record)
    .filter(([field]) => !UNWRITTEN.has(field) && !(record.kind === 'page' && field === 'role'))
    .map(([field, value]) => ({
      field,
      label: labelOf(field),
      text: valueText(field, value, nameOf),
    }));
}
