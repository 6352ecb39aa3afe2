import { isFields } from '@/lib/engine/fields';
import { PRINTED_ABILITIES, type StatBlock } from '@/lib/engine/printed';
import { readAbilities } from '../block/abilities';
import { extrasOf, sortEntries, type Listed } from '../block/entries';
import { readFigures } from '../block/figures';
import type { Fields, Label } from '../block/labels';
import type { Section } from '../block/sections';
import { SPELL_LIST } from '../block/titles';
import { plainWords, titled } from '../markup';
import { given, type Note } from '../notes';
import { entriesOf, listOf, pick, wordsOf, type Values } from './values';

/** The plugin's own key comes first, and then what people type in front matter. */
export const FIFTH_KEYS = {
  ac: ['ac', 'armorclass', 'armourclass'],
  hp: ['hp', 'hitpoints', 'maxhp'],
  hitDice: ['hitdice'],
  speed: ['speed'],
  initiative: ['initiative', 'modifier', 'init'],
  cr: ['cr', 'challenge', 'challengerating'],
  xp: ['xp'],
  passive: ['passiveperception'],
  saves: ['saves', 'savingthrows'],
  skills: ['skillsaves', 'skills'],
  vulnerable: ['damagevulnerabilities', 'vulnerabilities'],
  resistant: ['damageresistances', 'resistances'],
  immune: ['damageimmunities', 'immunities'],
  conditions: ['conditionimmunities'],
  senses: ['senses'],
  languages: ['languages'],
  gear: ['gear'],
  size: ['size'],
  type: ['creaturetype', 'type'],
  alignment: ['alignment'],
  source: ['source'],
  habitat: ['environment', 'habitat'],
} satisfies Partial<Record<Label, string[]>>;

const LISTS: [Section, ...keys: string[]][] = [
  ['traits', 'traits', 'specialabilities', 'features'],
  ['actions', 'actions', 'attacks'],
  ['bonusActions', 'bonusactions'],
  ['reactions', 'reactions'],
  ['legendaryActions', 'legendarydescription'],
  ['legendaryActions', 'legendaryactions'],
  ['mythic', 'mythicdescription'],
  ['mythic', 'mythicactions'],
  ['lairActions', 'lairactions'],
  ['lore', 'regionaleffects'],
];
const FULL_NAMES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma'];
const SCORES = ['stats', 'abilities', 'abilityscores'];

export const FIFTH_LAYOUT_KEYS = [
  ...Object.values(FIFTH_KEYS).flat(),
  ...LISTS.flatMap(([, ...keys]) => keys),
  ...[...PRINTED_ABILITIES, ...FULL_NAMES, ...SCORES],
  ...['acclass', 'subtype', 'spells', 'spellsnotes'],
];

/** Its scores as a book would print them, or blank. */
export function scoresOf(values: Values): string {
  const scores = pick(values, ...SCORES);
  if (isFields(scores) || listOf(scores).some(isFields)) return wordsOf(scores);
  if (scores !== undefined) return `${PRINTED_ABILITIES.join(' ')} ${wordsOf(scores)}`;
  return PRINTED_ABILITIES.flatMap((ability, at) => {
    const score = wordsOf(pick(values, ability, FULL_NAMES[at] ?? ''));
    return score ? `${ability} ${score}` : [];
  }).join(' ');
}

/** Each line that is no list of spells, after some that are, opens another way of casting. */
function spellcastingOf(values: Values): Listed[] {
  const lines = [...listOf(values.get('spells')), ...listOf(values.get('spellsnotes'))].flatMap(
    (item) =>
      isFields(item)
        ? Object.entries(item).map(([level, spells]) => `${plainWords(level)}: ${wordsOf(spells)}`)
        : wordsOf(item),
  );
  const groups: string[][] = [];
  for (const line of lines.filter(Boolean)) {
    const group = groups.at(-1);
    const opensAnother = /spellcast/i.test(line) && SPELL_LIST.test(group?.at(-1) ?? '');
    if (group && !opensAnother) group.push(line);
    else groups.push([line]);
  }
  return groups.map((group) => ({
    section: 'traits',
    name: /\binnate/i.test(group[0] ?? '') ? 'Innate Spellcasting' : 'Spellcasting',
    text: group.join('\n'),
  }));
}

function listedIn(values: Values): Listed[] {
  return LISTS.flatMap(([section, ...keys]) => {
    const value = pick(values, ...keys);
    const isIntroduction = keys.join().endsWith('description');
    const entries = entriesOf(isIntroduction && value ? { desc: value } : value);
    return entries.flatMap(({ name, text }): Listed[] => {
      // A lair's actions often come as one text, with a bullet for each.
      if (section !== 'lairActions' || name) return [{ section, name: titled(name), text }];
      return text
        .split(/(?:^|\n)- /)
        .filter(Boolean)
        .map((each) => ({ section, name, text: each }));
    });
  });
}

/** `more` is what the note's own text adds. */
export function statBlockOf(
  name: string,
  values: Values,
  more: Listed[],
  line: number,
  note: Note,
): StatBlock {
  const fields: Fields = {};
  for (const [label, keys] of Object.entries(FIFTH_KEYS)) {
    const written = pick(values, ...keys);
    const isClauses =
      Array.isArray(written) && ['vulnerable', 'resistant', 'immune'].includes(label);
    const value = isClauses ? written.map(wordsOf).join('; ') : wordsOf(written);
    if (value) fields[label as Label] = { value, line };
  }
  const scores = scoresOf(values);
  const figures = readFigures(fields, undefined, scores ? readAbilities(scores, note) : {}, note);
  const entries = [...listedIn(values), ...spellcastingOf(values), ...more, ...extrasOf(fields)];
  return given({
    layout: 'statBlock',
    name,
    ...figures,
    subtype: wordsOf(values.get('subtype')).toLowerCase() || figures.subtype,
    acNote: wordsOf(values.get('acclass')) || figures.acNote,
    ...sortEntries(entries, note),
  });
}
