import type { Fields } from '@/lib/engine/fields';
import { settingsSchema } from '../../campaign';
import { recordSchema, type PrepRecord } from '../../records';
import type { Evidence } from '../evidence';
import type { Finding, Rule } from '../finding';
import { judgeBy } from '../report';

export function record(kind: string, id: string, fields: Fields = {}): PrepRecord {
  return recordSchema.parse({ kind, id, name: id, ...fields });
}

/** A session called `night1`, with its pages `sheet1` and `read1`. */
export function night({ number = 1, sheet = '', read = '', ...fields }: Fields): PrepRecord[] {
  const [sessionId, oneSheetId, prepReadId] = [`night${number}`, `sheet${number}`, `read${number}`];
  return [
    record('session', sessionId, { number, oneSheetId, prepReadId, ...fields }),
    record('page', oneSheetId, { role: 'one-sheet', sessionId, markdown: sheet }),
    record('page', prepReadId, { role: 'prep-read', sessionId, markdown: read }),
  ];
}

export function box(spoken: string, ...inner: string[]): string {
  const lines = [
    '[!read-aloud] The box',
    ...spoken.split('\n'),
    ...inner.flatMap((each) => ['', ...each.split('\n').map((line) => `> ${line}`)]),
  ];
  return `${lines.map((line) => `> ${line}`).join('\n')}\n\n^the-box\n`;
}

export function evidenceOf(list: PrepRecord[], given: Partial<Evidence> = {}): Evidence {
  const records = new Map(list.map((each) => [each.id, each]));
  return {
    records,
    settings: settingsSchema.parse({}),
    isMissing: (id) => !records.has(id),
    isMissingCreature: (id) => !records.has(id) && id !== 'goblin',
    learnedIds: new Set(),
    sparesImported: true,
    ...given,
  };
}

export function findings(rule: Rule, records: PrepRecord[], given?: Partial<Evidence>): Finding[] {
  return records.flatMap(judgeBy(evidenceOf(records, given))).filter((each) => each.rule === rule);
}
