// From the labelled values of a stat block to its figures.
import type { ByAbility, StatBlock } from '@/lib/engine/printed';
import { quoted } from '@/lib/engine/words';
import { challengeOf, plainSigns, wholeNumberOf } from '../../figures';
import { titled } from '../markup';
import type { Field, Note } from '../notes';
import { splitOutsideBrackets } from '../unwrap';
import { abilityNamed, modifierOf } from './abilities';
import { readDefences } from './defences';
import type { Fields } from './labels';
import { readTypeLine, severalSizesIn, type Kind } from './type-line';

const NUMBER = String.raw`\d{1,3}(?:[,. ]\d{3})+(?![\dd])|\d+`;
const OPENING_NUMBER = new RegExp(String.raw`^(${NUMBER})(?![\dd/]|[.,]\d|-[a-z\d])`, 'i');
const XP = new RegExp(String.raw`xp:? (${NUMBER})|(${NUMBER}) ?xp`, 'i');
const DICE = /(?<!\d)(\d{1,3}) ?d ?(\d{1,3})(?: ?([+-]) ?(\d{1,4})(?![\dd]))?/i;
const PASSIVE = /passive (?:wisdom \()?perception\)?:? ?(\d{1,2})\.?/i;
const BONUS = /^([a-z][a-z ]{1,24}?):? ?([+-]? ?\d{1,2})\b ?(.*)$/i;
const INITIATIVE = /^([+-]? ?\d{1,2})(?![\dd])(?: ?\((\d{1,2})\))?[.,; ]*(.*)/i;
const NOTHING = /^(?:[-–—⏤]*|none|n\/a)\.?$/i;

const signs = (field: Field | undefined): string => plainSigns(field?.value.slice(0, 1000) ?? '');
const wordsOf = (field: Field | undefined): string =>
  NOTHING.test(field?.value ?? '') ? '' : (field?.value ?? '');

/** The number that a value opens with, and what follows it. */
function opening(label: string, field: Field | undefined, note: Note): [number?, string?] {
  if (!field) return [];
  const text = signs(field);
  const [found = '', digits] = OPENING_NUMBER.exec(text) ?? [];
  const rest = text.slice(found.length).trim();
  if (!digits) note(`Its ${label}, ${quoted(field.value)}, is not a number.`, field.line);
  else if (/^(?:\+|plus|or|per)/i.test(rest)) {
    note(`Its ${label} is ${quoted(field.value)}, of which only ${digits} was taken.`, field.line);
  }
  return [wholeNumberOf(digits), rest];
}

function readHitPoints(
  fields: Fields,
  abilities: ByAbility | undefined,
  note: Note,
): Pick<StatBlock, 'hp' | 'hitDice'> {
  const dice = DICE.exec(signs(fields.hp)) ?? DICE.exec(signs(fields.hitDice));
  const isDiceAlone = dice && (!fields.hp || signs(fields.hp).startsWith(dice[0]));
  const [hp] = isDiceAlone ? [] : opening('HP', fields.hp, note);
  if (!dice) return { hp };

  const [count, sides] = [Number(dice[1]), Number(dice[2])];
  const average = Math.floor((count * (sides + 1)) / 2);
  // Some tools store the dice without the Constitution that the total includes.
  const unwritten = count * modifierOf(abilities?.con ?? 10);
  const written = dice[3] ? Number(`${dice[3]}${dice[4]}`) : undefined;
  const bonus = written ?? (average + unwritten === hp ? unwritten : 0);
  if (isDiceAlone) note('It gives hit dice and no HP, so it has their average.', fields.hp?.line);
  return {
    hp: isDiceAlone ? Math.max(average + bonus, 1) : hp,
    hitDice: `${count}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}`,
  };
}

/** "+7 (17)": the bonus, and then the score of one that does not roll. */
function readInitiative(field: Field | undefined, note: Note): number | undefined {
  if (!wordsOf(field)) return undefined;
  const [, bonus, score, rest] = INITIATIVE.exec(signs(field)) ?? [];
  if (bonus === undefined || rest) {
    const taken = bonus === undefined ? 'is not a bonus' : `is taken as ${bonus}`;
    note(`Its initiative, ${quoted(wordsOf(field))}, ${taken}.`, field?.line);
  }
  // A PDF often loses a minus, which the score gives away.
  const isMinusLost = /^[1-9]/.test(bonus ?? '') && Number(score) === 10 - Number(bonus);
  return wholeNumberOf(isMinusLost ? `-${bonus}` : bonus);
}

function readBonuses(label: string, field: Field | undefined, note: Note): [string, number][] {
  if (!wordsOf(field)) return [];
  const parts = splitOutsideBrackets(signs(field), /[,;]|(?<=\d) (?=[a-z]{3,24}:? ?[+-])/gi);
  return parts.flatMap((part): [string, number][] => {
    const [, name, bonus = '', rest = ''] = BONUS.exec(part) ?? [];
    const isRead = name !== undefined && (label === 'skills' || abilityNamed(name) !== undefined);
    const lost = isRead ? rest.replace(/^\.$/, '') : part;
    if (lost) note(`${quoted(lost)} was left out of its ${label}.`, field?.line);
    return isRead ? [[name.toLowerCase(), Number(bonus.replace(' ', ''))]] : [];
  });
}

function readChallenge(
  { cr: field, xp: xpField }: Fields,
  note: Note,
): Pick<StatBlock, 'cr' | 'xp'> {
  const text = signs(field).replace(/ ?\/ ?/, '/');
  const [rating = ''] = text.split(/[ (;]|, /);
  const cr = challengeOf(rating.replace(/[.,]$/, ''));
  if (field && cr === undefined && !NOTHING.test(rating)) {
    const isDate = /\d[-/]\w+[-/]\d|\d-[a-z]{3}|[a-z]{3}-\d/i.test(rating);
    const cause = isDate ? 'looks like a fraction that became a date' : 'is no challenge rating';
    note(`Its CR, ${quoted(field.value)}, ${cause}, and was left out.`, field.line);
  }
  const written = XP.exec(`${text.slice(rating.length)}; xp ${signs(xpField)}`);
  return { cr, xp: wholeNumberOf(written?.[1] ?? written?.[2]) };
}

function readKind(typeLine: string | undefined, fields: Fields, note: Note): Kind {
  const words = [fields.size?.value, fields.type?.value].filter(Boolean).join(' ');
  const kind = readTypeLine(typeLine ?? (fields.type ? words : ''));
  const sizes = severalSizesIn(typeLine ?? words);
  if (sizes && kind.size) note(`Its size, ${quoted(sizes)}, was taken as ${kind.size}.`);
  return {
    ...kind,
    size: kind.size ?? (fields.size && titled(fields.size.value)),
    alignment: kind.alignment || fields.alignment?.value.toLowerCase(),
  };
}

export type Figures = Omit<StatBlock, 'name' | 'layout'>;

export function readFigures(
  fields: Fields,
  typeLine: string | undefined,
  grid: Pick<StatBlock, 'abilities' | 'saves'>,
  note: Note,
): Figures {
  const [ac, acNote = ''] = opening('AC', fields.ac, note);
  const saves = readBonuses('saves', fields.saves, note).map(([name, bonus]) => [
    abilityNamed(name),
    bonus,
  ]);
  const senses = splitOutsideBrackets(wordsOf(fields.senses).replace(PASSIVE, ''), /[,;]/g);
  const passive =
    PASSIVE.exec(signs(fields.senses))?.[1] ?? /^\d+/.exec(signs(fields.passive))?.[0];
  return {
    ...readKind(typeLine, fields, note),
    ac,
    acNote: acNote.replace(/^\(([^()]*)\)[.,;]?$/, '$1').replace(/^[.,;] ?/, ''),
    ...readHitPoints(fields, grid.abilities, note),
    speed: wordsOf(fields.speed),
    initiative: readInitiative(fields.initiative, note),
    abilities: grid.abilities,
    saves: { ...grid.saves, ...Object.fromEntries(saves) },
    skills: Object.fromEntries(readBonuses('skills', fields.skills, note)),
    ...readDefences(fields),
    senses: senses.join(', '),
    passivePerception: wholeNumberOf(passive),
    languages: wordsOf(fields.languages),
    ...readChallenge(fields, note),
    source: fields.source?.value,
  };
}
