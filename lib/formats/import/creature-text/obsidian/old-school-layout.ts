import type { StatLine } from '@/lib/engine/printed';
import { plainSigns } from '../../figures';
import type { Note } from '../notes';
import { statLineOf } from '../old-school/figures';
import type { Label, Labelled } from '../old-school/labels';
import { entriesOf, pick, wordsOf, type Values } from './values';

/** Each layout names its own keys. The commonest was made in French: jds, moral, nbr. */
const KEYS = {
  ascending: ['aac'],
  descending: ['dac'],
  ac: ['ac', 'armorclass', 'armourclass'],
  hitDice: ['hitdice', 'hd'],
  hp: ['hp', 'hitpoints'],
  thac0: ['thaco', 'thac0'],
  toHit: ['attackbonus', 'tohit', 'ab'],
  morale: ['moral', 'morale', 'ml'],
  xp: ['xp'],
  appearing: ['nbr', 'numberappearing', 'noappearing', 'appearing', 'na'],
  move: ['speed', 'movement', 'move', 'mv'],
  special: ['special'],
  attacks: ['attack', 'attacks', 'noattacks', 'atk', 'att'],
  damage: ['damage', 'dmg'],
  save: ['jds', 'save', 'saves', 'savingthrow', 'savingthrows', 'saveas', 'sv'],
  alignment: ['alignment', 'al'],
  treasure: ['loot', 'treasure', 'treasuretype', 'tt'],
} satisfies Partial<Record<Label, string[]>>;

/** `stats` repeats the other keys, for the layout's table. */
export const OLD_SCHOOL_LAYOUT_KEYS = [
  ...Object.values(KEYS).flat(),
  ...['stats', 'traits', 'actions', 'source', 'subtype', 'type', 'rolljds', 'rollmoral'],
];

export function isOldSchool(values: Values): boolean {
  if (values.has('cr') || pick(values, ...KEYS.hitDice) === undefined) return false;
  const hasOwnKey = pick(values, ...KEYS.thac0, ...KEYS.morale, 'jds', 'hd') !== undefined;
  return hasOwnKey || !/d\d/i.test(wordsOf(values.get('hitdice')));
}

export function oldSchoolOf(
  name: string,
  values: Values,
  description: string,
  note: Note,
): StatLine {
  const labelled: Labelled['values'] = {};
  for (const [label, keys] of Object.entries(KEYS)) {
    const value = plainSigns(wordsOf(pick(values, ...keys)).slice(0, 400)).replace(/\n/g, ' ');
    if (value) labelled[label as Label] = value;
  }
  // Its actions are often only buttons that roll the attacks given already.
  const actions = entriesOf(values.get('actions'));
  const isAttack = ({ name: action, text }: (typeof actions)[number]): boolean =>
    labelled.attacks
      ? labelled.attacks.toLowerCase().includes(action.toLowerCase()) && text.length < 80
      : /\dd\d/.test(text) && text.length < 80;
  labelled.attacks ??= actions
    .filter(isAttack)
    .map((action) => `${action.name} (${action.text.replace(/^d20 to hit,? ?/i, '')})`)
    .join(' or ');
  const specials = [
    ...entriesOf(values.get('traits')),
    ...actions.filter((each) => !isAttack(each)),
  ];
  const extras = {
    specials: specials.map((special) => ({ ...special, name: special.name || 'Special' })),
    description,
    source: wordsOf(values.get('source')),
  };
  if (!labelled.attacks) delete labelled.attacks;
  return {
    ...statLineOf(name, labelled, extras, note),
    ...(values.has('type') && { type: wordsOf(values.get('type')) }),
  };
}
