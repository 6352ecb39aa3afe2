import { capitalised } from '@/lib/engine/words';
import { DIFFICULTIES, OUR_HOUSE } from '../house';
import { STATUS_KINDS, STATUS_NAMES, type StatusName } from '../statuses';
import { TIER_IDS, TIERS } from '../tiers';
import { sheetOf, type Column } from './sheet';

export const DCS = sheetOf({
  title: 'Difficulties',
  about: 'A challenge that names a difficulty takes its DC from here.',
  noun: 'Difficulty',
  columns: [
    {
      label: 'DC',
      field: '',
      kind: 'number',
      hint: 'What the d20 and its modifiers must reach.',
      synonyms: ['difficulty class', 'target', 'value', 'amount'],
    },
  ],
  rows: DIFFICULTIES.map((id) => ({
    name: capitalised(id),
    path: `dcs.${id}`,
    synonyms: [`${id} DC`, `DC ${id}`],
  })),
});

const STATUS_COLUMNS: Column[] = [
  {
    label: 'Turns',
    field: 'turns',
    kind: 'number',
    hint: 'How many of its bearer’s turns it lasts.',
    synonyms: ['duration', 'rounds'],
  },
  {
    label: 'Dice',
    field: 'dice',
    kind: 'dice',
    hint: 'Dealt, or healed, as each of those turns starts.',
    synonyms: ['damage', 'dmg', 'healing'],
    blank: 'none',
  },
  {
    label: 'AC bonus',
    field: 'protection',
    kind: 'signed',
    hint: 'Added to its bearer’s AC.',
    synonyms: ['protection', 'ac'],
  },
  {
    label: 'AC reduction',
    field: 'acReduction',
    kind: 'number',
    hint: 'Taken from its bearer’s AC.',
    synonyms: ['ac penalty'],
  },
  { label: 'Exposure', field: 'exposure', kind: 'signed', hint: 'Added to attacks on its bearer.' },
  {
    label: 'Accuracy penalty',
    field: 'accuracyPenalty',
    kind: 'number',
    hint: 'Taken from its bearer’s attacks.',
  },
  {
    label: 'Damage multiplier',
    field: 'outgoingPercent',
    kind: 'multiplier',
    hint: 'Multiplies the damage that its bearer deals.',
    synonyms: ['multiplier', 'outgoing', 'outgoing multiplier'],
  },
];

/** A status has the one strength that its description speaks of. A stance counts no turns. */
function idleFields(name: StatusName): string[] {
  const { turns: _, outgoingPercent, ...strengths } = OUR_HOUSE.statuses[name];
  return [
    ...Object.entries(strengths).flatMap(([field, strength]) => (strength ? [] : field)),
    ...(outgoingPercent === 100 ? ['outgoingPercent'] : []),
    ...(STATUS_KINDS[name] === 'stance' ? ['turns'] : []),
  ];
}

export const STATUSES = sheetOf({
  title: 'Statuses',
  about: 'A stance lasts until its user’s next turn.',
  noun: 'Status',
  columns: STATUS_COLUMNS,
  rows: STATUS_NAMES.map((name) => ({
    name,
    path: `statuses.${name}`,
    note: STATUS_KINDS[name],
    without: idleFields(name),
  })),
});

export const CHANCES = sheetOf({
  title: 'Status chances by tier',
  about: 'The points that a tier adds to a foe’s chance.',
  noun: 'Tier',
  columns: [
    {
      label: 'Soft',
      field: 'soft',
      kind: 'percent',
      hint: 'Added to the chance of a soft status, up to 60%.',
      synonyms: ['soft increase'],
    },
    {
      label: 'Control',
      field: 'control',
      kind: 'percent',
      hint: 'Added to the chance of a status that costs turns, up to 50%.',
      synonyms: ['control increase'],
    },
    {
      label: 'Resisted Freeze',
      field: 'resistedFreeze',
      kind: 'percent',
      hint: 'Added to the chance of Frozen against someone who resists frost.',
    },
  ],
  rows: TIER_IDS.map((id) => ({ name: TIERS[id].name, path: `tiers.${id}` })),
});

export const DAMAGE = sheetOf({
  title: 'Lessened damage',
  about: 'The share that gets through, rounded down.',
  noun: 'Name',
  columns: [
    {
      label: 'Damage taken',
      field: '',
      kind: 'percent',
      hint: 'The share of the damage that gets through.',
      synonyms: ['percent', 'value', 'amount'],
    },
  ],
  rows: [
    { name: 'Physical resistance', path: 'damage.physicalResistancePercent' },
    { name: 'Defended', path: 'damage.defendedPercent', note: 'if the effect says so' },
  ],
});
