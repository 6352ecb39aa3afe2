// From the labelled values of an old-school stat line to its figures.
import type { PrintedEntry, StatLine } from '@/lib/engine/printed';
import { capitalised, quoted } from '@/lib/engine/words';
import { wholeNumberOf } from '../../figures';
import { titled } from '../markup';
import { given, type Note } from '../notes';
import { splitOutsideBrackets } from '../unwrap';
import { readArmour } from './armour';
import { diceIn, readAttacks } from './attacks';
import type { Labelled } from './labels';

type Values = Labelled['values'];

const NOTHING = /^(?:-*|none|nil|n\/?a|standard)$/i;
const HIT_DICE = /^(1\/[248]|0?\.5|\d{1,2})(?:d(\d{1,2}))?(?: ?([+-]|to) ?(\d{1,2})(?!\d|d\d))?/i;
const LOOSE_ATTACK = /^([^,;]+)[,;] ((?:\d )?[a-z][a-z ]{1,30}(?:\+\d )?\(?\d?d\d.*)$/i;
const PER_DIE = /^[^;]{0,40}(?:per |\/ ?)(?:hd|(?:hit )?die|head)\b/i;
/** What a THAC0 is with no bonus. */
const PLAIN_THAC0 = 19;

function readHitDice(written: string | undefined, note: Note): string | undefined {
  if (written === undefined) return undefined;
  const text = written.replace(/\*/g, '').replace(/^d/i, '1d');
  const [found, count = '', sides, sign, plus] = HIT_DICE.exec(text) ?? [];
  if (!found || /^(?:\d|-[a-z]{3}|[-/]\d)/i.test(text.slice(found.length))) {
    note(`Its hit dice, ${quoted(written)}, could not be read.`);
    return undefined;
  }
  const isPoints = /^ ?(?:hp|hit points?)\b/i.test(text.slice(found.length));
  if (isPoints || !/^[1-9]\d?$/.test(count) || (count === '1' && Number(sides) <= 4)) return '1/2';
  const isRange =
    sign?.toLowerCase() === 'to' ||
    (sign === '-' && !sides && count !== '1' && Number(plus) > Number(count));
  if (isRange || /^ ?(?:,|or|\/) ?\d/i.test(text.slice(found.length))) {
    note(`Its hit dice are ${quoted(written)}, of which the first were taken.`);
  }
  return sign && !isRange ? `${count}${sign}${plus}` : count;
}

function readHitPoints({ hp, hitDice = '' }: Values, note: Note): number | undefined {
  const inHitDice = /(?<![\dd-])(\d{1,4}) ?(?:hp|hit points?)\b|\bhp:? ?(\d{1,4})/i.exec(hitDice);
  const [found = '', first] = /^(\d{1,4})(?![\dd]|-\d)/i.exec(hp ?? '') ?? [];
  if (hp && (!first || /^(?:,|\/| and) ?\d/.test(hp.slice(found.length)))) {
    note(
      `Its HP are ${quoted(hp)}, ${first ? 'of which the first were taken' : 'and were left to its hit dice'}.`,
    );
  }
  const written = wholeNumberOf(first ?? inHitDice?.[1] ?? inHitDice?.[2]);
  const isEachDie = PER_DIE.test(hp ?? hitDice);
  return written && isEachDie ? written * (parseInt(hitDice) || 1) : written;
}

function readToHit({ toHit, thac0, hitDice = '' }: Values): number | undefined {
  const bonus =
    /^[+-]?\d{1,2}/.exec(toHit ?? '')?.[0] ?? /[[(]([+-]?\d{1,2})[\])]/.exec(thac0 ?? '')?.[1];
  const needed = /^\d{1,2}/.exec(thac0 ?? '')?.[0];
  if (bonus === undefined && needed) return PLAIN_THAC0 - Number(needed);
  return wholeNumberOf(bonus ?? /\((\+\d{1,2})\)/.exec(hitDice)?.[1]);
}

/** In tens of feet a turn, where a human has 12. */
function readMove(written: string | undefined, note: Note): number | undefined {
  if (!written || NOTHING.test(written)) return undefined;
  const [, first, feet, second] =
    /(\d{1,3}) ?(['’′](?!['’])|f(?:ee)?t\.?)?(?: ?\((\d{1,3}))?/i.exec(written) ?? [];
  if (!first) return undefined;
  const rate = Number(first);
  const isPerTurn = Math.abs(Number(second) * 3 - rate) <= 1 || rate > 60;
  if (isPerTurn) return Math.round(rate / 10);
  if (!feet && rate <= 36) return rate;
  const move = Math.round(rate * 0.3);
  note(`Its move, ${quoted(written)}, was taken as ${rate} feet a round, which is Move ${move}.`);
  return move;
}

function readSave(written: string | undefined, note: Note): number | undefined {
  if (!written || NOTHING.test(written)) return undefined;
  if (/^\d{1,2}\+?(?: \([^()]*\))?$/.test(written)) return parseInt(written);
  note(`Its saves, ${quoted(written)}, are not one number. They are kept in its notes.`);
  return undefined;
}

function readMorale(written: string | undefined, note: Note): number | undefined {
  if (!written || NOTHING.test(written)) return undefined;
  const morale = parseInt(written);
  if (morale >= 2 && morale <= 12) return morale;
  note(`Its morale, ${quoted(written)}, is not from 2 to 12. It is kept in its notes.`);
  return undefined;
}

function readXp({ xp, challenge }: Values): number | undefined {
  const text = xp ?? challenge?.split('/')[1]?.trim() ?? '';
  return wholeNumberOf(/^\d{1,3}(?:,\d{3})+|^\d+/.exec(text)?.[0]);
}

/** A short one is its own name. */
export function specialOf(words: string): PrintedEntry {
  const [, name, text] = /^([^:.()]{1,40})[:.] (.+)$/.exec(words) ?? [];
  if (name && text) return { name: titled(name), text };
  const sentence = capitalised(words);
  return words.length <= 40 ? { name: sentence, text: '' } : { name: 'Special', text: sentence };
}

/** The values that no figure holds whole, so that they are not lost. */
function leftOver(values: Values): string[] {
  const kept: [string, string | undefined, RegExp][] = [
    ['Move', values.move, /^\d+['’"]?(?: \(\d+['’]?\))?$/],
    ['Saves', values.save, /^\d+$/],
    ['Morale', values.morale, /^(?:[2-9]|1[012])$/],
    ['Appearing', values.appearing, /^[\dd+-]+$/i],
    ['Alignment', values.alignment, NOTHING],
    ['Treasure', values.treasure, NOTHING],
  ];
  return kept
    .filter(([, value, isWhole]) => value && !isWhole.test(value) && !NOTHING.test(value))
    .map(([label, value]) => `${label}: ${value}`)
    .concat(values.other ?? []);
}

export interface Extras {
  specials: PrintedEntry[];
  description: string;
  source?: string;
}

/** "AC 12, sword 1d8, Morale 9" has an attack with no label. */
function withLooseAttacks(written: Values): Values {
  if (written.attacks !== undefined) return written;
  for (const label of ['ac', 'hitDice', 'hp', 'move', 'morale', 'save'] as const) {
    const [, own, attacks] = LOOSE_ATTACK.exec(written[label] ?? '') ?? [];
    if (attacks) return { ...written, [label]: own, attacks };
  }
  return written;
}

export function statLineOf(name: string, written: Values, extras: Extras, note: Note): StatLine {
  const values = withLooseAttacks(written);
  const { attacks, toHit, isRoutine } = readAttacks(values.attacks, values.damage, note);
  const specials = splitOutsideBrackets(values.special ?? '', /[,;]/g).filter(
    (words) => !NOTHING.test(words),
  );
  const routine = isRoutine ? [{ name: 'Attacks in one round', text: values.attacks ?? '' }] : [];
  return given({
    layout: 'statLine',
    name,
    hitDice: readHitDice(values.hitDice, note),
    ac: readArmour(values, note),
    hp: readHitPoints(values, note),
    attacks,
    toHit: readToHit(values) ?? toHit,
    save: readSave(values.save, note),
    move: readMove(values.move, note),
    morale: readMorale(values.morale, note),
    appearing: diceIn(values.appearing ?? '').dice,
    xp: readXp(values),
    specials: [...routine, ...specials.map(specialOf), ...extras.specials],
    description: [extras.description, leftOver(values).join('\n')].filter(Boolean).join('\n\n'),
    source: extras.source,
  });
}
