import { OUR_HOUSE } from '../house';
import { actionColumns, idleFields } from './action-columns';
import { sheetOf, type Column } from './sheet';

const PRICE: Column = {
  label: 'Price',
  field: 'price',
  kind: 'number',
  hint: 'What it costs in Town.',
  synonyms: ['cost', 'gold', 'gp', 'value', 'amount'],
  unit: 'gold',
};

const { blow, status } = actionColumns('action.');

export const TOWN = sheetOf({
  title: 'Town prices',
  about: 'The price of a level is the guide’s own.',
  noun: 'Service',
  columns: [{ ...PRICE, field: '' }],
  rows: [
    {
      name: 'Training',
      path: 'prices.training',
      note: '× the step bought',
      differences: { '': { unit: 'XP', synonyms: ['cost', 'xp', 'value', 'amount'] } },
    },
    { name: 'Weapon rank', path: 'prices.weaponRank', note: '× the rank bought' },
    { name: 'Armour rank', path: 'prices.armourRank', note: '× the rank bought' },
    {
      name: 'Temple care',
      path: 'prices.templeRecovery',
      note: 'for one hero',
      synonyms: ['Temple recovery', 'Temple'],
    },
    { name: 'Resurrection', path: 'prices.resurrection', note: '× the hero’s level' },
    { name: 'Lodging', path: 'prices.lodging', note: 'for the Company', synonyms: ['Inn'] },
  ],
});

export const CAPS = sheetOf({
  title: 'Caps',
  about: 'Lowering one takes nothing from a hero.',
  noun: 'Name',
  columns: [
    {
      label: 'Cap',
      field: '',
      kind: 'number',
      hint: 'The most that there can be.',
      synonyms: ['limit', 'max', 'maximum', 'value', 'amount'],
    },
  ],
  rows: [
    {
      name: 'Active heroes',
      path: 'limits.activeHeroes',
      synonyms: ['Active slots', 'Active places', 'Party size'],
    },
    {
      name: 'Training steps',
      path: 'limits.training',
      note: 'of each kind',
      synonyms: ['Training cap'],
    },
    {
      name: 'Ranks',
      path: 'limits.rank',
      note: 'of weapon, and of armour',
      synonyms: ['Rank cap'],
    },
  ],
});

export const SUPPLIES = sheetOf({
  title: 'Supplies',
  about: 'Sold in the shop, and found in chests.',
  noun: 'Supply',
  columns: [
    PRICE,
    {
      label: 'Stack',
      field: 'stack',
      kind: 'number',
      hint: 'The most that the Company can carry.',
      synonyms: ['stack size', 'max stack', 'cap', 'limit', 'max'],
    },
    {
      label: 'Overflow gold',
      field: 'overflowGold',
      kind: 'number',
      hint: 'What one becomes when it is found with the stack full.',
      synonyms: ['overflow'],
      unit: 'gold',
    },
    ...blow,
    ...status,
  ],
  rows: Object.entries(OUR_HOUSE.supplies).map(([id, { name, action }]) => ({
    name,
    path: `supplies.${id}`,
    without: action ? idleFields(action, 'action.') : [],
  })),
});

export const SPELLS = sheetOf({
  title: 'Spells',
  about: 'Taught at the Guild, to the whole Company.',
  noun: 'Spell',
  columns: [
    // A spell's "cost" might be its price or its mana.
    { ...PRICE, synonyms: ['gold', 'gp', 'value', 'amount'] },
    {
      label: 'Level',
      field: 'level',
      kind: 'number',
      hint: 'The level that a hero with mana must have reached.',
      synonyms: ['lvl', 'minimum level'],
    },
    {
      label: 'Mana',
      field: 'action.cost',
      kind: 'number',
      hint: 'What it costs to cast.',
      synonyms: ['mana cost', 'mp'],
    },
    ...blow,
    ...status,
  ],
  rows: Object.entries(OUR_HOUSE.spells).map(([id, { action }]) => ({
    name: action.name,
    path: `spells.${id}`,
    note: action.status?.name,
    without: idleFields(action, 'action.'),
  })),
});

export const BENEFITS = sheetOf({
  title: 'Company benefits',
  about: 'Bought once, and kept.',
  noun: 'Benefit',
  columns: [
    PRICE,
    {
      label: 'Gold bonus',
      field: 'goldPercent',
      kind: 'percent',
      hint: 'Added to the gold of every reward.',
      synonyms: ['extra gold'],
    },
    {
      label: 'XP bonus',
      field: 'xpPercent',
      kind: 'percent',
      hint: 'Added to the XP of every reward.',
      synonyms: ['extra xp'],
    },
  ],
  rows: Object.entries(OUR_HOUSE.benefits).map(([id, { name }]) => ({
    name,
    path: `benefits.${id}`,
  })),
});

export const GEAR = sheetOf({
  title: 'Legacy gear',
  about: 'A hero who bears a piece has the new figure from the next battle or ledger entry.',
  noun: 'Gear',
  columns: [
    {
      label: 'Bonus',
      field: 'bonus',
      kind: 'signed',
      hint: 'A weapon’s is added to damage, and armour’s to AC.',
      synonyms: ['value', 'amount'],
    },
    {
      label: 'Suits',
      field: 'suits',
      kind: 'callings',
      hint: 'The callings that get its bonus, or anyone.',
      synonyms: ['callings', 'classes'],
    },
  ],
  rows: Object.entries(OUR_HOUSE.gear).map(([id, { name, slot }]) => ({
    name,
    path: `gear.${id}`,
    note: slot,
  })),
});
