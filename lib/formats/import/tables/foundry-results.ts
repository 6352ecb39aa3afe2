// One result of a Foundry RollTable, in plain words, with what it links to.
import { isFields } from '@/lib/engine/fields';
import { textOfHtml, tidied } from '../creature-data/foundry/html';
import { ABILITY_WORDS, abilityOf } from '../creature-data/phrases';
import { SKILLS } from '../creature-data/skills';

export interface Result {
  text: string;
  creatures: string[];
  tables: string[];
}

/** The names of the file's tables, by their ids. */
type Names = ReadonlyMap<unknown, string>;

const LINK = /@(\w+)\[([^[\]]*)\](?:\{([^{}]*)\})?/g;
const REFERENCE = /&Reference\[(?:\w+=)?([^[\]=]*?)(?: \w+=[^[\]]*)?\](?:\{([^{}]*)\})?/gi;
const INLINE_ROLL = /\[\[(?:\/(\w+) )?((?:[^[\]]|\[[^[\]]*\])*)\]\](?:\{([^{}]*)\})?/g;
const TEXT_TYPES: unknown[] = [0, '0', 'text', undefined];

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** Before version 10, a link into a compendium names only its pack. */
function kindAt(address: string): 'creatures' | 'tables' | undefined {
  if (/\b(?:Item|JournalEntry|Scene|Macro)\b/.test(address)) return undefined;
  if (/table/i.test(address)) return 'tables';
  return /actor|monster|bestiar|creature|npc/i.test(address) ? 'creatures' : undefined;
}

function spelledOut(word: string): string {
  const ability = abilityOf(word);
  return ability
    ? ABILITY_WORDS[ability]
    : (SKILLS.find(({ code }) => code === word)?.name ?? word);
}

/** "[[/save ability=con dc=15]]" and its like. Unlike an item's, they have no actor to refer to. */
function rollWords(command: string, body: string, label?: string): string {
  const [terms = ''] = body.split('#');
  if (!/^(?:damage|heal|healing|save|check|skill|tool|concentration|item|lookup)$/.test(command)) {
    const formula = terms.replace(/\[[^[\]]*\]/g, '').trim();
    return label ?? formula;
  }
  if (label) return label;
  const words = terms
    .replace(/\b(?:format|average|extended|activity)=\S*|\b(?:average|long|extended)\b/g, '')
    .replace(/\b\w+=/g, '')
    .replace('temphp', 'temporary hit points');
  if (!/save|check|skill|tool/.test(command)) return words;
  const dc = /\b\d+\b/.exec(words)?.[0];
  const named = words.replace(/\b\d+\b/, '').replace(/\w+/g, spelledOut);
  return `${dc ? `DC ${dc} ` : ''}${named} ${command === 'save' ? 'saving throw' : 'check'}`;
}

function linkName(address: string, label: string | undefined, names: Names): string {
  const last = address.split(' ')[0]?.split('.').at(-1) ?? '';
  return label ?? names.get(last) ?? address.split('.').at(-1) ?? '';
}

export function foundryWords(html: unknown, names: Names): string {
  const words = textOfHtml(textOf(html))
    .replace(/\s+/g, ' ')
    .replace(LINK, (_, __, address: string, label?: string) => linkName(address, label, names))
    .replace(REFERENCE, (_, rule: string, label?: string) => label ?? rule)
    .replace(INLINE_ROLL, (_, command = '', body: string, label?: string) =>
      rollWords(String(command), body, label),
    );
  return tidied(words);
}

/** The Better Rolltables module keeps how many there are beside the result. */
function quantityOf({ flags }: Record<string, unknown>): string {
  const own = isFields(flags) && flags['better-rolltables'];
  const field = isFields(own) && own['brt-result-formula'];
  return isFields(field) ? textOf(field.formula) : '';
}

export function readResult(fields: Record<string, unknown>, names: Names): Result {
  const result: Result = { text: '', creatures: [], tables: [] };
  function link(address: string, id: unknown, name: string): void {
    const kind = kindAt(address);
    if (kind && name) result[kind].push((kind === 'tables' && names.get(id)) || name);
  }

  // Version 13 parts what was `text` into a name and a description.
  const html = textOf(fields.description) || textOf(fields.text);
  const [name, words] = [foundryWords(fields.name, names), foundryWords(html, names)];
  if (!TEXT_TYPES.includes(fields.type)) {
    const uuid = textOf(fields.documentUuid);
    const id = uuid ? uuid.split('.').at(-1) : (fields.documentId ?? fields.resultId);
    const address = uuid || textOf(fields.documentCollection ?? fields.collection);
    link(address, id, name || words);
  }
  for (const [, kind, address = '', label] of html.matchAll(LINK)) {
    link(`${kind}.${address}`, address.split('.').at(-1), linkName(address, label, names));
  }
  const told = words.startsWith(name) ? words : [name, words].filter(Boolean).join(': ');
  return { ...result, text: `${quantityOf(fields)} ${told}`.trim() };
}
