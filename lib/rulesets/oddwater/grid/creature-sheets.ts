import { listOf } from '@/lib/engine/words';
import { OUR_CREATURES } from '../bestiary';
import type { Creature } from '../creature';
import { ELEMENTS } from '../elements';
import { TIERS } from '../tiers';
import { actionColumns, idleFields } from './action-columns';
import { sheetOf, type Column, type RowPlan } from './sheet';

const ELEMENT_LIST = ELEMENTS.join(', ');

const FRACTION: Column = {
  label: 'Tier fraction',
  field: 'fractionPercent',
  kind: 'multiplier',
  hint: 'Its share of the damage that a tier adds.',
  synonyms: ['fraction', 'damage fraction'],
  blank: 'creature’s',
};

const CREATURE_COLUMNS: Column[] = [
  {
    label: 'HP',
    field: 'hp',
    kind: 'number',
    hint: 'Hit points at Basic.',
    synonyms: ['hit points', 'health', 'max hp', 'base hp'],
  },
  {
    label: 'AC',
    field: 'ac',
    kind: 'number',
    hint: 'Armour class at Basic.',
    synonyms: ['armour class', 'armour', 'defence'],
  },
  {
    label: 'Attack',
    field: 'attack',
    kind: 'signed',
    hint: 'Added to its d20 to hit, at Basic.',
    synonyms: ['atk', 'att', 'to hit', 'attack bonus'],
  },
  {
    label: 'Die',
    field: 'die',
    kind: 'die',
    hint: 'Its damage die. 1d8+2 sets the damage bonus too.',
    synonyms: ['dice', 'damage', 'dmg', 'damage die', 'damage dice'],
  },
  {
    label: 'Damage bonus',
    field: 'damageBonus',
    kind: 'signed',
    hint: 'Added to its damage dice, at Basic.',
    synonyms: ['bonus', 'dmg bonus', 'damage modifier'],
  },
  {
    label: 'Initiative',
    field: 'initiative',
    kind: 'signed',
    hint: 'The highest acts first.',
    synonyms: ['init', 'ini'],
  },
  {
    label: 'Attacks',
    field: 'attacks',
    kind: 'number',
    hint: 'How many attacks it makes in a turn.',
    synonyms: ['multiattack', 'attacks per turn', 'number of attacks'],
  },
  {
    label: 'Regen',
    field: 'regeneration',
    kind: 'number',
    hint: 'The HP that it regenerates as each of its turns starts.',
    synonyms: ['regeneration'],
  },
  {
    label: 'HP multiplier',
    field: 'hpPercent',
    kind: 'multiplier',
    hint: 'Multiplies its HP, after the tier has.',
    synonyms: ['hp mult'],
  },
  FRACTION,
  {
    label: 'Damage multiplier',
    field: 'outgoingPercent',
    kind: 'multiplier',
    hint: 'Multiplies the damage that it deals, after the dice and the bonus.',
    synonyms: ['outgoing', 'outgoing multiplier', 'damage mult'],
  },
  {
    label: 'XP',
    field: 'xp',
    kind: 'number',
    hint: 'What each hero gets for it, at Basic.',
    synonyms: ['exp', 'experience'],
  },
  {
    label: 'Gold',
    field: 'gold',
    kind: 'number',
    hint: 'What the Company gets for it, at Basic.',
    synonyms: ['gp', 'coin', 'coins'],
  },
  {
    label: 'Weaknesses',
    field: 'weaknesses',
    kind: 'defences',
    hint: `Any of ${ELEMENT_LIST}; or none.`,
    synonyms: ['weakness', 'weak', 'weak to', 'vulnerabilities', 'vulnerable'],
  },
  {
    label: 'Resistances',
    field: 'resistances',
    kind: 'defences',
    hint: `Any of ${ELEMENT_LIST}; or none.`,
    synonyms: ['resistance', 'resists', 'resist', 'resistant'],
  },
  {
    label: 'Immunities',
    field: 'immunities',
    kind: 'defences',
    hint: 'Elements and statuses, such as fire, Poison; or none.',
    synonyms: ['immunity', 'immune', 'immune to'],
  },
  {
    label: 'Resists physical',
    field: 'resistsPhysical',
    kind: 'flag',
    hint: 'Whether weapons do less to it: yes or no.',
    synonyms: ['physical', 'physical resistance'],
  },
];

/** Our overrides have no cells. They are dropped from a creature whose line is the GM's. */
function overriddenHints({ overrides }: Creature): RowPlan['differences'] {
  const hints = CREATURE_COLUMNS.flatMap(({ field, hint }) => {
    const places = overrides.flatMap(({ tiers, ...line }) => {
      const figure = new Map(Object.entries(line)).get(field);
      const names = listOf(tiers.map((tier) => TIERS[tier].name));
      return figure === undefined ? [] : `${figure} at ${names}`;
    });
    const told = `${hint} Ours is ${places.join('; ')}, until you replace any of its numbers.`;
    return places.length > 0 ? [[field, { hint: told }]] : [];
  });
  return Object.fromEntries(hints);
}

export const CREATURES = sheetOf({
  title: 'Creatures',
  about: 'As they stand at Basic. The higher tiers are worked out from these.',
  noun: 'Creature',
  columns: CREATURE_COLUMNS,
  rows: OUR_CREATURES.map((creature) => ({
    name: creature.name,
    path: `creatures.${creature.id}`,
    note: creature.overrides.length > 0 ? 'ours changes at higher tiers' : '',
    differences: overriddenHints(creature),
  })),
});

export const ACTIONS = sheetOf({
  title: 'Creatures’ actions',
  about: 'The tracker proposes a timed action on its turn, and otherwise picks one by weight.',
  noun: 'Action',
  columns: [
    ...actionColumns().blow,
    {
      label: 'Weight',
      field: 'weight',
      kind: 'number',
      hint: 'How often it is proposed, against the weights of the creature’s other actions.',
    },
    FRACTION,
    ...actionColumns().status,
    {
      label: 'On turn',
      field: 'timing.turn',
      kind: 'number',
      hint: 'The creature’s own turn on which it first falls due.',
      synonyms: ['turn', 'first turn'],
    },
    {
      label: 'Then every',
      field: 'timing.every',
      kind: 'number',
      hint: 'How many turns until it falls due again.',
      synonyms: ['every', 'repeat'],
      blank: 'once',
    },
  ],
  rows: OUR_CREATURES.flatMap(({ id, name, actions }) =>
    actions.map((action) => ({
      name: `${name}: ${action.name}`,
      path: `creatures.${id}.actions.${action.id}`,
      note: action.status?.name,
      without: [...idleFields(action), ...(action.timing ? ['weight'] : [])],
    })),
  ),
});
