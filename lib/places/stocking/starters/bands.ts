// The monsters that could fill one row, in the numbers that suit the depth.
import { denizenSchema, type Denizen, type Numbers } from '@/lib/engine/denizens';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { capitalised } from '@/lib/engine/words';
import { creaturesOfKind } from './kinds';
import type { StarterOrder } from './order';

export interface Band {
  text: string;
  /** Null for monsters that are only words. */
  stats: { denizen: Denizen; numbers: Numbers } | null;
}

/** The types that can be taken to have hands and plans, for a creature that no list describes. */
const FOLK = /^(humanoid|giant|fey|fiend)/i;

/** A type such as beasts takes in sharks and goats. This many that belong below are enough. */
const ENOUGH_LISTED = 3;

/** False where its own line is all there is to say, or holds a warning that must be seen. */
export function hasChores({ stats }: Band): boolean {
  if (!stats) return false;
  return !stats.denizen.staysPut && !stats.denizen.isAloof && stats.numbers.fit !== 'strong';
}

export function inWords(text: string): Band {
  return { text, stats: null };
}

/** The rule set's denizens that are a fair fight here, and that the campaign can field. */
export function fairBands({ denizens, creatures, barredIds, depth }: StarterOrder): Band[] {
  const free = new Map(
    creatures.filter(({ id }) => !barredIds.has(id)).map((each) => [each.id, each]),
  );
  return denizens.list.flatMap((denizen) => {
    const creature = free.get(denizen.creatureId);
    const leader = denizen.leader && free.get(denizen.leader.creatureId);
    if (!creature || (denizen.leader && !leader)) return [];
    const numbers = denizens.numbersOf(creature, depth, leader);
    return numbers.fit === 'fair' ? [{ text: denizen.text, stats: { denizen, numbers } }] : [];
  });
}

function bandOf({ denizens, depth }: StarterOrder, creature: CreatureSummary): Band {
  const listed = denizens.list.find(
    ({ creatureId, name, leader }) => creatureId === creature.id && !name && !leader,
  );
  const denizen = listed ?? {
    ...denizenSchema.parse({ creatureId: creature.id, text: creature.id }),
    text: '',
    isFolk: FOLK.test(creature.type),
    treasure: FOLK.test(creature.type) ? ('rich' as const) : ('some' as const),
  };
  const numbers = denizens.numbersOf(creature, depth);
  const warning = numbers.fit === 'strong' ? 'Too strong for this depth: give warning.' : '';
  return { text: `${denizen.text} ${warning}`.trim(), stats: { denizen, numbers } };
}

/** The GM asked for these, so if none is a fair fight the nearest comes anyway. */
export function bandsOfKind(order: StarterOrder, kind: string, fair: Band[]): Band[] {
  const matches = creaturesOfKind(kind, order.creatures, order.denizens.list);
  if (matches.length === 0) return [inWords(capitalised(kind))];
  const free = matches.filter(({ id }) => !order.barredIds.has(id));
  const bands = free
    .toSorted((one, other) => one.xp - other.xp)
    .map((creature) => bandOf(order, creature));
  const fitting = (fit: Numbers['fit']): Band[] =>
    bands.filter(({ stats }) => stats?.numbers.fit === fit);
  const led = fair.filter(({ stats }) => {
    const { leader, name, creatureId } = stats?.denizen ?? {};
    return leader && !name && free.some(({ id }) => id === creatureId);
  });
  const listed = fitting('fair').filter(({ stats }) =>
    order.denizens.list.some(({ creatureId }) => creatureId === stats?.denizen.creatureId),
  );
  const choices = [
    [...(listed.length >= ENOUGH_LISTED ? listed : fitting('fair')), ...led],
    fitting('weak').slice(-1),
    fitting('strong').slice(0, 1),
  ];
  return choices.find(({ length }) => length > 0) ?? [];
}
