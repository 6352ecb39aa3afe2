import type { Actor } from '@/lib/engine/actors';
import { capitalised, ordinal } from '@/lib/engine/words';
import { counterOf } from '@/lib/rulesets/fifth/counters';
import { castingFor, ongoingSpells } from '@/lib/rulesets/fifth/spells/casting';
import { wayOf, type Entry, type Options } from './entries';
import { routineInWords } from './figures';

/** One way to use what is aimed: a routine, a slot's level, two-handed. */
export interface Variant {
  label: string;
  options: Options;
}

function slotVariants(actor: Actor, { rule }: Extract<Entry, { kind: 'spell' }>): Variant[] {
  const isKept = ongoingSpells(actor).some((each) => each.rule === rule);
  const again = isKept
    ? [{ label: 'Again, with no slot', options: { again: true, slot: undefined } }]
    : [];
  const anew = castingFor(actor, rule).ways.map(({ slot, key }) => {
    const left = counterOf(actor, key)?.left;
    const level = slot === 0 ? 'Cantrip' : `${ordinal(slot)} level`;
    const label = left === undefined ? level : `${level}, ${left} left`;
    return { label, options: { again: false, slot: slot === 0 ? undefined : slot } };
  });
  return [...anew, ...again];
}

/** The first list is the one that its key goes through. */
export function variantsOf(
  actor: Actor,
  entry: Entry,
  options: Options,
): { name: string; all: Variant[] }[] {
  const routines = entry.kind === 'action' && entry.option === undefined ? entry.ways : [];
  const choices = wayOf(actor, entry, options).moves.find((move) => move.choices)?.choices ?? [];
  const damages = [
    { label: 'The usual damage', options: { choice: undefined } },
    ...choices.map(({ label }, choice) => ({ label: capitalised(label), options: { choice } })),
  ];
  const lists = [
    {
      name: 'Attacks',
      all: routines.map((each, way) => ({
        label: routineInWords(each),
        options: { way, choice: undefined },
      })),
    },
    { name: 'Slot', all: entry.kind === 'spell' ? slotVariants(actor, entry) : [] },
    { name: 'Damage', all: damages },
  ];
  return lists.filter(({ all }) => all.length > 1);
}

/** The place of the one that the options amount to. Left to themselves, they amount to the first. */
export function placeAmong(all: readonly Variant[], options: Options): number {
  const fits = ({ options: own }: Variant): boolean =>
    Object.entries(own).every(([name, value]) => options[name as keyof Options] === value);
  return Math.max(all.findIndex(fits), 0);
}
