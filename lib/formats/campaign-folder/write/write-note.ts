import type { PrepRecord } from '@/lib/prep/records';
import { linkTarget, swapReferences, swapTargets } from '../links';
import { BODY_FIELDS } from '../records';
import { withoutDefaults } from './without-defaults';
import { writeYaml } from './write-yaml';

/** As JSON. Links and indents swell it, and it must stay within what YAML is read. */
const MAX_FRONT_MATTER = 200_000;

/** A file cannot hold half of an emoji, and reading one turns its carriage returns to line feeds. */
const LOST_IN_A_FILE = /[\r\p{Cs}]/u;

/** The field that goes below the front matter, unless its text would not come back from there. */
function proseOf(record: PrepRecord): { field: string; text: string } | undefined {
  const field = BODY_FIELDS.get(record.kind);
  const text: unknown = field && Reflect.get(record, field);
  if (!field || typeof text !== 'string' || LOST_IN_A_FILE.test(text)) return undefined;
  return field === 'markdown' || text === text.trimEnd() ? { field, text } : undefined;
}

/** Whether a Markdown file can hold the record. Nearly every one's can. */
export function fitsInNote(record: PrepRecord): boolean {
  let seemsLinked = false;
  swapReferences(record, (reference) => {
    seemsLinked ||= linkTarget(reference) !== undefined;
    return reference;
  });
  const front = { ...record, [proseOf(record)?.field ?? '']: undefined };
  return !seemsLinked && JSON.stringify(front).length <= MAX_FRONT_MATTER;
}

function bodyOf(record: PrepRecord, links: ReadonlyMap<string, string>): string {
  if (record.kind === 'image') return `![[${links.get(record.id)}]]\n`;
  const prose = proseOf(record);
  if (prose?.field === 'markdown') return swapTargets(prose.text, (id) => links.get(id));
  return prose?.text ? `${prose.text}\n` : '';
}

/** `links` gives, by id, the name that leads to each record that has a file. */
export function writeNote(record: PrepRecord, links: ReadonlyMap<string, string>): string {
  const fields = { ...withoutDefaults(record), [proseOf(record)?.field ?? '']: undefined };
  const linked = swapReferences(fields, (id) => (links.has(id) ? `[[${links.get(id)}]]` : id));
  return `---\n${writeYaml(linked)}---\n${bodyOf(record, links)}`;
}
