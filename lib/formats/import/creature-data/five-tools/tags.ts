import { lookUp } from '@/lib/engine/fields';
import { joined } from '@/lib/engine/words';
import { wholeNumberOf } from '../../figures';
import { ABILITY_WORDS, abilityOf, rechargeWords, withSign } from '../phrases';
import { wordsOf } from '../values';

const INNERMOST = /\{@(\w+)(?: ([^{}]*))?\}/g;
const DEEPEST = 8;
const FAILURES = ['', 'First ', 'Second ', 'Third ', 'Fourth '];

/** Where a link keeps the words to show, if not third. */
const SHOWN_AT: Record<string, number> = {
  deity: 3,
  card: 3,
  quickref: 4,
  subclass: 4,
  classFeature: 5,
  subclassFeature: 7,
};
/** Tags whose further parts are settings, and never words to show. */
const SHOWS_FIRST =
  /^(?:[bius]|bold|italic|underline|strike|sup|sub|code|kbd|note|tip|help|color|highlight|font|style|filter|link|5etools|book|adventure|footnote|homebrew|area|loader|comic\w*)$/;

function attackWords(codes: string, ending: string): string {
  const letters = codes.toLowerCase();
  const named = (words: Record<string, string>): string =>
    Object.entries(words)
      .flatMap(([letter, word]) => (letters.includes(letter) ? word : []))
      .join(' or ');
  const reach = named({ m: 'Melee', r: 'Ranged' });
  return joined([reach, named({ w: 'Weapon', s: 'Spell' }), ending], ' ');
}

function bonusWords([bonus = '', shown]: string[]): string {
  const figure = wholeNumberOf(bonus);
  return shown || (figure === undefined ? bonus : withSign(figure));
}

function lastFigure([words = '']: string[]): string {
  return bonusWords([words.split(' ').at(-1) ?? '']);
}

const rollWords = ([dice = '', shown]: string[]): string => shown || dice;
const scaledWords = ([, , step = '', , shown]: string[]): string => shown || step;

const TAGS: Record<string, (parts: string[]) => string> = {
  atk: ([codes = '']) => attackWords(codes, 'Attack:'),
  atkr: ([codes = '']) => attackWords(codes, 'Attack Roll:'),
  h: () => 'Hit: ',
  m: () => 'Miss: ',
  hom: () => 'Hit or Miss: ',
  hit: bonusWords,
  d20: bonusWords,
  initiative: bonusWords,
  savingThrow: lastFigure,
  skillCheck: lastFigure,
  ability: ([words = '', shown]) => shown || (words.split(' ').at(-1) ?? ''),
  hitYourSpellAttack: ([shown]) => shown || 'your spell attack modifier',
  dcYourSpellSave: ([shown]) => shown || 'your spell save DC',
  dc: ([dc, shown]) => `DC ${shown || dc}`,
  dice: rollWords,
  damage: rollWords,
  autodice: rollWords,
  scaledice: scaledWords,
  scaledamage: scaledWords,
  chance: ([percent, shown]) => shown || `${percent} percent`,
  coinflip: ([shown]) => shown || 'flip a coin',
  recharge: ([face, flags]) => {
    const words = rechargeWords(wholeNumberOf(face) ?? 6);
    return flags?.includes('m') ? words : `(${words})`;
  },
  actSave: ([key = '']) => {
    const ability = abilityOf(key);
    return `${ability ? ABILITY_WORDS[ability] : key} Saving Throw:`;
  },
  actSaveFail: ([which]) => `${FAILURES[Number(which)] ?? ''}Failure:`,
  actSaveFailBy: ([margin]) => `Failure by ${margin} or More:`,
  actSaveSuccess: () => 'Success:',
  actSaveSuccessOrFail: () => 'Failure or Success:',
  actTrigger: () => 'Trigger:',
  actResponse: ([flags]) => (flags?.includes('d') ? 'Response—' : 'Response:'),
  unit: ([count, one, many]) => (Number(count) === 1 ? one : many) ?? one ?? '',
};

function tagWords(_: string, tag: string, content = ''): string {
  const parts = content.split('|').map((part) => part.trim());
  const worded = lookUp(TAGS, tag);
  if (worded) return worded(parts);
  const shown = SHOWS_FIRST.test(tag) ? '' : parts[lookUp(SHOWN_AT, tag) ?? 2];
  return shown || (parts[0] ?? '').replace(/ \[Area of Effect\]$/, '');
}

/** Text with each `{@tag ...}` as the words that 5etools shows for it. */
export function untagged(value: unknown): string {
  let text = wordsOf(value);
  for (let depth = 0; depth < DEEPEST && text.includes('{@'); depth += 1) {
    text = text.replace(INNERMOST, tagWords);
  }
  return text.replace(/ {2,}/g, ' ').trim();
}
