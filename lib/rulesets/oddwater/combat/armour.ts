import type { Actor, Table } from '@/lib/engine/actors';
import { activeFight } from '@/lib/engine/state/table-state';
import { STATUS_KINDS, type StatusName } from '../statuses';
import { tuningIn } from '../tuning';
import { borneBy } from './bearing';

export interface Armour {
  ac: number;
  /** What it would be without its protections. A miss that reaches this is a block. */
  unprotected: number;
  working: string;
}

interface Layer {
  name: string;
  protection: number;
}

/** Of each pair, only the larger counts. */
const RIVAL_STANCES: StatusName[][] = [
  ['Defend', 'Vanish'],
  ['Guard', 'Shield Wall'],
];

export function armourOf(table: Table, actor: Actor): Armour {
  const fight = activeFight(table.state);
  if (!fight) return { ac: actor.ac, unprotected: actor.ac, working: `AC ${actor.ac}` };
  const { house, protection } = tuningIn(table, fight);
  const borne = borneBy(actor, house);
  const strongestFirst = borne.toSorted((a, b) => b.protection - a.protection);
  const side = fight.combatants.find(({ id }) => id === actor.id)?.side;

  const layers: Layer[] = [
    ...RIVAL_STANCES.flatMap(
      (pair) => strongestFirst.find(({ name }) => pair.includes(name)) ?? [],
    ),
    ...borne.filter(({ name }) => STATUS_KINDS[name] !== 'stance'),
    { name: 'encounter', protection: side ? protection[side] : 0 },
  ].filter((layer) => layer.protection > 0);
  const reductions = borne.filter(({ acReduction }) => acReduction > 0);

  const unprotected = reductions.reduce((ac, { acReduction }) => ac - acReduction, actor.ac);
  const ac = layers.reduce((total, layer) => total + layer.protection, unprotected);
  const terms = [
    ...layers.map((layer) => `+ ${layer.protection} ${layer.name}`),
    ...reductions.map(({ name, acReduction }) => `− ${acReduction} ${name}`),
  ];
  const working = terms.length > 0 ? `AC ${ac} (${actor.ac} ${terms.join(' ')})` : `AC ${ac}`;
  return { ac, unprotected, working };
}
