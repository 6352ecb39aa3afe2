import { isFields, lookUp, type Fields } from '@/lib/engine/fields';
import type { DataReader, Found, Warning } from '../../reading';
import { declinedAs } from '../declined';
import { readEach } from '../notes';
import { at, recordsOf, wordsAt, wordsOf } from '../values';
import { Shelf } from './shelf';
import { statBlockOf } from './stat-block';

/** Lists that are read for a monster's sake, or that only dress up another list. */
const ATTENDANT = /^(?:monster|legendaryGroup|foundry|_|\$)|Fluff$/;
const KNOWN_LISTS = ['monster', 'legendaryGroup', 'spell', 'item', 'baseitem', 'feat', 'race'];
const KIND_WORDS: Record<string, string> = {
  baseitem: 'item',
  magicvariant: 'item',
  optionalfeature: 'feature',
  table: '5etools table',
};

function isMonster(record: Fields): boolean {
  if (!('name' in record)) return false;
  if (isFields(record._copy)) return !('school' in record || 'rarity' in record);
  const hasHealth = ['average', 'formula', 'special'].some(
    (key) => at(record.hp, key) !== undefined,
  );
  return (hasHealth && 'ac' in record) || (Array.isArray(record.ac) && 'str' in record);
}

/** A file of lists. Only the list that holds a copy says what it is a copy of. */
function isCollection(record: Fields): boolean {
  if (Array.isArray(at(record._meta, 'sources'))) return true;
  return KNOWN_LISTS.some((key) => typeof at(record, `${key}.0.source`) === 'string');
}

function othersIn(collection: Fields): Warning[] {
  return Object.entries(collection)
    .filter(([key, list]) => Array.isArray(list) && list.length > 0 && !ATTENDANT.test(key))
    .map(([key, list]) => {
      const words = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      return declinedAs(lookUp(KIND_WORDS, key) ?? words, recordsOf(list));
    });
}

function read(records: Fields[]): Found {
  const collections = records.filter((record) => !isMonster(record));
  const listed = (key: string): Fields[] => collections.flatMap((each) => recordsOf(each[key]));
  const monsters = records.flatMap((each) => (isMonster(each) ? [each] : recordsOf(each.monster)));
  const bestiary = new Shelf(monsters, new Shelf(listed('monsterTemplate')));
  const groups = new Shelf(listed('legendaryGroup'));
  const fluffs = new Shelf(listed('monsterFluff'));
  const books = collections.flatMap((each) => recordsOf(at(each._meta, 'sources')));
  const titles = new Map(books.map((book) => [wordsOf(book.json), wordsOf(book.full)]));

  const found = readEach(
    monsters,
    (monster) => monster.name,
    (record, _, notes) => {
      const monster = bestiary.whole(record, notes);
      if (!isMonster(monster)) notes.add('It lacks much of a stat block.');
      const group = groups.find(monster.legendaryGroup, notes);
      const fluff = fluffs.find(at(monster.fluff, '_monsterFluff') ?? monster, notes);
      const block = statBlockOf(monster, { group, fluff }, notes);
      return { ...block, source: titles.get(wordsAt(monster, 'source')) || block.source };
    },
  );
  const lairs = listed('legendaryGroup');
  if (monsters.length === 0 && lairs.length > 0) found.warnings.push(declinedAs('lair', lairs));
  return { ...found, warnings: [...found.warnings, ...collections.flatMap(othersIn)] };
}

export const fiveTools: DataReader = {
  format: '5etools',
  fits: (record) => isMonster(record) || isCollection(record),
  read,
};
