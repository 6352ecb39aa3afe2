import { isFields, type Fields } from '@/lib/engine/fields';
import { groupBy } from '@/lib/engine/grouping';
import { counted } from '@/lib/engine/words';
import type { DataReader, Found } from '../../reading';
import { readEach } from '../notes';
import { at, fieldsOf, wordsAt, wordsOf } from '../values';
import { firstVersionBlock, isFirstVersion } from './first-version';
import { isSecondVersion, secondVersionBlock } from './second-version';

/** The second version's fixtures keep a creature's entries as rows that name it. */
const PART = /^api_v2\.creature(?:action|trait|actionattack)$/;

function isPart(record: Fields): boolean {
  return typeof record.model === 'string' && PART.test(record.model);
}

function creatureIn(record: Fields): Fields {
  return 'model' in record && isFields(record.fields) ? record.fields : record;
}

function partsByParent(records: Fields[]): Map<string, Fields[]> {
  // An attack's figures are all in its action's text.
  const parts = records.filter((each) => isPart(each) && !/attack$/.test(wordsOf(each.model)));
  return groupBy(parts, (row) => wordsAt(row, 'fields.parent'));
}

function read(records: Fields[], { whole }: { whole: unknown }): Found {
  const parts = partsByParent(records);
  const found = readEach(
    records.filter((record) => !isPart(record)),
    (record) => creatureIn(record).name,
    (record, name, notes) => {
      const creature = creatureIn(record);
      if (isFirstVersion(creature)) return firstVersionBlock(creature, name, notes);
      if (creature === record) return secondVersionBlock(creature, name, notes);
      const rows = parts.get(wordsOf(record.pk)) ?? [];
      parts.delete(wordsOf(record.pk));
      if (rows.length === 0) {
        notes.add('Its actions and traits are not in this file. Open5e’s API gives them with it.');
      }
      const [actions, traits] = ['action', 'trait'].map((kind) =>
        rows.filter((row) => wordsOf(row.model).endsWith(kind)).map((row) => fieldsOf(row.fields)),
      );
      return secondVersionBlock({ ...creature, actions, traits }, name, notes);
    },
  );
  if (parts.size > 0) {
    const owners = counted(parts.size, 'creature');
    found.warnings.push({ message: `It holds entries of ${owners}, without their stat blocks.` });
  }
  if (wordsOf(at(whole, 'next'))) {
    found.warnings.push({ message: 'It is one page of a longer list. Import the others too.' });
  }
  return found;
}

export const open5e: DataReader = {
  format: 'Open5e',
  fits: (record) =>
    isPart(record) || isFirstVersion(creatureIn(record)) || isSecondVersion(creatureIn(record)),
  read,
};
