// Kobold Fight Club's list of creatures, and others like it.
import { findDice } from '@/lib/dice';
import {
  PRINTED_ABILITIES,
  type PrintedCreature,
  type StatBlock,
  type StatLine,
} from '@/lib/engine/printed';
import { given } from '../creature-text/notes';
import { statLineOf } from '../creature-text/old-school/figures';
import type { Label } from '../creature-text/old-school/labels';
import { challengeOf, plainSigns } from '../figures';
import type { Found, Lines, Source } from '../reading';
import type { Column } from './columns';
import type { Entry } from './entry';
import { readRosters } from './rosters';

const FLAGS = { legendary: 'Legendary.', lair: 'It has a lair.', unique: 'Unique.' } as const;
const NO = /^(?:no?|false|0)$/i;
/** The column for each of a stat line's labels. */
const STAT_LINE: Partial<Record<Label, Column>> = {
  ac: 'ac',
  ascending: 'ascendingAc',
  hitDice: 'hitDice',
  hp: 'hp',
  thac0: 'thac0',
  toHit: 'toHit',
  attacks: 'attacks',
  damage: 'damage',
  special: 'special',
  save: 'save',
  move: 'speed',
  morale: 'morale',
  appearing: 'appearing',
  alignment: 'alignment',
  xp: 'xp',
};

function descriptionOf(entry: Entry): string {
  const labelled = (label: string, column: Column): string | undefined =>
    entry.text(column) && `${label}: ${entry.text(column)}.`;
  const flags = Object.entries(FLAGS).map(([column, words]) =>
    NO.test(entry.text(column as Column) ?? 'no') ? '' : words,
  );
  const listed = [labelled('Listed under', 'section'), labelled('Environment', 'environment')];
  return [entry.text('description'), ...listed, ...flags].filter(Boolean).join(' ');
}

function statBlockOf(entry: Entry): StatBlock | undefined {
  const rating = entry.text('cr');
  const cr = challengeOf(rating?.replace(/^cr ?| ?\([^()]*\)$/gi, ''));
  if (rating !== undefined && cr === undefined) {
    entry.warn('cr', `It is left out. ${entry.fault('cr', 'a challenge rating')}`);
    return undefined;
  }
  const special = entry.text('special');
  const attacks = entry.text('attacks');
  return given<StatBlock>({
    layout: 'statBlock',
    name: entry.name,
    type: entry.text('type'),
    ac: entry.ac(),
    hp: entry.hp(),
    xp: entry.number('xp'),
    description: descriptionOf(entry),
    source: entry.text('source'),
    cr,
    size: entry.text('size'),
    subtype: entry.text('tags'),
    alignment: entry.text('alignment'),
    acNote: /\((.{1,100})\)$/.exec(entry.text('ac') ?? '')?.[1],
    hitDice: findDice(entry.text('hitDice') ?? entry.text('hp') ?? '')[0]?.notation,
    speed: entry.text('speed')?.replace(/^\d+$/, '$& ft.'),
    initiative: entry.number('initiative'),
    abilities: entry.numbers(PRINTED_ABILITIES, (ability) => ability),
    senses: entry.text('senses'),
    passivePerception: entry.number('passivePerception'),
    languages: entry.text('languages'),
    traits: special ? [{ name: 'Special', text: special }] : [],
    actions: attacks ? [{ name: 'Attacks', text: attacks }] : [],
  });
}

/** Its cells are read as the same labels are in a stat line. */
function oldSchoolOf(entry: Entry): StatLine | undefined {
  if (entry.isDate('hitDice')) {
    entry.warn('hitDice', `It is left out. ${entry.fault('hitDice', 'a number of hit dice')}`);
    return undefined;
  }
  const figures = Object.entries(STAT_LINE).map(([label, column]): [string, string] => [
    label,
    plainSigns(entry.text(column) ?? ''),
  ]);
  const extras = { specials: [], description: descriptionOf(entry), source: entry.text('source') };
  const note = (message: string): void => entry.warn('hitDice', message);
  return statLineOf(entry.name, given(Object.fromEntries(figures)), extras, note);
}

function creatureOf(
  entry: Entry,
  columns: ReadonlyMap<Column, number>,
): PrintedCreature | undefined {
  const isOldSchool = columns.has('hitDice') && !columns.has('cr') && !columns.has('dex');
  return isOldSchool ? oldSchoolOf(entry) : statBlockOf(entry);
}

export function readCreatureLists(source: Source, taken: readonly Lines[]): Found {
  const { printed, ...rest } = readRosters(source, taken, 'creatures', creatureOf);
  return { creatures: printed, ...rest };
}
